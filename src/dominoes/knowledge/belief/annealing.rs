//! Sequential Monte Carlo with tempering, for long hands in which few deals explain the choices.
//!
//! Particles start as even deals. The likelihood of the choices is brought in by powers from 0 to
//! 1, each as large as leaves the particles diverse. After each, they are resampled and moved by
//! Metropolis steps that exchange a few tiles. A run is weighted by its estimate of the evidence.

use super::habits::Profile;
use super::puzzle::Solution;
use super::sampler::Sampler;
use super::world::{Run, World, kish_size, resampled};
use crate::dominoes::game::{MAX_PLAYERS, Rng, TileSet};
use crate::dominoes::knowledge::infoset::InfoSet;

pub(super) const WORLDS_PER_RUN: usize = 512;
const PARTICLES: usize = 64;
/// The share of the particles that each rise in the power leaves effective.
const SURVIVORS: f64 = 0.4;
const MAX_RISES: usize = 16;
/// Metropolis steps after each rise, and between the worlds that a particle gives at the end.
const STEPS_PER_RISE: usize = 8;
const STEPS_PER_WORLD: usize = 2;

#[derive(Clone)]
struct Particle {
    /// The cohort of each tile of the puzzle.
    homes: Vec<usize>,
    solution: Vec<TileSet>,
    /// For each seat, its habits and the logarithm of the chance of its choices.
    readings: [(Profile, f64); MAX_PLAYERS],
}

impl Particle {
    fn new(sampler: &Sampler, solution: &Solution) -> Self {
        let home = |&(tile, _): &(_, _)| {
            solution.iter().position(|cohort| cohort.contains(tile)).unwrap_or_default()
        };
        let readings = std::array::from_fn(|seat| sampler.read(seat, solution))
            .map(|(habits, chance)| (habits, chance.ln()));
        Self { homes: sampler.puzzle.tiles.iter().map(home).collect(), solution: solution.to_vec(), readings }
    }

    fn log_likelihood(&self) -> f64 {
        self.readings.iter().map(|(_, log)| log).sum()
    }

    /// Metropolis steps under the likelihood raised to `power`.
    fn wander(&mut self, sampler: &Sampler, steps: usize, power: f64, spare: &mut Self, rng: &mut Rng) {
        let puzzle = &sampler.puzzle;
        for _ in 0..steps {
            spare.homes.clone_from(&self.homes);
            puzzle.stir(&mut spare.homes, 3, rng);
            if spare.homes == self.homes {
                continue;
            }
            puzzle.write(&spare.homes, &mut spare.solution);
            spare.readings = self.readings;
            let changed = puzzle.cohorts.iter().zip(spare.solution.iter().zip(&self.solution));
            let seats = changed
                .filter(|(_, (new, old))| new != old)
                .fold(0, |seats, (cohort, _)| seats | sampler.seats_bound_to(cohort.seat));
            for seat in (0..MAX_PLAYERS).filter(|seat| seats >> seat & 1 == 1) {
                let (habits, chance) = sampler.read(seat, &spare.solution);
                spare.readings[seat] = (habits, chance.ln());
            }
            if rng.unit().ln() < power * (spare.log_likelihood() - self.log_likelihood()) {
                std::mem::swap(self, spare);
            }
        }
    }
}

/// The worlds of one run, starting with number `first`.
pub(super) fn run(sampler: &Sampler, first: usize) -> Run {
    let (mut rng, mut particles) = (Rng::new(!sampler.seed, first as u64), Vec::new());
    sampler
        .solutions(0..PARTICLES, &mut rng, &mut |solution| particles.push(Particle::new(sampler, solution)));
    let (mut spare, mut left, mut evidence) = (particles[0].clone(), 1.0, 1.0);
    for rises in 1..=MAX_RISES {
        let logs: Vec<_> = particles.iter().map(Particle::log_likelihood).collect();
        let weights = |rise: f64| logs.iter().map(move |log| (rise * log).exp());
        let mut rise: f64 = left;
        while rises < MAX_RISES && kish_size(weights(rise)) < SURVIVORS * PARTICLES as f64 {
            rise *= 0.8;
        }
        left -= rise;
        let weights: Vec<_> = weights(rise).collect();
        evidence *= weights.iter().sum::<f64>() / PARTICLES as f64;
        particles =
            resampled(&weights, &mut rng).into_iter().map(|parent| particles[parent].clone()).collect();
        for particle in &mut particles {
            particle.wander(sampler, STEPS_PER_RISE, 1.0 - left, &mut spare, &mut rng);
        }
        if left == 0.0 {
            break;
        }
    }
    let world = |number: usize| {
        let particle = &mut particles[number % PARTICLES];
        particle.wander(sampler, STEPS_PER_WORLD, 1.0, &mut spare, &mut rng);
        let profiles = particle.readings.map(|(habits, _)| habits);
        sampler.world(&particle.solution, profiles, evidence)
    };
    let worlds = (0..WORLDS_PER_RUN.min(sampler.size - first)).map(world).collect();
    Run { worlds, size: SURVIVORS * PARTICLES as f64 }
}

/// How many independent deals the runs are worth, from how far they disagree on where tiles are.
pub(super) fn effective_size(view: &InfoSet, worlds: &[World]) -> f64 {
    let total: f64 = worlds.iter().map(|world| world.weight).sum();
    let runs = || worlds.chunks(WORLDS_PER_RUN).map(|run| (run, run[0].weight * run.len() as f64 / total));
    let effective_runs = kish_size(runs().map(|(_, share)| share));
    let (mut variance, mut disagreement) = (0.0, 0.0);
    for (seat, tile) in view.others().flat_map(|seat| view.unseen().into_iter().map(move |tile| (seat, tile)))
    {
        let chance = |run: &[World]| {
            run.iter().filter(|world| world.hands[seat].contains(tile)).count() as f64 / run.len() as f64
        };
        let chances: Vec<_> = runs().map(|(run, share)| (chance(run), share)).collect();
        let mean: f64 = chances.iter().map(|(chance, share)| chance * share).sum();
        variance += mean * (1.0 - mean);
        disagreement += chances.iter().map(|(chance, share)| share * (chance - mean).powi(2)).sum::<f64>();
    }
    // A lone run has nothing to be compared with.
    let size = if effective_runs < 1.5 {
        SURVIVORS * PARTICLES as f64
    } else {
        (effective_runs - 1.0) * variance / disagreement
    };
    size.min(worlds.len() as f64).max(1.0)
}
