//! A chess board for the terminal: in colour where there is colour, and in ASCII elsewhere.

use anstyle::Ansi256Color;

use crate::chess::{Color, Move, Piece, Position, Square};

/// Dark and light squares, then the same under the last move.
const SQUARE_COLORS: [[u8; 2]; 2] = [[180, 230], [143, 186]];
/// Black for both sides, as in print: some terminals darken white on a light ground.
const INK: Ansi256Color = Ansi256Color(16);
/// The black pawn is marked as text, or it would be drawn as an emoji.
const FIGURINES: [&str; Piece::COUNT] = ["♙", "♟\u{FE0E}", "♘", "♞", "♗", "♝", "♖", "♜", "♕", "♛", "♔", "♚"];

/// Nine lines with `viewer`'s side at the bottom, and no line end after the last.
pub(super) fn draw(position: &Position, viewer: Color, last_move: Option<Move>) -> String {
    let has_color = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let cell = |square: Square| {
        let piece = position.piece_at(square);
        if !has_color {
            return format!(" {} ", piece.map_or('.', |piece| piece.letter()));
        }
        let has_moved = last_move.is_some_and(|played| [played.from(), played.to()].contains(&square));
        let ground = SQUARE_COLORS[usize::from(has_moved)][usize::from((square.file() + square.rank()) % 2)];
        let style = INK.on(Ansi256Color(ground));
        format!("{style} {} {style:#}", piece.map_or(" ", |piece| FIGURINES[piece.index()]))
    };
    let seen = |column, row| match viewer {
        Color::White => Square::at(column, 7 - row),
        Color::Black => Square::at(7 - column, row),
    };
    let rank = |row| {
        let cells: String = (0..8).map(|column| cell(seen(column, row))).collect();
        format!("{} {}\n", seen(0, row).rank_digit(), cells.trim_end())
    };
    let files = (0..8).map(|column| format!("  {}", seen(column, 0).file_letter()));
    (0..8).map(rank).chain([" ".to_owned()]).chain(files).collect()
}
