//! Writing a review into its game, in a form that a later review can take out again without
//! touching what anybody else wrote.

use super::{Finding, Judgement, Review};
use crate::chess::{Color, Position};
use crate::engine::Score;
use crate::notation::pgn::{Line, PgnGame, Ply};
use crate::notation::{Language, san_in};

const ACCURACY_TAG: &str = "IvoireAccuracy";
/// Says `own` when every `[%eval]` of the main line is ours, and so may be replaced.
const EVALS_TAG: &str = "IvoireEvals";
const EVAL_COMMAND: &str = "[%eval ";
/// Starts the verdict on a move.
const VERDICT: &str = "Ivoire: ";
/// Starts it instead when the move already had the glyph that we would give, which must stay.
const AGREEMENT: &str = "Ivoire agrees: ";
/// Ends a better line, before its evaluation.
const SIGNATURE: &str = "Ivoire ";

impl Review {
    /// The game with evaluations, verdicts and better lines.
    pub(crate) fn annotated(&self, language: Language) -> PgnGame {
        let mut game = self.game.clone();
        game.complete_tags();
        let accuracies = Color::BOTH.map(|side| Some(format!("{side} {:.1}%", self.accuracy(side)?)));
        game.tags.set_if_absent("Annotator", "Ivoire");
        game.tags.set(ACCURACY_TAG, &accuracies.into_iter().flatten().collect::<Vec<_>>().join(", "));
        game.tags.set(EVALS_TAG, if game.main_line.plies.iter().any(has_eval) { "mixed" } else { "own" });
        for (ply, reviewed) in game.main_line.plies.iter_mut().zip(self.plies()) {
            add(ply, &reviewed.before, reviewed.finding, language);
        }
        game
    }
}

fn has_eval(ply: &Ply) -> bool {
    ply.comments.iter().any(|comment| comment.contains(EVAL_COMMAND))
}

fn add(ply: &mut Ply, before: &Position, finding: &Finding, language: Language) {
    if !has_eval(ply) {
        let value = match finding.played.after_the_move().for_white(!before.turn()) {
            Score::Centipawns(cp) => format!("{:.2}", f64::from(cp) / 100.0),
            Score::Mate(moves) => format!("#{moves}"),
        };
        ply.comments.insert(0, format!("{EVAL_COMMAND}{value}]"));
    }
    let (Some(judgement), Some(&best)) = (finding.judgement(), finding.line.first()) else { return };
    let start = if ply.nags.contains(&judgement.nag()) { AGREEMENT } else { VERDICT };
    let merit = finding.missed_mate().map_or("was best".to_owned(), |moves| format!("mates in {moves}"));
    ply.comments.push(format!("{start}{}, {} {merit}.", judgement.name(), san_in(before, best, language)));
    if !ply.nags.iter().any(|nag| nag.rates_the_move()) {
        ply.nags.insert(0, judgement.nag());
    }
    if !ply.variations.iter().any(|variation| variation.plies[0].played == Some(best)) {
        let mut better = Line::of(&finding.line);
        let signature = format!("{SIGNATURE}{}", finding.best.for_white(before.turn()).in_pawns());
        better.plies[finding.line.len() - 1].comments.push(signature);
        ply.variations.push(better);
    }
}

/// Takes out what [`Review::annotated`] put in, even after a program has joined the comments.
pub(super) fn remove(game: &mut PgnGame) {
    let Some(evals) = game.tags.get(EVALS_TAG) else { return };
    for ply in &mut game.main_line.plies {
        for comment in &mut ply.comments {
            if evals == "own" {
                cut(comment, EVAL_COMMAND, ']');
            }
            for judgement in Judgement::ALL {
                cut(comment, &format!("{AGREEMENT}{}, ", judgement.name()), '.');
                if cut(comment, &format!("{VERDICT}{}, ", judgement.name()), '.') {
                    ply.nags.retain(|&nag| nag != judgement.nag());
                }
            }
        }
        ply.comments.retain(|comment| !comment.is_empty());
        ply.variations.retain(|variation| !is_untouched_better_line(variation));
    }
}

/// Cuts from `start` to the next `end` out of a comment, and says whether they were there.
fn cut(comment: &mut String, start: &str, end: char) -> bool {
    let around = comment.split_once(start).and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
    let Some((before, after)) = around else { return false };
    *comment = format!("{} {}", before.trim(), after.trim()).trim().to_owned();
    true
}

/// A line of ours to which somebody has added anything is theirs.
fn is_untouched_better_line(variation: &Line) -> bool {
    let mut bare = variation.clone();
    let signature = bare.plies.last_mut().and_then(|last| last.comments.pop()).unwrap_or_default();
    let is_score = |text: &str| text.trim_start_matches('#').parse::<f64>().is_ok();
    let moves: Vec<_> = bare.plies.iter().filter_map(|ply| ply.played).collect();
    signature.strip_prefix(SIGNATURE).is_some_and(is_score) && bare == Line::of(&moves)
}
