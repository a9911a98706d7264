//! Perft: counting the lines of play of a given length, which proves a move generator right.
//!
//! ```
//! use ivoire::chess::Position;
//!
//! assert_eq!(ivoire::perft::count(&Position::start(), 5), Ok(4_865_609));
//! ```

pub(crate) mod against;
mod hashed;
mod plain;
pub(crate) mod stats;
pub(crate) mod suite;
#[cfg(test)]
mod tests;
mod transposition;
pub(crate) mod units;
mod vector;

use rayon::prelude::*;

use crate::chess::{Move, Position};
use crate::signals::Signals;
use crate::sys::cpu::CodePath;
pub(crate) use transposition::PerftTable;
use vector::QuadBitboard;

/// The deepest count. Only positions with next to no moves can be counted this far.
pub(crate) const MAX_DEPTH: u32 = 64;

/// Why there is no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PerftError {
    #[error("perft goes to depth {MAX_DEPTH} at most")]
    TooDeep,
    #[error("the count is 2^128 or more")]
    Overflow,
    #[error("the count was stopped")]
    Stopped,
}

/// The number of lines of `depth` plies, counted on rayon's threads without a hash table.
pub fn count(position: &Position, depth: u32) -> Result<u128, PerftError> {
    Counter::default().count(position, depth)
}

/// The sum of what [`Counter::divide`] gave.
pub(crate) fn total(counts: &[(Move, u128)], depth: u32) -> Result<u128, PerftError> {
    counts.iter().try_fold((depth == 0).into(), |sum, &(_, count)| checked_sum(sum, count))
}

fn checked_sum(left: u128, right: u128) -> Result<u128, PerftError> {
    left.checked_add(right).ok_or(PerftError::Overflow)
}

#[derive(Clone, Copy)]
pub(crate) struct Counter<'a> {
    pub(crate) path: CodePath,
    pub(crate) table: Option<&'a PerftTable>,
    /// Makes every move with the search's own generator, and uses no table.
    pub(crate) is_plain: bool,
    pub(crate) signals: &'a Signals,
}

impl Default for Counter<'_> {
    fn default() -> Self {
        Self { path: CodePath::chosen(), table: None, is_plain: false, signals: Signals::none() }
    }
}

impl Counter<'_> {
    /// The count below each legal move; none at depth 0. `counted` hears of each as it is done.
    pub(crate) fn divide(
        &self,
        position: &Position,
        depth: u32,
        counted: impl Fn() + Sync,
    ) -> Result<Vec<(Move, u128)>, PerftError> {
        let below = match depth {
            0 => return Ok(Vec::new()),
            1..=MAX_DEPTH => depth - 1,
            _ => return Err(PerftError::TooDeep),
        };
        let count = |&played: &Move| {
            self.count(&position.play(played), below).map(|count| (played, count)).inspect(|_| counted())
        };
        position.legal_moves().par_iter().map(count).collect()
    }

    pub(crate) fn count(&self, position: &Position, depth: u32) -> Result<u128, PerftError> {
        if depth > MAX_DEPTH {
            return Err(PerftError::TooDeep);
        } else if self.signals.is_stopped() {
            return Err(PerftError::Stopped);
        }
        match self.table.filter(|_| !self.is_plain && depth > transposition::MIN_DEPTH) {
            Some(table) if depth > vector::MAX_DEPTH => {
                let entry = table.entry(QuadBitboard::new(position), depth);
                let count_and_keep = || self.sum_children(position, depth).inspect(|&count| entry.put(count));
                entry.get().map_or_else(count_and_keep, Ok)
            }
            Some(table) => Ok(hashed::count(self.path, table, position, depth).into()),
            None if depth > vector::MAX_DEPTH => self.sum_children(position, depth),
            None if depth == 0 || self.is_plain => Ok(plain::count(self.path, position, depth).into()),
            None => Ok(vector::count(self.path, position, depth).into()),
        }
    }

    fn sum_children(&self, position: &Position, depth: u32) -> Result<u128, PerftError> {
        let below = |&played: &Move| self.count(&position.play(played), depth - 1);
        position.legal_moves().par_iter().map(below).try_reduce(|| 0, checked_sum)
    }
}
