//! A review in each of the forms that it can be asked for.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::analysis::report;
use crate::analysis::review::{Judgement, Review};
use crate::chess::Color;
use crate::cli::terminal::{BOLD, printable};
use crate::notation::Language;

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
            json: json!(review.record(language)).to_string(),
            summary: summary(review),
            html: if wants_html { report::section(review, language) } else { String::new() },
        }
    }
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
