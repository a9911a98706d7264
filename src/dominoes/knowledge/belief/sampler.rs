//! Draws deals evenly from those that the rules allow, and weighs them by the choices seen.

use super::census::Census;
use super::habits::Profile;
use super::opponents::{Opponent, OpponentModel};
use super::puzzle::{Puzzle, Solution, each};
use super::world::World;
use crate::dominoes::game::{Hands, Lead, MAX_PLAYERS, Memo, Rng, Seat, TileSet, fast, key_of};
use crate::dominoes::knowledge::infoset::InfoSet;

const MAX_READINGS: usize = 1 << 14;
/// Stands in for zero at each seat, so that the weights always have a sum to divide by.
const IMPOSSIBLE: f64 = 1e-100;

/// What the runs that make a belief share.
pub(super) struct Sampler<'a> {
    pub(super) view: &'a InfoSet,
    /// What we made of each seat before this hand.
    pub(super) profiles: [Profile; MAX_PLAYERS],
    reads_choices: bool,
    /// What [`Self::read`] found of one seat's tiles, which come up again in many deals.
    readings: Memo<(Profile, f64)>,
    pub(super) puzzle: Puzzle,
    pub(super) census: Option<Census>,
    pub(super) is_complete: bool,
    pub(super) size: usize,
    pub(super) seed: u64,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(view: &'a InfoSet, reading: &OpponentModel, size: usize, seed: u64) -> Self {
        let mut profiles = reading.profiles(view);
        if !view.board.is_over() {
            profiles = profiles.map(|profile| profile.pruned());
        }
        let puzzle = Puzzle::new(view);
        let census = Census::take(&puzzle);
        let all = census.as_ref().map(Census::solutions).filter(|&all| all <= size as u128);
        let (is_complete, size) = (all.is_some(), all.map_or(size, |all| all as usize));
        let reads_choices = reading.opponent != Opponent::Unread;
        let readings = Memo::new(size.min(MAX_READINGS));
        Self { view, profiles, reads_choices, readings, puzzle, census, is_complete, size, seed }
    }

    /// Visits these solutions of a complete list, or else as many at random.
    pub(super) fn solutions(
        &self,
        numbers: std::ops::Range<usize>,
        rng: &mut Rng,
        visit: &mut dyn FnMut(&Solution),
    ) {
        // A prime above any complete size: stepping by it visits every deal, in a scattered
        // order, so that a listing cut short is still a fair sample.
        const SCATTER: u128 = 2_654_435_761;
        let (mut solution, mut homes) = (vec![TileSet::EMPTY; self.puzzle.room.len()], Vec::new());
        for number in numbers {
            if let Some(census) = &self.census {
                let rank = match self.is_complete {
                    true => number as u128 * SCATTER % census.solutions(),
                    false => rng.below_wide(census.solutions()),
                };
                census.write(&self.puzzle, rank, &mut solution);
            } else {
                let sweeps = if homes.is_empty() { 200 } else { 4 };
                if homes.is_empty() {
                    homes = self.puzzle.any_solution().expect("the view is possible");
                }
                self.puzzle.stir(&mut homes, sweeps * self.puzzle.tiles.len(), rng);
                self.puzzle.write(&homes, &mut solution);
            }
            visit(&solution);
        }
    }

    /// The world of a solution whose choices have been weighed.
    pub(super) fn world(&self, solution: &Solution, profiles: [Profile; MAX_PLAYERS], weight: f64) -> World {
        let view = self.view;
        let mut world = World { hands: Hands::default(), profiles, weight };
        world.hands[view.seat] = view.hand;
        for (cohort, &tiles) in self.puzzle.cohorts.iter().zip(solution) {
            world.hands[cohort.seat] |= tiles & view.board.unplayed;
        }
        let needs_double = view.lead == Lead::HighestDouble && view.board.is_bare();
        if needs_double && TileSet::from_iter(world.hands).doubles().is_empty() {
            // This deal would have been repeated.
            world.weight *= IMPOSSIBLE;
        }
        world
    }

    /// Whether a solution gives the lead to the seat that had it, where whole hands decide that.
    fn explains_the_lead(&self, solution: &Solution) -> bool {
        let view = self.view;
        view.evidence.leader.is_none_or(|leader| {
            let mut dealt = Hands::default();
            dealt[view.seat] = view.dealt;
            // The first cohorts are the deal.
            view.others().zip(solution).for_each(|(seat, &tiles)| dealt[seat] = tiles);
            view.lead.claimant(&dealt) == Some(leader)
        })
    }

    /// The seats that must be read again when the tiles of `seat` change, one bit each.
    pub(super) fn seats_bound_to(&self, seat: Seat) -> u8 {
        if self.view.evidence.leader.is_some() { u8::MAX } else { 1 << seat }
    }

    /// The habits of `seat` if the tiles lay so, and the chance of the choices that it made.
    pub(super) fn read(&self, seat: Seat, solution: &Solution) -> (Profile, f64) {
        let cohorts = self.puzzle.cohorts.iter().zip(solution).filter(|(cohort, _)| cohort.seat == seat);
        let key = cohorts.fold(seat as u64, |key, (_, tiles)| key_of((key, tiles)));
        let (profile, chance) = self.readings.recall(key, || self.read_choices(seat, solution));
        // The lead is weighed once, along with the choices of the last seat to be read.
        let is_ruled_out = self.view.others().last() == Some(seat) && !self.explains_the_lead(solution);
        (profile, if is_ruled_out { IMPOSSIBLE } else { chance })
    }

    fn read_choices(&self, seat: Seat, solution: &Solution) -> (Profile, f64) {
        fast(
            #[inline(always)]
            || {
                let (mut profile, mut chance) = (self.profiles[seat], 1.0);
                for seen in &self.view.evidence.plays {
                    let is_forced = seen.board.is_bare() && self.view.lead.is_by_rank();
                    if seen.board.turn == seat && self.reads_choices && !is_forced {
                        let mut hand = TileSet::from(seen.play.tile);
                        each(seen.received).for_each(|cohort| hand |= solution[cohort] & seen.board.unplayed);
                        chance = (chance * profile.observe(&seen.board, hand, seen.play)).max(IMPOSSIBLE);
                    }
                }
                (profile, chance)
            },
        )
    }
}
