//! The forward pass: each slice sums its neurons, and the engine's own code scores them.

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::batch::{Batch, Half};
use super::scratch::Scratch;
use super::slice::{LANES, Slice};
use crate::nnue::{Output, ROWS_PER_BUCKET, Sums, TACTICS, TacticRow, output_bucket};
use crate::sys::cpu::{Portable, on_chosen_path};
use crate::sys::memory::{LargeSlice, prefetch};
use crate::sys::simd::{ACTIVATION_LIMIT, Block, Simd};

/// Halves in one thread's share of the scoring.
const SHARE: usize = 2048;
/// How many halves ahead their activations are fetched.
const LOOKAHEAD: usize = 6;

/// What each sample's neurons add up to.
pub(super) fn sums(slices: &mut [Slice], output: &Output, batch: &Batch) -> Vec<Sums> {
    slices.par_iter_mut().with_max_len(1).for_each(|slice| {
        if slice.activations.len() != batch.halves().len() {
            slice.activations = LargeSlice::zeroed_or_abort(batch.halves().len());
        }
        Scratch::with(|scratch| on_chosen_path!(|_cpu| activate(slice, batch, scratch)));
    });
    let mut by_half = vec![Sums::zeroed(); batch.halves().len()];
    let shares = by_half.par_chunks_mut(SHARE).zip(batch.halves().par_chunks(SHARE)).enumerate();
    shares.for_each(|(share, (sums, halves))| {
        on_chosen_path!(|cpu| weigh(cpu, slices, output, share * SHARE, halves, sums));
    });
    let of_sample = |(sample, &[ours, theirs]): (usize, &[u32; 2])| {
        let mut sums = by_half[ours as usize].plus(&by_half[theirs as usize]);
        if let Some(head) = &output.head {
            let rows = &head.tactics[output_bucket(batch.samples()[sample].piece_count()) * TACTICS..];
            let mut tactics = TacticRow::zeroed();
            batch
                .tactics(sample)
                .iter()
                .for_each(|&input| Portable.add_words(&mut tactics.0, &rows[usize::from(input)].0));
            tactics.add_to(&mut sums.first_layer);
        }
        sums
    };
    batch.places().par_iter().enumerate().with_min_len(SHARE).map(of_sample).collect()
}

#[inline(always)]
fn activate(slice: &mut Slice, batch: &Batch, scratch: &mut Scratch) {
    for (bucket, numbers) in batch.buckets().iter().enumerate() {
        for row in 0..ROWS_PER_BUCKET {
            slice.inputs.own.get(bucket * ROWS_PER_BUCKET + row + 8).inspect(|ahead| ahead.prefetch_values());
            scratch.rows[row] = slice.rounded_input(bucket, row);
        }
        for (half, activations) in
            batch.halves()[numbers.clone()].iter().zip(&mut slice.activations[numbers.clone()])
        {
            let mut sum = Block::ZERO;
            for &row in batch.rows(half) {
                sum.add(scratch.row(row));
            }
            *activations = clipped(&sum);
        }
    }
}

/// Gathers the neurons of each of `halves` from all slices. The first has the number `first`.
#[inline(always)]
fn weigh(
    cpu: impl Simd,
    slices: &[Slice],
    output: &Output,
    first: usize,
    halves: &[Half],
    sums: &mut [Sums],
) {
    let (mut neurons, mut products) = (vec![Block::ZERO; slices.len()], output.product_buffer());
    for ((number, half), sums) in (first..).zip(halves).zip(sums) {
        for (block, slice) in neurons.iter_mut().zip(slices) {
            slice.activations.get(number + LOOKAHEAD).inspect(|&ahead| prefetch(ahead));
            *block = widened(&slice.activations[number]);
        }
        *sums = output.sums(cpu, [&neurons], half.output_row.into(), &mut products);
    }
}

#[inline(always)]
fn clipped(neurons: &Block) -> [u8; LANES] {
    let mut activations = [0; LANES];
    for (activation, neuron) in activations.iter_mut().zip(&neurons.0) {
        *activation = (*neuron).clamp(0, ACTIVATION_LIMIT) as u8;
    }
    activations
}

#[inline(always)]
fn widened(activations: &[u8; LANES]) -> Block {
    let mut neurons = Block::ZERO;
    for (neuron, &activation) in neurons.0.iter_mut().zip(activations) {
        *neuron = activation.into();
    }
    neurons
}
