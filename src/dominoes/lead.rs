//! Who opens a hand.

use super::outcome::Outcome;
use super::rules::{Preset, Rules, Seat};

/// Who opens a hand.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Lead {
    /// Whoever holds the highest double, with that tile.
    HighestDouble,
    /// This seat, with any tile.
    Seat(Seat),
    /// Not known, as in a record that starts in the middle of a `partners` match.
    Anyone,
}

impl Lead {
    /// The lead in the first hand of a match.
    pub(crate) fn first(rules: &Rules) -> Self {
        match rules.preset {
            Preset::Block => Self::Seat(0),
            Preset::House | Preset::Partners => Self::HighestDouble,
        }
    }

    /// The lead after a hand that `opener` began and in which `closer` played last.
    pub(crate) fn next(rules: &Rules, opener: Seat, closer: Seat, outcome: Outcome) -> Self {
        match outcome.winner {
            _ if rules.preset != Preset::Partners => Self::first(rules),
            None => Self::Seat(opener),
            Some(side) if side == rules.side_of(closer) => Self::Seat(closer),
            Some(_) => Self::Seat(rules.seat_after(closer)),
        }
    }
}
