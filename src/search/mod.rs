//! Iterative-deepening alpha-beta. It never reads or prints: a [`SharedState`] goes in, and reports come
//! out through a callback.
//!
//! Read `deepening` for the outer loop, then `node` for the steps taken in each position.

mod chances;
mod correction;
mod deepening;
mod draws;
mod endgame;
mod evaluation;
mod extensions;
mod history;
mod improving;
mod level;
mod limits;
mod mate_role;
mod mates;
mod move_loop;
mod move_pruning;
mod node;
mod picker;
mod progress;
mod pruning;
mod quiescence;
mod quiet_tactics;
mod reductions;
mod report;
mod root;
mod score;
mod shared;
mod stack;
mod tablebase;
#[cfg(test)]
mod tests;
mod time;
mod transposition;
pub(crate) mod tunables;
mod updates;
mod voting;
mod worker;

pub use chances::Wdl;
pub(crate) use correction::Corrections;
pub(crate) use level::Level;
pub use limits::{Clock, Limits};
pub use report::{Line, Report};
pub(crate) use report::{Listener, Progress};
pub use score::Score;
pub(crate) use score::{MAX_DEPTH, MAX_PLY};
pub(crate) use score::{UNITS_PER_PAWN, network_centipawns, shown_to_network_centipawns};
pub(crate) use shared::{Settings, SharedState};
pub(crate) use transposition::TranspositionTable;
pub(crate) use worker::Worker;
