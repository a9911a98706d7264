//! The chance that each unseen tile is in each hand.

use super::budget::Budget;
use crate::dominoes::game::{MAX_PLAYERS, Rng, Seat, Tile};
use crate::dominoes::knowledge::{Belief, InfoSet, MAX_WORLDS, OpponentModel, Profile};

/// A million deals give each chance to about a tenth of a percent.
const MAX_ROUNDS: u64 = 16;

pub(crate) struct TileOdds {
    /// Each unseen tile, and its chance of being at each seat. The rest is the boneyard's.
    chances: Vec<(Tile, [f64; MAX_PLAYERS])>,
    /// What this hand and the earlier ones say of each other seat.
    pub(crate) profiles: Vec<(Seat, Profile)>,
    /// Whether every possible deal was weighed, rather than a sample.
    pub(crate) is_exact: bool,
}

impl TileOdds {
    /// The chance that a seat holds `tile`, or for `None` that it is in the boneyard.
    pub(crate) fn chance(&self, holder: Option<Seat>, tile: Tile) -> f64 {
        let Some((_, chances)) = self.chances.iter().find(|(unseen, _)| *unseen == tile) else {
            return 0.0;
        };
        let chance = holder.map_or(1.0 - chances.iter().sum::<f64>(), |seat| chances[seat]);
        // Rounding errors in the sums must not blur a certainty.
        ((chance * 1e9).round() / 1e9).abs()
    }

    pub(super) fn find(view: &InfoSet, reading: &OpponentModel, budget: &Budget, seed: u64) -> Self {
        let mut rng = Rng::new(seed, 1);
        let hurry = || budget.spent() >= 1.0;
        let mut found = Self {
            chances: view.unseen().into_iter().map(|tile| (tile, [0.0; MAX_PLAYERS])).collect(),
            profiles: Vec::new(),
            is_exact: false,
        };
        let mut deals = 0.0;
        for _ in 0..budget.samples.div_ceil(MAX_WORLDS as u64).clamp(1, MAX_ROUNDS) {
            let belief = Belief::new(view, reading, MAX_WORLDS, rng.seed(), hurry);
            if deals == 0.0 {
                found.profiles = view.others().map(|seat| (seat, belief.profile(seat))).collect();
                found.is_exact = belief.is_complete;
            }
            deals += belief.worlds.len() as f64;
            let (share, chance) = (belief.worlds.len() as f64 / deals, belief.chances());
            for (tile, chances) in &mut found.chances {
                for seat in view.others() {
                    chances[seat] += share * (chance(seat, *tile) - chances[seat]);
                }
            }
            if found.is_exact || hurry() {
                break;
            }
        }
        found
    }
}
