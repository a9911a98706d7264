//! Mate in one. Nearly all of a proof's positions end here, so only checks are generated.

use crate::chess::{Bitboard, Move, MoveKind, MoveKinds, Position, Role, attacks};

/// A move that mates at once.
pub(crate) fn mating_move(position: &Position) -> Option<Move> {
    let (us, occupied) = (position.turn(), position.occupied());
    let (ours, king) = (position.side(us), position.king(!us));
    let irregular = irregular_checkers(position);
    let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    for (role, checking_squares) in [
        (Role::Queen, diagonal | straight),
        (Role::Rook, straight),
        (Role::Bishop, diagonal),
        (Role::Knight, attacks::knight(king)),
    ] {
        for from in position.pieces(us, role) & !irregular {
            for to in attacks::of(us, role, from, occupied) & checking_squares & !ours {
                let kind = if occupied.contains(to) { MoveKind::CAPTURE } else { MoveKind::QUIET };
                let check = Move::new(from, to, kind);
                let is_free = !position.in_check() && !position.pinned().contains(from);
                if (is_free || position.is_legal(check)) && mates(position, check) {
                    return Some(check);
                }
            }
        }
    }
    let mut found = None;
    if irregular.any() {
        position.generate(MoveKinds::All, |played| {
            if irregular.contains(played.from()) && found.is_none() && mates(position, played) {
                found = Some(played);
            }
        });
    }
    found
}

/// The pieces that might check other than by a plain move of a piece: by discovery, by castling,
/// or as pawns.
fn irregular_checkers(position: &Position) -> Bitboard {
    let (us, occupied) = (position.turn(), position.occupied());
    let (ours, king) = (position.side(us), position.king(!us));
    let mut pieces = Bitboard::EMPTY;
    let aimed = attacks::diagonals(king) & position.diagonal_sliders()
        | attacks::straights(king) & position.straight_sliders();
    for slider in aimed & ours {
        let blockers = attacks::between(king, slider) & occupied;
        if !blockers.has_several() {
            pieces |= blockers;
        }
    }
    if (position.castling_rooks() & ours).any() {
        pieces |= position.king(us).bit();
    }
    let targets = attacks::pawn(!us, king) & !Bitboard::BACK_RANKS;
    let one_behind = (targets & !occupied).advanced(!us);
    let two_behind = (one_behind & !occupied & !Bitboard::BACK_RANKS).advanced(!us);
    let captures =
        targets & position.side(!us) | position.en_passant().map_or(Bitboard::EMPTY, |to| to.bit());
    let pawns = one_behind
        | two_behind & Bitboard::rank(us.back_rank() ^ 1)
        | attacks::pawns(!us, captures)
        | Bitboard::rank(us.back_rank() ^ 6);
    (pieces | pawns & position.role(Role::Pawn)) & ours
}

fn mates(position: &Position, played: Move) -> bool {
    let after = position.play(played);
    if !after.in_check() {
        return false;
    }
    let flights = attacks::king(after.king(after.turn())) & !after.side(after.turn());
    let threats = after.threats();
    let mut has_answer = (flights & !threats).any();
    if !has_answer {
        after.generate_under(threats, MoveKinds::All, |_| has_answer = true);
    }
    !has_answer
}
