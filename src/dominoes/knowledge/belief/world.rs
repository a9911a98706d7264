//! Deals among those that are possible, and their weights.

use super::habits::Profile;
use crate::dominoes::game::{Hands, MAX_PLAYERS, Rng};

/// One way that the hidden tiles may lie.
#[derive(Clone)]
pub(crate) struct World {
    pub(crate) hands: Hands,
    /// What each player's habits would be, if these are the hands.
    pub(crate) profiles: [Profile; MAX_PLAYERS],
    pub(crate) weight: f64,
}

/// Worlds that were made together, and apart from all others.
pub(super) struct Run {
    pub(super) worlds: Vec<World>,
    /// How many independent deals they are worth.
    pub(super) size: f64,
}

/// The worlds of many runs.
pub(super) struct Pool {
    pub(super) worlds: Vec<World>,
    /// The weight and the size of each run.
    runs: Vec<(f64, f64)>,
}

impl Pool {
    pub(super) fn with_capacity(worlds: usize) -> Self {
        Self { worlds: Vec::with_capacity(worlds), runs: Vec::new() }
    }

    pub(super) fn add(&mut self, run: Run) {
        self.runs.push((run.worlds.iter().map(|world| world.weight).sum(), run.size));
        self.worlds.extend(run.worlds);
    }

    /// How many independent deals they are worth.
    pub(super) fn size(&self) -> f64 {
        let total: f64 = self.runs.iter().map(|(weight, _)| weight).sum();
        1.0 / self.runs.iter().map(|(weight, size)| (weight / total).powi(2) / size).sum::<f64>()
    }
}

/// Systematic resampling: as many indices as there are `weights`, in order, and in proportion to those.
pub(super) fn resampled(weights: &[f64], rng: &mut Rng) -> Vec<usize> {
    let (gap, offset) = (weights.iter().sum::<f64>() / weights.len() as f64, rng.unit());
    let (mut index, mut so_far) = (0, weights[0]);
    let parent = |number: usize| {
        while so_far < (number as f64 + offset) * gap && index + 1 < weights.len() {
            index += 1;
            so_far += weights[index];
        }
        index
    };
    (0..weights.len()).map(parent).collect()
}

/// Kish's effective sample size: how many samples of equal weight these are worth.
pub(super) fn kish_size(weights: impl Iterator<Item = f64> + Clone) -> f64 {
    let total: f64 = weights.clone().sum();
    1.0 / weights.map(|weight| (weight / total).powi(2)).sum::<f64>()
}
