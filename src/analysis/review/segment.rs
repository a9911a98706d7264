//! The searches of a review. A game is cut into segments that share nothing, so that even one
//! game keeps every core busy and the result does not depend on how many there are.

use super::Finding;
use crate::chess::{Game, Move};
use crate::engine::{Engine, Limits, Line, Score};
use crate::notation::pgn::{PgnGame, Ply};

const SEGMENT_PLIES: usize = 8;
/// How much of a better line is shown, unless it mates.
const LINE_PLIES: usize = 8;

/// Consecutive plies, with the game before the first.
pub(crate) struct GameSegment {
    start: Game,
    plies: Vec<Ply>,
}

impl GameSegment {
    /// Each segment starts by clearing the table, so a small one is faster.
    pub(crate) const HASH_MB: usize = 8;

    pub(crate) fn all_of(record: &PgnGame) -> Vec<Self> {
        let mut game = Game::new(record.start);
        let segment = |plies: &[Ply]| {
            let segment = Self { start: game.clone(), plies: plies.to_vec() };
            plies.iter().for_each(|ply| ply.play_in(&mut game));
            segment
        };
        record.main_line.plies.chunks(SEGMENT_PLIES).map(segment).collect()
    }

    /// Works backwards, so that each search finds what came of the position in the hash table.
    pub(crate) fn search(&self, engine: &mut Engine, limits: &Limits) -> Vec<Finding> {
        let mut game = self.start.clone();
        let step = |ply: &Ply| {
            let before = game.clone();
            ply.play_in(&mut game);
            (before, ply.played)
        };
        let steps: Vec<_> = self.plies.iter().map(step).collect();
        engine.clear();
        let mut findings: Vec<_> =
            steps.iter().rev().map(|(game, played)| weigh(engine, limits, game, *played)).collect();
        findings.reverse();
        findings
    }
}

fn weigh(engine: &mut Engine, limits: &Limits, game: &Game, played: Option<Move>) -> Finding {
    engine.set_lines(1);
    let Some(played) = played else {
        let mut passed = game.clone();
        Ply::default().play_in(&mut passed);
        let score = engine.analyse(&passed, limits).score().before_the_move();
        return Finding { played: score, best: score, line: Vec::new() };
    };
    let mut lines = engine.analyse(game, limits).lines;
    if lines[0].moves[0] != played {
        // Scores from two searches differ by chance, so the two moves meet in one.
        engine.set_lines(2);
        lines =
            engine.analyse(game, &Limits { moves: vec![lines[0].moves[0], played], ..limits.clone() }).lines;
    }
    let own = lines.iter().find(|line| line.moves[0] == played).unwrap_or(&lines[0]);
    let best = if own.score == lines[0].score { own } else { &lines[0] };
    Finding { played: own.score, best: best.score, line: shown(best) }
}

fn shown(line: &Line) -> Vec<Move> {
    let length = if matches!(line.score, Score::Mate(1..)) { line.moves.len() } else { LINE_PLIES };
    line.moves.iter().copied().take(length).collect()
}
