//! A board in plain ASCII.

use crate::chess::{Position, Square};

/// Nine lines, White at the bottom, with no line end after the last.
pub(crate) fn diagram(position: &Position) -> String {
    let mut text = String::new();
    for rank in (0..8).rev() {
        text.push(Square::at(0, rank).rank_digit());
        text.push(' ');
        for file in 0..8 {
            text.push(' ');
            text.push(position.piece_at(Square::at(file, rank)).map_or('.', |piece| piece.letter()));
        }
        text.push('\n');
    }
    text + "   a b c d e f g h"
}
