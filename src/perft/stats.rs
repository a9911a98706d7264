//! What the last moves of the lines are, in the columns of the published tables.

use rayon::prelude::*;

use super::{MIN_PARALLEL_DEPTH, plain};
use crate::chess::{Move, Position};
use crate::sys::cpu::CodePath;

pub(crate) const COLUMNS: [&str; 8] = [
    "captures",
    "en_passant",
    "castles",
    "promotions",
    "checks",
    "discovered_checks",
    "double_checks",
    "checkmates",
];

/// A count for each of [`COLUMNS`]. Every move is made, so 64 bits outlast any run.
pub(crate) fn stats(position: &Position, depth: u32) -> [u64; 8] {
    let add = |left: [u64; 8], right: [u64; 8]| std::array::from_fn(|column| left[column] + right[column]);
    if depth >= MIN_PARALLEL_DEPTH - 1 {
        let below = |&played: &Move| stats(&position.play(played), depth - 1);
        return position.legal_moves().par_iter().map(below).reduce(|| [0; 8], add);
    }
    let mut totals = [0; 8];
    if depth > 0 {
        plain::for_each_leaf(CodePath::chosen(), position, depth, |played, leaf| {
            totals = add(totals, classify(played, leaf).map(u64::from))
        });
    }
    totals
}

/// A check is double if two pieces give it, and discovered if one does that has not just moved.
#[inline(always)]
fn classify(played: Move, after: &Position) -> [bool; 8] {
    let (is_check, is_double) = (after.in_check(), after.checkers().has_several());
    let landed = if played.is_castle() { played.castled_squares().1 } else { played.to() };
    [
        played.is_capture(),
        played.is_en_passant(),
        played.is_castle(),
        played.promotion().is_some(),
        is_check,
        is_check && !is_double && !after.checkers().contains(landed),
        is_double,
        is_check && after.legal_moves().is_empty(),
    ]
}
