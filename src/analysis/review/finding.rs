//! One move weighed against the best.

use serde::{Deserialize, Serialize};

use crate::chess::Move;
use crate::engine::Score;
use crate::notation::pgn::Nag;

/// What one search says of a move and of the best move, both for the side that plays.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) played: Score,
    pub(crate) best: Score,
    /// Best play. A null move is not judged, and has none.
    pub(crate) line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
    /// A forced mate was let go, though the game is still as good as won.
    MissedMate,
}

/// The least loss, in points of winning chance, that earns each judgement.
const THRESHOLDS: [(f64, Judgement); 3] =
    [(20.0, Judgement::Blunder), (10.0, Judgement::Mistake), (5.0, Judgement::Inaccuracy)];

impl Finding {
    /// The points of winning chance, out of 100, that the move gave away.
    pub(crate) fn loss(&self) -> f64 {
        (self.best.winning_chance() - self.played.winning_chance()).max(0.0)
    }

    /// The length of the mate that the move let go.
    pub(crate) fn missed_mate(&self) -> Option<i32> {
        match (self.best, self.played) {
            (_, Score::Mate(1..)) => None,
            (Score::Mate(moves @ 1..), _) => Some(moves),
            _ => None,
        }
    }

    pub(crate) fn judgement(&self) -> Option<Judgement> {
        let earned = THRESHOLDS.into_iter().find(|&(least, _)| self.loss() >= least);
        earned.map(|(_, judgement)| judgement).or(self.missed_mate().map(|_| Judgement::MissedMate))
    }
}

impl Judgement {
    pub(crate) const ALL: [Self; 4] = [Self::Inaccuracy, Self::Mistake, Self::Blunder, Self::MissedMate];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::MissedMate => "missed mate",
        }
    }

    pub(crate) fn nag(self) -> Nag {
        match self {
            Self::Inaccuracy | Self::MissedMate => Nag::DUBIOUS,
            Self::Mistake => Nag::MISTAKE,
            Self::Blunder => Nag::BLUNDER,
        }
    }
}
