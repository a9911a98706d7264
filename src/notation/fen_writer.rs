//! Writing FEN.

use std::fmt::Write;

use crate::chess::{Bitboard, Color, Position, Role, Square};

/// The FEN of a position. Chess960 rights are in X-FEN: `KQkq`, or a file where that is unclear.
pub fn fen(position: &Position) -> String {
    write_fen(position, |color, rook| {
        let king = position.king(color);
        let mut rooks = (position.pieces(color, Role::Rook) & Bitboard::rank(king.rank())).into_iter();
        match rook > king {
            true if rooks.all(|other| other <= rook) => 'k',
            false if rooks.all(|other| other >= rook) => 'q',
            _ => rook.file_letter(),
        }
    })
}

/// The FEN with castling rights as the rooks' files, which every Chess960 program reads.
pub(crate) fn shredder_fen(position: &Position) -> String {
    write_fen(position, |_, rook| rook.file_letter())
}

fn write_fen(position: &Position, castling_letter: impl Fn(Color, Square) -> char) -> String {
    let mut text = String::with_capacity(96);
    for rank in (0..8).rev() {
        let mut next_file = 0;
        let gap = |files: u8| (files > 0).then(|| char::from(b'0' + files));
        for square in position.occupied() & Bitboard::rank(rank) {
            text.extend(gap(square.file() - next_file));
            text.extend(position.piece_at(square).map(|piece| piece.letter()));
            next_file = square.file() + 1;
        }
        text.extend(gap(8 - next_file));
        text.push(if rank == 0 { ' ' } else { '/' });
    }
    text.push_str(["w ", "b "][position.turn().index()]);
    for color in Color::BOTH {
        let rooks: arrayvec::ArrayVec<_, 2> =
            (position.castling_rooks() & position.side(color)).into_iter().collect();
        for letter in rooks.into_iter().rev().map(|rook| castling_letter(color, rook)) {
            text.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
        }
    }
    if position.castling_rooks().is_empty() {
        text.push('-');
    }
    match position.en_passant() {
        Some(square) => text.extend([' ', square.file_letter(), square.rank_digit()]),
        None => text.push_str(" -"),
    }
    // Writing to a string cannot fail.
    let _ = write!(text, " {} {}", position.halfmoves(), position.fullmoves());
    text
}
