//! The rules of chess and Chess960: squares, bitboards, positions, legal moves and games.
//!
//! ```
//! use ivoire::chess::Position;
//!
//! let start = Position::start();
//! let moves = start.legal_moves();
//! assert_eq!(moves.len(), 20);
//! assert_eq!(start.play(moves[0]).legal_moves().len(), 20);
//! ```

pub(crate) mod attacks;
mod bitboard;
mod game;
mod keys;
mod legality;
mod movegen;
mod moves;
mod piece;
mod play;
mod position;
mod see;
mod setup;
mod square;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use bitboard::Bitboard;
pub use game::{Game, Outcome};
pub(crate) use movegen::MoveKinds;
pub(crate) use moves::{MAX_MOVES, MoveKind};
pub use moves::{Move, MoveList};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use setup::IllegalPosition;
pub(crate) use setup::Setup;
pub use square::Square;
