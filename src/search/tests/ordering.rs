//! The move picker, the histories and the reductions.

use std::cmp::Ordering::{Equal, Greater, Less};

use proptest::prelude::*;

use super::*;
use crate::chess::Bitboard;
use crate::chess::testing::{KIWIPETE, random_game, seeded};
use crate::search::Corrections;
use crate::search::history::{Histories, with_gravity};
use crate::search::picker::MovePicker;
use crate::search::quiet_tactics::QuietTactics;
use crate::search::reductions::base_reduction;
use crate::search::transposition::{Bound, Entry, table_key};

/// White can win a knight, lose the queen for a pawn, or move quietly.
const CAPTURES: &str = "4k3/8/4p3/3p4/n7/1P6/8/3QK3 w - -";

fn picked(position: &Position, mut picker: MovePicker, histories: &mut Histories) -> Vec<Move> {
    let node = node(position, NodeType::Pv, FULL_WINDOW, 5, 1);
    std::iter::from_fn(|| picker.next(&node, histories)).collect()
}

#[test]
fn the_hash_move_comes_first_then_good_captures_and_bad_ones_last() {
    let position = position(CAPTURES);
    let [hash_move, good, bad] = ["Kf2", "bxa4", "Qxd5"].map(|name| named(&position, name));
    let order = picked(&position, MovePicker::new(Some(hash_move), None), &mut bytemuck::zeroed_box());
    assert_eq!((&order[..2], order.last()), (&[hash_move, good][..], Some(&bad)));
}

#[test]
fn a_threshold_leaves_only_the_captures_that_win_it() {
    let position = position(CAPTURES);
    assert_eq!(
        picked(&position, MovePicker::new(None, Some(0)), &mut bytemuck::zeroed_box()),
        [named(&position, "bxa4")]
    );
}

#[test]
fn skipping_the_quiet_moves_spares_the_bad_captures() {
    let (position, mut picker) = (position(CAPTURES), MovePicker::new(None, None));
    picker.skip_quiets();
    assert_eq!(
        picked(&position, picker, &mut bytemuck::zeroed_box()),
        ["bxa4", "Qxd5"].map(|name| named(&position, name))
    );
}

#[test]
fn a_rewarded_quiet_move_rises_and_a_punished_one_sinks() {
    let (position, mut histories) = (Position::start(), bytemuck::zeroed_box::<Histories>());
    let [liked, disliked] = ["a3", "Nf3"].map(|name| named(&position, name));
    for (played, bonus) in [(liked, 1000), (disliked, -1000)] {
        histories.reward_quiet(&position, position.threats(), Default::default(), played, bonus);
    }
    let order = picked(&position, MovePicker::new(None, None), &mut histories);
    assert_eq!((order.first(), order.last()), (Some(&liked), Some(&disliked)));
}

#[test]
fn a_move_that_raised_the_evaluation_rises_until_it_lowers_it() {
    let (position, mut histories) = (Position::start(), bytemuck::zeroed_box::<Histories>());
    let played = named(&position, "c3");
    for (gain, place) in [(150, 0), (-200, 19)] {
        histories.quiet(position.turn(), position.threats(), played).note_swing(gain);
        assert_eq!(picked(&position, MovePicker::new(None, None), &mut histories)[place], played);
    }
}

#[test]
fn quiescence_files_a_quiet_hash_moves_swing_under_its_own_threats() {
    // The knight leaves an attacked square for another, and is lost.
    let game = game("6k1/5ppp/8/2p5/2p5/1N6/P4PPP/6K1 w - -", "");
    let (position, played) = (game.position(), named(game.position(), "Nd4"));
    with_search(&game, &Limits::default(), |search| {
        let entry = Entry { best: Some(played), score: -5000, bound: Bound::Lower, ..Entry::NOTHING };
        search.table.store(table_key(position), 0, entry);
        search.quiesce(Portable, position, NodeType::Cut, Window::above(0), 0);
        let mut swing = |threats| search.histories.quiet(position.turn(), threats, played).swing();
        assert_ne!(swing(position.threats()), 0);
        assert_eq!(swing(Bitboard::EMPTY), 0);
    });
}

#[test]
fn a_quiet_move_is_judged_by_what_it_checks_attacks_saves_and_hangs() {
    for (fen, name, expected) in [
        ("4k3/8/8/8/8/8/8/R3K3 w - -", "Ra8+", Greater),
        ("4k3/8/8/8/8/8/8/R3K3 w - -", "Ra2", Equal),
        // The pawn is attacked to some purpose only while it is undefended.
        ("6k1/8/2p5/8/8/8/8/R3K3 w - -", "Rc1", Greater),
        ("6k1/1p6/2p5/8/8/8/8/R3K3 w - -", "Rc1", Equal),
        ("6k1/8/8/8/2p5/1N6/P7/4K3 w - -", "Nc1", Greater),
        ("6k1/8/8/8/2p5/8/P7/2N1K3 w - -", "Nb3", Less),
        // The rook takes on d3 for nothing, unless the pawn defends it.
        ("3r2k1/8/8/8/8/8/8/2N1K3 w - -", "Nd3", Less),
        ("3r2k1/8/8/8/8/8/2P5/2N1K3 w - -", "Nd3", Equal),
    ] {
        let position = position(fen);
        let tactics = QuietTactics::new(&node(&position, NodeType::Pv, FULL_WINDOW, 5, 1));
        let played = named(&position, name);
        assert_eq!(tactics.merit(position.mover(played).role(), played).cmp(&0), expected, "{fen}: {name}");
    }
}

#[test]
fn correction_history_follows_the_error() {
    let (position, corrections) = (position(KIWIPETE), bytemuck::zeroed_box::<Corrections>());
    assert_eq!(corrections.get(&position, Default::default()), 0);
    corrections.update(&position, Default::default(), -200);
    assert!(corrections.get(&position, Default::default()) < 0);
}

#[test]
fn reductions_grow_with_depth_and_with_the_move_number() {
    for fixed in 1..100 {
        assert!((1..300).map(|depth| base_reduction(depth, fixed)).is_sorted());
        assert!((1..300).map(|number| base_reduction(fixed, number)).is_sorted());
    }
    assert!(base_reduction(20, 20) > base_reduction(2, 2));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn every_legal_move_is_picked_once(game in random_game()) {
        let mut histories = bytemuck::zeroed_box();
        for (position, played) in game {
            let mut order = picked(&position, MovePicker::new(Some(played), None), &mut histories);
            let mut legal = position.legal_moves().to_vec();
            for moves in [&mut order, &mut legal] {
                moves.sort_by_key(|legal| legal.bits());
            }
            prop_assert_eq!(order, legal);
        }
    }

    #[test]
    fn gravity_keeps_a_history_within_its_limit(bonuses in prop::collection::vec(-900..90_000, 500)) {
        let mut score = 0;
        for bonus in bonuses {
            score = with_gravity(score, bonus, 1024).into();
            prop_assert!(score.abs() <= 1024);
        }
    }
}
