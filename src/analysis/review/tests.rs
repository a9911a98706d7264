use std::io::Cursor;

use super::*;
use crate::engine::Score::{self, Centipawns, Mate};
use crate::files::TextLines;
use crate::notation::pgn::PgnReader;
use crate::notation::{Language, parse_moves};

fn finding(best: Score, played: Score) -> Finding {
    Finding { played, best, line: Vec::new() }
}

/// A game of one move, which loses `lost` centipawns to 1. d4 d5.
fn reviewed(text: &str, lost: i32) -> Review {
    let mut games = PgnReader::new(TextLines::new(Cursor::new(text.to_owned()), "test"));
    let game = games.next().unwrap().unwrap().parse(Language::English).unwrap();
    let line = parse_moves(&game.start, "d4 d5").unwrap();
    Review::new(game, vec![Finding { line, ..finding(Centipawns(0), Centipawns(-lost)) }])
}

fn annotate(text: &str, lost: i32) -> String {
    reviewed(text, lost).annotated(Language::English).to_pgn(Language::English)
}

fn movetext(pgn: &str) -> String {
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn a_move_is_judged_by_the_chances_that_it_loses() {
    for (best, played, judgement) in [
        (Centipawns(0), Centipawns(-50), None),
        (Centipawns(0), Centipawns(-60), Some(Judgement::Inaccuracy)),
        (Centipawns(0), Centipawns(-120), Some(Judgement::Mistake)),
        (Centipawns(0), Centipawns(-240), Some(Judgement::Blunder)),
        (Centipawns(1200), Centipawns(900), None),
        (Mate(2), Centipawns(1200), Some(Judgement::MissedMate)),
        (Mate(2), Centipawns(0), Some(Judgement::Blunder)),
        (Mate(2), Mate(5), None),
        (Mate(-5), Mate(-1), None),
    ] {
        assert_eq!(finding(best, played).judgement(), judgement, "{best} to {played}");
    }
}

#[test]
fn a_mate_is_one_move_nearer_once_the_winner_has_moved() {
    for (before, after) in [(Mate(1), Mate(0)), (Mate(3), Mate(-2)), (Mate(-2), Mate(2))] {
        assert_eq!((before.after_the_move(), after.before_the_move()), (after, before));
    }
}

#[test]
fn accuracy_halves_with_every_ten_points_lost() {
    assert_eq!(reviewed("1. e4", 0).accuracy(Color::White), Some(100.0));
    assert_eq!(reviewed("1. e4", 230).accuracy(Color::White), Some(25.0));
    assert_eq!(reviewed("1. e4", 230).accuracy(Color::Black), None);
}

#[test]
fn a_later_review_replaces_the_notes_of_an_earlier_one() {
    let first = annotate("1. g4 {Why not}", 300);
    let expected =
        "1. g4 $4 {[%eval -3.00]} {Why not} {Ivoire: blunder, d4 was best.} (1. d4 d5 {Ivoire 0.00}) *";
    assert_eq!(movetext(&first), expected);
    assert_eq!(annotate(&first, 300), first);
    assert_eq!(annotate(&first.replace("} {", " "), 10), annotate("1. g4 {Why not}", 10));
}

#[test]
fn what_others_wrote_outlasts_every_review() {
    for text in ["1. g4 $4 {[%eval -0.9]} (1. d4) *", "1. g4 $3 {[%eval -0.9]} (1. c4) *"] {
        let first = annotate(text, 300);
        assert_eq!((first.matches('$').count(), first.matches("%eval").count()), (1, 1));
        assert_eq!(first.matches("(1. d4").count(), 1);
        assert_eq!(annotate(&first, 300), first);
        assert_eq!(movetext(&annotate(&first, 10)), text);
    }
    let edited = annotate("1. g4", 300).replace("(1. d4", "(1. d4 {My next try}");
    assert!(annotate(&edited, 10).contains("My next try"));
}
