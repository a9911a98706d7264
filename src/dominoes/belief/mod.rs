//! Where the hidden tiles are: the posterior over deals, given all that one seat has seen.
//!
//! [`puzzle`] states what the rules allow, [`census`] lists or samples that evenly, and
//! [`habits`] weighs each deal by how well it explains the tiles that were chosen.

mod census;
mod habits;
mod puzzle;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

use super::fast;
use super::infoset::InfoSet;
use super::lead::Lead;
use super::position::Hands;
use super::rng::Rng;
use super::rules::{MAX_PLAYERS, Seat};
use super::tile::{Tile, TileSet};
use census::Census;
pub(crate) use habits::{Opponent, OpponentModel, PlayOutPlayers, Profile};
use puzzle::{Puzzle, Solution, each};

/// The most deals held at once: 13 MiB.
pub(crate) const MAX_WORLDS: usize = 1 << 16;
const WORLDS_PER_JOB: usize = 128;
/// Deals are made in waves, between which the clock is read.
const WORLDS_PER_WAVE: usize = 8 * WORLDS_PER_JOB;
/// Enough to read a finished hand: once tiles are shown, little is left to guess.
const WORLDS_TO_LEARN: usize = 256;
/// Older hands than these have no say left in how we read a player.
const HANDS_REMEMBERED: usize = 50;

/// Whether any deal agrees with all that `view` has seen.
pub(crate) fn is_possible(view: &InfoSet) -> bool {
    Puzzle::new(view).any_solution().is_some()
}

/// One way that the hidden tiles may lie.
#[derive(Clone)]
pub(crate) struct World {
    pub(crate) hands: Hands,
    /// What each player's habits would be, if these are the hands.
    pub(crate) profiles: [Profile; MAX_PLAYERS],
    pub(crate) weight: f64,
}

/// Weighted deals that stand for the posterior.
pub(crate) struct Belief {
    /// Their weights add up to 1.
    pub(crate) worlds: Vec<World>,
    /// Whether they are all the possible deals, rather than a sample.
    pub(crate) is_complete: bool,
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
        let source = Source::new(view, reading, size.clamp(1, MAX_WORLDS), seed);
        let mut worlds = Vec::with_capacity(source.size);
        while worlds.len() < source.size && (worlds.is_empty() || !hurry()) {
            let wave = worlds.len()..source.size.min(worlds.len() + WORLDS_PER_WAVE);
            let job = |first: usize| {
                fast(
                    #[inline(always)]
                    || source.worlds(first),
                )
            };
            let jobs: Vec<_> = wave.into_par_iter().step_by(WORLDS_PER_JOB).map(job).collect();
            worlds.extend(jobs.into_iter().flatten());
        }
        let is_complete = source.is_complete && worlds.len() == source.size;
        let total: f64 = worlds.iter().map(|world| world.weight).sum();
        let (mut running_weights, mut so_far) = (Vec::with_capacity(worlds.len()), 0.0);
        for world in &mut worlds {
            world.weight /= total;
            so_far += world.weight;
            running_weights.push(so_far);
        }
        Self { worlds, is_complete, running_weights }
    }

    /// The world found a `fraction` of the way through the total weight.
    #[inline(always)]
    pub(crate) fn world_at(&self, fraction: f64) -> &World {
        let index = self.running_weights.partition_point(|&so_far| so_far <= fraction);
        &self.worlds[index.min(self.worlds.len() - 1)]
    }

    /// How many independent deals the worlds are worth.
    pub(crate) fn effective_size(&self) -> f64 {
        if self.is_complete {
            return f64::INFINITY;
        }
        1.0 / self.worlds.iter().map(|world| world.weight.powi(2)).sum::<f64>()
    }

    /// The chance that `seat` holds `tile`.
    pub(crate) fn chance(&self, seat: Seat, tile: Tile) -> f64 {
        let holding = self.worlds.iter().filter(|world| world.hands[seat].contains(tile));
        holding.fold(0.0, |sum, world| sum + world.weight)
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

impl OpponentModel {
    /// What the finished `hands` say of the other players.
    pub(crate) fn after<'a>(opponent: Opponent, hands: impl IntoIterator<Item = &'a InfoSet>) -> Self {
        let (mut reading, hands) = (Self::new(opponent), Vec::from_iter(hands));
        let forgotten = hands.len().saturating_sub(HANDS_REMEMBERED);
        hands[forgotten..].iter().for_each(|view| reading.learn(view));
        reading
    }

    /// Learns from a finished hand.
    pub(crate) fn learn(&mut self, view: &InfoSet) {
        if self.opponent == Opponent::Learn {
            let belief = Belief::new(view, self, WORLDS_TO_LEARN, 0, || false);
            view.others().for_each(|seat| self.revise(seat, &belief.profile(seat)));
        }
    }
}

