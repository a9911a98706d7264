//! Fitting a network to samples by AdamW, on the processor.
//!
//! The forward pass is the engine's own arithmetic on rounded weights, so a network loses nothing
//! when it is saved. The neurons are cut into slices of 64 that fit the cache; threads take whole
//! slices, so the result does not depend on how many there are.

mod adam;
mod backward;
mod batch;
mod checkpoint;
mod forward;
mod layers;
mod pairing;
mod schedule;
mod scratch;
mod shuffle;
mod slice;
mod tactics;
#[cfg(test)]
mod tests;
mod weights;

use bytemuck::Zeroable;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::loss::{sigmoid, target};
use super::sample::Sample;
use crate::nnue::{OUTPUT_BUCKETS, Shape, Sums, output_bucket};
use crate::sys::cpu::on_chosen_path;
use adam::Weights;
use backward::Lesson;
use batch::{Batch, Half};
pub(crate) use checkpoint::{CHECKPOINT, Provenance};
use layers::{LayerWeights, Slopes};
use schedule::Optimisers;
pub(crate) use schedule::Schedule;
use slice::{LANES, Slice};
use tactics::TacticWeights;

/// Importance sampling: a sample with a smaller slope than this, in units of its batch's spread, is
/// left out or raised to it at random. That spares half of the backward pass, and adds little noise.
const LEAST_SLOPE: f32 = 0.7;

pub(crate) struct Trainer {
    shape: Shape,
    slices: Vec<Slice>,
    /// In logits. Only the first [`OUTPUT_BUCKETS`] lanes are used.
    output_biases: Weights,
    head: Option<HeadWeights>,
    steps_done: u64,
}

/// The head but for the weights of its products, which lie with their neurons in the slices.
struct HeadWeights {
    /// The floats, by output bucket.
    layers: Vec<LayerWeights>,
    tactics: TacticWeights,
}

impl Trainer {
    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn has_head(&self) -> bool {
        self.head.is_some()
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
        let (buckets, size, has_head) = (self.shape.king_buckets, schedule.batch_size, self.has_head());
        let fill = |batch: &mut Batch, step: u64| {
            batch.fill(shuffle::stream(data, step * size as u64, size), &buckets, has_head)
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
        let (sums, predictions) = self.predict(batch);
        let (mut loss, mut slopes) = (0.0, Vec::with_capacity(sums.len()));
        for (sample, predicted) in batch.samples().iter().zip(predictions) {
            let miss = predicted - target(sample, schedule.result_weight);
            loss += f64::from(miss * miss);
            slopes.push(miss * predicted * (1.0 - predicted));
        }
        self.steps_done += 1;
        thin_out(&mut slopes, self.steps_done);

        let optimisers = schedule.optimisers(self.steps_done);
        let slopes = self.learn_output(batch, &sums, &slopes, &optimisers);
        let lessons_of = |numbers: &std::ops::Range<usize>| {
            let halves = numbers.clone().zip(&batch.halves()[numbers.clone()]);
            let lesson = |(number, &half): (usize, &Half)| {
                Some(Lesson { slopes: slopes[half.sample as usize]?, half, number: number as u32 })
            };
            halves.filter_map(lesson).collect()
        };
        let lessons: Vec<Vec<Lesson>> = batch.buckets().par_iter().map(lessons_of).collect();
        let slices = self.slices.par_iter_mut().with_max_len(1);
        slices.for_each(|slice| backward::learn(slice, batch, &lessons, &optimisers));
        loss / sums.len() as f64
    }

    /// Each sample's sums, and its expected result for the side to move.
    fn predict(&mut self, batch: &Batch) -> (Vec<Sums>, Vec<f32>) {
        let output = self.output();
        let sums = forward::sums(&mut self.slices, &output, batch);
        let predict = |(sample, sums): (&Sample, &Sums)| {
            let (bucket, direct) = (output_bucket(sample.piece_count()), sums.direct_logit());
            let correction = output.head.as_ref().map_or(0.0, |head| {
                on_chosen_path!(|cpu| head.layers[bucket].forward(cpu, &sums.first_layer, direct).logit)
            });
            sigmoid(direct + self.output_biases.values[bucket] + correction)
        };
        let predictions = batch.samples().par_iter().zip(&sums).with_min_len(1024).map(predict).collect();
        (sums, predictions)
    }

    /// Trains the output biases, the head's floats and the tactics. Returns the slopes of the samples that have any.
    fn learn_output(
        &mut self,
        batch: &Batch,
        sums: &[Sums],
        slopes: &[f32],
        optimisers: &Optimisers,
    ) -> Vec<Option<Slopes>> {
        let adam = &optimisers.floats;
        let (mut by_bucket, mut bias_gradient) = ([const { Vec::new() }; OUTPUT_BUCKETS], [0.0; LANES]);
        let mut deeper = vec![None; slopes.len()];
        for (index, &slope) in slopes.iter().enumerate().filter(|(_, slope)| **slope != 0.0) {
            let bucket = output_bucket(batch.samples()[index].piece_count());
            by_bucket[bucket].push(index);
            bias_gradient[bucket] += slope;
            deeper[index] = Some(Slopes { direct: slope, ..Slopes::zeroed() });
        }
        adam.update(&mut self.output_biases, &bias_gradient, 1.0);
        let learn = |(layers, indices): (&mut LayerWeights, &Vec<usize>)| {
            let samples = indices.iter().map(|&index| (&sums[index], slopes[index]));
            on_chosen_path!(|cpu| layers.learn(cpu, samples, adam))
        };
        if let Some(HeadWeights { layers, tactics }) = &mut self.head {
            let learnt: Vec<_> = layers.par_iter_mut().zip(&by_bucket).map(learn).collect();
            for (&index, slopes) in by_bucket.iter().flatten().zip(learnt.into_iter().flatten()) {
                deeper[index] = Some(slopes);
            }
            tactics.learn(batch, &by_bucket, &deeper, optimisers);
        }
        deeper
    }
}

/// Scales the slopes to a spread of 1, which suits 16 bits and which Adam ignores, and sets most small
/// ones to zero. Each keeps its expected value.
fn thin_out(slopes: &mut [f32], step: u64) {
    let spread = (slopes.iter().map(|slope| slope * slope).sum::<f32>() / slopes.len() as f32).sqrt();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(step);
    for slope in slopes {
        let size = slope.abs() / spread.max(1e-12);
        let is_kept = size > LEAST_SLOPE * random.random::<f32>();
        *slope = if is_kept { size.max(LEAST_SLOPE).copysign(*slope) } else { 0.0 };
    }
}
