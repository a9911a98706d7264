//! Samples as lists of rows, in the order that suits the cache.

use std::ops::Range;

use crate::chess::{Color, Position, Role, Square};
use crate::nnue::{BIAS_ROW, KingBuckets, for_each_tactic, output_bucket};
use crate::sys::cpu::on_chosen_path;
use crate::sys::simd::Simd;
use crate::training::sample::Sample;

/// The biases, and 32 pieces.
const MAX_ROWS: usize = 33;

/// Half of a sample: what one of its two perspectives sees.
#[derive(Clone, Copy, Default)]
pub(super) struct Half {
    pub(super) sample: u32,
    first_row: u32,
    row_count: u16,
    /// Which of the output rows weighs its neurons.
    pub(super) output_row: u16,
}

/// Halves sorted by king bucket, so that one bucket's rows stay in the cache, then by their number of
/// rows, so that the processor foresees where each loop ends, and then by side, so that neighbours
/// share an output row.
#[derive(Default)]
pub(super) struct Batch {
    samples: Vec<Sample>,
    halves: Vec<Half>,
    /// For each sample, the numbers of its mover's half and of the other.
    places: Vec<[u32; 2]>,
    /// The rows of each half in turn.
    rows: Vec<u16>,
    /// The halves of each king bucket.
    buckets: Vec<Range<usize>>,
    /// The tactical inputs of each sample in turn, and where each sample's lie.
    tactics: Vec<u16>,
    tactics_by_sample: Vec<Range<usize>>,
}

impl Batch {
    pub(super) fn fill(&mut self, samples: Vec<Sample>, buckets: &KingBuckets, has_head: bool) {
        on_chosen_path!(|_cpu| self.sort_in(&samples, buckets));
        self.samples = samples;
        if has_head {
            on_chosen_path!(|cpu| self.list_tactics(cpu));
        }
    }

    #[inline(always)]
    fn list_tactics(&mut self, cpu: impl Simd) {
        self.tactics.clear();
        self.tactics_by_sample.clear();
        for sample in &self.samples {
            let (first, board) = (self.tactics.len(), Position::unchecked(sample.turn(), sample.pieces()));
            for_each_tactic(
                cpu,
                &board,
                #[inline(always)]
                |input| self.tactics.push(input as u16),
            );
            self.tactics_by_sample.push(first..self.tactics.len());
        }
    }

    /// A counting sort.
    #[inline(always)]
    fn sort_in(&mut self, samples: &[Sample], buckets: &KingBuckets) {
        let mut counts = vec![[[0; 2]; MAX_ROWS + 1]; buckets.count()];
        let mut perspectives = Vec::with_capacity(samples.len());
        for sample in samples {
            let mut kings = [Square::new(0); 3];
            for (piece, square) in sample.pieces() {
                kings[if piece.role() == Role::King { piece.color().index() } else { 2 }] = square;
            }
            let pair = [sample.turn(), !sample.turn()]
                .map(|color: Color| buckets.perspective(color, kings[color.index()]));
            for (side, perspective) in pair.iter().enumerate() {
                counts[perspective.bucket()][sample.piece_count() + 1][side] += 1;
            }
            perspectives.push(pair);
        }

        // Where the next half of each kind goes, and its rows.
        let (mut next, mut end) = (vec![[[(0, 0); 2]; MAX_ROWS + 1]; counts.len()], (0, 0));
        self.buckets.clear();
        for (next, counts) in next.iter_mut().zip(counts) {
            let first = end.0;
            for (row_count, sides) in counts.into_iter().enumerate() {
                for (side, halves) in sides.into_iter().enumerate() {
                    next[row_count][side] = end;
                    end = (end.0 + halves, end.1 + halves * row_count);
                }
            }
            self.buckets.push(first..end.0);
        }
        self.halves.resize(end.0, Half::default());
        self.places.resize(samples.len(), [0; 2]);
        self.rows.resize(end.1, 0);

        for (index, (sample, pair)) in samples.iter().zip(perspectives).enumerate() {
            let row_count = sample.piece_count() + 1;
            let firsts = [0, 1].map(|side| {
                let next = &mut next[pair[side].bucket()][row_count][side];
                let (half, first) = std::mem::replace(next, (next.0 + 1, next.1 + row_count));
                self.halves[half] = Half {
                    sample: index as u32,
                    first_row: first as u32,
                    row_count: row_count as u16,
                    output_row: (2 * output_bucket(row_count - 1) + side) as u16,
                };
                self.places[index][side] = half as u32;
                self.rows[first] = BIAS_ROW as u16;
                first + 1
            });
            for (offset, (piece, square)) in sample.pieces().enumerate() {
                self.rows[firsts[0] + offset] = pair[0].row(piece, square) as u16;
                self.rows[firsts[1] + offset] = pair[1].row(piece, square) as u16;
            }
        }
    }

    pub(super) fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub(super) fn halves(&self) -> &[Half] {
        &self.halves
    }

    pub(super) fn places(&self) -> &[[u32; 2]] {
        &self.places
    }

    pub(super) fn buckets(&self) -> &[Range<usize>] {
        &self.buckets
    }

    #[inline(always)]
    pub(super) fn tactics(&self, sample: usize) -> &[u16] {
        &self.tactics[self.tactics_by_sample[sample].clone()]
    }

    /// The rows that `half` sums, within its king bucket.
    #[inline(always)]
    pub(super) fn rows(&self, half: &Half) -> &[u16] {
        &self.rows[half.first_row as usize..][..half.row_count.into()]
    }
}
