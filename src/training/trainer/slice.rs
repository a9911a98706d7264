//! Sixty-four neurons, with all the weights that lead to them and from them.

use std::ops::Range;

use rand::Rng;

use super::adam::{Lanes, Weights};
use crate::nnue::{BIAS_ROW, FIRST_NEURONS, FIRST_SCALE, OUTPUT_BUCKETS, OUTPUT_SCALE, ROWS_PER_BUCKET};
use crate::sys::memory::LargeSlice;
use crate::sys::simd::{ACTIVATION_LIMIT, Block, PACKED_STEP, QuadWeights};

pub(super) const LANES: usize = Block::LANES;
/// A slice's pairwise products, for each side.
pub(super) const PRODUCTS: usize = LANES / 2;
pub(super) const QUADS: usize = PRODUCTS / 4;
/// With a bucket's weight and the shared one at this limit, 32 pieces still fit 16 bits.
pub(super) const INPUT_LIMIT: f32 = 1.98;
/// The largest weight of the head's first layer that fits 8 bits.
pub(super) const FIRST_LIMIT: f32 = i8::MAX as f32 / FIRST_SCALE;

/// Weights in a set for each bucket, and a factoriser: one more set, which is added to all the others.
/// Through it, rare buckets learn from common ones.
pub(super) struct Factorised {
    pub(super) own: LargeSlice<Weights>,
    pub(super) shared: Vec<Weights>,
}

impl Factorised {
    pub(super) fn zeroed(buckets: usize, rows: usize) -> Self {
        Self { own: LargeSlice::zeroed_or_abort(buckets * rows), shared: bytemuck::zeroed_vec(rows) }
    }

    /// In the order of a checkpoint.
    pub(super) fn parts(&mut self) -> [&mut [Weights]; 2] {
        [&mut self.own, &mut self.shared]
    }

    pub(super) fn rows_of(&self, bucket: usize) -> Range<usize> {
        bucket * self.shared.len()..(bucket + 1) * self.shared.len()
    }

    #[inline(always)]
    pub(super) fn whole(&self, bucket: usize, row: usize) -> Lanes {
        let (mut whole, shared) =
            (self.own[bucket * self.shared.len() + row].values, &self.shared[row].values);
        whole.iter_mut().zip(shared).for_each(|(own, shared)| *own += shared);
        whole
    }

    /// Keeps each bucket's whole weights of `row` within `limit` either way.
    #[inline(always)]
    pub(super) fn confine(&mut self, row: usize, limit: f32) {
        for own in self.own[row..].iter_mut().step_by(self.shared.len()) {
            for (own, shared) in own.values.iter_mut().zip(self.shared[row].values) {
                *own = (*own + shared).clamp(-limit, limit) - shared;
            }
        }
    }

    /// Takes the weights of `whole(bucket, row)`. What the buckets have in common becomes the factoriser.
    pub(super) fn adopt(&mut self, limit: f32, whole: impl Fn(usize, usize) -> Lanes) {
        let (rows, buckets) = (self.shared.len(), self.own.len() / self.shared.len());
        for (row, shared) in self.shared.iter_mut().enumerate() {
            let wholes: Vec<Lanes> = (0..buckets).map(|bucket| whole(bucket, row)).collect();
            let mean = |lane: usize| wholes.iter().map(|whole| whole[lane]).sum::<f32>() / buckets as f32;
            shared.values = std::array::from_fn(|lane| mean(lane).clamp(-limit, limit));
            for (bucket, whole) in wholes.iter().enumerate() {
                self.own[bucket * rows + row].values =
                    std::array::from_fn(|lane| whole[lane] - shared.values[lane]);
            }
        }
    }
}

