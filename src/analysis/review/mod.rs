//! Game review: what the search finds at each move, and what that says of the players.

mod finding;
mod notes;
mod pipeline;
mod record;
mod segment;
#[cfg(test)]
mod tests;

pub(crate) use finding::{Finding, Judgement};
pub(crate) use pipeline::{Progress, review_games};
pub(crate) use segment::GameSegment;

use crate::chess::{Color, Position};
use crate::notation::pgn::{PgnGame, Ply};

/// Accuracy halves with every so many points of winning chance lost on the average move.
const ACCURACY_HALVING: f64 = 10.0;

/// A game, and a finding for each ply of its main line.
pub(crate) struct Review {
    /// The game without the notes of any earlier review.
    pub(crate) game: PgnGame,
    pub(crate) findings: Vec<Finding>,
}

pub(crate) struct ReviewedPly<'a> {
    pub(crate) before: Position,
    pub(crate) ply: &'a Ply,
    pub(crate) finding: &'a Finding,
}

impl Review {
    pub(crate) fn new(mut game: PgnGame, findings: Vec<Finding>) -> Self {
        notes::remove(&mut game);
        Self { game, findings }
    }

    pub(crate) fn plies(&self) -> impl Iterator<Item = ReviewedPly<'_>> {
        let plies = self.game.main_line.walk(self.game.start).zip(&self.findings);
        plies.map(|((before, ply), finding)| ReviewedPly { before, ply, finding })
    }

    /// The findings on the moves that `side` played.
    pub(crate) fn findings_of(&self, side: Color) -> impl Iterator<Item = &Finding> {
        let own = self.plies().filter(move |ply| ply.before.turn() == side && ply.ply.played.is_some());
        own.map(|ply| ply.finding)
    }

    /// From 0 to 100, to one decimal; `None` for a side that made no move.
    pub(crate) fn accuracy(&self, side: Color) -> Option<f64> {
        let (moves, lost) = (self.findings_of(side).count(), self.findings_of(side).map(Finding::loss));
        let halvings = (moves > 0).then(|| lost.sum::<f64>() / moves as f64 / ACCURACY_HALVING)?;
        Some((1000.0 * (-halvings).exp2()).round() / 10.0)
    }

    /// The player's name, or failing that the colour.
    pub(crate) fn player(&self, side: Color) -> String {
        self.game.tags.known(&side.to_string()).unwrap_or_else(|| side.to_string())
    }
}
