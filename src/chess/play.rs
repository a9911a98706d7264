//! Making moves, by copy-make: there is no unmake.

use super::{Bitboard, Color, Move, MoveKind, Piece, Position, Role, Square, attacks, keys};

impl Position {
    /// The position after a move, which must be one of [`Self::legal_moves`].
    #[must_use]
    pub fn play(&self, played: Move) -> Self {
        let mut next = *self;
        next.apply(played);
        next
    }

    /// [`Self::play`] in place, inlined so that it uses the caller's instruction set.
    #[inline(always)]
    pub(crate) fn apply(&mut self, played: Move) {
        let (from, to) = (played.from(), played.to());
        let (us, piece) = (self.turn, self.mover(played));
        self.remove(piece, from);
        if played.is_castle() {
            let (rook, (king_to, rook_to)) = (Piece::new(us, Role::Rook), played.castled_squares());
            self.remove(rook, to);
            self.place(rook, rook_to);
            self.place(piece, king_to);
        } else {
            if let Some(victim) = self.victim(played) {
                self.remove(Piece::new(!us, victim), played.captured_square());
            }
            self.place(played.promotion().map_or(piece, |role| Piece::new(us, role)), to);
        }

        let home = if piece.role() == Role::King { Bitboard::rank(us.back_rank()) } else { from.bit() };
        let lost_rights = self.castling_rooks & (home | to.bit());
        self.castling_rooks ^= lost_rights;
        self.keys.whole ^= keys::rights(lost_rights);

        self.end_turn(played.is_capture() | (piece.role() == Role::Pawn));
        if played.kind() == MoveKind::DOUBLE_PUSH {
            self.offer_en_passant(from.offset(us.pawn_step()));
        }
    }

    /// A null move: gives the turn away. The mover must not be in check.
    #[inline(always)]
    pub(crate) fn pass(&mut self) {
        debug_assert!(!self.in_check());
        self.end_turn(false);
    }

    /// The key after `played` unless it is special or changes a right: enough to prefetch by.
    #[inline(always)]
    pub(crate) fn likely_key_after(&self, played: Move) -> u64 {
        let piece = self.mover(played);
        let captured = self.piece_at(played.to()).map_or(0, |victim| keys::piece(victim, played.to()));
        self.key()
            ^ keys::BLACK_TO_MOVE
            ^ keys::piece(piece, played.from())
            ^ keys::piece(piece, played.to())
            ^ captured
    }

    #[inline(always)]
    fn end_turn(&mut self, resets_clock: bool) {
        if let Some(square) = self.en_passant.take() {
            self.keys.whole ^= keys::rights(square.bit());
        }
        self.halfmoves = if resets_clock { 0 } else { self.halfmoves.saturating_add(1) };
        self.fullmoves = self.fullmoves.saturating_add(u16::from(self.turn == Color::Black));
        self.turn = !self.turn;
        self.keys.whole ^= keys::BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    #[inline(always)]
    pub(super) fn place(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.board[square.index()] = Some(piece);
    }

    #[inline(always)]
    fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.board[square.index()] = None;
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.roles[piece.role().index()] ^= square.bit();
        self.colors[piece.color().index()] ^= square.bit();
        self.keys.toggle(piece, square);
    }

    /// Records the square behind a pawn that advanced two, if the mover can take it there.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, square: Square) {
        if self.en_passant_capturers(square).any() {
            self.en_passant = Some(square);
            self.keys.whole ^= keys::rights(square.bit());
        }
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (king, theirs) = (self.king(self.turn), self.side(!self.turn));
        let leapers = attacks::pawn(self.turn, king) & self.role(Role::Pawn)
            | attacks::knight(king) & self.role(Role::Knight);
        let aimed = attacks::diagonals(king) & self.diagonal_sliders()
            | attacks::straights(king) & self.straight_sliders();
        let (mut checkers, mut shields) = (leapers & theirs, Bitboard::EMPTY);
        for slider in aimed & theirs {
            let blockers = attacks::between(king, slider) & self.occupied();
            checkers |= if blockers.is_empty() { slider.bit() } else { Bitboard::EMPTY };
            shields |= if blockers.has_several() { Bitboard::EMPTY } else { blockers };
        }
        self.checkers = checkers;
        self.pinned = shields & !theirs;
    }
}
