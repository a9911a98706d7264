//! Whether one move is legal, without listing them all.

use super::{Bitboard, Move, MoveKind, Position, Role, Square, attacks};

impl Position {
    /// Whether `candidate` is one of [`Self::legal_moves`]. It may come from any other position.
    #[inline(always)]
    pub fn is_legal(&self, candidate: Move) -> bool {
        let (from, to, kind) = (candidate.from(), candidate.to(), candidate.kind());
        let Some(piece) = self.piece_at(from).filter(|piece| piece.color() == self.turn) else {
            return false;
        };
        if kind == MoveKind::CASTLE {
            return piece.role() == Role::King && self.can_castle_with(to);
        }
        if kind == MoveKind::EN_PASSANT {
            return self.en_passant == Some(to) && self.en_passant_capturers(to).contains(from);
        }
        if self.side(self.turn).contains(to) {
            return false;
        }
        let captures = self.side(!self.turn).contains(to);
        let reaches = match piece.role() {
            Role::Pawn => self.pawn_reaches(candidate, captures),
            role => {
                kind == if captures { MoveKind::CAPTURE } else { MoveKind::QUIET }
                    && attacks::of(self.turn, role, from, self.occupied()).contains(to)
            }
        };
        reaches
            && match piece.role() {
                Role::King => self.is_safe_for_king(to, self.occupied() ^ from.bit()),
                _ => (self.check_answers() & self.pin_line(from)).contains(to),
            }
    }

    #[inline(always)]
    fn pawn_reaches(&self, candidate: Move, captures: bool) -> bool {
        let (from, to, kind) = (candidate.from(), candidate.to(), candidate.kind());
        let ahead = from.offset(self.turn.pawn_step());
        if kind == MoveKind::DOUBLE_PUSH {
            return from.relative_to(self.turn).rank() == 1
                && to == ahead.offset(self.turn.pawn_step())
                && ((ahead.bit() | to.bit()) & self.occupied()).is_empty();
        }
        let expected = match candidate.promotion() {
            Some(role) => MoveKind::promotion(role, captures),
            None if captures => MoveKind::CAPTURE,
            None => MoveKind::QUIET,
        };
        kind == expected
            && candidate.promotion().is_some() == Bitboard::BACK_RANKS.contains(to)
            && if captures { attacks::pawn(self.turn, from).contains(to) } else { to == ahead }
    }

    /// The check mask: where a piece other than the king must land to leave no check standing.
    #[inline(always)]
    pub(super) fn check_answers(&self) -> Bitboard {
        if self.checkers.is_empty() {
            Bitboard::ALL
        } else if self.checkers.has_several() {
            Bitboard::EMPTY
        } else {
            self.checkers | attacks::between(self.king(self.turn), self.checkers.first())
        }
    }

    /// The pin ray: where the piece on `from` may go without uncovering its king.
    #[inline(always)]
    pub(super) fn pin_line(&self, from: Square) -> Bitboard {
        if self.pinned.contains(from) { attacks::line(self.king(self.turn), from) } else { Bitboard::ALL }
    }

    #[inline(always)]
    pub(super) fn is_safe_for_king(&self, square: Square, occupied: Bitboard) -> bool {
        (self.attackers(square, occupied) & self.side(!self.turn) & occupied).is_empty()
    }

    /// The pawns that can legally capture en passant on `target`.
    #[inline(always)]
    pub(crate) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let victim = target.offset(-self.turn.pawn_step());
        let mut capturers = Bitboard::EMPTY;
        for from in attacks::pawn(!self.turn, target) & self.pieces(self.turn, Role::Pawn) {
            // Two pawns leave their squares at once, which ordinary pins do not foresee.
            let occupied = self.occupied() ^ from.bit() ^ victim.bit() ^ target.bit();
            if self.is_safe_for_king(self.king(self.turn), occupied) {
                capturers |= from.bit();
            }
        }
        capturers
    }

    #[inline(always)]
    pub(super) fn can_castle_with(&self, rook: Square) -> bool {
        if self.in_check() || !(self.castling_rooks & self.side(self.turn)).contains(rook) {
            return false;
        }
        let king = self.king(self.turn);
        let (king_to, rook_to) = Move::new(king, rook, MoveKind::CASTLE).castled_squares();
        let king_path = attacks::between(king, king_to) | king_to.bit();
        let rook_path = attacks::between(rook, rook_to) | rook_to.bit();
        // The rook is lifted too: in Chess960 it may be what shields the king's square.
        let others = self.occupied() ^ king.bit() ^ rook.bit();
        ((king_path | rook_path) & others).is_empty()
            && king_path.into_iter().all(|square| self.is_safe_for_king(square, others))
    }
}
