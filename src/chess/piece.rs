//! Colours, roles and the twelve pieces.

use std::fmt;
use std::ops::Not;

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub(crate) const BOTH: [Self; 2] = [Self::White, Self::Black];

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// How a square's number changes when a pawn of this colour advances.
    #[inline(always)]
    pub(crate) const fn pawn_step(self) -> i8 {
        8 - 16 * self as i8
    }

    #[inline(always)]
    pub(crate) const fn back_rank(self) -> u8 {
        7 * self as u8
    }
}

impl Not for Color {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(["White", "Black"][self.index()])
    }
}

/// A kind of piece, of either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub(crate) const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The upper-case English letter.
    pub(crate) const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// Reads an English letter of either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()])
    }
}

/// A role with a colour. As an enum, it and its `Option` fit one byte and index without checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    WhitePawn,
    BlackPawn,
    WhiteKnight,
    BlackKnight,
    WhiteBishop,
    BlackBishop,
    WhiteRook,
    BlackRook,
    WhiteQueen,
    BlackQueen,
    WhiteKing,
    BlackKing,
}

impl Piece {
    pub(crate) const COUNT: usize = 12;
    pub(crate) const ALL: [Self; Self::COUNT] = [
        Self::WhitePawn,
        Self::BlackPawn,
        Self::WhiteKnight,
        Self::BlackKnight,
        Self::WhiteBishop,
        Self::BlackBishop,
        Self::WhiteRook,
        Self::BlackRook,
        Self::WhiteQueen,
        Self::BlackQueen,
        Self::WhiteKing,
        Self::BlackKing,
    ];

    #[inline(always)]
    pub const fn new(color: Color, role: Role) -> Self {
        Self::ALL[role.index() * 2 + color.index()]
    }

    #[inline(always)]
    pub const fn color(self) -> Color {
        if self as u8 & 1 == 0 { Color::White } else { Color::Black }
    }

    #[inline(always)]
    pub const fn role(self) -> Role {
        // A `match` would become a jump in callers that index by the role.
        const ROLES: &[Role; 6] = &Role::ALL;
        ROLES[self.index() / 2]
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The FEN letter: upper case for White.
    pub(crate) const fn letter(self) -> char {
        b"PpNnBbRrQqKk"[self.index()] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }
}
