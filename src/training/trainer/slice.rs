//! Sixty-four neurons with all their weights, and both passes over them.

use std::slice::from_ref;

use rand::Rng;

use super::adam::{Adam, Lanes, Weights};
use super::batch::Batch;
use crate::nnue::{BIAS_ROW, OUTPUT_BUCKETS, OUTPUT_SCALE, ROWS_PER_BUCKET};
use crate::sys::memory::{LargeSlice, prefetch};
use crate::sys::simd::{ACTIVATION_LIMIT, Block, Simd};

const LANES: usize = Block::LANES;
const OUTPUT_ROWS: usize = 2 * OUTPUT_BUCKETS;
/// With a bucket's weight and the shared one at this limit, 32 pieces still fit 16 bits.
const INPUT_LIMIT: f32 = 1.98;
/// Gradients are summed in 16 bits, which halves the traffic. At this scale rounding is far
/// below the noise of a batch, and [`HALVES_PER_FLUSH`] of them seldom saturate.
const GRADIENT_SCALE: f32 = 0.4;
const HALVES_PER_FLUSH: usize = 2048;
/// A power of two, so that a mask replaces the bounds check.
const SCRATCH_ROWS: usize = ROWS_PER_BUCKET.next_power_of_two();

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Gradient(Lanes);

/// One bucket's worth of working memory.
struct Scratch {
    /// Rounded weights on the way forward, and sums of gradients on the way back.
    rows: [Block; SCRATCH_ROWS],
    bucket_gradients: [Gradient; ROWS_PER_BUCKET],
    shared_gradients: [Gradient; ROWS_PER_BUCKET],
}

thread_local! {
    static SCRATCH: std::cell::RefCell<Box<Scratch>> = Box::new(Scratch {
        rows: [Block::ZERO; _],
        bucket_gradients: [Gradient([0.0; LANES]); _],
        shared_gradients: [Gradient([0.0; LANES]); _],
    }).into();
}

pub(super) struct Slice {
    /// The input rows of each bucket, the output rows, and last the factoriser: a bucket of rows
    /// that is added to all others. Through that one, rare king squares learn from common ones.
    pub(super) weights: LargeSlice<Weights>,
    buckets: usize,
    /// For each half of the last batch: its neurons, and its share of the output.
    neurons: LargeSlice<Block>,
    outputs: Vec<i32>,
}

impl Slice {
    pub(super) fn new(buckets: usize, random: &mut impl Rng) -> Self {
        let mut weights =
            LargeSlice::<Weights>::zeroed_or_abort((buckets + 1) * ROWS_PER_BUCKET + OUTPUT_ROWS);
        let (outputs, shared) = weights[buckets * ROWS_PER_BUCKET..].split_at_mut(OUTPUT_ROWS);
        let mut lanes = |limit: f32| -> Lanes { std::array::from_fn(|_| random.random_range(-limit..limit)) };
        shared.iter_mut().for_each(|row| row.values = lanes(0.06));
        shared[BIAS_ROW].values = [0.1; LANES];
        // What is good for one side starts out bad for the other.
        let ours = lanes(0.08);
        for (index, row) in outputs.iter_mut().enumerate() {
            row.values = if index % 2 == 0 { ours } else { ours.map(|weight| -weight) };
        }
        Self { weights, buckets, neurons: LargeSlice::zeroed_or_abort(0), outputs: Vec::new() }
    }

    /// Takes the weights of `block(row)`, with rows in the order of the network file. What the buckets
    /// have in common becomes the shared rows.
    pub(super) fn adopt(&mut self, block: impl Fn(usize) -> Block) {
        let (buckets, first_output_row) = (self.buckets, self.first_output_row());
        let values = |row: usize, scale: i16| block(row).0.map(|weight| f32::from(weight) / f32::from(scale));
        for row in 0..ROWS_PER_BUCKET {
            let rows = (row..first_output_row).step_by(ROWS_PER_BUCKET);
            let wholes: Vec<Lanes> = rows.clone().map(|row| values(row, ACTIVATION_LIMIT)).collect();
            let mean = |lane: usize| wholes.iter().map(|whole| whole[lane]).sum::<f32>() / buckets as f32;
            let shared: Lanes = std::array::from_fn(|lane| mean(lane).clamp(-INPUT_LIMIT, INPUT_LIMIT));
            self.weights[first_output_row + OUTPUT_ROWS + row].values = shared;
            for (row, whole) in rows.zip(wholes) {
                self.weights[row].values = std::array::from_fn(|lane| whole[lane] - shared[lane]);
            }
        }
        for row in first_output_row..first_output_row + OUTPUT_ROWS {
            self.weights[row].values = values(row, OUTPUT_SCALE);
        }
    }

