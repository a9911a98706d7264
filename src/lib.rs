//! Ivoire: a UCI chess engine, a perft tool and a Monte Carlo domino solver.

#[doc(hidden)]
pub mod cli;
mod files;
mod protocol;