/// Makes the worlds of a belief, in jobs that do not depend on each other.
struct Source<'a> {
    view: &'a InfoSet,
    reading: OpponentModel,
    puzzle: Puzzle,
    census: Option<Census>,
    is_complete: bool,
    size: usize,
    seed: u64,
}

impl<'a> Source<'a> {
    fn new(view: &'a InfoSet, reading: &OpponentModel, size: usize, seed: u64) -> Self {
        let mut reading = *reading;
        if !view.board.is_over() {
            reading.profiles = reading.profiles.map(|profile| profile.pruned());
        }
        let puzzle = Puzzle::new(view);
        let census = Census::take(&puzzle);
        let all = census.as_ref().map(Census::solutions).filter(|&all| all <= size as u128);
        let (is_complete, size) = (all.is_some(), all.map_or(size, |all| all as usize));
        Self { view, reading, puzzle, census, is_complete, size, seed }
    }

    /// One job's worlds, starting with number `first`.
    #[inline(always)]
    fn worlds(&self, first: usize) -> Vec<World> {
        // A prime above any complete size: stepping by it visits every deal, in a scattered
        // order, so that a listing cut short is still a fair sample.
        const SCATTER: u128 = 2_654_435_761;
        let mut rng = Rng::new(self.seed, first as u64);
        let mut solution = vec![TileSet::EMPTY; self.puzzle.room.len()];
        let mut homes = Vec::new();
        let mut worlds = Vec::with_capacity(WORLDS_PER_JOB);
        for number in first..self.size.min(first + WORLDS_PER_JOB) {
            if let Some(census) = &self.census {
                let rank = match self.is_complete {
                    true => number as u128 * SCATTER % census.solutions(),
                    false => rng.below_wide(census.solutions()),
                };
                census.write(&self.puzzle, rank, &mut solution);
            } else {
                let sweeps = if number == first { 200 } else { 4 };
                if number == first {
                    homes = self.puzzle.any_solution().expect("the view is possible");
                }
                self.puzzle.stir(&mut homes, sweeps * self.puzzle.tiles.len(), &mut rng);
                self.puzzle.write(&homes, &mut solution);
            }
            worlds.push(self.weigh(&solution));
        }
        worlds
    }

    /// The world of a solution, weighted by the chance of the choices that we saw.
    #[inline(always)]
    fn weigh(&self, solution: &Solution) -> World {
        /// Stands in for zero, so that the weights always have a sum to divide by.
        const IMPOSSIBLE: f64 = 1e-300;
        let view = self.view;
        let mut world = World { hands: Hands::default(), profiles: self.reading.profiles, weight: 1.0 };
        world.hands[view.seat] = view.hand;
        for (cohort, &tiles) in self.puzzle.cohorts.iter().zip(solution) {
            world.hands[cohort.seat] |= tiles & view.board.unplayed;
        }
        let by_rank = view.lead.is_by_rank();
        if view.lead == Lead::HighestDouble
            && view.board.is_bare()
            && world.hands.iter().all(|hand| hand.doubles().is_empty())
        {
            // This deal would have been repeated.
            world.weight = IMPOSSIBLE;
        }
        for seen in &view.evidence.plays {
            let (board, play) = (&seen.board, seen.play);
            if self.reading.opponent == Opponent::Unread || by_rank && board.is_bare() {
                continue;
            }
            let mut hand = TileSet::from(play.tile);
            for cohort in each(seen.received) {
                hand |= solution[cohort] & board.unplayed;
            }
            let chance = world.profiles[board.turn].observe(board, hand, play);
            world.weight = (world.weight * chance).max(IMPOSSIBLE);
        }
        world
    }
}

#[allow(dead_code)]
pub(crate) type Reading = OpponentModel;
