//! Scores: plain integers inside the search, and centipawns or mates outside it.

use std::fmt;

/// The longest line that the search follows.
pub(crate) const MAX_PLY: usize = 246;
pub(crate) const MAX_DEPTH: u32 = 240;

/// The search's units in a pawn of the network and its training data.
pub(crate) const UNITS_PER_PAWN: i32 = 250;
/// The units in what is shown as +1.00: the lead that wins half of Ivoire's games against itself.
pub(super) const WINNING_LEAD: i32 = 190;
/// The most centipawns that are shown without a proof. Larger opinions say no more.
const LARGEST_LEAD: i32 = 3000;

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

pub(crate) fn network_centipawns(units: i32) -> i32 {
    units * 100 / UNITS_PER_PAWN
}

/// From the centipawns of a [`Score`] to those of the network and its training data.
pub(crate) fn shown_to_network_centipawns(shown: i32) -> i32 {
    shown.saturating_mul(WINNING_LEAD) / UNITS_PER_PAWN
}

/// A verdict for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Hundredths of the lead that wins half of the games between equals.
    /// They end at 3,000, but a win that a tablebase proves is near 20,000.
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
            None => Self::Centipawns((units * 100 / WINNING_LEAD).clamp(-LARGEST_LEAD, LARGEST_LEAD)),
        }
    }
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
