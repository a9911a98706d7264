//! Check masks, pin masks and attacked squares: what the safety of the king forbids.

use super::board::{Boards, CastlingPath};
use super::rays::{
    EAST, NORTH, NORTH_EAST, NORTH_WEST, king_attacks, knight_attacks, rank, sideways, slide,
    slide_both_ways, step,
};
use crate::sys::lanes::Lanes;

/// What the opponent's sliders do along one axis.
struct Axis<V> {
    /// Looking through our king.
    attacked: V,
    /// What our king sees.
    seen: V,
    /// What both see from opposite sides: a pinned piece, or the squares that block a check.
    crossing: V,
}

impl<V: Lanes> Axis<V> {
    #[inline(always)]
    fn new(boards: &Boards<V>, sliders: V, direction: i32) -> Self {
        let (king, sliders, empty) = (boards.our_king(), sliders & boards.theirs, boards.empty);
        let (forth, back) = (slide(sliders, empty, direction), slide(sliders, empty, -direction));
        let (ahead, behind) = (slide(king, empty, direction), slide(king, empty, -direction));
        Self {
            attacked: forth | back | step(forth & king, direction) | step(back & king, -direction),
            seen: ahead | behind,
            crossing: forth & behind | back & ahead,
        }
    }
}

pub(super) struct LegalityMasks<V> {
    attacked: V,
    /// Where a piece other than the king may land.
    pub(super) landings: V,
    pub(super) unpinned: V,
    /// Our pieces that may move along each axis.
    pub(super) free_north: V,
    pub(super) free_east: V,
    pub(super) free_north_east: V,
    pub(super) free_north_west: V,
}

/// The targets of our pawns.
pub(super) struct PawnTargets<V> {
    pub(super) single: V,
    pub(super) double: V,
    pub(super) north_east: V,
    pub(super) north_west: V,
}

impl<V: Lanes> LegalityMasks<V> {
    #[inline(always)]
    pub(super) fn new(boards: &Boards<V>) -> Self {
        let Boards { ours, theirs, empty, pawns, knights, diagonal, straight, kings, .. } = *boards;
        let (file, row) = (Axis::new(boards, straight, NORTH), Axis::new(boards, straight, EAST));
        let (rising, falling) =
            (Axis::new(boards, diagonal, NORTH_EAST), Axis::new(boards, diagonal, NORTH_WEST));
        let by_sliders = file.attacked | row.attacked | rising.attacked | falling.attacked;
        let by_leapers = sideways(pawns & theirs).shift(-NORTH)
            | knight_attacks(knights & theirs)
            | king_attacks(kings & theirs);

        let checkers = theirs
            & ((file.seen | row.seen) & straight
                | (rising.seen | falling.seen) & diagonal
                | leapers_near_king(boards));
        let crossings = file.crossing | row.crossing | rising.crossing | falling.crossing;
        let second_checker = checkers & (checkers - ours.splat(1));
        let unpinned = ours & !crossings;
        Self {
            attacked: by_sliders | by_leapers,
            landings: (!ours).unless(checkers) | (checkers | crossings & empty).unless(second_checker),
            unpinned,
            free_north: unpinned | ours & file.crossing,
            free_east: unpinned | ours & row.crossing,
            free_north_east: unpinned | ours & rising.crossing,
            free_north_west: unpinned | ours & falling.crossing,
        }
    }

    #[inline(always)]
    pub(super) fn king_targets(&self, boards: &Boards<V>) -> V {
        king_attacks(boards.our_king()) & !boards.ours & !self.attacked
    }

    #[inline(always)]
    pub(super) fn pawn_targets(&self, boards: &Boards<V>) -> PawnTargets<V> {
        let pushed = step(boards.pawns & self.free_north, NORTH) & boards.empty;
        let victims = boards.theirs & self.landings;
        PawnTargets {
            single: pushed & self.landings,
            double: step(pushed.within(rank(2)), NORTH) & boards.empty & self.landings,
            north_east: step(boards.pawns & self.free_north_east, NORTH_EAST) & victims,
            north_west: step(boards.pawns & self.free_north_west, NORTH_WEST) & victims,
        }
    }

    /// The rook, where castling with it is legal. In Chess960 it may be pinned along the rank.
    #[inline(always)]
    pub(super) fn castler(&self, boards: &Boards<V>, wing: &CastlingPath) -> V {
        let obstacles = (!boards.empty).within(wing.must_be_empty) | self.attacked.within(wing.must_be_safe);
        (boards.castling_rooks & self.unpinned).within(wing.rook).unless(obstacles)
    }
}

/// The pawns and knights that would check our king if they were the opponent's.
#[inline(always)]
fn leapers_near_king<V: Lanes>(boards: &Boards<V>) -> V {
    let king = boards.our_king();
    sideways(king).shift(NORTH) & boards.pawns | knight_attacks(king) & boards.knights
}

/// The pawn that can take en passant in `direction`. Two pawns leave their squares at once, which
/// pins do not foresee, so the king's safety is tested on the board as it would be.
#[inline(always)]
pub(super) fn en_passant_capturer<V: Lanes>(boards: &Boards<V>, direction: i32) -> V {
    let (king, victim) = (boards.our_king(), step(boards.en_passant, -NORTH));
    let capturer = step(boards.en_passant, -direction) & boards.pawns & boards.ours;
    if !capturer.any() {
        return capturer;
    }
    let empty = boards.empty ^ (capturer | victim | boards.en_passant);
    let checkers = leapers_near_king(boards)
        | (slide_both_ways(king, empty, NORTH) | slide_both_ways(king, empty, EAST)) & boards.straight
        | (slide_both_ways(king, empty, NORTH_EAST) | slide_both_ways(king, empty, NORTH_WEST))
            & boards.diagonal;
    capturer.unless(checkers & boards.theirs & !victim)
}
