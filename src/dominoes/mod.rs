//! Dominoes: ranks the moves of one seat from what it has seen, and places the tiles that it has not.
//!
//! ```
//! use ivoire::dominoes::{Options, Situation};
//!
//! // The record and the rules are described in docs/domino-rules.md.
//! let situation: Situation = "rules fives; hand 6-6 6-4 5-5 3-2 4-1 1-0 0-0; 2 5-3".parse()?;
//! let mut options = Options::default();
//! options.samples = 200;
//!
//! let ranking = situation.rank(&options);
//! assert_eq!(ranking.moves.len(), 2);
//! println!("{} is worth {:+.1}", ranking.moves[0].play, ranking.moves[0].points);
//!
//! let chances = situation.locate(&options);
//! let held: f64 = situation.unseen().into_iter().map(|tile| chances.in_hand(2, tile)).sum();
//! assert!((held - 6.0).abs() < 1e-6);
//! # Ok::<(), ivoire::dominoes::BadRecord>(())
//! ```

// Each module builds on those above it:
//
//   tile, rules, ends, history, board   tiles as bits, the settings, and what everybody sees
//   outcome, lead, position             a hand with every tile known: score, lead, deal, turn
//   network, style                      moves chosen at a glance, by self-play or by rule of thumb
//   evidence, infoset, foul, layout     a hand as one seat saw it, and why an event is impossible
//   game, series                        the referee of a hand and of a match
//   belief                              the posterior over hidden tiles and the players' habits
//   small                               equilibria and best responses of games with few tiles
//   solver                              the moves ranked, from an information set alone
//   record, library                     information sets as text, and the public face of it all
//   policy, arena                       the solver and its baselines, and contests between them

pub(crate) mod arena;
pub(crate) mod belief;
pub(crate) mod board;
pub(crate) mod ends;
pub(crate) mod evidence;
pub(crate) mod foul;
pub(crate) mod game;
mod history;
pub(crate) mod infoset;
pub(crate) mod layout;
pub(crate) mod lead;
mod library;
pub(crate) mod network;
pub(crate) mod outcome;
pub(crate) mod policy;
pub(crate) mod position;
pub(crate) mod record;
pub(crate) mod rng;
pub(crate) mod rules;
pub(crate) mod series;
mod small;
pub(crate) mod solver;
pub(crate) mod style;
#[cfg(test)]
mod testing;
pub(crate) mod tile;
#[doc(hidden)]
pub mod workloads;

use crate::sys::cpu::{CodePath, Cpu, dispatch};
pub use belief::Opponent;
pub use ends::Move;
pub use library::{BadRecord, Options, RankedMove, Ranking, Situation, TileChances};
pub use rules::{Rules, RulesError};
pub use tile::Tile;

/// Runs `work`, and all that is inlined into it, with the best instructions of this processor.
#[inline(always)]
fn fast<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(CodePath::chosen(), |cpu| cpu.run(work))
}