    /// Leaves the neurons without a say in the score until they have earned one.
    pub(super) fn silence(&mut self) {
        let first_output_row = self.first_output_row();
        self.weights[first_output_row..][..OUTPUT_ROWS].fill(Weights::ZERO);
    }

    pub(super) fn outputs(&self) -> &[i32] {
        &self.outputs
    }

    #[inline(always)]
    fn first_output_row(&self) -> usize {
        self.buckets * ROWS_PER_BUCKET
    }

    /// This slice's part of a row of the network file.
    #[inline(always)]
    pub(super) fn rounded_row(&self, row: usize) -> Block {
        let (own, mut rounded) = (&self.weights[row].values, Block::ZERO);
        if row < self.first_output_row() {
            let shared = &self.weights[self.first_output_row() + OUTPUT_ROWS + row % ROWS_PER_BUCKET].values;
            for lane in 0..LANES {
                rounded.0[lane] = round((own[lane] + shared[lane]) * f32::from(ACTIVATION_LIMIT));
            }
        } else {
            rounded.0 = own.map(|weight| round(weight * f32::from(OUTPUT_SCALE)));
        }
        rounded
    }

    pub(super) fn forward(&mut self, cpu: impl Simd, batch: &Batch) {
        if self.outputs.len() != batch.halves().len() {
            self.outputs.resize(batch.halves().len(), 0);
            self.neurons = LargeSlice::zeroed_or_abort(batch.halves().len());
        }
        let output_rows: [Block; OUTPUT_ROWS] =
            std::array::from_fn(|row| self.rounded_row(self.first_output_row() + row));
        SCRATCH.with_borrow_mut(|scratch| {
            cpu.run(
                #[inline(always)]
                || {
                    for bucket in 0..self.buckets {
                        self.forward_bucket(cpu, batch, bucket, &output_rows, &mut scratch.rows);
                    }
                },
            );
        });
    }

    #[inline(always)]
    fn forward_bucket(
        &mut self,
        cpu: impl Simd,
        batch: &Batch,
        bucket: usize,
        output_rows: &[Block],
        rounded: &mut [Block; SCRATCH_ROWS],
    ) {
        for (row, block) in rounded[..ROWS_PER_BUCKET].iter_mut().enumerate() {
            *block = self.rounded_row(bucket * ROWS_PER_BUCKET + row);
        }
        let (neurons, outputs) = (&mut self.neurons[..], &mut self.outputs[..]);
        for (number, half, rows) in batch.bucket(bucket) {
            let mut sum = Block::ZERO;
            for &row in rows {
                sum.add(&rounded[usize::from(row) % SCRATCH_ROWS]);
            }
            neurons[number] = sum;
            outputs[number] =
                cpu.squared_dot(from_ref(&sum), from_ref(&output_rows[usize::from(half.output_row)]));
        }
    }

    /// Learns from the batch that went forward last. `slopes` are those of the loss, by half.
    pub(super) fn backward(
        &mut self,
        cpu: impl Simd,
        batch: &Batch,
        slopes: &[f32],
        adam: &Adam,
        trains_outputs: bool,
    ) {
        SCRATCH.with_borrow_mut(|scratch| {
            cpu.run(
                #[inline(always)]
                || {
                    let mut outputs =
                        OutputPass::new(&self.weights[self.first_output_row()..][..OUTPUT_ROWS]);
                    scratch.rows[..ROWS_PER_BUCKET].fill(Block::ZERO);
                    for bucket in 0..self.buckets {
                        self.sum_gradients(batch, bucket, slopes, &mut outputs, scratch);
                        self.update_bucket(bucket, adam, scratch);
                    }
                    let first_output_row = self.first_output_row();
                    let (output_rows, shared) = self.weights[first_output_row..].split_at_mut(OUTPUT_ROWS);
                    for (row, gradient) in shared.iter_mut().zip(&mut scratch.shared_gradients) {
                        adam.update(row, &std::mem::replace(&mut gradient.0, [0.0; LANES]), INPUT_LIMIT);
                    }
                    for (row, gradient) in
                        output_rows.iter_mut().zip(&outputs.gradients).filter(|_| trains_outputs)
                    {
                        adam.update(row, &gradient.0, 1.0);
                    }
                },
            );
        });
    }

