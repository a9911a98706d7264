//! The limits that end a search.

use std::time::{Duration, Instant};

use crate::chess::Move;

/// The search ends at the first limit that it reaches. With none it runs until it is stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    pub depth: Option<u32>,
    /// Counted over all threads. The first iteration always finishes.
    pub nodes: Option<u64>,
    /// Think for this long.
    pub time: Option<Duration>,
    /// Take a fitting share of this.
    pub clock: Option<Clock>,
    /// Stop at a mate in this many moves or fewer. With no other limit, stop too at the proof that
    /// there is none.
    pub mate: Option<u32>,
    /// Consider only these moves, unless none of them is legal.
    pub moves: Vec<Move>,
    /// When the time began to run, if that was before the search.
    pub(crate) started: Option<Instant>,
}

impl Limits {
    pub fn depth(plies: u32) -> Self {
        Self { depth: Some(plies), ..Self::default() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    pub remaining: Duration,
    /// Earned after the move.
    pub increment: Duration,
    /// Moves until more time is given.
    pub moves_to_go: Option<u32>,
}
