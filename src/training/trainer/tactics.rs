//! The weights of the tactical inputs, by output bucket.

use rayon::prelude::*;

use super::adam::Lanes;
use super::batch::Batch;
use super::layers::Slopes;
use super::schedule::Optimisers;
use super::slice::{Factorised, LANES, rounded};
use crate::nnue::{FIRST_NEURONS, OUTPUT_BUCKETS, TACTIC_SCALE, TACTICS, TacticRow};
use crate::sys::cpu::on_chosen_path;
use crate::sys::simd::{Block, Simd};

/// Several inputs share a row of the optimiser's.
const ROWS: usize = TACTICS * FIRST_NEURONS / LANES;
const LIMIT: f32 = 1.0;

pub(super) struct TacticWeights(pub(super) Factorised);

impl TacticWeights {
    /// Without `rows` they are zero, and change no score until they have learnt.
    pub(super) fn new(rows: &[TacticRow]) -> Self {
        let mut weights = Factorised::zeroed(OUTPUT_BUCKETS, ROWS);
        if !rows.is_empty() {
            let rows: &[[i16; LANES]] = bytemuck::cast_slice(rows);
            let whole = |bucket: usize, row: usize| rows[bucket * ROWS + row].map(f32::from);
            weights.adopt(LIMIT, |bucket, row| whole(bucket, row).map(|weight| weight / TACTIC_SCALE as f32));
        }
        Self(weights)
    }

    pub(super) fn rounded(&self) -> Vec<TacticRow> {
        let row = |index| rounded(&self.0.whole(index / ROWS, index % ROWS), TACTIC_SCALE as f32);
        bytemuck::pod_collect_to_vec(&(0..OUTPUT_BUCKETS * ROWS).map(row).collect::<Vec<Block>>())
    }

    /// `by_bucket` has the samples of each output bucket that have `slopes`.
    pub(super) fn learn(
        &mut self,
        batch: &Batch,
        by_bucket: &[Vec<usize>],
        slopes: &[Option<Slopes>],
        optimisers: &Optimisers,
    ) {
        let learn = |(own, samples): (&mut [_], &Vec<usize>)| {
            on_chosen_path!(|cpu| {
                let gradients = gradients(cpu, batch, samples, slopes);
                for (weights, gradient) in own.iter_mut().zip(&gradients) {
                    optimisers.bucket_tactics.update(weights, gradient, LIMIT);
                }
                gradients
            })
        };
        let gradients: Vec<Vec<Lanes>> = self.0.own.par_chunks_mut(ROWS).zip(by_bucket).map(learn).collect();
        on_chosen_path!(|cpu| for (row, shared) in self.0.shared.iter_mut().enumerate() {
            let mut sum = [0.0; LANES];
            for gradients in &gradients {
                cpu.add_scaled(&mut sum, &gradients[row], 1.0);
            }
            optimisers.shared_tactics.update(shared, &sum, LIMIT);
        });
    }
}

#[inline(always)]
fn gradients(cpu: impl Simd, batch: &Batch, samples: &[usize], slopes: &[Option<Slopes>]) -> Vec<Lanes> {
    let mut gradients = vec![[0.0; LANES]; ROWS];
    let by_input: &mut [[f32; FIRST_NEURONS]] = bytemuck::cast_slice_mut(&mut gradients);
    for &sample in samples {
        let Some(slopes) = &slopes[sample] else { continue };
        for &input in batch.tactics(sample) {
            cpu.add_scaled(&mut by_input[usize::from(input)], &slopes.first, 1.0);
        }
    }
    gradients
}
