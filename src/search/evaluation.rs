//! The static evaluation: the NNUE's score, scaled, and adjusted by correction history.

use super::endgame;
use super::node::Node;
use super::score::{MAX_EVAL, is_decisive};
use super::transposition::Entry;
use super::tunables as tune;
use super::worker::Search;
use crate::chess::{Position, Role};
use crate::sys::simd::Simd;

/// Leaves room for scaling and corrections below the proven wins.
const MAX_RAW_EVAL: i32 = 20_000;

impl Search<'_> {
    /// Fills in the node's evaluations. There are none in check.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, cpu: impl Simd, node: &mut Node) {
        let position = node.position;
        if position.in_check() {
            self.stack[node.ply].eval = None;
            return;
        }
        let is_simple = endgame::is_simple(position);
        match is_simple.then(|| endgame::known_score(position)).flatten() {
            Some(score) => node.eval = score.clamp(-MAX_RAW_EVAL, MAX_RAW_EVAL),
            None => {
                self.evaluate_by_network(cpu, node);
                if is_simple {
                    node.eval = endgame::scale(position, node.eval);
                }
            }
        }
        let Entry { score, bound, .. } = node.entry;
        node.estimate =
            if bound.settles(score, node.eval) && !is_decisive(score) { score } else { node.eval };
        self.stack[node.ply].eval = Some(node.eval);
        self.note_swing(node);
    }

    #[inline(always)]
    fn note_swing(&mut self, node: &Node) {
        let parent = self.stack.before(node.ply, 1);
        if let (Some(before), Some(played), None) = (parent.eval, parent.played, node.excluded)
            && !played.is_noisy()
        {
            self.histories
                .quiet(!node.position.turn(), parent.threats, played)
                .note_swing(-node.eval - before);
        }
    }

    #[inline(always)]
    fn evaluate_by_network(&mut self, cpu: impl Simd, node: &mut Node) {
        let position = node.position;
        let correction = self.corrections.get(position, node.continuations);
        if node.is_in_table {
            node.raw_eval = node.entry.raw_eval;
        } else {
            node.raw_eval = scale_by_material(self.evaluator.evaluate(cpu, position), position)
                .clamp(-MAX_RAW_EVAL, MAX_RAW_EVAL);
            let entry = Entry { raw_eval: node.raw_eval, was_pv: node.was_pv, ..Entry::NOTHING };
            self.table.store(node.key, node.ply, entry);
        }
        // Fifty-move damping: an advantage fades as the fifty moves run out.
        let patience = tune::fifty_move_damping() - position.halfmoves().min(100) as i32;
        node.eval =
            (node.raw_eval * patience / tune::fifty_move_damping() + correction).clamp(-MAX_EVAL, MAX_EVAL);
        node.correction_size = correction.abs();
    }
}

#[inline(always)]
fn piece_material(position: &Position) -> i32 {
    let value = |role: Role| position.role(role).len() as i32 * role.see_value();
    value(Role::Knight) + value(Role::Bishop) + value(Role::Rook) + value(Role::Queen)
}

/// Material scaling: the same edge is worth more with pieces on the board, so the better side keeps them on.
#[inline(always)]
fn scale_by_material(score: i32, position: &Position) -> i32 {
    let scale = tune::material_scale_base() + piece_material(position) / tune::material_scale_divisor();
    score * scale / 1024
}
