//! Bulk counting: the number of legal moves, without listing them.
//!
//! Two pieces never reach one square from the same direction, so one population count a direction
//! counts every move once.

use super::board::{Boards, CastlingPath};
use super::legality::{LegalityMasks, PawnTargets, en_passant_capturers};
use super::rays::{NORTH, Rays, by_axis, knight_attacks};
use crate::sys::lanes::Lanes;

/// `slides` are those of [`LegalityMasks::slides`].
#[inline(always)]
pub(super) fn count_moves<V: Lanes>(
    boards: &Boards<V>,
    masks: &LegalityMasks<V>,
    slides: &[Rays<V>; 4],
    paths: &[CastlingPath; 2],
) -> V {
    let [file, rank, rising, falling] = by_axis!(|axis| {
        (slides[axis].forth & masks.landings).partial_count()
            + (slides[axis].back & masks.landings).partial_count()
    });
    // Rooks that castle and pawns that take en passant stand where the king cannot go.
    let others = masks.king_targets(boards)
        | masks.castler(boards, &paths[0])
        | masks.castler(boards, &paths[1])
        | en_passant_capturers(boards);
    let pawns = count_pawn_moves(boards, &masks.pawn_targets(boards));
    (file + rank + rising + falling + pawns + others.partial_count()).finish_count()
        + count_jumps(boards.knights & masks.unpinned, masks.landings)
}

/// A knight at a time, since a side seldom has more than two.
#[inline(always)]
fn count_jumps<V: Lanes>(mut knights: V, landings: V) -> V {
    let mut jumps = knights.splat(0);
    while knights.any() {
        let from = knights.lowest_bit();
        knights = knights ^ from;
        jumps = jumps + (knight_attacks(from) & landings).partial_count().finish_count();
    }
    jumps
}

#[inline(always)]
fn count_pawn_moves<V: Lanes>(boards: &Boards<V>, targets: &PawnTargets<V>) -> V {
    let PawnTargets { single, double, rising, falling } = *targets;
    let moves = (single | double).partial_count() + rising.partial_count() + falling.partial_count();
    if !(single | rising | falling).within(boards.our_rank(7)).any() {
        return moves;
    }
    let promotions = promoting_steps(boards, targets).partial_count();
    moves + promotions + promotions + promotions
}

/// A bit for each step of a pawn to the last rank, which is four moves.
#[inline(always)]
pub(super) fn promoting_steps<V: Lanes>(boards: &Boards<V>, targets: &PawnTargets<V>) -> V {
    let (last, back) = (boards.our_rank(7), boards.forward(-NORTH));
    targets.single.within(last)
        | targets.rising.within(last).shift(back)
        | targets.falling.within(last).shift(2 * back)
}
