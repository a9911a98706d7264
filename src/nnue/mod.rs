//! NNUE, the neural evaluation: its inputs, its file format and its incremental inference.
//!
//! Each side's perspective has an accumulator: a sum of one row of weights a piece, chosen by its
//! king's bucket. Its neurons are clipped, and reach the score in two ways. Their squares (SCReLU)
//! are weighed into it directly. Their pairwise products feed the head, two small layers that
//! correct that sum, and that also see the position's tactics. A single-layer network has no head.

mod evaluator;
mod features;
mod file;
mod head;
mod network;
mod output;
mod rows;
mod shape;
mod tactics;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use evaluator::Evaluator;
pub(crate) use features::{BIAS_ROW, KingBuckets, OUTPUT_BUCKETS, ROWS_PER_BUCKET, output_bucket};
pub(crate) use file::FORMAT;
pub(crate) use head::{FIRST_NEURONS, FIRST_SCALE, Head, Layers, SECOND_NEURONS, TACTIC_SCALE, TacticRow};
pub(crate) use network::Network;
pub(crate) use output::{OUTPUT_ROWS, OUTPUT_SCALE, Output, Sums, UNITS_PER_LOGIT};
pub(crate) use shape::{MAX_WIDTH, Shape};
pub(crate) use tactics::{TACTICS, for_each_tactic};