    #[inline(always)]
    fn sum_gradients(
        &self,
        batch: &Batch,
        bucket: usize,
        slopes: &[f32],
        outputs: &mut OutputPass,
        scratch: &mut Scratch,
    ) {
        let neurons = &self.neurons[..];
        for (count, (number, half, rows)) in batch.bucket(bucket).enumerate() {
            if let Some(ahead) = neurons.get(number + 12) {
                prefetch(&ahead.0[0]);
                prefetch(&ahead.0[LANES / 2]);
            }
            let gradient = outputs.backward(&neurons[number], half.output_row.into(), slopes[number]);
            for &row in rows {
                scratch.rows[usize::from(row) % SCRATCH_ROWS].merge(&gradient, i16::saturating_add);
            }
            if count % HALVES_PER_FLUSH == HALVES_PER_FLUSH - 1 {
                for (sums, gradient) in scratch.rows.iter_mut().zip(&mut scratch.bucket_gradients) {
                    gradient.0 = flushed(sums, &gradient.0);
                }
            }
        }
    }

    /// Leaves the bucket's sums at zero for the next.
    #[inline(always)]
    fn update_bucket(&mut self, bucket: usize, adam: &Adam, scratch: &mut Scratch) {
        let weights = &mut self.weights[bucket * ROWS_PER_BUCKET..][..ROWS_PER_BUCKET];
        for (row, weights) in weights.iter_mut().enumerate() {
            let earlier = std::mem::replace(&mut scratch.bucket_gradients[row].0, [0.0; LANES]);
            let gradient = flushed(&mut scratch.rows[row], &earlier);
            adam.update(weights, &gradient, INPUT_LIMIT);
            for (shared, own) in scratch.shared_gradients[row].0.iter_mut().zip(gradient) {
                *shared += own;
            }
        }
    }
}

/// The backward pass through the output layer.
struct OutputPass {
    /// The output weights over each neuron's largest, so that all use 16 bits equally well.
    relative_weights: [Gradient; OUTPUT_ROWS],
    gradients: [Gradient; OUTPUT_ROWS],
}

impl OutputPass {
    fn new(rows: &[Weights]) -> Self {
        let largest: Lanes =
            std::array::from_fn(|lane| rows.iter().map(|row| row.values[lane].abs()).fold(0.02, f32::max));
        let relative = |row: usize| {
            Gradient(std::array::from_fn(|lane| GRADIENT_SCALE * rows[row].values[lane] / largest[lane]))
        };
        Self { relative_weights: std::array::from_fn(relative), gradients: [Gradient([0.0; LANES]); _] }
    }

    /// Adds to the output weights' gradient, and returns the neurons'.
    #[inline(always)]
    fn backward(&mut self, neurons: &Block, row: usize, slope: f32) -> Block {
        // Beyond this a gradient would not fit 16 bits.
        let slope = slope.clamp(-100.0, 100.0);
        let (weights, mut sums) = (self.relative_weights[row].0, self.gradients[row].0);
        let mut gradient = Block::ZERO;
        for lane in 0..LANES {
            let active = f32::from(neurons.0[lane].clamp(0, ACTIVATION_LIMIT));
            sums[lane] += slope * active * active;
            gradient.0[lane] = round(slope * active * weights[lane]);
        }
        self.gradients[row].0 = sums;
        gradient.merge(neurons, |slope, neuron| if neuron < ACTIVATION_LIMIT { slope } else { 0 });
        gradient
    }
}

/// `earlier` plus `sums`, which start again from zero.
#[inline(always)]
fn flushed(sums: &mut Block, earlier: &Lanes) -> Lanes {
    let (sums, mut total) = (std::mem::replace(sums, Block::ZERO), *earlier);
    for (total, sum) in total.iter_mut().zip(sums.0) {
        *total += f32::from(sum);
    }
    total
}

/// Adding 1.5 × 2²³ leaves the nearest integer in the low bits. Unlike `as`, it vectorises.
#[inline(always)]
fn round(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}
