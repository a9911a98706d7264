//! Test positions: whether the engine finds what an EPD line asks for, and how soon.

use std::time::Duration;

use serde::Serialize;

use crate::chess::{Game, Move};
use crate::engine::{Engine, Limits, Report, Score, Signals};
use crate::notation::{Epd, Language, san_in};

#[derive(Serialize)]
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) id: String,
    pub(crate) expected: String,
    pub(crate) found: String,
    pub(crate) solved: bool,
    /// To the solution, as are the nodes.
    pub(crate) seconds: Option<f64>,
    pub(crate) nodes: Option<u64>,
    /// What the move earned and what the best one would, if the test gives points.
    pub(crate) points: Option<u32>,
    pub(crate) max_points: Option<u32>,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub(crate) positions: usize,
    pub(crate) solved: usize,
    pub(crate) seconds: f64,
    pub(crate) points: Option<u64>,
    pub(crate) max_points: Option<u64>,
    pub(crate) missed: Vec<String>,
    pub(crate) tests: Vec<Row>,
}

/// How a test went.
struct Attempt {
    report: Report,
    /// The time and the nodes from which the answer was right and stayed right.
    solved_after: Option<(Duration, u64)>,
}

impl Epd {
    fn attempt(&self, engine: &mut Engine, limits: &Limits) -> Attempt {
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

impl Row {
    /// Searches the test on `line` of its file.
    pub(crate) fn of(
        line: usize,
        test: &Epd,
        engine: &mut Engine,
        limits: &Limits,
        language: Language,
    ) -> Self {
        let attempt = test.attempt(engine, limits);
        let san = |played| san_in(&test.position, played, language);
        let operation = |opcode, moves: &[Move]| {
            let names: Vec<_> = moves.iter().copied().map(san).collect();
            (!names.is_empty()).then(|| format!("{opcode} {}", names.join(" ")))
        };
        let mate = test.mate.map(|moves| format!("dm {moves}"));
        let expected = [operation("bm", &test.best_moves), operation("am", &test.avoided_moves), mate];
        let played = attempt.report.best_move().map_or("none".to_owned(), san);
        Self {
            line,
            id: test.id.clone().unwrap_or_else(|| format!("line {line}")),
            expected: expected.into_iter().flatten().collect::<Vec<_>>().join("; "),
            found: format!("{played} ({})", attempt.report.score().in_pawns()),
            solved: attempt.solved_after.is_some(),
            seconds: attempt.solved_after.map(|(time, _)| time.as_secs_f64()),
            nodes: attempt.solved_after.map(|(_, nodes)| nodes),
            points: test.most_points().map(|_| test.points_for(attempt.report.best_move())),
            max_points: test.most_points(),
        }
    }
}

impl Summary {
    pub(crate) fn of(tests: Vec<Row>) -> Self {
        let missed: Vec<_> = tests.iter().filter(|row| !row.solved).map(|row| row.id.clone()).collect();
        let total = |of: fn(&Row) -> Option<u32>| {
            tests.iter().filter_map(of).map(u64::from).reduce(|sum, points| sum + points)
        };
        Self {
            positions: tests.len(),
            solved: tests.len() - missed.len(),
            seconds: tests.iter().filter_map(|row| row.seconds).fold(0.0, |sum, seconds| sum + seconds),
            points: total(|row| row.points),
            max_points: total(|row| row.max_points),
            missed,
            tests,
        }
    }
}
