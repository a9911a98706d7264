//! Fitting a network to samples by AdamW, on the processor.
//!
//! The forward pass is the engine's own integer arithmetic on rounded weights, so a network loses
//! nothing when it is saved. The neurons are cut into slices of 64 that fit the cache; threads
//! take whole slices, so the result does not depend on how many there are.

mod adam;
mod batch;
mod checkpoint;
mod shuffle;
mod slice;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::sample::Sample;
use crate::nnue::{Evaluator, Network, OUTPUT_BUCKETS, OUTPUT_SCALE, Shape, UNITS_PER_LOGIT, output_bucket};
use crate::search::UNITS_PER_PAWN;
use crate::sys::cpu::{CodePath, dispatch};
use crate::sys::simd::{ACTIVATION_LIMIT, Block};
use adam::{Adam, Weights};
use batch::Batch;
pub(crate) use checkpoint::{CHECKPOINT, Provenance};
use slice::Slice;

const WARM_UP_STEPS: f64 = 200.0;
/// Output weights near a rounding boundary would flip until the end. They stop at this share of
/// the run, and the other weights adapt to them.
const OUTPUTS_FREEZE_AT: f64 = 0.9;

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub(crate) steps: u64,
    pub(crate) batch_size: usize,
    /// The peak. It falls in a straight line to nothing.
    pub(crate) learning_rate: f64,
    /// How much of the target is the game's result, where that is known.
    pub(crate) result_weight: f32,
}

pub(crate) struct Trainer {
    shape: Shape,
    slices: Vec<Slice>,
    /// In logits. Only the first [`OUTPUT_BUCKETS`] lanes are used.
    output_biases: Weights,
    steps_done: u64,
}

impl Trainer {
    pub(crate) fn new(shape: Shape, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let slices =
            (0..shape.blocks()).map(|_| Slice::new(shape.king_buckets.count(), &mut random)).collect();
        Self { shape, slices, output_biases: Weights::ZERO, steps_done: 0 }
    }

