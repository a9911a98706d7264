//! Legal move generation, by check masks and pin rays: no move is made to test it.

use super::{Bitboard, Move, MoveKind, MoveList, Position, Role, Square, attacks};

/// Which moves to generate. Noisy moves are captures and promotions to a queen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveKinds {
    Noisy,
    Quiet,
    All,
}

impl MoveKinds {
    #[inline(always)]
    fn noisy(self) -> bool {
        self != Self::Quiet
    }

    #[inline(always)]
    fn quiet(self) -> bool {
        self != Self::Noisy
    }
}

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        self.generate(MoveKinds::All, |legal| moves.0.push(legal));
        moves
    }

    /// Hands each legal move of the given kinds to `emit`. Inlining makes `kinds` free.
    #[inline(always)]
    pub(crate) fn generate(&self, kinds: MoveKinds, emit: impl FnMut(Move)) {
        self.generate_under(if kinds.quiet() { self.threats() } else { Bitboard::EMPTY }, kinds, emit);
    }

    /// [`Self::generate`] for a caller that has the [`Self::threats`]. Only quiet moves need them.
    #[inline(always)]
    pub(crate) fn generate_under(&self, threats: Bitboard, kinds: MoveKinds, mut emit: impl FnMut(Move)) {
        let (ours, occupied) = (self.side(self.turn), self.occupied());
        let answers = self.check_answers();
        self.generate_pawn_moves(kinds, answers, &mut emit);
        for from in ours & self.role(Role::Knight) & !self.pinned {
            self.emit_steps(kinds, from, attacks::knight(from) & answers, &mut emit);
        }
        for from in ours & self.diagonal_sliders() {
            let targets = attacks::bishop(from, occupied) & answers & self.pin_line(from);
            self.emit_steps(kinds, from, targets, &mut emit);
        }
        for from in ours & self.straight_sliders() {
            let targets = attacks::rook(from, occupied) & answers & self.pin_line(from);
            self.emit_steps(kinds, from, targets, &mut emit);
        }
        self.generate_king_moves(kinds, threats, &mut emit);
    }

    #[inline(always)]
    fn emit_steps(&self, kinds: MoveKinds, from: Square, targets: Bitboard, emit: &mut impl FnMut(Move)) {
        if kinds.noisy() {
            for to in targets & self.side(!self.turn) {
                emit(Move::new(from, to, MoveKind::CAPTURE));
            }
        }
        if kinds.quiet() {
            for to in targets & !self.occupied() {
                emit(Move::new(from, to, MoveKind::QUIET));
            }
        }
    }

    #[inline(always)]
    fn generate_king_moves(&self, kinds: MoveKinds, threats: Bitboard, emit: &mut impl FnMut(Move)) {
        let king = self.king(self.turn);
        if !kinds.quiet() {
            // King captures are rare, so testing each is cheaper than mapping every threat.
            for to in attacks::king(king) & self.side(!self.turn) {
                if self.is_safe_for_king(to, self.occupied() ^ king.bit()) {
                    emit(Move::new(king, to, MoveKind::CAPTURE));
                }
            }
            return;
        }
        self.emit_steps(kinds, king, attacks::king(king) & !threats, emit);
        for rook in self.castling_rooks & self.side(self.turn) {
            if self.can_castle_with(rook) {
                emit(Move::new(king, rook, MoveKind::CASTLE));
            }
        }
    }

    #[inline(always)]
    fn generate_pawn_moves(&self, kinds: MoveKinds, answers: Bitboard, emit: &mut impl FnMut(Move)) {
        let (us, step) = (self.turn, self.turn.pawn_step());
        let (pawns, empty) = (self.pieces(us, Role::Pawn), !self.occupied());

        let king_file = Bitboard::file(self.king(us).file());
        let pushed = (pawns & (!self.pinned | king_file)).advanced(us) & empty;
        for to in pushed & answers & Bitboard::BACK_RANKS {
            let promote = |role| Move::new(to.offset(-step), to, MoveKind::promotion(role, false));
            if kinds.noisy() {
                emit(promote(Role::Queen));
            }
            if kinds.quiet() {
                [Role::Knight, Role::Rook, Role::Bishop].into_iter().for_each(|role| emit(promote(role)));
            }
        }
        if kinds.quiet() {
            for to in pushed & answers & !Bitboard::BACK_RANKS {
                emit(Move::new(to.offset(-step), to, MoveKind::QUIET));
            }
            let third_rank = Bitboard::rank(us.back_rank() ^ 2);
            for to in (pushed & third_rank).advanced(us) & empty & answers {
                emit(Move::new(to.offset(-2 * step), to, MoveKind::DOUBLE_PUSH));
            }
        }
        if kinds.noisy() {
            self.generate_pawn_captures(pawns, self.side(!us) & answers, emit);
        }
    }

    #[inline(always)]
    fn generate_pawn_captures(&self, pawns: Bitboard, victims: Bitboard, emit: &mut impl FnMut(Move)) {
        for to in attacks::pawns(self.turn, pawns) & victims {
            for from in attacks::pawn(!self.turn, to) & pawns {
                if !self.pin_line(from).contains(to) {
                    continue;
                }
                if Bitboard::BACK_RANKS.contains(to) {
                    for role in [Role::Queen, Role::Knight, Role::Rook, Role::Bishop] {
                        emit(Move::new(from, to, MoveKind::promotion(role, true)));
                    }
                } else {
                    emit(Move::new(from, to, MoveKind::CAPTURE));
                }
            }
        }
        if let Some(to) = self.en_passant {
            for from in self.en_passant_capturers(to) {
                emit(Move::new(from, to, MoveKind::EN_PASSANT));
            }
        }
    }
}
