//! NNUE, the neural evaluation: its inputs, its file format and its incremental inference.
//!
//! Each side's perspective has an accumulator: a sum of one row of weights a piece, chosen by its
//! king's bucket. Both are clipped and squared (SCReLU), and weighed into one score.

mod evaluator;
mod features;
mod network;
#[cfg(test)]
mod tests;

pub(crate) use evaluator::Evaluator;
pub(crate) use features::{BIAS_ROW, KingBuckets, OUTPUT_BUCKETS, ROWS_PER_BUCKET, output_bucket};
pub(crate) use network::{FORMAT, MAX_WIDTH, Network, OUTPUT_SCALE, Shape, UNITS_PER_LOGIT};
