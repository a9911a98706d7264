//! Samples as lists of rows, in the order that suits the cache.

use crate::chess::{Color, Role, Square};
use crate::nnue::{BIAS_ROW, KingBuckets, output_bucket};
use crate::sys::cpu::{CodePath, Cpu, dispatch};
use crate::training::sample::Sample;

/// The biases, and 32 pieces.
const MAX_ROWS: usize = 33;

/// Half of a sample: what one of its two perspectives sees.
#[derive(Clone, Copy, Default)]
pub(super) struct Half {
    pub(super) sample: u32,
    /// Which of the output rows weighs its neurons.
    pub(super) output_row: u16,
    row_count: u16,
}

/// Halves sorted by king bucket, so that one bucket's rows stay in the cache, and then by their
/// number of rows, so that the processor foresees where each loop ends.
#[derive(Default)]
pub(super) struct Batch {
    samples: Vec<Sample>,
    halves: Vec<Half>,
    /// The rows of each half in turn.
    rows: Vec<u16>,
    /// For each bucket, and once more at the end: its first half and its first row.
    starts: Vec<(usize, usize)>,
}

impl Batch {
    pub(super) fn fill(&mut self, samples: Vec<Sample>, buckets: &KingBuckets) {
        dispatch!(CodePath::chosen(), |cpu| cpu.run(
            #[inline(always)]
            || self.sort_in(&samples, buckets)
        ));
        self.samples = samples;
    }

    /// A counting sort.
    #[inline(always)]
    fn sort_in(&mut self, samples: &[Sample], buckets: &KingBuckets) {
        let mut counts = vec![[0; MAX_ROWS + 1]; buckets.count()];
        let mut perspectives = Vec::with_capacity(samples.len());
        for sample in samples {
            let mut kings = [Square::new(0); 3];
            for (piece, square) in sample.pieces() {
                kings[if piece.role() == Role::King { piece.color().index() } else { 2 }] = square;
            }
            let pair = [sample.turn(), !sample.turn()]
                .map(|color: Color| buckets.perspective(color, kings[color.index()]));
            pair.iter().for_each(|perspective| counts[perspective.bucket()][sample.piece_count() + 1] += 1);
            perspectives.push(pair);
        }

        let (mut places, mut end) = (vec![[(0, 0); MAX_ROWS + 1]; counts.len()], (0, 0));
        self.starts.clear();
        for (places, counts) in places.iter_mut().zip(counts) {
            self.starts.push(end);
            for (row_count, halves) in counts.into_iter().enumerate() {
                places[row_count] = end;
                end = (end.0 + halves, end.1 + halves * row_count);
            }
        }
        self.starts.push(end);
        self.halves.resize(end.0, Half::default());
        self.rows.resize(end.1, 0);

        for (index, (sample, pair)) in samples.iter().zip(perspectives).enumerate() {
            let row_count = sample.piece_count() + 1;
            let firsts = [0, 1].map(|side| {
                let place = &mut places[pair[side].bucket()][row_count];
                let (half, first) = std::mem::replace(place, (place.0 + 1, place.1 + row_count));
                let output_row = (2 * output_bucket(row_count - 1) + side) as u16;
                self.halves[half] = Half { sample: index as u32, output_row, row_count: row_count as u16 };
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

    /// The halves of one king bucket, each with its number in the batch and its rows.
    #[inline(always)]
    pub(super) fn bucket(&self, bucket: usize) -> impl Iterator<Item = (usize, Half, &[u16])> {
        let ((first, first_row), (end, _)) = (self.starts[bucket], self.starts[bucket + 1]);
        let mut later_rows = &self.rows[first_row..];
        (first..end).zip(&self.halves[first..end]).map(move |(number, &half)| {
            let rows;
            (rows, later_rows) = later_rows.split_at(half.row_count.into());
            (number, half, rows)
        })
    }
}
