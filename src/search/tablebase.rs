//! Syzygy tablebases inside the search: WDL probes.

use std::ops::ControlFlow::{Break, Continue};

use super::node::{Node, Step};
use super::score::TABLEBASE_WIN;
use super::transposition::{Bound, Entry};
use super::worker::Search;

/// A stored result is trusted as if it had been searched this much deeper.
const EXTRA_DEPTH: i32 = 6;

impl Search<'_> {
    /// The tables give the result only when the fifty-move count has just been reset.
    #[inline(always)]
    pub(super) fn probe_tablebase(&mut self, node: &Node) -> Step {
        let position = node.position;
        let Some(tablebase) = self.job.tablebase else { return Continue(()) };
        // If the root is in the tables, the search is there to find the mate.
        let is_useful = !node.is_root() && node.excluded.is_none() && !self.root.is_ranked();
        if !is_useful
            || position.halfmoves() > 0
            || !tablebase.covers(position)
            || position.legal_moves().is_empty()
        {
            return Continue(());
        }
        let Some(result) = tablebase.result(position) else { return Continue(()) };
        self.job.count_tablebase_hits(1);
        let score = if result.is_eq() {
            self.draw_score(node.ply)
        } else {
            result as i32 * (TABLEBASE_WIN - node.ply as i32)
        };
        self.store(
            node,
            Entry { score, depth: node.depth + EXTRA_DEPTH, bound: Bound::Exact, ..Entry::NOTHING },
        );
        Break(score)
    }
}
