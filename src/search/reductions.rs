//! Late move reductions (LMR): the later a move comes in the order, the less deep it is searched.

use super::node::{Candidate, Node, NodeType};
use super::transposition::Bound;
use super::tunables as tune;
use super::worker::Search;
use crate::chess::{Move, Position};

/// Reductions are reckoned in fractions of a ply.
pub(super) const PLY: i32 = 1024;

/// 64 times the natural logarithm, summed as the area under 1/x.
static LOGARITHMS: [i32; 64] = {
    let (mut table, mut area, mut number) = ([0; 64], 0.0, 2);
    while number < 64 {
        let middle = number as f64 - 0.5;
        area += (1.0 / (middle - 0.5) + 4.0 / middle + 1.0 / (middle + 0.5)) / 6.0;
        table[number] = (64.0 * area) as i32;
        number += 1;
    }
    table
};

#[inline(always)]
fn logarithm(number: i32) -> i32 {
    LOGARITHMS[(number as usize).min(63)]
}

#[inline(always)]
pub(super) fn base_reduction(depth: i32, move_number: i32) -> i32 {
    tune::reduction_base() + logarithm(depth) * logarithm(move_number) * tune::reduction_by_logs() / (64 * 64)
}

impl Search<'_> {
    /// [`Node::lateness`] at `ply`.
    #[inline(always)]
    pub(super) fn lateness(&self, ply: usize) -> i32 {
        logarithm(self.stack.before(ply, 1).move_number)
    }

    /// How much less deep to search the move that led to `child`.
    #[inline(always)]
    pub(super) fn late_move_reduction(
        &self,
        node: &Node,
        child: &Position,
        Candidate { played, number, history, .. }: Candidate,
    ) -> i32 {
        let when = |condition: bool, amount: i32| i32::from(condition) * amount;
        let hash_move_is_noisy = node.entry.best.is_some_and(Move::is_noisy);
        let is_cut = node.kind == NodeType::Cut;
        let entry_is_low = node.entry.bound != Bound::None && node.entry.score <= node.window.alpha;
        let promise = (node.estimate - node.window.alpha).clamp(-150, 60) + 40;
        base_reduction(node.depth, number)
            + when(is_cut, tune::reduction_cut())
            + when(is_cut && node.entry.best.is_none(), tune::reduction_cut_without_hash_move())
            + when(entry_is_low, tune::reduction_low_entry())
            + when(hash_move_is_noisy && !played.is_noisy(), tune::reduction_noisy_hash_move())
            + when(self.stack[node.ply + 1].cutoffs > 2, tune::reduction_cutoffs())
            - when(node.entry.depth >= node.depth, tune::reduction_deep_entry())
            - when(played.is_noisy(), tune::reduction_noisy())
            - when(node.is_pv(), tune::reduction_pv())
            - when(node.was_pv, tune::reduction_was_pv())
            - when(node.is_improving, tune::reduction_improving())
            - when(child.in_check(), tune::reduction_check())
            - when(!node.position.in_check(), promise * tune::reduction_by_estimate())
            - (node.lateness - 32) * tune::reduction_by_lateness() / 64
            - node.correction_size * tune::reduction_by_correction()
            - history * tune::reduction_by_history() / 1024
    }
}
