//! Book draws and fortresses, as the share of its evaluation that the attacker may keep.

use super::{Ending, MINOR, only, squares_of_colour};
use crate::chess::{Bitboard, Color, Role, Square, attacks};

pub(super) const FULL: i32 = 16;
/// A draw with best play, but for positions that a search can tell. What remains keeps both sides trying.
const SLIGHT: i32 = 3;
const NONE: i32 = 0;

pub(super) fn winning_chances(ending: &Ending) -> i32 {
    if ending.attacker.pawns.is_empty() { without_pawns(ending) } else { with_pawns(ending) }
}

fn without_pawns(ending: &Ending) -> i32 {
    let Ending { attacker, defender, .. } = ending;
    let edge = attacker.piece_material() - defender.piece_material();
    let is_won_anyway = attacker.has_bishop_pair() && defender.pieces() == defender.knights
        || attacker.queens.any() && (defender.queens | defender.rooks).is_empty();
    if !attacker.can_force_mate() {
        // Two knights can mate a king whose pawn spoils the stalemate.
        if attacker.knights.has_several() && defender.pawns.any() { SLIGHT } else { NONE }
    } else if pawn_holds_queen(ending) || rook_and_pawn_hold_queen(ending) {
        NONE
    } else if edge <= MINOR && !is_won_anyway {
        SLIGHT
    } else {
        FULL
    }
}

fn with_pawns(ending: &Ending) -> i32 {
    let Ending { attacker, defender, .. } = ending;
    if holds_corner(ending) {
        // His own pawns may deny the defender the stalemate.
        return if (defender.pawns & !attacker.pawns.advanced(Color::White)).is_empty() {
            NONE
        } else {
            SLIGHT
        };
    }
    if blocks_the_wrong_rooks_pawns(ending) {
        return SLIGHT;
    }
    let has_opposite_bishops = attacker.pieces() == attacker.bishops
        && defender.pieces() == defender.bishops
        && only(attacker.bishops)
            .zip(only(defender.bishops))
            .is_some_and(|(ours, theirs)| !squares_of_colour(ours).contains(theirs));
    let Some(pawn) = only(attacker.pawns) else {
        return if has_opposite_bishops { FULL / 2 } else { FULL };
    };
    // Philidor's defence and its kin: with pieces level, the king in front of the pawn draws.
    let is_in_front = defender.king.file() == pawn.file() && defender.king > pawn;
    let is_level = defender.pieces().any() && attacker.piece_material() <= defender.piece_material();
    if has_opposite_bishops || is_in_front && is_level { SLIGHT } else { FULL }
}

/// The king stands in their way, and can nearly always back into the corner.
fn blocks_the_wrong_rooks_pawns(ending: &Ending) -> bool {
    let king = ending.defender.king;
    matches!(king.file(), 0 | 7)
        && ending.attacker.pawns.into_iter().all(|pawn| pawn.file() == king.file() && pawn < king)
        && has_the_wrong_bishop(ending, Square::at(king.file(), 7))
}

/// The attacker's pieces are bishops, and none can see `corner`.
fn has_the_wrong_bishop(Ending { attacker, .. }: &Ending, corner: Square) -> bool {
    attacker.bishops.any() && attacker.pieces() == attacker.bishops & !squares_of_colour(corner)
}

/// All of the pawns are on one file at the edge, and nothing can drive the king from before them.
fn holds_corner(ending: &Ending) -> bool {
    let Ending { attacker, defender, .. } = ending;
    let Some(leader) = attacker.pawns.into_iter().last() else { return false };
    if (attacker.pawns & !Bitboard::file(leader.file())).any() {
        return false;
    }
    let corner = Square::at(if leader.file() < 4 { 0 } else { 7 }, 7);
    let is_in_corner = defender.king.distance(corner) <= 1;
    let has_lone_bishop = attacker.pieces() == attacker.bishops && !attacker.has_bishop_pair();
    let is_blocked_on_sixth = leader.rank() == 5 && defender.pawns.contains(leader.offset(8));
    match leader.file() {
        0 | 7 if attacker.pieces().is_empty() => {
            defender.king.file().abs_diff(leader.file()) <= 1 && defender.king.rank() > leader.rank()
        }
        0 | 7 if has_lone_bishop => {
            is_in_corner && (has_the_wrong_bishop(ending, corner) || is_blocked_on_sixth)
        }
        // A knight's guard of a pawn on the seventh leaves only stalemate.
        0 | 7 => {
            is_in_corner
                && leader.rank() == 6
                && attacker.pieces() == attacker.knights
                && !attacker.knights.has_several()
        }
        1 | 6 => {
            // Ponziani's bishop is shut in behind its own pawn.
            let is_bishop_buried = leader.rank() == 5 && attacker.bishops == corner.offset(-8).bit();
            is_in_corner && has_lone_bishop && (is_blocked_on_sixth || is_bishop_buried)
        }
        _ => false,
    }
}

/// A rook's or a bishop's pawn on the seventh draws by stalemate, unless the other king is near.
fn pawn_holds_queen(Ending { attacker, defender, .. }: &Ending) -> bool {
    let (Some(queen), Some(pawn)) = (only(attacker.queens), only(defender.pawns)) else { return false };
    attacker.pieces() == attacker.queens
        && pawn.rank() == 1
        && matches!(pawn.file(), 0 | 2 | 5 | 7)
        && queen != pawn.offset(-8)
        && (defender.king.distance(pawn) == 1
            || defender.king.rank() == 0
                && matches!(defender.king.file(), 0 | 7)
                && defender.king.distance(pawn) == 2)
        && attacker.king.distance(pawn) > 3
}

/// The rook, guarded by an unmoved pawn, keeps the king out along the third rank.
fn rook_and_pawn_hold_queen(Ending { attacker, defender, .. }: &Ending) -> bool {
    let inner_files = !(Bitboard::file(0) | Bitboard::file(7));
    let anchors = defender.pawns & Bitboard::rank(6) & inner_files & attacks::king(defender.king);
    attacker.piece_material() == Role::Queen.see_value()
        && attacker.queens.any()
        && (attacks::pawns(Color::Black, anchors) & defender.rooks).any()
        && defender.king.rank() >= 6
        && attacker.king.rank() <= 4
}
