//! What a line of best play achieves, and by which motifs. Nothing here searches: every claim is
//! read off the board, along the line that a search has found.

mod material;
mod motifs;
#[cfg(test)]
mod tests;

pub(crate) use material::Trade;
pub(crate) use motifs::{Man, Motif, Pattern};

use crate::chess::{Move, Position};

/// A move on its board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) before: Position,
    pub(crate) played: Move,
    after: Position,
}

/// A line that mates or wins material for the attacker, who starts it.
#[derive(Clone, Debug)]
pub(crate) struct Tactic {
    /// Up to the mate, or until the material is in hand.
    pub(crate) steps: Vec<Step>,
    pub(crate) payoff: Payoff,
    /// The most telling comes first.
    pub(crate) motifs: Vec<Motif>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Payoff {
    Mate { moves: usize, is_back_rank: bool },
    Material(Trade),
    Promotion { gain: i32 },
}

impl Step {
    pub(crate) fn all_of(start: &Position, moves: &[Move]) -> Vec<Self> {
        let step = |position: &mut Position, &played| {
            let before = std::mem::replace(position, position.play(played));
            Some(Self { before, played, after: *position })
        };
        moves.iter().scan(*start, step).collect()
    }

    fn changes_material(&self) -> bool {
        self.played.is_capture() || self.played.promotion().is_some()
    }

    fn is_forcing(&self) -> bool {
        self.changes_material() || self.after.in_check()
    }

    /// Whether it takes the man that `earlier` has just moved.
    fn takes_back(&self, earlier: &Self) -> bool {
        self.played.is_capture() && self.played.to() == earlier.played.to()
    }
}

impl Tactic {
    /// The mate that `moves` end in. Only a search can say that it is forced.
    pub(crate) fn mate(start: &Position, moves: &[Move]) -> Option<Self> {
        let steps = Step::all_of(start, moves);
        let end = steps.last()?.after;
        if end.turn() == start.turn() || !end.in_check() || !end.legal_moves().is_empty() {
            return None;
        }
        let payoff =
            Payoff::Mate { moves: steps.len().div_ceil(2), is_back_rank: motifs::is_back_rank(&end) };
        Some(Self { motifs: motifs::find(&steps, start, true), steps, payoff })
    }

    /// The material that `moves` soon win and then keep. It is counted from `baseline`, which is
    /// `start` or the position one move before it.
    pub(crate) fn material(start: &Position, moves: &[Move], baseline: &Position) -> Option<Self> {
        let mut steps = Step::all_of(start, moves);
        let (length, payoff) = material::won(&steps, baseline)?;
        steps.truncate(length);
        Some(Self { motifs: motifs::find(&steps, baseline, false), steps, payoff })
    }

    /// In pawns. Mate is worth more than any material.
    pub(crate) fn gain(&self) -> i32 {
        match &self.payoff {
            Payoff::Mate { .. } => i32::MAX,
            Payoff::Material(trade) => trade.gain(),
            Payoff::Promotion { gain } => *gain,
        }
    }

    /// The payoff and the motifs, by the names of Lichess's puzzle themes.
    pub(crate) fn themes(&self) -> Vec<String> {
        let mut themes = match self.payoff {
            // Lichess has one theme for five moves or more.
            Payoff::Mate { moves, is_back_rank } => {
                let back_rank = is_back_rank.then(|| "backRankMate".to_owned());
                back_rank.into_iter().chain([format!("mateIn{}", moves.min(5))]).collect()
            }
            Payoff::Promotion { .. } => vec!["promotion".to_owned()],
            Payoff::Material(_) => Vec::new(),
        };
        themes.extend(self.motifs.iter().map(|motif| motif.pattern.theme().to_owned()));
        themes
    }
}