pub(super) struct Slice {
    /// By king bucket and row.
    pub(super) inputs: Factorised,
    /// By output row.
    pub(super) direct: Vec<Weights>,
    /// The head's first layer, by output bucket and neuron. A row has the weights of the mover's
    /// products, then those of the other side's.
    pub(super) first: Option<Factorised>,
    /// The clipped neurons of each half of the last batch.
    pub(super) activations: LargeSlice<[u8; LANES]>,
}

impl Slice {
    pub(super) fn random(king_buckets: usize, random: &mut impl Rng) -> Self {
        let mut inputs = Factorised::zeroed(king_buckets, ROWS_PER_BUCKET);
        inputs.shared.iter_mut().for_each(|row| row.values = random_lanes(0.06, random));
        inputs.shared[BIAS_ROW].values = [0.1; LANES];
        // What is good for one side starts out bad for the other.
        let ours = random_lanes(0.08, random);
        let direct = [ours, ours.map(|weight| -weight)].map(Weights::new).repeat(OUTPUT_BUCKETS);
        Self { inputs, direct, first: None, activations: LargeSlice::zeroed_or_abort(0) }
    }

    pub(super) fn add_head(&mut self, random: &mut impl Rng) {
        let first = self.first.insert(Factorised::zeroed(OUTPUT_BUCKETS, FIRST_NEURONS));
        first.shared.iter_mut().for_each(|row| row.values = random_lanes(0.1, random));
    }

    /// Leaves the neurons without a say in the score until they have earned one.
    pub(super) fn silence(&mut self) {
        self.direct.fill(Weights::ZERO);
        self.first.iter_mut().for_each(|first| first.shared.fill(Weights::ZERO));
    }

    /// All weights, in the order of a checkpoint.
    pub(super) fn parts(&mut self) -> Vec<&mut [Weights]> {
        let mut parts = vec![&mut *self.inputs.own, &mut self.direct, &mut self.inputs.shared];
        parts.extend(self.first.iter_mut().flat_map(Factorised::parts));
        parts
    }

    /// Under a head the weights are coarser, so that the engine can pack them.
    #[inline(always)]
    pub(super) fn rounded_input(&self, bucket: usize, row: usize) -> Block {
        let weights = self.inputs.whole(bucket, row);
        if self.first.is_none() {
            return rounded(&weights, ACTIVATION_LIMIT.into());
        }
        let mut steps = rounded(&weights, (ACTIVATION_LIMIT / PACKED_STEP).into());
        for weight in &mut steps.0 {
            *weight = (*weight).clamp(i8::MIN.into(), i8::MAX.into()) * PACKED_STEP;
        }
        steps
    }

    pub(super) fn rounded_direct(&self, output_row: usize) -> Block {
        rounded(&self.direct[output_row].values, OUTPUT_SCALE.into())
    }

    /// One output bucket's part of the head's first layer, for each side.
    pub(super) fn rounded_first(first: &Factorised, bucket: usize) -> [[QuadWeights; QUADS]; 2] {
        let mut quads: [QuadWeights; 2 * QUADS] = bytemuck::Zeroable::zeroed();
        for neuron in 0..FIRST_NEURONS {
            let weights = rounded(&first.whole(bucket, neuron), FIRST_SCALE).0;
            for (quad, four) in quads.iter_mut().zip(weights.as_chunks::<4>().0) {
                quad.0[neuron] = four.map(|weight| weight.clamp(-127, 127) as i8);
            }
        }
        bytemuck::cast(quads)
    }
}

fn random_lanes(limit: f32, random: &mut impl Rng) -> Lanes {
    std::array::from_fn(|_| random.random_range(-limit..limit))
}

/// Adding 1.5 × 2²³ leaves the nearest integer in the low bits. Unlike `as`, it vectorises.
#[inline(always)]
pub(super) fn rounded(values: &Lanes, scale: f32) -> Block {
    let mut block = Block::ZERO;
    for (integer, value) in block.0.iter_mut().zip(values) {
        *integer = (value * scale + 12_582_912.0).to_bits() as i16;
    }
    block
}
