//! Playing at a person's level, by having a person's faults: looking only a little way ahead,
//! overlooking moves, and liking some ideas more than they deserve.
//!
//! It has a small search of its own, so the levels stay put as the main one grows stronger.

mod blind_spots;
mod principles;
#[cfg(feature = "terminal")]
mod repertoire;
mod thought;

pub(super) use thought::think;

use super::endgame::bare_king_score;
use crate::chess::Position;

/// How well the engine is to play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    /// Unless this is set, the rest is ignored.
    pub(crate) is_limited: bool,
    pub(crate) elo: u32,
    /// With a seed, the same game always gets the same move.
    pub(crate) seed: Option<u64>,
}

impl Default for Level {
    fn default() -> Self {
        Self { is_limited: false, elo: Self::DEFAULT_ELO, seed: None }
    }
}

/// What a player of some rating gets wrong.
#[derive(Clone, Copy)]
struct Faults {
    /// Positions looked at for each move.
    nodes: f64,
    /// The chance of overlooking an ordinary reply.
    oversight: f64,
    /// The most by which a move is misjudged, in centipawns.
    whim: f64,
    /// The most moves of an opening that are remembered.
    memory: f64,
}

/// The memory at [`Level::MIN_ELO`], and what each rung adds.
const MEMORY: (f64, f64) = (2.0, 1.2);
/// From this rating on, mating a bare king has been drilled: nothing is overlooked, and it gets these nodes.
const DRILLED: (u32, f64) = (1200, 5000.0);

const RUNG_ELO: u32 = 200;
/// The nodes, oversight and whim at [`Level::MIN_ELO`] and every [`RUNG_ELO`] above it.
/// `tools/analysis/levels.py` measures the steps between them.
const RUNGS: [[f64; 3]; 11] = [
    [19.0, 0.82, 450.0],
    [27.0, 0.63, 345.0],
    [40.0, 0.47, 265.0],
    [62.0, 0.35, 200.0],
    [100.0, 0.25, 151.0],
    [190.0, 0.17, 112.0],
    [350.0, 0.12, 81.0],
    [720.0, 0.069, 56.0],
    [1600.0, 0.038, 37.0],
    [3100.0, 0.021, 24.0],
    [5300.0, 0.011, 15.0],
];

impl Level {
    pub(crate) const DEFAULT_ELO: u32 = 1500;
    pub(crate) const MIN_ELO: u32 = 500;
    pub(crate) const MAX_ELO: u32 = Self::MIN_ELO + RUNG_ELO * (RUNGS.len() as u32 - 1);

    fn faults(self, position: &Position) -> Faults {
        let height =
            f64::from(self.elo.clamp(Self::MIN_ELO, Self::MAX_ELO) - Self::MIN_ELO) / f64::from(RUNG_ELO);
        let (below, above) = (RUNGS[height.floor() as usize], RUNGS[height.ceil() as usize]);
        let [nodes, oversight, whim] =
            [0, 1, 2].map(|index| below[index] + (above[index] - below[index]) * height.fract());
        let usual = Faults { nodes, oversight, whim, memory: MEMORY.0 + MEMORY.1 * height };
        if self.elo >= DRILLED.0 && bare_king_score(position).is_some_and(|score| score > 0) {
            return Faults { nodes: nodes.max(DRILLED.1), oversight: 0.0, ..usual };
        }
        usual
    }
}
