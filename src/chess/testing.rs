//! Positions for tests throughout the crate.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Move, Position};
use crate::notation::{Variant, parse_position};

pub(crate) const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// Starts that soon lead to castling, en passant, pins and promotions, in Chess960 too.
const STARTS: [&str; 8] = [
    "startpos",
    KIWIPETE,
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    "1r2k1r1/pppppppp/8/2q5/2Q5/8/PPPPPPPP/RK5R w HAgb - 0 1",
    "rkr5/8/8/3b4/3B4/8/8/5RKR w HFca - 0 1",
    "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w GBge - 0 1",
    "4k3/p1p1p1p1/8/rP1P1P1K/1p1p1p1R/8/P1P1P1P1/8 w - - 0 1",
];

pub(crate) fn position(fen: &str) -> Position {
    parse_position(fen, Variant::Chess960).unwrap()
}

/// The same `cases` on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A random game, as each position with the move played in it.
pub(crate) fn random_game() -> impl Strategy<Value = Vec<(Position, Move)>> {
    let choices = prop::collection::vec(any::<prop::sample::Index>(), 1..120);
    (prop::sample::select(&STARTS[..]), choices).prop_map(|(start, choices)| {
        let mut current = position(start);
        let steps = choices.iter().map_while(|choice| {
            let moves = current.legal_moves();
            let step = (current, (!moves.is_empty()).then(|| *choice.get(&moves))?);
            current = current.play(step.1);
            Some(step)
        });
        steps.collect()
    })
}
