//! How much the server takes in, keeps and thinks. `docs/domino-browser.md` states the same.

use std::time::{Duration, Instant};

use crate::dominoes::solver::Budget;

/// A request's body, and the record of one match.
pub(super) const MAX_BYTES: usize = 128 << 10;
/// The matches in the folder.
pub(super) const MAX_MATCHES: usize = 500;
/// The matches that stay in memory. Any other is read again from its file.
pub(super) const MAX_OPEN: usize = 32;
/// The requests that are worked on at once. Any more wait their turn.
pub(super) const MAX_WORKERS: usize = 64;

/// Thinking stops at whichever comes first.
#[derive(Clone, Copy)]
pub(super) struct Thought {
    samples: u64,
    time: Duration,
}

pub(super) const REPLY: Thought = Thought { samples: 20_000, time: Duration::from_millis(400) };
pub(super) const ADVICE: Thought = Thought { samples: 20_000, time: Duration::from_millis(200) };
pub(super) const TILE_ODDS: Thought = Thought { samples: 1, time: Duration::from_millis(50) };
/// For each choice.
pub(super) const REVIEW: Thought = Thought { samples: 5_000, time: Duration::from_millis(150) };

pub(super) fn within<T>(Thought { samples, time }: Thought, think: impl FnOnce(&Budget) -> T) -> T {
    let start = Instant::now();
    think(&Budget { time_used: &|| start.elapsed().div_duration_f64(time), ..Budget::samples(samples) })
}
