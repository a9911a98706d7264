//! What a finished node updates: the transposition table, and the histories by bonus and malus.

use super::move_loop::Tried;
use super::node::Node;
use super::score::{INFINITE, is_decisive, mated_at};
use super::transposition::{Bound, Entry};
use super::tunables as tune;
use super::worker::Search;
use crate::chess::Move;

#[inline(always)]
fn bonus(depth: i32) -> i32 {
    (tune::bonus_by_depth() * (2 * depth - 1) / 2).min(tune::bonus_limit())
}

#[inline(always)]
fn malus(depth: i32) -> i32 {
    -(tune::malus_by_depth() * (2 * depth - 1) / 2).min(tune::malus_limit())
}

impl Search<'_> {
    /// The node's score, once its moves have been tried.
    #[inline(always)]
    pub(super) fn conclude(&mut self, node: &Node, tried: &Tried) -> i32 {
        let (mut score, beta) = (tried.score, node.window.beta);
        if score == -INFINITE {
            return match node.excluded {
                Some(_) => node.window.alpha,
                None if node.position.in_check() => mated_at(node.ply),
                None => self.draw_score(node.ply),
            };
        }
        let bound = match tried.best {
            Some(_) if score >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        // A shallow search that overshoots beta is partly luck.
        if bound == Bound::Lower && !node.is_root() && !is_decisive(score) && !is_decisive(beta) {
            score = (score * node.depth + beta) / (node.depth + 1);
        }
        match tried.best {
            Some(best) => self.reward_best(node, best, &tried.failures),
            None => self.reward_opponent(node, score),
        }
        if node.excluded.is_none() && !(node.is_root() && self.root.line > 0) {
            self.store(node, Entry { best: tried.best, score, depth: node.depth, bound, ..Entry::NOTHING });
            let is_positional = !node.position.in_check() && !tried.best.is_some_and(Move::is_noisy);
            if is_positional && bound.settles(score, node.eval) {
                self.corrections.update(
                    node.position,
                    node.continuations,
                    (score - node.eval) * node.depth * tune::correction_rate() / 64,
                );
            }
        }
        score
    }

    /// Stores a result together with what the node knows of its position.
    #[inline(always)]
    pub(super) fn store(&self, node: &Node, result: Entry) {
        self.table.store(
            node.key,
            node.ply,
            Entry { raw_eval: node.raw_eval, was_pv: node.was_pv, ..result },
        );
    }

    #[inline(always)]
    fn reward_best(&mut self, node: &Node, best: Move, failures: &[Move]) {
        // A good move in a position that looked bad, or after many that failed, is the more remarkable.
        let depth = node.depth + i32::from(!node.position.in_check() && node.eval <= node.window.alpha);
        self.reward(node, best, bonus(depth) + failures.len().min(8) as i32 * tune::bonus_by_failures());
        for &failure in failures {
            if failure.is_noisy() || !best.is_noisy() {
                self.reward(node, failure, malus(depth));
            }
        }
        // The opponent's first choice has been refuted.
        let parent = *self.stack.before(node.ply, 1);
        if parent.move_number == 1 && parent.played.is_some_and(|played| !played.is_noisy()) {
            let continuations = self.stack.continuations(node.ply - 1);
            self.histories.reward_continuation(continuations, parent.continuation, malus(depth) / 2);
        }
    }

    #[inline(always)]
    fn reward(&mut self, node: &Node, played: Move, bonus: i32) {
        if played.is_noisy() {
            self.histories.noisy(node.position, node.threats(), played).add(bonus);
        } else {
            self.histories.reward_quiet(node.position, node.threats(), node.continuations, played, bonus);
        }
    }

    /// Prior countermove bonus: nothing answered the opponent's quiet move. The less that was
    /// foreseen, the more it earns.
    #[inline(always)]
    fn reward_opponent(&mut self, node: &Node, score: i32) {
        let parent = *self.stack.before(node.ply, 1);
        let Some(played) = parent.played.filter(|played| !played.is_noisy()) else { return };
        let surprise = i32::from(node.depth > 5)
            + i32::from(parent.move_number > 8)
            + i32::from(score <= node.eval - 110)
            + i32::from(parent.eval.is_some_and(|eval| score <= -eval - 80));
        let bonus = bonus(node.depth) * surprise * tune::countermove_bonus_weight() / 8;
        self.histories.quiet(!node.position.turn(), parent.threats, played).history.add(bonus);
        self.histories.reward_continuation(
            self.stack.continuations(node.ply - 1),
            parent.continuation,
            bonus / 2,
        );
    }
}
