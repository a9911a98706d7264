//! The kinds of game that have weights of their own.

use crate::dominoes::game::Rules;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Family {
    /// Two players, and a layout that branches.
    Branching,
    /// Two players, and two ends.
    Line,
    /// Three or four, each alone.
    CutThroat,
    /// Partners with a double-six set, or a smaller one.
    Partners,
    LargePartners,
    /// The ends are added up for points.
    Counting,
}

impl Family {
    pub(super) const ALL: [Self; 6] =
        [Self::Branching, Self::Line, Self::CutThroat, Self::Partners, Self::LargePartners, Self::Counting];
    pub(crate) const NAMES: [(&str, Self); 6] = [
        ("branching", Self::Branching),
        ("line", Self::Line),
        ("cut-throat", Self::CutThroat),
        ("partners", Self::Partners),
        ("large-partners", Self::LargePartners),
        ("counting", Self::Counting),
    ];

    #[inline(always)]
    pub(super) fn of(rules: &Rules) -> Self {
        match (rules.has_partners(), rules.players()) {
            _ if rules.count > 0 => Self::Counting,
            (true, _) if rules.max_pip > 7 => Self::LargePartners,
            (true, _) => Self::Partners,
            (false, 2) if rules.has_spinners() => Self::Branching,
            (false, 2) => Self::Line,
            (false, _) => Self::CutThroat,
        }
    }

    /// The tables at which it is trained, in equal shares.
    pub(super) fn tables(self) -> Vec<Rules> {
        let tables: &[(&str, u32)] = match self {
            Self::Branching => &[("house", 2)],
            Self::Line => &[("block", 2), ("draw", 2), ("block", 2), ("draw", 2), ("jamaican", 2)],
            Self::CutThroat => &[("house", 3), ("house", 4), ("draw", 3), ("draw", 4), ("jamaican", 3)],
            Self::Partners => {
                &[("partners", 4), ("latin", 4), ("partners", 4), ("dominican", 4), ("jamaican", 4)]
            }
            Self::LargePartners => &[("cuban", 4)],
            Self::Counting => &[("fives", 2), ("fives", 3), ("fives", 2), ("fives", 4)],
        };
        let rules = |&(text, players): &(&str, u32)| text.parse::<Rules>()?.with_players(players);
        tables.iter().map(rules).collect::<Result<_, _>>().expect("these are presets")
    }

    /// Its batches for each step of training. Those of double-nine take ten times as long as the first family's.
    pub(super) fn batches_per_step(self) -> u32 {
        match self {
            Self::Partners => 4,
            Self::Branching => 3,
            Self::LargePartners | Self::Counting => 2,
            Self::Line | Self::CutThroat => 1,
        }
    }
}
