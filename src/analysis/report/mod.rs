//! Reviews as one web page that needs nothing else. The games go in as JSON, and the page's own
//! script draws them.

use serde_json::{Value, json};

use super::review::{Review, ReviewedPly};
use crate::chess::{Color, Position};
use crate::engine::Score;
use crate::notation::pgn::{Line, Ply, move_number};
use crate::notation::{Language, fen};

pub(crate) const OPENING: &str = concat!(
    include_str!("page.html"),
    include_str!("pieces.svg"),
    "<style>\n",
    include_str!("style.css"),
    "</style>\n"
);
pub(crate) const CLOSING: &str = concat!(
    "<script>\n\"use strict\";\n",
    include_str!("board.js"),
    include_str!("review.js"),
    "</script>\n"
);

/// What goes between [`OPENING`] and [`CLOSING`] for each game.
pub(crate) fn section(review: &Review, language: Language) -> String {
    // With no `<` in it, nothing in a tag or a comment can end the script element.
    let data = game(review, language).to_string().replace('<', "\\u003c");
    format!("<script class=\"game\" type=\"application/json\">{data}</script>\n")
}

fn game(review: &Review, language: Language) -> Value {
    let game = &review.game;
    let known = |name| game.tags.known(name);
    let occasion = [
        known("Event"),
        known("Site"),
        known("Date").map(|date| date.trim_end_matches(['.', '?']).replace('.', "-")),
        known("Round").map(|round| format!("round {round}")),
        known("Opening"),
    ];
    let first = review.findings.first().map_or(Score::Centipawns(0), |finding| finding.best);
    let start = json!({ "fen": fen(&game.start), "comments": prose(&game.main_line.foreword) });
    let start = merged(start, standing(first, game.start.turn()));
    let steps = review.plies().map(|ply| reviewed_step(&ply, language));
    json!({
        "white": review.player(Color::White),
        "black": review.player(Color::Black),
        "result": game.result.replace("1/2", "½").replace('-', "–").replace('*', ""),
        "occasion": occasion.into_iter().flatten().collect::<Vec<_>>(),
        "accuracy": { "white": review.accuracy(Color::White), "black": review.accuracy(Color::Black) },
        "steps": std::iter::once(start).chain(steps).collect::<Vec<_>>(),
    })
}

fn reviewed_step(&ReviewedPly { ref before, ply, finding }: &ReviewedPly, language: Language) -> Value {
    let judgement = finding.judgement();
    // A sound move needs only the name of the best one.
    let better = Line::of(&finding.line[..finding.line.len().min(judgement.map_or(1, |_| usize::MAX))]);
    let review = json!({
        "judgement": judgement,
        "sign": judgement.and_then(|judgement| judgement.nag().sign()),
        "loss": finding.loss(),
        "missed_mate": finding.missed_mate(),
        "is_best": ply.played.is_some() && ply.played == finding.line.first().copied(),
        "best": standing(finding.best, before.turn()),
        "better": better.walk(*before).map(|(position, ply)| step(&position, ply, language)).collect::<Vec<_>>(),
        "comments": prose(&ply.comments),
    });
    let evaluation = standing(finding.played.after_the_move(), !before.turn());
    merged(merged(step(before, ply, language), evaluation), review)
}

/// A move, and the position that it leads to.
fn step(before: &Position, ply: &Ply, language: Language) -> Value {
    let squares = ply.played.map(|played| {
        let to = if played.is_castle() { played.castled_squares().0 } else { played.to() };
        // In Chess960 the king can castle without moving.
        [played.from(), if to == played.from() { played.to() } else { to }].map(|square| square.to_string())
    });
    json!({
        "number": move_number(before),
        "side": before.turn().to_string().to_lowercase(),
        "san": ply.san(before, language),
        "from": squares.as_ref().map(|[from, _]| from),
        "to": squares.as_ref().map(|[_, to]| to),
        "fen": fen(&ply.leads_to(before)),
    })
}

/// How White stands, given the evaluation for the side to move.
fn standing(evaluation: Score, turn: Color) -> Value {
    let chance = evaluation.winning_chance();
    let chance = if turn == Color::White { chance } else { 100.0 - chance };
    json!({ "score": evaluation.for_white(turn).in_pawns(), "chance": (10.0 * chance).round() / 10.0 })
}

/// Comments without commands such as `[%clk 0:05:00]`, which are meant for programs.
fn prose(comments: &[String]) -> Vec<String> {
    let words = |comment: &String| {
        let mut pieces = comment.split("[%");
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
        [first].into_iter().chain(rest).collect::<String>().trim().to_owned()
    };
    comments.iter().map(words).filter(|text| !text.is_empty()).collect()
}

fn merged(mut object: Value, mut more: Value) -> Value {
    if let (Some(fields), Some(others)) = (object.as_object_mut(), more.as_object_mut()) {
        fields.append(others);
    }
    object
}
