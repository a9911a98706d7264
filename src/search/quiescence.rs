//! Quiescence search (qsearch): past the depth, captures only, until the position is quiet enough to evaluate.

use std::ops::ControlFlow::{Break, Continue};

use super::move_pruning::gives_direct_check;
use super::node::{Node, NodeType, Step, Window};
use super::picker::MovePicker;
use super::score::{INFINITE, is_decisive, is_loss, mated_at};
use super::transposition::{Bound, Entry, QUIESCENT};
use super::tunables as tune;
use super::worker::Search;
use crate::chess::{Move, Position, Role};
use crate::sys::simd::Simd;

impl Search<'_> {
    #[inline(always)]
    pub(super) fn quiesce(
        &mut self,
        cpu: impl Simd,
        position: &Position,
        kind: NodeType,
        window: Window,
        ply: usize,
    ) -> i32 {
        cpu.run(
            #[inline(always)]
            move || {
                let mut node = Node::new(position, kind, window, ply, self.stack.continuations(ply));
                let (Break(score) | Continue(score)) = self.visit_captures(cpu, &mut node);
                score
            },
        )
    }

    #[inline(always)]
    fn visit_captures(&mut self, cpu: impl Simd, node: &mut Node) -> Step<i32> {
        self.enter(node)?;
        self.probe_table(node)?;
        self.evaluate(cpu, node);
        // Stand pat: out of check, the side to move may keep the evaluation.
        let (mut score, mut best, beta) = (node.estimate, None, node.window.beta);
        if score >= beta {
            return Break(soften(score, beta));
        }
        node.window.alpha = node.window.alpha.max(score);

        let threshold = (!node.position.in_check()).then(|| -tune::quiescence_exchange());
        // A quiet hash move that has caused a cut-off is worth its search here too.
        let may_be_quiet = node.position.in_check() || !node.is_pv() && node.entry.bound.is_lower();
        let hash_move = node.entry.best.filter(|best| best.is_noisy() || may_be_quiet);
        if node.position.in_check() {
            node.threats_by_role = node.position.threats_by_role();
        } else if hash_move.is_some_and(|best| !best.is_noisy()) {
            // Its swing is filed by these. An evasion has no swing.
            self.stack[node.ply].threats = node.position.threats();
        }
        let mut picker = MovePicker::new(hash_move, threshold);
        let mut number = 0;
        while let Some(played) = picker.next(node, self.histories) {
            number += 1;
            if !is_loss(score) && self.is_futile(node, played, number) {
                continue;
            }
            let child = self.make(node.position, node.ply, Some(played));
            score = score.max(-self.quiesce(cpu, &child, node.kind, node.window.negated(), node.ply + 1));
            self.unmake(Some(played));
            if self.is_stopped {
                return Break(0);
            }
            if score > node.window.alpha {
                (best, node.window.alpha) = (Some(played), score);
                if node.is_pv() {
                    self.stack.extend_line(node.ply, played);
                }
                if score >= beta {
                    break;
                }
            }
            if !is_loss(score) {
                picker.skip_quiets();
            }
        }
        if score == -INFINITE {
            return Break(mated_at(node.ply));
        }
        let (score, bound) =
            if score >= beta { (soften(score, beta), Bound::Lower) } else { (score, Bound::Upper) };
        self.store(node, Entry { best, score, depth: QUIESCENT, bound, ..Entry::NOTHING });
        Continue(score)
    }

    /// Delta pruning: whether a move is too late, or wins too little, to reach alpha.
    #[inline(always)]
    fn is_futile(&self, node: &Node, played: Move, number: i32) -> bool {
        let position = node.position;
        if position.in_check() {
            return !position.see(played, 0);
        }
        let recaptures = self.stack.before(node.ply, 1).played.is_some_and(|last| last.to() == played.to());
        if recaptures || played.promotion().is_some() || gives_direct_check(node, played) {
            return false;
        }
        let shortfall = node.window.alpha - node.eval - tune::quiescence_futility();
        number > 2
            || shortfall >= 3 * position.victim(played).map_or(0, Role::see_value)
            || shortfall >= 0 && !position.see(played, 1)
    }
}

/// Meets beta halfway, as a score this shallow is not to be taken at its word.
#[inline(always)]
fn soften(score: i32, beta: i32) -> i32 {
    if is_decisive(score) || is_decisive(beta) { score } else { score.midpoint(beta) }
}
