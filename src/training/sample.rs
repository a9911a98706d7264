//! A labelled position in 32 bytes.

use bytemuck::{Pod, Zeroable};

use crate::chess::{Bitboard, Color, Piece, Position, Role, Setup, Square};

/// The code of a white rook that may castle. Black's is the next.
const CASTLING_ROOK: u8 = 12;
/// In place of a result: a side line, which has only the score of the position that it leaves.
const UNLABELLED: u8 = 4;
const MAX_PIECES: usize = 32;
/// Larger scores are cut to this: all of them mean a sure win.
const MAX_CENTIPAWNS: i32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Sample {
    occupied: u64,
    /// Four bits for each occupied square from a1 upwards, low half first: the [`Piece`]'s number.
    pieces: [u8; MAX_PIECES / 2],
    /// For the side to move.
    centipawns: i16,
    /// 0 if unknown, [`UNLABELLED`], or else 1 more than the half points that the side to move scored.
    result: u8,
    /// 0 for White.
    turn: u8,
    /// 0 for none.
    en_passant: u8,
    halfmoves: u8,
    fullmoves: u16,
}

impl Sample {
    pub(crate) fn checksum(samples: &[Self]) -> u32 {
        crc32fast::hash(bytemuck::cast_slice(samples))
    }

    /// `None` for a board with more than 32 pieces.
    pub(crate) fn new(position: &Position, centipawns: i32) -> Option<Self> {
        let mut pieces = [0; MAX_PIECES / 2];
        for (index, square) in position.occupied().into_iter().enumerate() {
            let piece = position.piece_at(square)?;
            let may_castle = position.castling_rooks().contains(square);
            let code = if may_castle { CASTLING_ROOK + piece.color() as u8 } else { piece as u8 };
            *pieces.get_mut(index / 2)? |= code << (4 * (index % 2));
        }
        let sample = Self {
            occupied: position.occupied().0,
            pieces,
            centipawns: 0,
            result: 0,
            turn: position.turn() as u8,
            en_passant: position.en_passant().map_or(0, |square| square.index() as u8),
            halfmoves: position.halfmoves().min(255) as u8,
            fullmoves: position.fullmoves() as u16,
        };
        Some(sample.with_score(centipawns))
    }

    pub(crate) fn with_score(self, centipawns: i32) -> Self {
        let result = if self.is_labelled() { self.result } else { 0 };
        Self { centipawns: centipawns.clamp(-MAX_CENTIPAWNS, MAX_CENTIPAWNS) as i16, result, ..self }
    }

    pub(super) fn mark_unlabelled(&mut self) {
        self.result = UNLABELLED;
    }

    pub(crate) fn is_labelled(&self) -> bool {
        self.result != UNLABELLED
    }

    /// Notes how the game ended: `None` for a draw.
    pub(crate) fn set_winner(&mut self, winner: Option<Color>) {
        self.result = winner.map_or(2, |winner| if winner == self.turn() { 3 } else { 1 });
    }

    pub(crate) fn centipawns(&self) -> i32 {
        self.centipawns.into()
    }

    /// What the side to move scored, from 0 to 1, if the game was played out in earnest.
    pub(crate) fn result(&self) -> Option<f32> {
        (1..=3).contains(&self.result).then(|| f32::from(self.result - 1) / 2.0)
    }

    #[inline(always)]
    pub(crate) fn turn(&self) -> Color {
        Color::BOTH[usize::from(self.turn & 1)]
    }

    #[inline(always)]
    pub(crate) fn piece_count(&self) -> usize {
        Bitboard(self.occupied).len().min(MAX_PIECES)
    }

    #[inline(always)]
    fn codes(&self) -> impl Iterator<Item = (u8, Square)> {
        let codes = u128::from_le_bytes(self.pieces);
        let squares = Bitboard(self.occupied).into_iter().take(MAX_PIECES);
        squares.scan(codes, |codes, square| Some((std::mem::replace(codes, *codes >> 4) as u8 & 15, square)))
    }

    #[inline(always)]
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Piece, Square)> {
        const BY_CODE: [Piece; 16] = {
            let (mut pieces, mut code) = ([Piece::WhiteRook; 16], 0);
            while code < Piece::COUNT {
                pieces[code] = Piece::ALL[code];
                code += 1;
            }
            pieces[CASTLING_ROOK as usize + 1] = Piece::new(Color::Black, Role::Rook);
            pieces
        };
        self.codes().map(|(code, square)| (BY_CODE[usize::from(code)], square))
    }

    /// `None` if the bytes are damaged.
    pub(crate) fn position(&self) -> Option<Position> {
        let mut setup = Setup {
            turn: self.turn(),
            en_passant: (self.en_passant != 0).then(|| Square::new(self.en_passant)),
            halfmoves: self.halfmoves.into(),
            fullmoves: self.fullmoves,
            ..Setup::EMPTY
        };
        let mut is_sound =
            self.turn < 2 && self.result <= UNLABELLED && Bitboard(self.occupied).len() <= MAX_PIECES;
        for ((piece, square), (code, _)) in self.pieces().zip(self.codes()) {
            setup.board[square.index()] = Some(piece);
            setup.castling_rooks |= if code >= CASTLING_ROOK { square.bit() } else { Bitboard::EMPTY };
            is_sound &= code < CASTLING_ROOK + 2;
        }
        setup.position().ok().filter(|_| is_sound)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::testing::{random_game, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_position_comes_back_whole(game in random_game()) {
            for (position, _) in game {
                prop_assert_eq!(Sample::new(&position, 0).unwrap().position(), Some(position));
            }
        }

        #[test]
        fn random_bytes_are_no_position(bytes: [u8; 32]) {
            prop_assert_eq!(bytemuck::cast::<_, Sample>(bytes).position(), None);
        }
    }
}
