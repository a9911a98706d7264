//! The steps of one node: draws, cut-offs, pruning and quiescence.

use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::search::mate_role::MateRole;
use crate::search::move_pruning::is_pruned;
use crate::search::node::Candidate;
use crate::search::picker::MovePicker;
use crate::search::score::mated_at;
use crate::search::transposition::{Bound, Entry};
use crate::sys::cpu::Portable;

fn is_drawn(game: &Game, moves: &str) -> bool {
    after(game, moves, |search, node| search.is_drawn(node))
}

#[test]
fn one_repetition_is_a_draw_inside_the_search_and_two_are_needed_across_the_root() {
    const THERE_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8";
    assert!(is_drawn(&game("startpos", ""), &format!("{THERE_AND_BACK} Nf3")));
    assert!(!is_drawn(&game("startpos", "Nf3 Nf6"), "Ng1 Ng8"));
    assert!(is_drawn(&game("startpos", &format!("{THERE_AND_BACK} Nf3 Nf6")), "Ng1 Ng8"));
}

#[test]
fn the_hundredth_halfmove_draws_unless_it_mates() {
    let game = game("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "");
    assert!(is_drawn(&game, "Ra7") && !is_drawn(&game, "Ra8"));
}

#[test]
fn an_upcoming_repetition_needs_a_move_of_ours_that_goes_back() {
    let can_repeat =
        |moves| after(&game("startpos", ""), moves, |search, node| search.has_upcoming_repetition(node));
    assert!(can_repeat("e4 Nf6 Nf3 Ng8"));
    assert!(!can_repeat("e4 Nf6 Nf3 Nc6"));
}

#[test]
fn mate_distance_pruning_ends_a_line_too_long_to_matter() {
    after(&game("startpos", ""), "e4 e5 Nf3 Nc6", |search, node| {
        node.window = Window::above(-mated_at(3));
        assert_eq!(search.enter(node), Break(-mated_at(3)));
    });
}

#[test]
fn the_table_cuts_off_only_deep_enough_and_outside_the_pv() {
    for (kind, depth, expected) in
        [(NodeType::Cut, 9, Break(50)), (NodeType::Cut, 2, Continue(())), (NodeType::Pv, 9, Continue(()))]
    {
        after(&game("startpos", ""), "e4", |search, node| {
            node.kind = kind;
            search.store(node, Entry { score: 50, depth, bound: Bound::Lower, ..Entry::NOTHING });
            assert_eq!(search.probe_table(node), expected);
        });
    }
}

#[test]
fn an_illegal_hash_move_is_dropped() {
    after(&game("startpos", ""), "e4", |search, node| {
        search.store(node, Entry { best: Some(named(&Position::start(), "d4")), ..Entry::NOTHING });
        assert_eq!((search.probe_table(node), node.is_in_table, node.entry.best), (Continue(()), true, None));
    });
}

#[test]
fn a_huge_evaluation_ends_a_node_unless_its_side_defends_against_mate() {
    for (mate_role, is_cut) in [(MateRole::Neither, true), (MateRole::Defender, false)] {
        after(&game("startpos", ""), "e4", |search, node| {
            (node.eval, node.estimate, node.mate_role) = (3000, 3000, mate_role);
            assert_eq!(search.prune(Portable, node).is_break(), is_cut);
        });
    }
}

#[test]
fn a_sacrifice_is_pruned_unless_it_is_the_attackers_check_or_nothing_else_avoids_mate() {
    let position = position("4k3/r7/8/8/8/8/8/3QK3 w - -");
    let is_pruned = |mate_role, mut best_score| {
        let node = Node { mate_role, eval: 0, ..node(&position, NodeType::All, Window::above(0), 1, 1) };
        let candidate =
            Candidate { played: named(&position, "Qd7+"), number: 9, history: 0, merit: 0, swing: 0 };
        is_pruned(&node, &mut MovePicker::new(None, None), &mut best_score, candidate)
    };
    assert!(
        is_pruned(MateRole::Neither, 0)
            && !is_pruned(MateRole::Attacker, 0)
            && !is_pruned(MateRole::Neither, mated_at(4))
    );
}

#[test]
fn a_futile_move_raises_the_best_score_to_its_hope() {
    let (position, mut best_score) = (position("startpos"), -2000);
    let node = Node { eval: -1000, ..node(&position, NodeType::All, Window::above(0), 1, 1) };
    let candidate = Candidate { played: named(&position, "a3"), number: 2, history: 0, merit: 0, swing: 0 };
    assert!(is_pruned(&node, &mut MovePicker::new(None, None), &mut best_score, candidate));
    assert!((-1000..=0).contains(&best_score), "{best_score}");
}

#[test]
fn a_late_evasion_with_a_bad_history_is_still_searched() {
    let position = position("4k3/8/8/8/8/8/8/r3K3 w - -");
    let node = node(&position, NodeType::All, Window::above(0), 1, 1);
    let candidate =
        Candidate { played: named(&position, "Kf2"), number: 3, history: -30_000, merit: 0, swing: 0 };
    assert!(!is_pruned(&node, &mut MovePicker::new(None, None), &mut 0, candidate));
}

#[test]
fn quiescence_takes_a_hanging_queen_and_knows_mate() {
    let score = |fen, moves| {
        after(&game(fen, ""), moves, |search, node| {
            search.quiesce(Portable, node.position, NodeType::Pv, FULL_WINDOW, node.ply)
        })
    };
    assert!(score("startpos", "e4 e5 Nf3 Qh4") > 500);
    assert_eq!(score("startpos", "f3 e5 g4 Qh4"), mated_at(4));
}

#[test]
fn a_line_is_its_first_move_and_the_line_of_the_next_ply() {
    after(&game("startpos", ""), "", |search, node| {
        let moves = parse_moves(node.position, "e4 e5 Nf3").unwrap();
        search.stack.set_line(1, &moves[1..]);
        search.stack.extend_line(0, moves[0]);
        assert_eq!(search.stack.line(0), moves);
    });
}
