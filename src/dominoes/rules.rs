//! The three presets, and the settings on which tables differ.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::tile::{MAX_PIP, TileSet};

pub(crate) const MAX_PLAYERS: usize = 4;
const MAX_TARGET: u32 = 10_000;

/// A place at the table, counted from 0. Users count from 1.
pub(crate) type Seat = usize;
/// Those who score together: one seat, or two partners. A side has the number of its first seat.
pub(crate) type Side = usize;
/// The match score of each side.
pub(crate) type Scores = [u32; MAX_PLAYERS];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Preset {
    /// Drawing, and a layout that branches at every double.
    House,
    /// OpenSpiel's `python_block_dominoes`.
    Block,
    /// The `dominoes` package on PyPI.
    Partners,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Rules {
    pub(crate) preset: Preset,
    players: u8,
    pub(crate) max_pip: u8,
    pub(crate) hand: u8,
    /// The ends that an opening double leaves open.
    pub(crate) opener_sides: u8,
    /// The ends that a later double leaves open.
    pub(crate) double_sides: u8,
    pub(crate) target: u32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum RulesError {
    #[error("`{0}` is neither a preset (house, block, partners) nor a setting such as target=100")]
    UnknownWord(String),
    #[error("`{0}` is no setting: there are max-pip, hand, opener-sides, double-sides and target")]
    UnknownSetting(String),
    #[error("{name} must be {allowed}, not `{value}`")]
    BadValue { name: String, allowed: String, value: String },
    #[error("the {preset} rules are for {seats} players, not {players}")]
    Players { preset: &'static str, seats: &'static str, players: u32 },
    #[error("{players} hands of {hand} need more than the {tiles} tiles of the set: lower `hand`")]
    TooFewTiles { players: u8, hand: u8, tiles: usize },
}

impl Preset {
    const ALL: [Self; 3] = [Self::House, Self::Block, Self::Partners];

    fn name(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Block => "block",
            Self::Partners => "partners",
        }
    }

    pub(crate) fn rules(self) -> Rules {
        let (players, hand, opener_sides, double_sides, target) = match self {
            Self::House => (2, 5, 4, 3, 100),
            Self::Block => (2, 7, 2, 1, 100),
            Self::Partners => (4, 7, 2, 1, 200),
        };
        Rules { preset: self, players, max_pip: 6, hand, opener_sides, double_sides, target }
    }
}

impl Rules {
    #[inline(always)]
    pub(crate) fn players(&self) -> usize {
        self.players.into()
    }

    #[inline(always)]
    pub(crate) fn sides(&self) -> usize {
        match self.preset {
            Preset::Partners => 2,
            _ => self.players(),
        }
    }

    #[inline(always)]
    pub(crate) fn side_of(&self, seat: Seat) -> Side {
        match self.preset {
            Preset::Partners => seat % 2,
            _ => seat,
        }
    }

    #[inline(always)]
    pub(crate) fn seat_after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.players() { 0 } else { seat + 1 }
    }

    pub(crate) fn tiles(&self) -> TileSet {
        TileSet::full(self.max_pip)
    }

    /// The tiles that can be drawn after the deal.
    pub(crate) fn boneyard(&self) -> u8 {
        match self.preset {
            Preset::House => self.tiles().len() as u8 - self.players * self.hand,
            Preset::Block | Preset::Partners => 0,
        }
    }

    /// The side that has won the match, if any has.
    pub(crate) fn champion(&self, scores: &Scores) -> Option<Side> {
        (0..self.sides()).find(|&side| scores[side] >= self.target)
    }

    pub(crate) fn with_players(self, players: u32) -> Result<Self, RulesError> {
        let (allowed, seats) = match self.preset {
            Preset::House => (2..=4, "2 to 4"),
            Preset::Block => (2..=2, "2"),
            Preset::Partners => (4..=4, "4"),
        };
        if !allowed.contains(&players) {
            let preset = self.preset.name();
            return Err(RulesError::Players { preset, seats, players });
        }
        let (players, hand, tiles) = (players as u8, self.hand, self.tiles().len());
        if usize::from(players) * usize::from(hand) > tiles {
            return Err(RulesError::TooFewTiles { players, hand, tiles });
        }
        Ok(Self { players, ..self })
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), RulesError> {
        let refuse = |allowed: String| RulesError::BadValue {
            name: name.to_owned(),
            allowed,
            value: value.to_owned(),
        };
        let within = |range: RangeInclusive<u32>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| refuse(format!("from {} to {}", range.start(), range.end())))
        };
        match name.replace('_', "-").as_str() {
            "max-pip" => self.max_pip = within(3..=MAX_PIP.into())? as u8,
            "hand" => self.hand = within(1..=45)? as u8,
            "opener-sides" if value == "2" || value == "4" => self.opener_sides = within(2..=4)? as u8,
            "opener-sides" => return Err(refuse("2 or 4".to_owned())),
            "double-sides" => self.double_sides = within(1..=3)? as u8,
            "target" => self.target = within(1..=MAX_TARGET)?,
            _ => return Err(RulesError::UnknownSetting(name.to_owned())),
        }
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::House.rules()
    }
}

/// Reads a preset, settings, or both: `house hand=7 target=150`.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.to_lowercase().replace(',', " ");
        let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut words = text.split_whitespace().peekable();
        let named = |preset: &Preset| words.next_if_eq(&preset.name()).is_some();
        let mut rules = Preset::ALL.into_iter().find(named).map_or_else(Self::default, Preset::rules);
        for word in words {
            let setting = word.split_once('=');
            let (name, value) = setting.ok_or_else(|| RulesError::UnknownWord(word.to_owned()))?;
            rules.set(name, value)?;
        }
        rules.with_players(rules.players.into())
    }
}

/// The preset, and the settings that differ from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = |rules: &Self| {
            [
                ("max-pip", rules.max_pip.into()),
                ("hand", rules.hand.into()),
                ("opener-sides", rules.opener_sides.into()),
                ("double-sides", rules.double_sides.into()),
                ("target", rules.target),
            ]
        };
        f.write_str(self.preset.name())?;
        let usual = settings(&self.preset.rules());
        let mut changed = settings(self).into_iter().filter(|setting| !usual.contains(setting));
        changed.try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_print_as_they_are_read() {
        for text in ["house", "block target=61", "partners max-pip=9 hand=10"] {
            assert_eq!(text.parse::<Rules>().unwrap().to_string(), text);
        }
        let loose: Rules = "Opener_Sides = 2, double-sides=1".parse().unwrap();
        assert_eq!(loose.to_string(), "house opener-sides=2 double-sides=1");
    }

    #[test]
    fn bad_rules_are_refused_with_the_fix() {
        for (text, reason) in [
            ("mexican", "neither a preset"),
            ("house max-pip=13", "from 3 to 12"),
            ("opener-sides=3", "2 or 4"),
            ("spinner=1", "no setting"),
            ("max-pip=3 hand=6", "lower `hand`"),
        ] {
            let error = text.parse::<Rules>().unwrap_err().to_string();
            assert!(error.contains(reason), "{text}: {error}");
        }
    }
}
