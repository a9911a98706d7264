//! A review as data, in the form that `--json` prints.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Judgement, Review, ReviewedPly};
use crate::chess::Color;
use crate::engine::Score;
use crate::notation::pgn::Line;
use crate::notation::{Language, fen, san_in, uci_move};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct GameRecord {
    tags: Map<String, Value>,
    fen: String,
    accuracy: BySide<Option<f64>>,
    moves: Vec<MoveRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
struct BySide<T> {
    white: T,
    black: T,
}

#[derive(Debug, Serialize, Deserialize)]
struct MoveRecord {
    san: String,
    uci: String,
    best: Option<String>,
    best_san: Option<String>,
    best_score: WhiteScore,
    best_line: String,
    loss: f64,
    judgement: Option<Judgement>,
    missed_mate: Option<i32>,
    #[serde(flatten)]
    score: WhiteScore,
}

/// A score from White's side.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WhiteScore {
    Cp(i32),
    Mate(i32),
}

impl WhiteScore {
    fn new(score: Score, turn: Color) -> Self {
        match score.for_white(turn) {
            Score::Centipawns(cp) => Self::Cp(cp),
            Score::Mate(moves) => Self::Mate(moves),
        }
    }
}

impl Review {
    pub(crate) fn record(&self, language: Language) -> GameRecord {
        let uci = |played| uci_move(played, self.game.variant);
        let move_record = |ReviewedPly { before, ply, finding }| MoveRecord {
            san: ply.san(&before, language),
            uci: ply.played.map_or("0000".to_owned(), uci),
            best: finding.line.first().copied().map(uci),
            best_san: finding.line.first().map(|&best| san_in(&before, best, language)),
            best_score: WhiteScore::new(finding.best, before.turn()),
            best_line: Line::of(&finding.line).to_text(before, language),
            loss: (10.0 * finding.loss()).round() / 10.0,
            judgement: finding.judgement(),
            missed_mate: finding.missed_mate(),
            score: WhiteScore::new(finding.played.after_the_move(), !before.turn()),
        };
        GameRecord {
            tags: self.game.tags.iter().map(|(name, value)| (name.to_owned(), value.into())).collect(),
            fen: fen(&self.game.start),
            accuracy: BySide { white: self.accuracy(Color::White), black: self.accuracy(Color::Black) },
            moves: self.plies().map(move_record).collect(),
        }
    }
}
