//! The game itself: tiles, rules, the table that everybody sees, and a hand with every tile known.

mod board;
mod carry;
mod ends;
mod event;
mod fast;
mod history;
mod lead;
mod memo;
mod outcome;
mod position;
mod rng;
mod rules;
mod tile;

pub(crate) use board::{Board, Bonus};
pub(crate) use carry::{Carry, plays_two};
pub use ends::Move;
pub(crate) use ends::{Ends, Moves};
pub(crate) use event::{Event, as_seen};
pub(crate) use fast::fast;
pub(crate) use lead::Lead;
pub(crate) use memo::{Memo, key_of};
pub(crate) use outcome::{Ending, Outcome};
pub(crate) use position::{Boneyard, Players, Position};
pub(crate) use rng::Rng;
pub(crate) use rules::{BlockWinner, Draw, Hands, MAX_PLAYERS, NextLead, Points, Preset, Scores, Seat, Side};
pub use rules::{Rules, RulesError};
pub use tile::Tile;
pub(crate) use tile::{MAX_TILES, Numbers, TileSet};
