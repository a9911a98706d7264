//! Forward pruning: ways to leave a node without a full search.

use std::ops::ControlFlow::{Break, Continue};

use super::mate_role::MateRole;
use super::node::{Node, NodeType, Step, Window};
use super::picker::MovePicker;
use super::score::{is_decisive, is_win};
use super::transposition::{Bound, Entry};
use super::tunables as tune;
use super::worker::Search;
use crate::chess::{Move, Role};
use crate::sys::simd::Simd;

/// From this depth a null move's cut-off is checked by a real search, against zugzwang.
const NULL_MOVE_VERIFICATION_DEPTH: i32 = 14;

impl Search<'_> {
    #[inline(always)]
    pub(super) fn prune(&mut self, cpu: impl Simd, node: &mut Node) -> Step {
        if node.position.in_check() || node.excluded.is_some() {
            return Continue(());
        }
        let may_guess = !node.is_pv() && !is_decisive(node.window.beta);
        if may_guess {
            if node.mate_role != MateRole::Attacker {
                self.razor(cpu, node)?;
            }
            if node.mate_role != MateRole::Defender {
                reverse_futility(node)?;
                self.null_move(cpu, node)?;
            }
        }
        // Internal iterative reduction (IIR): without a hash move the order is poor, and a
        // shallower search will leave one for next time.
        if node.kind != NodeType::All && node.depth >= 4 && node.entry.best.is_none() && !node.is_root() {
            node.depth -= 1;
        }
        if may_guess && node.kind == NodeType::Cut {
            self.probcut(cpu, node)?;
        }
        Continue(())
    }

    /// Razoring: so far below alpha, only captures could help, unless the hash move is quiet.
    #[inline(always)]
    pub(super) fn razor(&mut self, cpu: impl Simd, node: &Node) -> Step {
        let margin = tune::razoring_base() + tune::razoring_by_depth() * node.depth * node.depth;
        let is_hopeless =
            node.estimate + margin < node.window.alpha && node.entry.best.is_none_or(Move::is_noisy);
        if is_hopeless && node.depth < 5 && node.window.alpha < 2000 {
            return Break(self.quiesce(cpu, node.position, node.kind, node.window, node.ply));
        }
        Continue(())
    }

    /// Null move pruning (NMP): if passing still beats beta, some real move will.
    #[inline(always)]
    pub(super) fn null_move(&mut self, cpu: impl Simd, node: &Node) -> Step {
        let (position, beta) = (node.position, node.window.beta);
        let pieces = position.side(position.turn()) & !position.role(Role::Pawn);
        let is_promising = node.kind == NodeType::Cut
            && node.depth >= 2
            && node.estimate >= beta
            && node.eval >= beta + tune::null_move_margin() - tune::null_move_by_depth() * node.depth
            && self.stack.before(node.ply, 1).played.is_some()
            && node.ply >= self.no_null_move_before
            && pieces.has_several();
        if !is_promising {
            return Continue(());
        }
        let surplus = ((node.estimate - beta) / tune::null_move_surplus()).min(3);
        let depth = node.depth - tune::null_move_reduction() - node.depth / 3 - surplus;
        let child = self.make(position, node.ply, None);
        let score = -self.search(cpu, &child, NodeType::All, node.window.negated(), depth, node.ply + 1);
        self.unmake(None);
        if score < beta {
            return Continue(());
        }
        if node.depth >= NULL_MOVE_VERIFICATION_DEPTH && self.no_null_move_before == 0 {
            self.no_null_move_before = node.ply + 1 + 3 * depth.max(0) as usize / 4;
            self.stack[node.ply].is_verifying = true;
            let verified = self.search(cpu, position, NodeType::All, node.window, depth, node.ply);
            self.stack[node.ply].is_verifying = false;
            self.no_null_move_before = 0;
            if verified < beta {
                return Continue(());
            }
        }
        Break(if is_win(score) { beta } else { score })
    }

    /// ProbCut: a capture that beats beta by a margin at low depth will most likely beat it at
    /// full depth.
    #[inline(always)]
    fn probcut(&mut self, cpu: impl Simd, node: &Node) -> Step {
        let margin = tune::probcut_margin() - tune::probcut_improving() * i32::from(node.is_improving);
        let target = node.window.beta + margin;
        let is_promising = match node.entry.bound {
            Bound::None => node.eval >= node.window.beta,
            _ => node.entry.score >= target,
        };
        if node.depth < 3 || is_decisive(target) || !is_promising {
            return Continue(());
        }
        let (window, depth) = (Window::above(target - 1).negated(), (node.depth - 4).max(0));
        let hash_move = node.entry.best.filter(|best| best.is_noisy());
        let mut picker = MovePicker::new(hash_move, Some((target - node.eval) / 2));
        while let Some(noisy) = picker.next(node, self.histories) {
            let child = self.make(node.position, node.ply, Some(noisy));
            let mut score = -self.quiesce(cpu, &child, NodeType::All, window, node.ply + 1);
            if score >= target && depth > 0 {
                score = -self.search(cpu, &child, node.kind.opposite(), window, depth, node.ply + 1);
            }
            self.unmake(Some(noisy));
            if self.is_stopped {
                return Break(0);
            }
            if score >= target {
                self.store(
                    node,
                    Entry {
                        best: Some(noisy),
                        score,
                        depth: depth + 1,
                        bound: Bound::Lower,
                        ..Entry::NOTHING
                    },
                );
                return Break(if is_decisive(score) { score } else { score - margin });
            }
        }
        Continue(())
    }
}

/// Reverse futility pruning (RFP): so far above beta, the opponent is unlikely to recover in the
/// plies that remain.
#[inline(always)]
fn reverse_futility(node: &Node) -> Step {
    let (beta, entry) = (node.window.beta, node.entry);
    // A shallower search that beat beta counts for more, the nearer it came to this depth.
    let known_plies =
        i32::from(entry.bound.is_lower() && entry.score >= beta) * (entry.depth - node.depth + 4).clamp(0, 4);
    let margin = (tune::reverse_futility_by_depth() + tune::reverse_futility_by_square() * node.depth)
        * node.depth
        - tune::reverse_futility_improving() * i32::from(node.is_improving)
        - known_plies * tune::reverse_futility_known()
        - (node.lateness - 64) * tune::reverse_futility_by_lateness() / 64
        + node.correction_size * tune::reverse_futility_correction_percent() / 100;
    if !node.was_pv && node.depth <= tune::reverse_futility_depth() && node.estimate - margin.max(16) >= beta
    {
        return Break(node.estimate.midpoint(beta));
    }
    Continue(())
}
