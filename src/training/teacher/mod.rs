//! Teachers: whatever scores positions for the network to learn from.

mod stockfish;
mod uci;

use crate::chess::Position;
pub(crate) use stockfish::{StockfishEvaluator, StockfishNetwork};
pub(crate) use uci::{Question, UciTeacher};

pub(crate) trait Teacher: Send {
    /// How many positions take it a moment, and so make a good share of the work.
    fn share(&self) -> usize;

    /// Centipawns for the side to move in each position: `None` for those that should be dropped.
    fn scores(&mut self, positions: &[Position]) -> anyhow::Result<Vec<Option<i32>>>;
}
