//! Moves in sixteen bits, and lists of them.

use std::fmt;
use std::num::NonZeroU16;

use arrayvec::ArrayVec;

use super::{Role, Square};

/// A game reaches 218 legal moves at most; boards full of queens stay under 300.
pub(crate) const MAX_MOVES: usize = 320;

/// The legal moves of a position. It dereferences to a slice.
#[derive(Clone, Debug, Default)]
pub struct MoveList(pub(super) ArrayVec<Move, MAX_MOVES>);

impl std::ops::Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

/// The top four bits of a move. Bit 2 marks a capture and bit 3 a promotion, whose role is then
/// in the low two bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveKind(u16);

impl MoveKind {
    pub(crate) const QUIET: Self = Self(1);
    pub(crate) const DOUBLE_PUSH: Self = Self(2);
    pub(crate) const CASTLE: Self = Self(3);
    pub(crate) const CAPTURE: Self = Self(4);
    pub(crate) const EN_PASSANT: Self = Self(5);
    const PROMOTION: u16 = 8;

    #[inline(always)]
    pub(crate) const fn promotion(role: Role, captures: bool) -> Self {
        Self(Self::PROMOTION | (captures as u16 * Self::CAPTURE.0) | (role as u16 - 1))
    }
}

/// A move. Castling is held as the king taking its own rook, which also covers Chess960.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

impl Move {
    #[inline(always)]
    pub(crate) const fn new(from: Square, to: Square, kind: MoveKind) -> Self {
        let bits = to.index() as u16 | (from.index() as u16) << 6 | kind.0 << 12;
        Self(NonZeroU16::new(bits).expect("no kind of move is zero"))
    }

    /// Undoes [`Self::bits`]. Check the result with `Position::is_legal` before playing it.
    #[inline(always)]
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        NonZeroU16::new(bits).map(Self)
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u16 {
        self.0.get()
    }

    /// Where the piece stood.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::new((self.bits() >> 6) as u8)
    }

    /// Where the piece lands; for castling, where the rook stood.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::new(self.bits() as u8)
    }

    /// Both squares as one number under 4096.
    #[inline(always)]
    pub(crate) const fn squares_index(self) -> usize {
        self.bits() as usize & 0xFFF
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> MoveKind {
        MoveKind(self.bits() >> 12)
    }

    #[inline(always)]
    pub const fn is_capture(self) -> bool {
        self.kind().0 & MoveKind::CAPTURE.0 != 0
    }

    #[inline(always)]
    pub fn is_castle(self) -> bool {
        self.kind() == MoveKind::CASTLE
    }

    #[inline(always)]
    pub fn is_en_passant(self) -> bool {
        self.kind() == MoveKind::EN_PASSANT
    }

    /// A capture or a promotion to a queen.
    #[inline(always)]
    pub(crate) fn is_noisy(self) -> bool {
        self.is_capture() | (self.kind() == MoveKind::promotion(Role::Queen, false))
    }

    /// What the pawn becomes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        if self.kind().0 & MoveKind::PROMOTION == 0 {
            return None;
        }
        Some(Role::ALL[1 + (self.kind().0 & 3) as usize])
    }

    /// Where the captured piece stands, which differs from `to` for en passant.
    #[inline(always)]
    pub(crate) fn captured_square(self) -> Square {
        Square::new(self.to().index() as u8 ^ (u8::from(self.is_en_passant()) << 3))
    }

    /// Where the king and the rook land after castling.
    #[inline(always)]
    pub(crate) fn castled_squares(self) -> (Square, Square) {
        let (king_file, rook_file) = if self.to() > self.from() { (6, 5) } else { (2, 3) };
        let rank = self.from().rank();
        (Square::at(king_file, rank), Square::at(rook_file, rank))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.from(), self.to())?;
        self.promotion().map_or(Ok(()), |role| write!(out, "={}", role.letter()))
    }
}
