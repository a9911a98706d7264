//! Perft: counting the lines of play of a given length, which proves a move generator right.

use crate::chess::{Move, Position};

/// The deepest count. Only positions with next to no moves can be counted this far.
pub(crate) const MAX_DEPTH: u32 = 64;

/// The count below each legal move (none at depth 0), or `None` once `stop` is set.
pub(crate) fn divide(position: &Position, depth: u32, stop: &dyn Fn() -> bool) -> Option<Vec<(Move, u128)>> {
    let Some(below) = depth.checked_sub(1) else {
        return Some(Vec::new());
    };
    let count = |&played: &Move| Some((played, count(&position.play(played), below, stop)?));
    position.legal_moves().iter().map(count).collect()
}

fn count(position: &Position, depth: u32, stop: &dyn Fn() -> bool) -> Option<u128> {
    match depth {
        0 => Some(1),
        1 => Some(position.legal_moves().len() as u128),
        _ if stop() => None,
        _ => position.legal_moves().iter().map(|&next| count(&position.play(next), depth - 1, stop)).sum(),
    }
}
