//! Mate hunting. Pruning by the evaluation hides sacrifices and zugzwangs, which is a fair price
//! while the result is open. Once it is not, only the mate is of interest, so the defender gets
//! no reverse futility or null move, and the attacker's checks are all searched.

use crate::chess::Color;

/// In the search's units, so that a new scale for shown scores changes no move.
const DECISIVE_LEAD: i32 = 1100;

/// A side's part in the hunt, for one iteration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MateRole {
    Neither,
    Attacker,
    Defender,
}

impl MateRole {
    /// For White and Black, given the root's score for the side whose `turn` it is.
    pub(super) fn both(score: i32, turn: Color) -> [Self; 2] {
        Color::BOTH.map(|side| match if side == turn { score } else { -score } {
            DECISIVE_LEAD.. => Self::Attacker,
            lead if lead <= -DECISIVE_LEAD => Self::Defender,
            _ => Self::Neither,
        })
    }
}
