//! Scores: plain integers inside the search, and centipawns or mates outside it.

use std::fmt;

use crate::chess::Position;

/// The longest line that the search follows.
pub(crate) const MAX_PLY: usize = 246;
pub(crate) const MAX_DEPTH: u32 = 240;

/// The search's units in what is shown as +1.00.
pub(crate) const UNITS_PER_PAWN: i32 = 250;

/// Mate on the board. Each ply until then takes one off.
pub(super) const MATE: i32 = 32_000;
pub(super) const INFINITE: i32 = MATE + 1;
const LONGEST_MATE: i32 = MATE - MAX_PLY as i32;
/// A tablebase win at the root. It shrinks with distance as mates do.
pub(super) const TABLEBASE_WIN: i32 = LONGEST_MATE - 1;
/// The largest score that is an opinion and not a proof.
pub(super) const MAX_EVAL: i32 = TABLEBASE_WIN - MAX_PLY as i32 - 1;

#[inline(always)]
pub(super) fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

#[inline(always)]
pub(super) fn is_win(score: i32) -> bool {
    score > MAX_EVAL
}

#[inline(always)]
pub(super) fn is_loss(score: i32) -> bool {
    score < -MAX_EVAL
}

#[inline(always)]
pub(super) fn is_decisive(score: i32) -> bool {
    score.abs() > MAX_EVAL
}

/// Plies until either side is mated, if the score says so.
pub(super) fn plies_to_mate(score: i32) -> Option<usize> {
    (score.abs() >= LONGEST_MATE).then(|| (MATE - score.abs()) as usize)
}

pub(crate) fn centipawns(units: i32) -> i32 {
    units * 100 / UNITS_PER_PAWN
}

/// A verdict for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Hundredths of a pawn. A win that a tablebase proves is near 20,000.
    Centipawns(i32),
    /// Moves until mate: negative when the side to move is the one mated, and 0 when it is now.
    Mate(i32),
}

impl Score {
    pub(super) fn from_units(units: i32) -> Self {
        match plies_to_mate(units) {
            Some(plies) => Self::Mate(units.signum() * plies.div_ceil(2) as i32),
            None if is_decisive(units) => {
                Self::Centipawns(units.signum() * (20_000 - (TABLEBASE_WIN - units.abs())))
            }
            None => Self::Centipawns(centipawns(units)),
        }
    }

    /// The chances in a game between equals from `position`.
    pub fn wdl(self, position: &Position) -> Wdl {
        let (win, loss) = match self {
            Self::Mate(moves) if moves > 0 => (1000, 0),
            Self::Mate(_) => (0, 1000),
            Self::Centipawns(score) => (wins_per_mille(score, position), wins_per_mille(-score, position)),
        };
        Wdl { win, draw: 1000 - win - loss, loss }
    }
}

/// A logistic curve through one half at +1.00, which is flatter the more pieces remain.
fn wins_per_mille(centipawns: i32, position: &Position) -> u32 {
    let spread = 20.0 + 0.75 * position.occupied().len() as f64;
    (1000.0 / (1.0 + (f64::from(100 - centipawns) / spread).exp())).round() as u32
}

/// As UCI writes it: `cp 31` or `mate -2`.
impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Centipawns(score) => write!(out, "cp {score}"),
            Self::Mate(moves) => write!(out, "mate {moves}"),
        }
    }
}

/// Wins, draws and losses in a thousand games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wdl {
    pub win: u32,
    pub draw: u32,
    pub loss: u32,
}
