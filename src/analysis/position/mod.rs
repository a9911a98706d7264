//! One position as a user gives it, the result of its analysis, and the file that saves that.

pub(crate) mod lines;
pub(crate) mod saved;

use anyhow::ensure;

use crate::chess::{Game, Move, Position};
use crate::notation::{Language, Variant, parse_moves_in, parse_position};

/// A position with the moves that led to it, which decide what is a repetition.
#[derive(Debug, PartialEq)]
pub(crate) struct PositionWithMoves {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
    pub(crate) variant: Variant,
}

impl PositionWithMoves {
    /// The variant is Chess960 if that is asked for, or if the castling rights need it.
    pub(crate) fn read(
        position: &str,
        moves: &str,
        chess960: bool,
        language: Language,
    ) -> anyhow::Result<Self> {
        let start = parse_position(position, Variant::Chess960)?;
        let moves = parse_moves_in(&start, moves, language)?;
        Ok(Self { start, moves, variant: Variant::chess960_if(chess960 || start.needs_chess960()) })
    }

    pub(crate) fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        self.moves.iter().for_each(|&played| game.play(played));
        game
    }

    /// The position after a null move, in which the best move is the opponent's threat.
    pub(crate) fn passed(&self) -> anyhow::Result<Self> {
        let mut start = *self.game().position();
        ensure!(!start.in_check(), "{} is in check, so there is no other threat to show", start.turn());
        start.pass();
        Ok(Self { start, moves: Vec::new(), variant: self.variant })
    }
}
