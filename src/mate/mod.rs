//! The mate prover: an exhaustive AND/OR search for a forced mate within so many moves.
//!
//! It neither evaluates nor prunes, so "mate" and "no mate" are both proofs. [`Prover`] answers
//! for one position, and [`solve`] writes out a whole problem.

mod mate_in_one;
mod ordering;
mod prover;
mod solution;
#[cfg(test)]
mod tests;
mod transposition;

pub(crate) use mate_in_one::mating_move;
pub(crate) use prover::{Interrupted, MAX_MOVES_TO_MATE, Problem, Prover};
pub(crate) use solution::{Attack, Solution, Variation, Wanted, solve};
