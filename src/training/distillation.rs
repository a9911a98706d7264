//! Knowledge distillation as a stream: fresh games, a teacher's scores for them, and a buffer that
//! the trainer passes over a few times before it is filled anew.

use std::cmp::Ordering;
use std::sync::Arc;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::dataset::Dataset;
use super::openings::{Books, random_ending, searched_position, traded_down};
use super::sample::Sample;
use super::sparring::{Length, SparringPartner};
use super::teacher::{StockfishEvaluator, StockfishNetwork};
use crate::chess::Position;
use crate::lookup::Tablebase;
use crate::nnue::Network;

#[derive(Clone, Copy)]
enum Start {
    Opening,
    Ending,
    /// Any position of a searched game, if the source has such games.
    Searched,
    /// Such a position, with its pieces traded off.
    TradedDown,
}

const fn until_lead(winning_pawns: i32) -> Length {
    Length { plies: u32::MAX, winning_pawns }
}

/// A set of games: how many of each kind, their start, and their length.
const SET: [(usize, Start, Length); 5] = [
    (7, Start::Opening, until_lead(5)),
    // Played on, for lopsided positions.
    (1, Start::Opening, until_lead(40)),
    (2, Start::Ending, until_lead(10)),
    // Short, so that they stay like the games that they leave.
    (24, Start::Searched, Length { plies: 40, winning_pawns: 7 }),
    // Games seldom reach the simplest endings, but a search often does, and errors are largest there.
    (8, Start::TradedDown, Length { plies: 30, winning_pawns: 5 }),
];
/// Few sets give more samples than this, so sizing the work by it wastes few.
const SAMPLES_PER_SET: usize = 2600;
/// A sitting is labelled at once, and this many sets bring the teacher to each king's square often.
const SETS_PER_SITTING: usize = 25;
/// The least that a tablebase win is labelled. Above it the teacher says how near the win is.
const TABLEBASE_WIN: i32 = 600;

/// The same games are held out of every run, so that their losses compare.
const HELD_OUT_STREAM: u64 = u64::MAX;
/// About seven thousand games.
const MAX_HELD_OUT: usize = 1 << 19;

/// An endless source of labelled positions.
pub(crate) struct Source {
    pub(crate) books: Books,
    /// One file of searched games. They bring the fast player to every phase in good order.
    pub(crate) games: Option<Dataset>,
    pub(crate) player: Arc<Network>,
    pub(crate) teacher: Arc<StockfishNetwork>,
    pub(crate) tablebase: Option<Arc<Tablebase>>,
}

impl Source {
    /// Samples of games that no round plays, in proportion to a buffer of `buffer_len`.
    pub(crate) fn held_out(&self, buffer_len: usize) -> Vec<Sample> {
        let mut samples = bytemuck::zeroed_vec(buffer_len.div_ceil(4).min(MAX_HELD_OUT));
        // A network learns the searched games somewhat by heart, so these are held out too.
        let searched = self.games.as_ref().map(Dataset::held_out).unwrap_or_default();
        self.fill_from(HELD_OUT_STREAM, &searched, &mut samples, |_| {});
        samples
    }

    /// Fills `buffer` with the samples of one round. They depend on `seed` and `round` alone.
    pub(crate) fn fill(&self, seed: u64, round: u64, buffer: &mut [Sample], progress: impl FnMut(usize)) {
        let searched = self.games.as_ref().map(|games| games.training_parts()[0]).unwrap_or_default();
        self.fill_from(scrambled(scrambled(seed) ^ round), searched, buffer, progress);
    }

    fn fill_from(
        &self,
        stream: u64,
        searched: &[Sample],
        mut buffer: &mut [Sample],
        mut progress: impl FnMut(usize),
    ) {
        let (sets, mut first) = ((buffer.len() / SAMPLES_PER_SET).clamp(1, SETS_PER_SITTING), 0);
        while !buffer.is_empty() {
            let wave =
                (buffer.len() / (sets * SAMPLES_PER_SET)).clamp(1, 32 * rayon::current_num_threads()) as u64;
            let numbers = (first..first + wave).into_par_iter();
            let sittings: Vec<_> =
                numbers.map(|number| self.sitting(stream.wrapping_add(number), sets, searched)).collect();
            for samples in sittings {
                let (filled, rest) = buffer.split_at_mut(samples.len().min(buffer.len()));
                filled.copy_from_slice(&samples[..filled.len()]);
                progress(filled.len());
                buffer = rest;
            }
            first += wave;
        }
    }

    fn sitting(&self, seed: u64, sets: usize, searched: &[Sample]) -> Vec<Sample> {
        let (mut random, mut positions) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        let mut partner = SparringPartner::new(self.player.clone());
        for (games, start, length) in std::iter::repeat_n(SET, sets).flatten() {
            for _ in 0..games {
                let start = match start {
                    Start::Opening => Some(self.books.opening(&mut random)),
                    Start::Ending => Some(random_ending(&mut random)),
                    Start::Searched => searched_position(searched, &mut random),
                    Start::TradedDown => searched_position(searched, &mut random)
                        .and_then(|position| traded_down(&position, &mut random)),
                };
                if let Some(start) = start {
                    partner.play(start, length, &mut random, &mut positions);
                }
            }
        }
        let opinions = StockfishEvaluator::new(self.teacher.clone()).centipawns(&positions);
        let labelled = |(position, opinion)| Sample::new(position, self.label(position, opinion));
        positions.iter().zip(opinions).filter_map(labelled).collect()
    }

    fn label(&self, position: &Position, opinion: i32) -> i32 {
        let tablebase = self.tablebase.as_ref().filter(|tablebase| tablebase.covers(position));
        match tablebase.and_then(|tablebase| tablebase.wdl(position)).map(|result| result.outcome(true)) {
            Some(Ordering::Greater) => opinion.max(TABLEBASE_WIN),
            Some(Ordering::Less) => opinion.min(-TABLEBASE_WIN),
            Some(Ordering::Equal) => 0,
            None => opinion,
        }
    }
}

/// Sends neighbouring numbers far apart, so that streams of sittings do not overlap.
fn scrambled(number: u64) -> u64 {
    rand::RngCore::next_u64(&mut Xoshiro256PlusPlus::seed_from_u64(number))
}
