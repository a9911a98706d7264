//! The men that are attacked, or that shield a king from a slider.

use super::reach::Reach;
use crate::chess::{Bitboard, Position, Role};
use crate::sys::quartet::Quartet;

/// Of both sides, without the kings.
const PIECES: usize = 10;
/// By the piece, its cheapest attacker, whether it has two, and how it is defended.
pub(super) const EXCHANGES: usize = PIECES * 64;
/// By the piece, its rank, whether it is pinned or can discover a check, and whether it is defended.
pub(super) const POSTS: usize = PIECES * 64;

/// Calls `found` with the exchange and the post of each such man.
#[inline(always)]
pub(super) fn for_each<Q: Quartet>(
    position: &Position,
    reach: &Reach<Q>,
    mut found: impl FnMut(usize, usize),
) {
    let (men, enemies) = (reach.men, reach.men.swapped());
    let [pawn, knight, bishop, rook, queen, king] = reach.up_to;
    // In binary: no defender, one, several, or a pawn.
    let defence = of_both_sides(pawn | king & !reach.twice, pawn | reach.twice, men);
    // In binary: how many roles there are from the cheapest attacker's up.
    let (ones, twos, fours) = (pawn ^ knight ^ bishop ^ rook ^ queen ^ king, pawn ^ bishop ^ queen, bishop);
    let low = defence.joined(of_both_sides(reach.twice, ones, enemies));
    let shields = of_both_sides(reach.shields & men, reach.shields & enemies, men | enemies);
    let high = of_both_sides(twos, fours, enemies).joined(shields);

    let [ours, theirs, ..] = (king & enemies | reach.shields & men).words();
    for square in Bitboard(ours | theirs) & !position.role(Role::King) {
        let Some(piece) = position.piece_at(square) else { continue };
        let first = 64 * (piece.index() ^ position.turn().index());
        let (low, high) = (low.bits_at(square.index()), high.bits_at(square.index()));
        let rank = usize::from(square.relative_to(piece.color()).rank());
        found(first + 16 * (high & 3) + low, first + 8 * rank + 2 * (high >> 2) + usize::from(low & 3 != 0));
    }
}

/// In each pair, what `first` has for either side among `men`, and then what `second` has.
#[inline(always)]
fn of_both_sides<Q: Quartet>(first: Q, second: Q, men: Q) -> Q {
    let (first, second) = (first & men, second & men);
    first.woven(second) | first.swapped().woven(second.swapped())
}
