//! The move loop: pick, prune, extend, reduce, search.

use std::ops::ControlFlow::{Break, Continue};

use arrayvec::ArrayVec;

use super::move_pruning::is_pruned;
use super::node::{Candidate, Node, NodeType, Step, Window};
use super::picker::MovePicker;
use super::reductions::PLY;
use super::score::{INFINITE, is_decisive};
use super::tunables as tune;
use super::worker::Search;
use crate::chess::{Move, Position};
use crate::sys::simd::Simd;

/// How the moves of a node fared.
pub(super) struct Tried {
    /// `-INFINITE` if there was no move.
    pub(super) score: i32,
    /// The move with that score, if it raised alpha.
    pub(super) best: Option<Move>,
    /// The first of the moves that were searched in vain.
    pub(super) failures: ArrayVec<Move, 32>,
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn try_moves(&mut self, cpu: impl Simd, node: &mut Node) -> Step<Tried> {
        let hash_move_extension = self.singular_extension(cpu, node)?;
        node.killer = self.stack[node.ply].killer;
        self.stack[node.ply + 1].killer = None;
        let mut tried = Tried { score: -INFINITE, best: None, failures: ArrayVec::new() };
        let mut picker = MovePicker::new(node.entry.best, None);
        let mut number = 0;
        while let Some(played) = picker.next(node, self.histories) {
            if Some(played) == node.excluded || node.is_root() && self.root.candidate(played).is_none() {
                continue;
            }
            number += 1;
            let candidate = self.candidate(node, played, number, picker.merit());
            if is_pruned(node, &mut picker, &mut tried.score, candidate) {
                continue;
            }

            if node.is_root() {
                self.tell_current_move(played, number);
            }
            // Memory takes longer to answer than a leaf takes to search, so ask a move ahead.
            if let Some(upcoming) = picker.upcoming() {
                self.table.prefetch_after(node.position, upcoming);
            }
            let (nodes_before, child) = (self.nodes, self.make(node.position, node.ply, Some(played)));
            self.stack[node.ply].move_number = number;
            let depth =
                node.depth - 1 + if Some(played) == node.entry.best { hash_move_extension } else { 0 };
            let score = self.search_child(cpu, node, &child, candidate, depth, tried.score);
            self.unmake(Some(played));
            if self.is_stopped {
                return Break(0);
            }

            let raises_alpha = score > node.window.alpha;
            if node.is_root() {
                let found = raises_alpha.then(|| (score, self.stack.line(1)));
                self.root.record(played, self.nodes - nodes_before, found);
            }
            tried.score = tried.score.max(score);
            if !raises_alpha {
                // Later failures than the list holds teach little.
                let _ = tried.failures.try_push(played);
                continue;
            }
            tried.best = Some(played);
            if node.is_pv() {
                self.stack.extend_line(node.ply, played);
            }
            if score >= node.window.beta {
                self.stack[node.ply].cutoffs += 1;
                if !played.is_noisy() {
                    self.stack[node.ply].killer = Some(played);
                }
                break;
            }
            node.window.alpha = score;
            // Alpha-raise reduction: with one good move in hand, the rest deserve less time.
            node.depth -= i32::from((3..14).contains(&node.depth) && !is_decisive(score));
        }
        Continue(tried)
    }

    #[inline(always)]
    fn candidate(&mut self, node: &Node, played: Move, number: i32, merit: i32) -> Candidate {
        let (position, threats) = (node.position, node.threats());
        let (history, swing) = if played.is_noisy() {
            (self.histories.noisy(position, threats, played).get(), 0)
        } else {
            (
                self.histories.quiet_merit(position, threats, node.continuations, played),
                self.histories.quiet(position.turn(), threats, played).swing(),
            )
        };
        Candidate { played, number, history, merit, swing }
    }

    /// Principal variation search (PVS) with LMR. A late move must beat alpha at reduced depth, then at full
    /// depth, before it earns the full window.
    #[inline(always)]
    fn search_child(
        &mut self,
        cpu: impl Simd,
        node: &Node,
        child: &Position,
        candidate: Candidate,
        mut depth: i32,
        best_score: i32,
    ) -> i32 {
        let (alpha, ply, is_first) = (node.window.alpha, node.ply + 1, candidate.number == 1);
        let null_window = Window::above(alpha).negated();
        let mut score = INFINITE;
        if node.depth >= 2 && !is_first {
            let deepest = depth + i32::from(node.is_pv());
            let reduced =
                (depth - self.late_move_reduction(node, child, candidate) / PLY).min(deepest).max(1);
            self.stack[node.ply].reduction = depth - reduced;
            score = -self.search(cpu, child, NodeType::Cut, null_window, reduced, ply);
            self.stack[node.ply].reduction = 0;
            if score > alpha {
                depth += i32::from(reduced < depth && score > best_score + tune::deeper_margin() + 2 * depth)
                    - i32::from(score < best_score + tune::shallower_margin());
                if depth > reduced {
                    score = -self.search(cpu, child, node.kind.opposite(), null_window, depth, ply);
                }
            }
        } else if !node.is_pv() || !is_first {
            score = -self.search(cpu, child, node.kind.opposite(), null_window, depth, ply);
        }
        if node.is_pv() && score > alpha {
            // Quiescence alone would lose sight of a mate that the table knows.
            let follows_mate = is_first && node.entry.depth > 0 && is_decisive(node.entry.score);
            let depth = depth.max(i32::from(follows_mate));
            score = -self.search(cpu, child, NodeType::Pv, node.window.negated(), depth, ply);
        }
        score
    }
}
