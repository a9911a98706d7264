//! Zobrist keys: a random number for each feature of a position, combined by exclusive or.

use super::{Bitboard, Color, Piece, Role, Square};

/// The SplitMix64 sequence from its `start`th number on.
const fn random_numbers<const N: usize>(start: u64) -> [u64; N] {
    let mut numbers = [0; N];
    let mut index = 0;
    while index < N {
        let mut mixed = (start + index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        numbers[index] = mixed ^ mixed >> 31;
        index += 1;
    }
    numbers
}

static PIECES: [u64; Piece::COUNT * 64] = random_numbers(1);
/// Back-rank squares stand for castling rooks, the others for en passant squares.
static RIGHTS: [u64; 64] = random_numbers(1000);
pub(super) const BLACK_TO_MOVE: u64 = random_numbers::<1>(2000)[0];

#[inline(always)]
pub(super) fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.index() * 64 + square.index()]
}

/// The key of a set of castling rooks and en passant squares.
#[inline(always)]
pub(super) fn rights(squares: Bitboard) -> u64 {
    squares.into_iter().fold(0, |key, square| key ^ RIGHTS[square.index()])
}

/// The key of a whole position, and keys of its parts for the search's correction histories.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    pub(crate) whole: u64,
    /// White's other pieces, Black's other pieces, and all pawns.
    parts: [u64; 3],
}

impl Keys {
    #[inline(always)]
    pub(super) fn toggle(&mut self, moved: Piece, square: Square) {
        let key = piece(moved, square);
        self.whole ^= key;
        self.parts[if moved.role() == Role::Pawn { 2 } else { moved.color().index() }] ^= key;
    }

    #[inline(always)]
    pub(crate) fn pawns(&self) -> u64 {
        self.parts[2]
    }

    #[inline(always)]
    pub(crate) fn non_pawns(&self, color: Color) -> u64 {
        self.parts[color.index()]
    }
}
