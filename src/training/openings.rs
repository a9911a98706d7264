//! Where training games start.

use std::path::Path;

use anyhow::{Context, ensure};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::chess::{Move, Position, Role};
use crate::files::{TextLines, source_name};
use crate::notation::{Variant, is_remark, parse_position};

/// Reads one FEN or EPD position a line.
pub(crate) fn read_book(path: &Path) -> anyhow::Result<Vec<Position>> {
    let mut book = Vec::new();
    for (number, line) in (1..).zip(TextLines::open(path)?) {
        let line = line?;
        if !is_remark(&line) {
            let position = parse_position(&line, Variant::Chess960);
            book.push(position.with_context(|| format!("{}, line {number}", source_name(path)))?);
        }
    }
    ensure!(!book.is_empty(), "{} holds no position", source_name(path));
    Ok(book)
}

/// A position of `book`, after two to five careful random moves. With no book, six more are
/// played from the usual start or, one time in four, from a start of double Chess960.
pub(crate) fn random_opening(book: &[Position], allows_chess960: bool, random: &mut impl Rng) -> Position {
    let (mut position, plies) = match book.choose(random) {
        Some(&position) => (position, 0),
        None if allows_chess960 && random.random_ratio(1, 4) => {
            (Position::from_back_ranks([shuffled_back_rank(random), shuffled_back_rank(random)]), 2)
        }
        None => (Position::start(), 6),
    };
    for _ in 0..plies + random.random_range(2..=5) {
        let next = careful_random_move(&position, random).map(|played| position.play(played));
        position = next.filter(|next| !next.legal_moves().is_empty()).unwrap_or(position);
    }
    position
}

/// Any legal move, though seldom one that puts the piece where it is simply taken.
pub(crate) fn careful_random_move(position: &Position, random: &mut impl Rng) -> Option<Move> {
    let moves = position.legal_moves();
    let mut tries = std::iter::repeat_with(|| moves.choose(random).copied());
    tries
        .by_ref()
        .take(4)
        .flatten()
        .find(|&played| position.exchange_wins(played, 0))
        .or_else(|| tries.next()?)
}

/// Bishops on unlike colours, and the king between the rooks.
fn shuffled_back_rank(random: &mut impl Rng) -> [Role; 8] {
    use Role::{Bishop, King, Knight, Queen, Rook};
    let mut rank = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
    loop {
        rank.shuffle(random);
        let bishop_files: usize = (0..8).filter(|&file| rank[file] == Bishop).sum();
        let castlers = rank.iter().filter(|role| matches!(role, Rook | King));
        if bishop_files % 2 == 1 && castlers.eq(&[Rook, King, Rook]) {
            return rank;
        }
    }
}
