//! Correction history: how far searches have found the static evaluation of like positions to be
//! off. All threads share one, without locks: an update that is lost does no harm.

use std::sync::atomic::{AtomicI16, Ordering::Relaxed};

use bytemuck::Zeroable;

use super::history::{ContinuationKeys, PIECE_SQUARES, with_gravity};
use super::tunables as tune;
use crate::chess::{Color, Position};
use crate::sys::memory::prefetch;

const KEYS: usize = 1 << 14;
const LIMIT: i32 = 1024;

#[derive(Zeroable)]
pub(crate) struct Corrections {
    /// By the pawns, White's pieces or Black's; their key; and the side to move.
    by_key: [[[AtomicI16; 2]; KEYS]; 3],
    /// By our last move, and by the opponent's.
    by_moves: [[AtomicI16; PIECE_SQUARES]; PIECE_SQUARES],
}

impl Corrections {
    /// What to add to the evaluation.
    #[inline(always)]
    pub(super) fn get(&self, position: &Position, after: ContinuationKeys) -> i32 {
        let [pawns, white, black, moves] = self.entries(position, after);
        (value(pawns) * tune::pawn_correction_weight()
            + (value(white) + value(black)) * tune::piece_correction_weight()
            + value(moves) * tune::move_correction_weight())
            / LIMIT
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, position: &Position, after: ContinuationKeys) {
        for entry in self.entries(position, after) {
            prefetch(entry);
        }
    }

    #[inline(always)]
    pub(super) fn update(&self, position: &Position, after: ContinuationKeys, bonus: i32) {
        for entry in self.entries(position, after) {
            entry.store(with_gravity(value(entry), bonus, LIMIT), Relaxed);
        }
    }

    #[inline(always)]
    fn entries(&self, position: &Position, after: ContinuationKeys) -> [&AtomicI16; 4] {
        let (keys, turn) = (position.keys(), position.turn().index());
        let [pawns, white, black] = &self.by_key;
        [
            &pawns[keys.pawns() as usize % KEYS][turn],
            &white[keys.non_pawns(Color::White) as usize % KEYS][turn],
            &black[keys.non_pawns(Color::Black) as usize % KEYS][turn],
            &self.by_moves[after[1].piece_square()][after[0].piece_square()],
        ]
    }
}

#[inline(always)]
fn value(entry: &AtomicI16) -> i32 {
    entry.load(Relaxed).into()
}