    /// A trainer that starts with the scores of `network`, at a width no less than the network's.
    pub(crate) fn continuing(network: &Network, width: u32, seed: u64) -> Self {
        let mut trainer = Self::new(Shape { width, ..*network.shape() }, seed);
        let (old, new) = trainer.slices.split_at_mut(network.shape().blocks());
        for (column, slice) in old.iter_mut().enumerate() {
            slice.adopt(|row| network.row(row)[column]);
        }
        new.iter_mut().for_each(Slice::silence);
        for (value, bias) in trainer.output_biases.values.iter_mut().zip(network.output_biases()) {
            *value = bias as f32 / UNITS_PER_LOGIT as f32;
        }
        trainer
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn steps_done(&self) -> u64 {
        self.steps_done
    }

    /// Learns from the next `steps` batches, and returns their mean loss. One thread sorts each
    /// batch while the others start on the one before.
    pub(crate) fn train(
        &mut self,
        data: &[&[Sample]],
        schedule: &Schedule,
        steps: u64,
        progress: impl Fn(),
    ) -> f64 {
        let (buckets, size) = (self.shape.king_buckets, schedule.batch_size);
        let fill = |batch: &mut Batch, step: u64| {
            batch.fill(shuffle::stream(data, step * size as u64, size), &buckets)
        };
        let (mut batch, mut next, mut losses) = (Batch::default(), Batch::default(), 0.0);
        fill(&mut batch, self.steps_done);
        let end = self.steps_done + steps;
        for following in self.steps_done + 1..=end {
            let fill_next = || (following < end).then(|| fill(&mut next, following));
            losses += rayon::join(|| self.step(&batch, schedule), fill_next).0;
            std::mem::swap(&mut batch, &mut next);
            progress();
        }
        losses / steps as f64
    }

    fn step(&mut self, batch: &Batch, schedule: &Schedule) -> f64 {
        let (samples, predictions) = (batch.samples(), self.predict(batch));
        let (mut loss, mut slopes) = (0.0, Vec::with_capacity(samples.len()));
        for (sample, predicted) in samples.iter().zip(predictions) {
            let miss = predicted - target(sample, schedule.result_weight);
            loss += f64::from(miss * miss);
            slopes.push(miss * predicted * (1.0 - predicted));
        }
        // Adam ignores the scale of gradients, so give them the one that suits 16 bits.
        let spread = (slopes.iter().map(|slope| slope * slope).sum::<f32>() / slopes.len() as f32).sqrt();
        slopes.iter_mut().for_each(|slope| *slope /= spread.max(1e-12));

        self.steps_done += 1;
        let share_done = self.steps_done as f64 / (schedule.steps + 1) as f64;
        let warmth = (self.steps_done as f64 / WARM_UP_STEPS.min(schedule.steps as f64 / 10.0)).min(1.0);
        let adam = Adam::new(schedule.learning_rate * warmth * (1.0 - share_done), self.steps_done);
        let trains_outputs = share_done < OUTPUTS_FREEZE_AT;
        let slopes_by_half: Vec<f32> =
            batch.halves().iter().map(|half| slopes[half.sample as usize]).collect();
        self.slices.par_iter_mut().with_max_len(1).for_each(|slice| {
            dispatch!(CodePath::chosen(), |cpu| slice.backward(
                cpu,
                batch,
                &slopes_by_half,
                &adam,
                trains_outputs
            ));
        });
        let mut bias_gradient = [0.0; Block::LANES];
        for (sample, slope) in samples.iter().zip(slopes) {
            bias_gradient[output_bucket(sample.piece_count())] += slope;
        }
        adam.update(&mut self.output_biases, &bias_gradient, 1.0);
        loss / samples.len() as f64
    }

    /// The expected result of each sample for the side to move.
    fn predict(&mut self, batch: &Batch) -> Vec<f32> {
        const ONE: f32 = ACTIVATION_LIMIT as f32 * ACTIVATION_LIMIT as f32 * OUTPUT_SCALE as f32;
        self.slices
            .par_iter_mut()
            .with_max_len(1)
            .for_each(|slice| dispatch!(CodePath::chosen(), |cpu| slice.forward(cpu, batch)));

        let mut sums = vec![0i32; batch.halves().len()];
        for slice in &self.slices {
            sums.iter_mut().zip(slice.outputs()).for_each(|(sum, part)| *sum = sum.wrapping_add(*part));
        }
        let bias = |sample: &Sample| self.output_biases.values[output_bucket(sample.piece_count())];
        let mut logits: Vec<f32> = batch.samples().iter().map(bias).collect();
        for (half, sum) in batch.halves().iter().zip(sums) {
            logits[half.sample as usize] += sum as f32 / ONE;
        }
        logits.into_iter().map(sigmoid).collect()
    }

    pub(crate) fn network(&self) -> Network {
        let bias =
            |bucket: usize| (self.output_biases.values[bucket] * UNITS_PER_LOGIT as f32).round() as i32;
        let biases: [i32; OUTPUT_BUCKETS] = std::array::from_fn(bias);
        Network::from_blocks(self.shape, biases, |row, column| self.slices[column].rounded_row(row))
    }
}

/// The mean squared error of a network's expected results. Samples that are damaged are passed over.
pub(crate) fn loss(network: Arc<Network>, samples: &[Sample], result_weight: f32) -> f64 {
    let mut evaluator = Evaluator::new(network, 0);
    let squared_miss = |sample: &Sample| {
        let position = sample.position()?;
        let score = dispatch!(CodePath::chosen(), |cpu| evaluator.evaluate_afresh(cpu, &position));
        Some(
            f64::from(sigmoid(score as f32 / UNITS_PER_LOGIT as f32) - target(sample, result_weight)).powi(2),
        )
    };
    samples.iter().filter_map(squared_miss).sum::<f64>() / samples.len() as f64
}

fn target(sample: &Sample, result_weight: f32) -> f32 {
    let expected = sigmoid((sample.centipawns() * UNITS_PER_PAWN) as f32 / (100 * UNITS_PER_LOGIT) as f32);
    sample.result().map_or(expected, |result| expected + result_weight * (result - expected))
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
