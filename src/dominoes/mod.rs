//! Dominoes: the rules, what one seat can know, and the best move given that.
//!
//! Each module builds on those above it:
//!
//! | module | holds |
//! |---|---|
//! | `tile`, `rules`, `board` | tiles as bits, the settings, and what everybody sees |
//! | `outcome`, `lead`, `position` | a hand with every tile known: score, lead, deal, play-out |
//! | `style` | quick rules of thumb for choosing a move |
//! | `infoset`, `foul` | a hand as one seat saw it, and why an event may be impossible |
//! | `game`, `series` | the referee of a hand and of a match |
//! | `belief` | the posterior over hidden tiles and over the players' habits |
//! | `solver` | the moves ranked, from a view alone |
//! | `record` | views as text |
//! | `policy`, `arena` | the solver and its baselines, and contests between them |

// Until the front ends use all that is built for them.
#![allow(dead_code)]

pub(crate) mod arena;
pub(crate) mod belief;
pub(crate) mod board;
pub(crate) mod ends;
pub(crate) mod evidence;
pub(crate) mod foul;
pub(crate) mod game;
pub(crate) mod infoset;
pub(crate) mod layout;
pub(crate) mod lead;
pub(crate) mod outcome;
pub(crate) mod policy;
pub(crate) mod position;
pub(crate) mod record;
pub(crate) mod rng;
pub(crate) mod rules;
pub(crate) mod series;
pub(crate) mod solver;
pub(crate) mod style;
#[cfg(test)]
mod testing;
pub(crate) mod tile;
#[doc(hidden)]
pub mod workloads;

use crate::sys::cpu::{CodePath, Cpu, dispatch};

/// Runs `work`, and all that is inlined into it, with the best instructions of this processor.
#[inline(always)]
fn fast<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(CodePath::chosen(), |cpu| cpu.run(work))
}

// Former names, until the front ends have moved to the new ones.
#[allow(unused_imports)]
pub(crate) mod view {
    pub(crate) use super::infoset::{Event, InfoSet as View};
}
#[allow(unused_imports)]
pub(crate) mod table {
    pub(crate) use super::{lead::Lead, outcome::Outcome};
}
#[allow(unused_imports)]
pub(crate) mod chance {
    pub(crate) use super::rng::Rng as Dice;
}
