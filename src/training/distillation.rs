//! Knowledge distillation as a stream: fresh games, a teacher's scores for them, and a buffer that
//! the trainer passes over a few times before it is filled anew.

use std::cmp::Ordering;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::openings::{Books, random_ending};
use super::sample::Sample;
use super::self_play::{Recipe, play_game};
use super::teacher::{StockfishEvaluator, StockfishNetwork};
use crate::chess::Position;
use crate::engine::Engine;
use crate::lookup::Tablebase;
use crate::nnue::Network;

#[derive(Clone, Copy)]
enum Start {
    Opening,
    Ending,
}

const fn recipe(depth: u32, branches: u32, random_moves: u32, handicap: u32, resign: i32) -> Recipe {
    Recipe { depth, branches, random_moves, handicap, resign }
}

/// The games of one sitting, with how many there are of each kind. Deeper games cost more a move,
/// so more side lines are taken from them.
const SITTING: [(usize, Start, Recipe); 4] = [
    (9, Start::Opening, recipe(1, 4, 1, 25, 500)),
    (3, Start::Opening, recipe(2, 6, 1, 20, 500)),
    // Played on to the mate, for lopsided positions.
    (1, Start::Opening, recipe(1, 2, 4, 0, i32::MAX)),
    (3, Start::Ending, recipe(1, 2, 2, 10, 1000)),
];
/// Few sittings give more samples than this, so sizing the work by it wastes few.
const SAMPLES_PER_SITTING: usize = 12_000;
/// The least that a tablebase win is labelled. Above it the teacher says how near the win is.
const TABLEBASE_WIN: i32 = 600;

/// The same games are held out of every run, so that their losses compare.
const HELD_OUT_STREAM: u64 = u64::MAX;
/// Over two thousand games.
const MAX_HELD_OUT: usize = 1 << 20;
/// The samples of a game are much alike, so only one in this many is held out.
const HELD_OUT_STRIDE: usize = 4;

/// An endless source of labelled positions.
pub(crate) struct Source {
    books: Books,
    tablebase: Option<Arc<Tablebase>>,
    /// A player and a teacher for each thread.
    desks: Vec<Mutex<(Engine, StockfishEvaluator)>>,
}

impl Source {
    pub(crate) fn new(
        books: Books,
        player: &Arc<Network>,
        teacher: &Arc<StockfishNetwork>,
        tablebase: Option<Arc<Tablebase>>,
    ) -> io::Result<Self> {
        let desk = |mut engine: Engine| {
            engine.set_network(player.clone());
            Mutex::new((engine, StockfishEvaluator::new(teacher.clone())))
        };
        let desks = Engine::batch(rayon::current_num_threads(), 1)?.into_iter().map(desk).collect();
        Ok(Self { books, tablebase, desks })
    }

    /// Samples of games that no round plays, in proportion to a buffer of `buffer_len`.
    pub(crate) fn held_out(&self, buffer_len: usize) -> Vec<Sample> {
        let mut samples = bytemuck::zeroed_vec(buffer_len.div_ceil(4).min(MAX_HELD_OUT));
        self.fill_from(HELD_OUT_STREAM, &mut samples, |_| {});
        samples.into_iter().step_by(HELD_OUT_STRIDE).collect()
    }

    /// Fills `buffer` with the samples of one round. They depend on `seed` and `round` alone.
    pub(crate) fn fill(&self, seed: u64, round: u64, buffer: &mut [Sample], progress: impl FnMut(usize)) {
        self.fill_from(scrambled(scrambled(seed) ^ round), buffer, progress);
    }

    fn fill_from(&self, stream: u64, mut buffer: &mut [Sample], mut progress: impl FnMut(usize)) {
        let mut first = 0;
        while !buffer.is_empty() {
            let wave = (buffer.len() / SAMPLES_PER_SITTING).clamp(1, 128 * self.desks.len()) as u64;
            let numbers = (first..first + wave).into_par_iter();
            let sittings: Vec<_> = numbers.map(|number| self.sitting(stream.wrapping_add(number))).collect();
            for samples in sittings {
                let (filled, rest) = buffer.split_at_mut(samples.len().min(buffer.len()));
                filled.copy_from_slice(&samples[..filled.len()]);
                progress(filled.len());
                buffer = rest;
            }
            first += wave;
        }
    }

    fn sitting(&self, seed: u64) -> Vec<Sample> {
        let desk = &self.desks[rayon::current_thread_index().unwrap_or(0) % self.desks.len()];
        let (engine, teacher) = &mut *desk.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut random, mut positions) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        engine.clear();
        for (games, start, recipe) in SITTING {
            for _ in 0..games {
                let start = match start {
                    Start::Opening => self.books.opening(&mut random),
                    Start::Ending => random_ending(&mut random),
                };
                play_game(engine, start, &recipe, &mut random, |seen| positions.push(seen.position));
            }
        }
        // Labelling comes after all the games, so that the two networks take turns in the cache.
        positions.iter().filter_map(|position| Sample::new(position, self.label(teacher, position))).collect()
    }

    fn label(&self, teacher: &mut StockfishEvaluator, position: &Position) -> i32 {
        let opinion = teacher.centipawns(position);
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
