//! Reviews from findings that are given, not searched.

mod explanations;
mod judgements;
mod notes;
mod outputs;

use std::io::Cursor;

use super::finding::Finding;
use super::*;
use crate::engine::Limits;
use crate::engine::Score::{self, Centipawns, Mate};
use crate::files::TextLines;
use crate::notation::pgn::PgnReader;
use crate::notation::{Language, parse_moves};

/// A ply of the main line, from 1, with the score and the moves of its best line and of its refutation.
type Error<'a> = (usize, (Score, &'a str), (Score, &'a str));

/// Every move but the `errors` is the best, and keeps the game level.
fn reviewed(text: &str, errors: &[Error], language: Language) -> Review {
    let text = PgnReader::new(TextLines::new(Cursor::new(text.to_owned()), "test")).next().unwrap().unwrap();
    let game =
        Settings { limits: Limits::default(), language, judges_variations: false }.read(&text).unwrap().game;
    let findings = game.main_line.walk(game.start).zip(1..).map(|((before, ply), number)| {
        let mut finding = Finding::new(&before, Centipawns(0), Centipawns(0));
        finding.line.extend(ply.played);
        if let Some(&(_, (best, line), (played, refutation))) = errors.iter().find(|error| error.0 == number)
        {
            (finding.best, finding.line) = (best, parse_moves(&before, line).unwrap());
            (finding.played, finding.refutation) =
                (played, parse_moves(&ply.leads_to(&before), refutation).unwrap());
            finding.good_moves.push(finding.line[0]);
        }
        finding
    });
    Review { record: assembly::record(&game, findings.collect(), language), game }
}

fn movetext(pgn: &str) -> String {
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
