//! Bulk counting: the number of legal moves, without listing them.
//!
//! Two pieces never reach one square from the same direction, so one count of bits a direction
//! counts every move once.

use super::board::{Boards, CastlingPath};
use super::legality::{LegalityMasks, PawnTargets, en_passant_capturer};
use super::rays::{EAST, NORTH, NORTH_EAST, NORTH_WEST, rank, slide, step};
use crate::sys::lanes::Lanes;

#[inline(always)]
pub(super) fn count_moves<V: Lanes>(
    boards: &Boards<V>,
    masks: &LegalityMasks<V>,
    wings: &[CastlingPath; 2],
) -> V {
    let LegalityMasks { landings, free_north, free_east, free_north_east, free_north_west, .. } = *masks;
    let sliders = count_slides(boards.straight & free_north, boards.empty, landings, NORTH)
        + count_slides(boards.straight & free_east, boards.empty, landings, EAST)
        + count_slides(boards.diagonal & free_north_east, boards.empty, landings, NORTH_EAST)
        + count_slides(boards.diagonal & free_north_west, boards.empty, landings, NORTH_WEST);

    let jumpers = boards.knights & masks.unpinned;
    let knights = count_jumps(step(jumpers, EAST), landings, 2 * NORTH)
        + count_jumps(step(jumpers, -EAST), landings, 2 * NORTH)
        + count_jumps(step(jumpers, 2 * EAST), landings, NORTH)
        + count_jumps(step(jumpers, -2 * EAST), landings, NORTH);

    // Rooks that castle and pawns that take en passant stand where the king cannot go.
    let mut others =
        masks.king_targets(boards) | masks.castler(boards, &wings[0]) | masks.castler(boards, &wings[1]);
    if boards.en_passant.any() {
        others = others | en_passant_capturer(boards, NORTH_EAST) | en_passant_capturer(boards, NORTH_WEST);
    }
    (sliders + knights + count_pawn_moves(&masks.pawn_targets(boards)) + others.partial_count())
        .finish_count()
}

#[inline(always)]
fn count_slides<V: Lanes>(sliders: V, empty: V, landings: V, direction: i32) -> V {
    (slide(sliders, empty, direction) & landings).partial_count()
        + (slide(sliders, empty, -direction) & landings).partial_count()
}

/// The second leg of the knights' jumps, up and down the board.
#[inline(always)]
fn count_jumps<V: Lanes>(halfway: V, landings: V, distance: i32) -> V {
    (halfway.shift(distance) & landings).partial_count()
        + (halfway.shift(-distance) & landings).partial_count()
}

#[inline(always)]
fn count_pawn_moves<V: Lanes>(targets: &PawnTargets<V>) -> V {
    let PawnTargets { single, double, north_east, north_west } = *targets;
    // The three sets of promotions fit into one word, and each counts three more times.
    let promotions =
        single.shift(-56) | north_east.within(rank(7)) | north_west.within(rank(7)).shift(-NORTH);
    let extra = promotions.partial_count();
    (single | double).partial_count()
        + north_east.partial_count()
        + north_west.partial_count()
        + extra
        + extra
        + extra
}
