//! A review in each of the forms that it can be asked for.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::report;
use crate::analysis::review::{Judgement, Review, ReviewedPly};
use crate::chess::Color;
use crate::cli::terminal::{BOLD, printable};
use crate::notation::pgn::Line;
use crate::notation::{Language, fen, san_in, uci_move};

#[derive(Serialize, Deserialize)]
pub(super) struct Products {
    pub(super) pgn: String,
    pub(super) json: String,
    pub(super) summary: String,
    /// Empty unless a report is wanted.
    pub(super) html: String,
}

impl Products {
    pub(super) fn of(review: &Review, language: Language, wants_html: bool) -> Self {
        Self {
            pgn: review.annotated(language).to_pgn(language),
            json: game_json(review, language).to_string(),
            summary: summary(review),
            html: if wants_html { report::section(review, language) } else { String::new() },
        }
    }
}

fn game_json(review: &Review, language: Language) -> Value {
    let game = &review.game;
    let move_json = |ReviewedPly { before, ply, finding }| {
        let uci = |played| uci_move(played, game.variant);
        let mut fields = json!({
            "san": ply.san(&before, language),
            "uci": ply.played.map_or("0000".to_owned(), uci),
            "best": finding.line.first().copied().map(uci),
            "best_san": finding.line.first().map(|&best| san_in(&before, best, language)),
            "best_score": Value::from_iter([finding.best.for_white(before.turn()).json_field()]),
            "best_line": Line::of(&finding.line).to_text(before, language),
            "loss": (10.0 * finding.loss()).round() / 10.0,
            "judgement": finding.judgement(),
            "missed_mate": finding.missed_mate(),
        });
        let (name, value) = finding.played.after_the_move().for_white(!before.turn()).json_field();
        fields[name] = value.into();
        fields
    };
    json!({
        "tags": game.tags.iter().collect::<Value>(),
        "fen": fen(&game.start),
        "accuracy": { "white": review.accuracy(Color::White), "black": review.accuracy(Color::Black) },
        "moves": review.plies().map(move_json).collect::<Value>(),
    })
}

fn summary(review: &Review) -> String {
    let heading = "accuracy  inaccuracies  mistakes  blunders  missed mates";
    let row = |side| {
        let count =
            |kind| review.findings_of(side).filter(|finding| finding.judgement() == Some(kind)).count();
        format!(
            "{:<22.22} {:>8}  {:>12}  {:>8}  {:>8}  {:>12}\n",
            printable(&review.player(side)),
            review.accuracy(side).map_or("-".to_owned(), |accuracy| format!("{accuracy:.1}%")),
            count(Judgement::Inaccuracy),
            count(Judgement::Mistake),
            count(Judgement::Blunder),
            review.findings_of(side).filter(|finding| finding.missed_mate().is_some()).count(),
        )
    };
    format!("{BOLD}{:<22} {heading}{BOLD:#}\n{}{}", review.game.result, row(Color::White), row(Color::Black))
}
