//! Where the hidden tiles are: the posterior over deals, given all that one seat has seen.
//!
//! [`puzzle`] states what the rules allow, [`census`] lists or samples that evenly, and
//! [`habits`] weighs each deal by how well it explains the tiles that were chosen. Where few
//! deals explain them, [`annealing`] goes in search of those.

mod annealing;
mod census;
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
use sampler::{Sampler, WORLDS_PER_JOB};
pub(crate) use world::World;
use world::kish_size;

/// The most deals held at once: 15 MiB.
pub(crate) const MAX_WORLDS: usize = 1 << 16;
/// Deals are made in waves, between which the clock is read.
const WORLDS_PER_WAVE: usize = 1024;
/// Importance sampling has thinned out when its deals are worth less than this share of their number.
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
        let mut worlds = Vec::new();
        let grow = |worlds: &mut Vec<World>,
                    most: usize,
                    step: usize,
                    job: &(dyn Fn(usize) -> Vec<World> + Sync)| {
            while worlds.len() < most && (worlds.is_empty() || !hurry()) {
                let wave = worlds.len()..most.min(worlds.len() + WORLDS_PER_WAVE);
                let jobs: Vec<_> = wave.into_par_iter().step_by(step).map(job).collect();
                worlds.extend(jobs.into_iter().flatten());
            }
        };
        // A pilot tells whether plain importance sampling will do.
        let pilot = sampler.size.min(if sampler.is_complete { MAX_WORLDS } else { 4 * WORLDS_PER_JOB });
        grow(&mut worlds, pilot, WORLDS_PER_JOB, &|first| sampler.worlds(first));
        let is_thin = kish_size(worlds.iter().map(|world| world.weight)) < THIN * worlds.len() as f64;
        if is_thin && !sampler.is_complete {
            worlds.clear();
            grow(&mut worlds, sampler.size, annealing::WORLDS_PER_RUN, &|first| {
                annealing::run(&sampler, first)
            });
            let size = annealing::effective_size(view, &worlds);
            return Self::of(worlds, false, size);
        }
        grow(&mut worlds, sampler.size, WORLDS_PER_JOB, &|first| sampler.worlds(first));
        let is_complete = sampler.is_complete && worlds.len() == sampler.size;
        let size =
            if is_complete { f64::INFINITY } else { kish_size(worlds.iter().map(|world| world.weight)) };
        Self::of(worlds, is_complete, size)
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
