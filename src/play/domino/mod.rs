//! Dominoes with a person in one seat, and the solver's findings as values that serialise.

mod saved;
mod solution;
mod versus;

pub(crate) use saved::read_record;
pub(crate) use solution::Solution;
pub(crate) use versus::Match;
