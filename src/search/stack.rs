//! The search stack: what each ply of the current line leaves for the plies around it.

use std::ops::{Index, IndexMut};

use super::MAX_PLY;
use super::history::{ContinuationKey, ContinuationKeys};
use crate::chess::{Bitboard, Move};

/// Blank frames below the root, so that looking back needs no test.
const MARGIN: usize = 4;
/// A power of two, so that a mask replaces the bounds check.
const FRAMES: usize = (MAX_PLY + 2 * MARGIN).next_power_of_two();

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    /// `None` in check.
    pub(super) eval: Option<i32>,
    pub(super) occupied: Bitboard,
    pub(super) threats: Bitboard,
    /// The move being searched; `None` for a null move.
    pub(super) played: Option<Move>,
    pub(super) continuation: ContinuationKey,
    /// Its place in the order, from 1; 0 outside the move loop.
    pub(super) move_number: i32,
    /// The plies by which its search is reduced.
    pub(super) reduction: i32,
    /// Whether the position is being searched again, to verify a null move's result.
    pub(super) is_verifying: bool,
    /// The last quiet move to cause a cut-off at this ply, under the same parent.
    pub(super) killer: Option<Move>,
    /// Recent beta cut-offs at this ply.
    pub(super) cutoffs: i32,
    /// How far back a repetition could lie: no further than a null move.
    pub(super) reversible_plies: usize,
}

pub(super) struct Stack {
    frames: [Frame; FRAMES],
    /// The triangular PV table: the best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl Stack {
    pub(super) fn new() -> Self {
        Self { frames: [Frame::default(); FRAMES], lines: vec![Vec::new(); MAX_PLY + 2] }
    }

    /// The frame `plies` before `ply`, blank if that is before the root.
    #[inline(always)]
    pub(super) fn before(&self, ply: usize, plies: usize) -> &Frame {
        &self.frames[(ply + MARGIN - plies) % FRAMES]
    }

    #[inline(always)]
    pub(super) fn continuations(&self, ply: usize) -> ContinuationKeys {
        [self.before(ply, 1).continuation, self.before(ply, 2).continuation, self.before(ply, 4).continuation]
    }

    pub(super) fn line(&self, ply: usize) -> &[Move] {
        &self.lines[ply]
    }

    #[inline(always)]
    pub(super) fn clear_line(&mut self, ply: usize) {
        self.lines[ply].clear();
    }

    pub(super) fn set_line(&mut self, ply: usize, line: &[Move]) {
        line.clone_into(&mut self.lines[ply]);
    }

    /// Makes the line at `ply` be `first`, then the line of the next ply.
    pub(super) fn extend_line(&mut self, ply: usize, first: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(first);
            line.extend_from_slice(rest);
        }
    }
}

impl Index<usize> for Stack {
    type Output = Frame;

    #[inline(always)]
    fn index(&self, ply: usize) -> &Frame {
        self.before(ply, 0)
    }
}

impl IndexMut<usize> for Stack {
    #[inline(always)]
    fn index_mut(&mut self, ply: usize) -> &mut Frame {
        &mut self.frames[(ply + MARGIN) % FRAMES]
    }
}
