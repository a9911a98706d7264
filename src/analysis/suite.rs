//! Test positions: whether the engine finds what an EPD line asks for, and how soon.

use std::time::Duration;

use crate::chess::Game;
use crate::engine::{Engine, Limits, Report, Score, Signals};
use crate::notation::Epd;

/// How a test went.
pub(crate) struct Attempt {
    pub(crate) report: Report,
    /// The time and the nodes from which the answer was right and stayed right.
    pub(crate) solved_after: Option<(Duration, u64)>,
}

impl Epd {
    pub(crate) fn attempt(&self, engine: &mut Engine, limits: &Limits) -> Attempt {
        let mut solved_after = None;
        let mut check = |report: &Report| {
            let now = (report.elapsed, report.nodes);
            solved_after = self.is_solved_by(report).then(|| solved_after.unwrap_or(now));
        };
        // A mate is a proof, so there is no need to see whether it lasts.
        let asks_only_mate = self.best_moves.is_empty() && self.avoided_moves.is_empty();
        let mate = self.mate.filter(|_| asks_only_mate).map(i32::unsigned_abs);
        engine.clear();
        let limits = Limits { mate, ..limits.clone() };
        let report = engine.search(&Game::new(self.position), &limits, &Signals::default(), &mut check);
        check(&report);
        Attempt { report, solved_after }
    }

    /// All that the line asks for must hold. A mate may be shorter than the one it gives.
    fn is_solved_by(&self, report: &Report) -> bool {
        let Some(played) = report.best_move() else { return false };
        let finds = |asked: i32| matches!(report.score(), Score::Mate(found) if found.signum() == asked.signum() && found.abs() <= asked.abs());
        (self.best_moves.is_empty() || self.best_moves.contains(&played))
            && !self.avoided_moves.contains(&played)
            && self.mate.is_none_or(finds)
    }
}
