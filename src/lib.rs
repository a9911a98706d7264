//! Ivoire: a UCI chess engine, a perft tool and a Monte Carlo domino solver.

pub mod chess;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod dominoes;
mod files;
pub mod notation;
mod perft;
mod protocol;
mod sys;
