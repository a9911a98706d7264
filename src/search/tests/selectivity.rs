//! The steps that search less or more than the depth says: razoring, the null move, ProbCut and extensions.

use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::search::transposition::{Bound, Entry};
use crate::sys::cpu::Portable;

/// White can take the queen, and has nothing else nearly as good.
const HANGING_QUEEN: &str = "e4 e5 Nf3 Qh4";

fn entry(bound: Bound, score: i32, depth: i32) -> Entry {
    Entry { bound, score, depth, ..Entry::NOTHING }
}

#[test]
fn razoring_leaves_a_hopeless_node_to_its_captures_unless_a_quiet_move_is_known() {
    let razored = |moves, hash_move: Option<&str>, depth| {
        after(&game("startpos", ""), moves, |search, node| {
            (node.window, node.estimate, node.depth) = (Window::above(700), -9000, depth);
            node.entry.best = hash_move.map(|name| named(node.position, name));
            search.razor(Portable, node).break_value().map(|score| score > 700)
        })
    };
    assert_eq!(razored("e4 e5", None, 2), Some(false));
    assert_eq!(razored(HANGING_QUEEN, None, 2), Some(true));
    assert_eq!(razored("e4 e5", Some("Nf3"), 2), None);
    assert_eq!(razored("e4 e5", None, 5), None);
}

#[test]
fn a_deep_null_move_is_verified_against_zugzwang() {
    // The table says that a pass is worth 500, and every real move `real`.
    let passed = |real, depth| {
        after(&game("startpos", ""), "e4", |search, parent| {
            let mut position = *parent.position;
            position.pass();
            search.store(&node(&position, NodeType::All, FULL_WINDOW, 0, 2), entry(Bound::Exact, -500, 20));
            search.store(parent, entry(Bound::Exact, real, 20));
            (parent.depth, parent.eval, parent.estimate) = (depth, 100, 1);
            search.null_move(Portable, parent)
        })
    };
    assert_eq!(passed(-300, 13), Break(500));
    assert_eq!(passed(-300, 16), Continue(()));
    assert_eq!(passed(300, 16), Break(500));
}

#[test]
fn probcut_takes_a_winning_capture_for_a_cut_off_unless_the_table_knows_better() {
    let stored_cut = |moves, known, kind, eval| {
        after(&game("startpos", ""), moves, |search, node| {
            (node.depth, node.kind, node.eval, node.estimate, node.entry) = (6, kind, eval, eval, known);
            let score = search.prune(Portable, node).break_value()?;
            assert!(score >= node.window.beta);
            Some(search.table.probe(node.key, node.ply)?.best? == named(node.position, "Nxh4"))
        })
    };
    assert_eq!(stored_cut(HANGING_QUEEN, Entry::NOTHING, NodeType::Cut, 1), Some(true));
    assert_eq!(stored_cut(HANGING_QUEEN, entry(Bound::Upper, 10, 5), NodeType::Cut, 1), None);
    assert_eq!(stored_cut("e4 e5 Nf3 Nc6", Entry::NOTHING, NodeType::Cut, 1), None);
    // It is tried only where a cut-off is expected.
    assert_eq!(stored_cut(HANGING_QUEEN, Entry::NOTHING, NodeType::All, 1), None);
    assert_eq!(stored_cut(HANGING_QUEEN, Entry::NOTHING, NodeType::Cut, 0), None);
}

#[test]
fn the_only_good_move_is_extended_and_one_of_many_is_a_multi_cut() {
    let extension = |moves, hash_move, known: Entry| {
        after(&game("startpos", ""), moves, |search, node| {
            (search.root.depth, node.depth, node.window) = (10, 8, Window::above(known.score - 400));
            node.entry = Entry { best: Some(named(node.position, hash_move)), ..known };
            search.singular_extension(Portable, node)
        })
    };
    assert_eq!(extension(HANGING_QUEEN, "Nxh4", entry(Bound::Lower, 1500, 8)), Continue(2));
    assert_eq!(extension(HANGING_QUEEN, "Nxh4", entry(Bound::Lower, 1500, 2)), Continue(0));
    assert_eq!(extension(HANGING_QUEEN, "Nxh4", entry(Bound::Upper, 1500, 8)), Continue(0));
    assert!(extension("e4 e5", "Nf3", entry(Bound::Lower, -1000, 8)).is_break());
}
