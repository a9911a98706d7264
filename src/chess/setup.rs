//! From pieces set on a board to a position that can be played from.

use super::{Bitboard, Color, Piece, Position, Role, Square, keys};

/// Why a position cannot be played from. Those that no game reaches but that have well-defined
/// moves, such as nine pawns or a triple check, are accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalPosition {
    #[error("{0} has no king")]
    MissingKing(Color),
    #[error("{0} has more than one king")]
    SeveralKings(Color),
    #[error("a pawn stands on {0}, on the first or last rank")]
    PawnOnBackRank(Square),
    #[error("{0} is in check but is not to move")]
    WaitingSideInCheck(Color),
}

/// A position as someone describes it, not yet checked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub(crate) board: [Option<Piece>; 64],
    pub(crate) turn: Color,
    pub(crate) castling_rooks: Bitboard,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmoves: u16,
    pub(crate) fullmoves: u16,
}

impl Setup {
    pub(crate) const EMPTY: Self = Self {
        board: [None; 64],
        turn: Color::White,
        castling_rooks: Bitboard::EMPTY,
        en_passant: None,
        halfmoves: 0,
        fullmoves: 1,
    };

    /// Checks the set-up. Castling rights and an en passant square that cannot be used are dropped.
    pub(crate) fn position(&self) -> Result<Position, IllegalPosition> {
        let (turn, halfmoves, fullmoves) = (self.turn, self.halfmoves, self.fullmoves.max(1));
        let men = Square::all().zip(self.board).filter_map(|(square, piece)| Some((piece?, square)));
        let mut position = Position { halfmoves, fullmoves, ..Position::unchecked(turn, men) };
        check_playable(&position)?;
        position.castling_rooks = usable_castling_rooks(&position, self.castling_rooks);
        position.keys.whole ^= keys::rights(position.castling_rooks);
        if self.turn == Color::Black {
            position.keys.whole ^= keys::BLACK_TO_MOVE;
        }
        position.find_checks_and_pins();
        if let Some(square) = self.en_passant.filter(|&square| pawn_just_passed(&position, square)) {
            position.offer_en_passant(square);
        }
        Ok(position)
    }
}

fn check_playable(position: &Position) -> Result<(), IllegalPosition> {
    for color in Color::BOTH {
        match position.pieces(color, Role::King).len() {
            0 => return Err(IllegalPosition::MissingKing(color)),
            1 => {}
            _ => return Err(IllegalPosition::SeveralKings(color)),
        }
    }
    let stray_pawns = position.role(Role::Pawn) & Bitboard::BACK_RANKS;
    if stray_pawns.any() {
        return Err(IllegalPosition::PawnOnBackRank(stray_pawns.first()));
    }
    let waiting = !position.turn;
    if (position.attackers(position.king(waiting), position.occupied()) & position.side(!waiting)).any() {
        return Err(IllegalPosition::WaitingSideInCheck(waiting));
    }
    Ok(())
}

/// At most one rook on each side of a king that is still on its back rank.
fn usable_castling_rooks(position: &Position, claimed: Bitboard) -> Bitboard {
    let mut usable = Bitboard::EMPTY;
    for color in Color::BOTH {
        let king = position.king(color);
        if king.rank() == color.back_rank() {
            let rooks = claimed & position.pieces(color, Role::Rook) & Bitboard::rank(king.rank());
            let outermost = [
                rooks.into_iter().find(|&rook| rook < king),
                rooks.into_iter().filter(|&rook| rook > king).last(),
            ];
            outermost.into_iter().flatten().for_each(|rook| usable |= rook.bit());
        }
    }
    usable
}

fn pawn_just_passed(position: &Position, square: Square) -> bool {
    let us = position.turn;
    square.relative_to(us).rank() == 5
        && position.piece_at(square).is_none()
        && position.pieces(!us, Role::Pawn).contains(square.offset(-us.pawn_step()))
}

impl Position {
    /// A board without even kings. It is something to build on or compare with, not to play from.
    pub(crate) fn vacant() -> Self {
        Self {
            roles: Default::default(),
            colors: Default::default(),
            board: [None; 64],
            keys: Default::default(),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            turn: Color::White,
            halfmoves: 0,
            fullmoves: 1,
        }
    }

    /// Men on a board and a side to move, for their attacks alone: not to play from.
    #[inline(always)]
    pub(crate) fn unchecked(turn: Color, men: impl Iterator<Item = (Piece, Square)>) -> Self {
        let mut position = Self { turn, ..Self::vacant() };
        for (piece, square) in men {
            position.place(piece, square);
        }
        position
    }

    /// What is needed to build the position afresh.
    pub(crate) fn setup(&self) -> Setup {
        let Self { board, turn, castling_rooks, en_passant, halfmoves, fullmoves, .. } = *self;
        Setup { board, turn, castling_rooks, en_passant, halfmoves, fullmoves }
    }

    /// The start of a standard game.
    pub fn start() -> Self {
        use Role::{Bishop, King, Knight, Queen, Rook};
        Self::from_back_ranks([[Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]; 2])
    }

    /// The start of a game with White's and Black's pieces in the given orders, one king each.
    pub(crate) fn from_back_ranks(back_ranks: [[Role; 8]; 2]) -> Self {
        let mut setup = Setup { castling_rooks: Bitboard::BACK_RANKS, ..Setup::EMPTY };
        for (color, roles) in Color::BOTH.into_iter().zip(back_ranks) {
            for (file, role) in (0..).zip(roles) {
                setup.board[Square::at(file, 0).relative_to(color).index()] = Some(Piece::new(color, role));
                setup.board[Square::at(file, 1).relative_to(color).index()] =
                    Some(Piece::new(color, Role::Pawn));
            }
        }
        setup.position().expect("pawns shield both kings")
    }
}
