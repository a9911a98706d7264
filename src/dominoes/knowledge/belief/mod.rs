//! Where the hidden tiles are: the posterior over deals, given all that one seat has seen.
//!
//! [`puzzle`] states what the rules allow, [`census`] lists or samples that evenly, and
//! [`filter`] weighs each deal by how well the players' [`habits`] explain the tiles that were chosen.
//! Where few deals explain them, [`annealing`] goes in search of those.

mod annealing;
mod census;
mod filter;
mod habits;
mod learning;
mod opponents;
mod puzzle;
mod sampler;
#[cfg(test)]
mod tests;
mod world;

use rayon::prelude::*;

use super::infoset::InfoSet;
use crate::dominoes::game::{MAX_PLAYERS, MAX_TILES, Seat, Tile};
pub(crate) use habits::{PlayOutPlayers, Profile};
pub use opponents::Opponent;
pub(crate) use opponents::OpponentModel;
use puzzle::Puzzle;
use sampler::Sampler;
pub(crate) use world::World;
use world::{Pool, Run};

/// The most deals held at once: 15 MiB.
pub(crate) const MAX_WORLDS: usize = 1 << 16;
/// Deals are made in waves, between which the clock is read. Each adds a quarter, but no more runs than this.
const RUNS_PER_WAVE: usize = 16;
/// So many deals tell whether the filter will do.
const PILOT: usize = 512;
/// The filter has thinned out when its deals are worth less than this share of their number.
const THIN: f64 = 0.04;

/// Whether any deal agrees with all that `view` has seen.
pub(crate) fn is_possible(view: &InfoSet) -> bool {
    Puzzle::new(view).any_solution().is_some()
}

/// Weighted deals that stand for the posterior.
pub(crate) struct Belief {
    /// Their weights add up to 1.
    pub(crate) worlds: Vec<World>,
    /// Whether they are all the possible deals, rather than a sample.
    pub(crate) is_complete: bool,
    /// How many independent deals they are worth.
    pub(crate) effective_size: f64,
    running_weights: Vec<f64>,
}

impl Belief {
    /// Every possible deal if there are at most `size`, and otherwise a sample of `size`, cut
    /// short if `hurry` says so. The view must be [possible](is_possible).
    pub(crate) fn new(
        view: &InfoSet,
        reading: &OpponentModel,
        size: usize,
        seed: u64,
        hurry: impl Fn() -> bool,
    ) -> Self {
        let sampler = Sampler::new(view, reading, size.clamp(1, MAX_WORLDS), seed);
        let grow = |pool: &mut Pool, most: usize, step: usize, run: fn(&Sampler, usize) -> Run| {
            while pool.worlds.len() < most && (pool.worlds.is_empty() || !hurry()) {
                let made = pool.worlds.len();
                let wave = made..most.min(made + (made / 4).clamp(step, RUNS_PER_WAVE * step));
                let runs: Vec<_> =
                    wave.into_par_iter().step_by(step).map(|first| run(&sampler, first)).collect();
                runs.into_iter().for_each(|run| pool.add(run));
            }
        };
        let mut pool = Pool::with_capacity(sampler.size);
        grow(&mut pool, sampler.size.min(PILOT), filter::WORLDS_PER_RUN, filter::run);
        if !sampler.is_complete && pool.size() < THIN * pool.worlds.len() as f64 {
            pool = Pool::with_capacity(sampler.size);
            grow(&mut pool, sampler.size, annealing::WORLDS_PER_RUN, annealing::run);
            let size = annealing::effective_size(view, &pool.worlds);
            return Self::of(pool.worlds, false, size);
        }
        grow(&mut pool, sampler.size, filter::WORLDS_PER_RUN, filter::run);
        let is_complete = sampler.is_complete && pool.worlds.len() == sampler.size;
        let size = if is_complete { f64::INFINITY } else { pool.size() };
        Self::of(pool.worlds, is_complete, size)
    }

    fn of(mut worlds: Vec<World>, is_complete: bool, effective_size: f64) -> Self {
        let total: f64 = worlds.iter().map(|world| world.weight).sum();
        let (mut running_weights, mut so_far) = (Vec::with_capacity(worlds.len()), 0.0);
        for world in &mut worlds {
            world.weight /= total;
            so_far += world.weight;
            running_weights.push(so_far);
        }
        Self { worlds, is_complete, effective_size, running_weights }
    }

    /// The world found a `fraction` of the way through the total weight.
    #[inline(always)]
    pub(crate) fn world_at(&self, fraction: f64) -> &World {
        let index = self.running_weights.partition_point(|&so_far| so_far <= fraction);
        &self.worlds[index.min(self.worlds.len() - 1)]
    }

    /// Gives the chance that a seat holds a tile.
    pub(crate) fn chances(&self) -> impl Fn(Seat, Tile) -> f64 + use<> {
        let mut chances = [[0.0; MAX_PLAYERS]; MAX_TILES];
        for world in &self.worlds {
            for (seat, hand) in world.hands.into_iter().enumerate() {
                hand.into_iter().for_each(|tile| chances[tile.index()][seat] += world.weight);
            }
        }
        move |seat, tile| chances[tile.index()][seat]
    }

    /// The habits of `seat`, over all the worlds.
    pub(crate) fn profile(&self, seat: Seat) -> Profile {
        let mut profile = Profile::ZERO;
        for world in &self.worlds {
            profile.add(&world.profiles[seat], world.weight as f32);
        }
        profile
    }
}
