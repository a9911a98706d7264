//! Singular extensions: a move that is much better than all others is searched deeper.

use std::ops::ControlFlow::{Break, Continue};

use super::node::{Node, NodeType, Step, Window};
use super::score::is_decisive;
use super::tunables as tune;
use super::worker::Search;
use crate::sys::simd::Simd;

impl Search<'_> {
    /// The plies to add to the hash move's depth: up to a triple extension, or a negative one.
    /// Multi-cut: if other moves beat beta as well, the node is settled.
    #[inline(always)]
    pub(super) fn singular_extension(&mut self, cpu: impl Simd, node: &Node) -> Step<i32> {
        let entry = node.entry;
        let Some(hash_move) = entry.best else { return Continue(0) };
        let is_candidate = !node.is_root()
            && node.excluded.is_none()
            && node.depth >= tune::singular_depth() + i32::from(node.was_pv)
            && entry.depth >= node.depth - 3
            && entry.bound.is_lower()
            && !is_decisive(entry.score)
            && (node.ply as i32) < 2 * self.root.depth;
        if !is_candidate {
            return Continue(0);
        }
        let widening = 1 + i32::from(node.was_pv && !node.is_pv());
        let bar = entry.score - node.depth * widening * tune::singular_margin_sixteenths() / 16;
        let kind = if node.kind == NodeType::Cut { NodeType::Cut } else { NodeType::All };
        let (window, depth) = (Window::above(bar - 1), (node.depth - 1) / 2);
        let others =
            self.search_without(cpu, node.position, (kind, Some(hash_move)), window, depth, node.ply);

        if others < bar {
            let lead = bar - others - tune::pv_extension_margin() * i32::from(node.is_pv());
            let is_far_ahead = lead > tune::triple_extension_margin() && !hash_move.is_noisy();
            Continue(1 + i32::from(lead > tune::double_extension_margin()) + i32::from(is_far_ahead))
        } else if others >= node.window.beta && !is_decisive(others) && !node.is_pv() {
            Break(others)
        } else if entry.score >= node.window.beta || node.kind == NodeType::Cut {
            Continue(-2)
        } else {
            Continue(0)
        }
    }
}
