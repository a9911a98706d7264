//! The moves that a node leaves unsearched: by their number, history, futility and exchange.

use super::mate_role::MateRole;
use super::node::{Candidate, Node};
use super::picker::MovePicker;
use super::reductions::{PLY, base_reduction};
use super::score::{is_decisive, is_loss};
use super::tunables as tune;
use crate::chess::{Move, Role, attacks};

/// Whether a move is not worth a search. If no later quiet move will be either, the
/// picker is told. A futile move raises `best_score` to what it might have reached.
#[inline(always)]
pub(super) fn is_pruned(
    node: &Node,
    picker: &mut MovePicker,
    best_score: &mut i32,
    candidate: Candidate,
) -> bool {
    let Candidate { played, number, history, swing, .. } = candidate;
    let (position, depth, alpha) = (node.position, node.depth, node.window.alpha);
    // A mate may only be claimed against us once every move has been tried.
    if node.is_root()
        || is_loss(*best_score)
        || node.mate_role == MateRole::Attacker && position.play(played).in_check()
    {
        return false;
    }
    // Evasions are few, and there is no evaluation to judge them by.
    if position.in_check() {
        return !position.see(played, -tune::noisy_exchange_by_depth() * depth);
    }
    if is_late(node, candidate) {
        picker.skip_quiets();
    }
    let reduced_depth = depth - base_reduction(depth, number) / PLY + 1 - i32::from(!node.is_improving);
    let is_calm = || !gives_direct_check(node, played);
    if played.is_noisy() {
        // Futility and SEE pruning of captures.
        let gain = 2 * position.victim(played).map_or(0, Role::see_value) + history / 48;
        let hope = node.eval
            + tune::noisy_futility_base()
            + tune::noisy_futility_by_depth() * reduced_depth.max(0)
            + gain;
        return reduced_depth < 6 && hope <= alpha && played.promotion().is_none() && is_calm()
            || !position.see(played, -tune::noisy_exchange_by_depth() * depth - history / 64);
    }
    // History, futility and SEE pruning of quiet moves.
    if history < -tune::history_pruning_by_depth() * depth {
        return true;
    }
    let reduced_depth = (reduced_depth + history / tune::history_per_pruning_ply()).max(0);
    let hope = node.eval
        + tune::futility_base()
        + tune::futility_by_depth() * reduced_depth
        + tune::futility_by_history() * history / 1024
        + tune::futility_by_swing() * swing / 128;
    if reduced_depth < 10 && hope <= alpha && !is_decisive(hope) && is_calm() {
        *best_score = hope.max(*best_score);
        picker.skip_quiets();
        return true;
    }
    !position.see(played, -tune::quiet_exchange_by_depth() * reduced_depth * reduced_depth)
}

/// Late move pruning (LMP): whether enough moves have been tried. More are while their merit is
/// high, and fewer where the position looks far worse than alpha.
#[inline(always)]
fn is_late(node: &Node, Candidate { number, merit, .. }: Candidate) -> bool {
    let usual = (3 + node.depth * node.depth * tune::late_moves_by_square() / 8)
        / (2 - i32::from(node.is_improving || node.eval >= node.window.beta));
    let by_merit = merit * tune::late_moves_by_merit();
    let by_estimate =
        (node.estimate - node.window.alpha).clamp(-150, 50) * node.depth * tune::late_moves_by_estimate();
    number >= usual + by_merit / 65_536 + by_estimate / 1024
}

#[inline(always)]
pub(super) fn gives_direct_check(node: &Node, played: Move) -> bool {
    let (position, us) = (node.position, node.position.turn());
    let occupied = position.occupied() ^ played.from().bit();
    attacks::of(us, position.mover(played).role(), played.to(), occupied).contains(position.king(!us))
}
