use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::dominoes::rng::Rng;
use crate::dominoes::series::Series;
use crate::dominoes::style::Style;
use crate::dominoes::testing::{record, rules};

const START: &str = "hand 5-5 5-2 3-2 4-0 1-1\n1 5-5\n";
/// A whole hand, which leaves seat 2 with one tile.
const WON: &str = "rules hand=2\nhand 6-6 6-1\n1 6-6\n2 6-5\n1 6-1\n";

#[test]
fn every_spelling_means_the_same() {
    let plain = record("hand 6-6 6-3 3-2 5-0 1-1; 1 6-6; 2 draw 2; 2 6-2; 1 3-2@2");
    for text in [
        "hand 66 36 23 05 11\n1 66\n2 draw\n2 draw 1\n2 26\n1 23",
        "HAND: [6|6][6|3], [ 3 | 2 ] 5:0 1|1 # dealt; not a statement\n\n1. [6|6];; 2 Draws 2; 2 plays 6:2 @ 6; 1 2–3@2",
        "hand 🁡🁞🁈🁔🀹; seat 1; players 2; rules house; 1 🂓; 2 draw 2; 2 🂏@6; 1 🁴",
    ] {
        assert_eq!(format!("{:?}", record(text)), format!("{plain:?}"), "{text}");
    }
}

#[test]
fn our_draws_may_be_on_one_line_or_several() {
    let before = "hand 3-3 3-2 4-0 1-1 2-1; 2 6-6";
    let [one, several] =
        ["1 draw 5-4 6-5", "1 draw 5-4; 1 draw 6-5"].map(|draws| record(&format!("{before}; {draws}")).view);
    assert_eq!((one.hand, one.board), (several.hand, several.board));
    assert_eq!((one.moves()[0].to_string(), one.board.boneyard), ("6-5@6".to_owned(), 16));
}

#[test]
fn impossible_records_are_refused_with_line_and_reason() {
    for (start, text, line, reason) in [
        ("", "hand 5-5 5-2 3-2 4-0 2-5", 1, "5-2 is seen twice"),
        ("", "hand 5-5 5-2", 1, "5 tiles as dealt, not 2"),
        ("", "hand 7-5 5-2 3-2 4-0 1-1", 1, "not in a double-6 set"),
        ("", "rules max-pip=12\nhand 11 5-2 3-2 4-0 2-1", 2, "ambiguous"),
        ("", "\nhnad 5-5", 2, "a statement starts with"),
        ("", "players 5", 1, "2 to 4 players"),
        ("", "players 2\nplayers 3", 2, "given once"),
        ("", "seat 3", 1, "no seat 3"),
        ("", "score 1 2 3", 1, "has 2 numbers"),
        ("", "score 10 -5", 1, "not a whole number"),
        ("", "1 5-5", 1, "`hand` must come before"),
        ("", "hand 5-5 5-2 3-2 4-0 1-1\n2 4-4", 2, "you hold 5-5"),
        ("", "hand 5-5 5-2 3-2 4-0 1-1\n2 6-4", 2, "no double"),
        ("", "hand 5-5 5-2 3-2 4-0 1-1\n2 draw", 2, "starts with a tile"),
        (START, "1 5-2", 3, "turn of seat 2"),
        (START, "seat 2", 3, "before the first move"),
        (START, "score 1 2", 3, "between hands"),
        (START, "2 5-2", 3, "in your hand"),
        (START, "2 5-5", 3, "has been played"),
        (START, "2 6-4", 3, "fits no open end"),
        (START, "2 5-4@4", 3, "no end shows 4"),
        (START, "2 5-4@3", 3, "has no 3"),
        (START, "2 5-4 5-3", 3, "one move"),
        (START, "2 pass", 3, "boneyard has tiles"),
        (START, "2 draw 19", 3, "only 18 tiles"),
        (START, "2 draw 18", 3, "no deal agrees"),
        (START, "2 draw 6-1", 3, "are unseen"),
        (START, "2 shows 6-1", 3, "not over"),
        (START, "hand 6-6 5-2 3-2 4-0 1-1", 3, "not over"),
        (START, "2 5-4\n1 draw 6-1", 4, "must"),
        (START, "2 5-4\n1 draw 2", 4, "name the tiles"),
        (START, "2 5-4\n1 5-3", 4, "not in your hand"),
        (START, "2 5-6\n1 5-2\n2 6-6", 5, "ruled it out"),
        (START, "2 5-6\n1 5-2\n2 6-2", 5, "write 6-2@6 or 6-2@2"),
        (START, "2 draw 2\n2 5-4\n1 4-0\n2 5-1", 6, "ruled it out"),
        (WON, "2 5-5", 6, "hand is over"),
        (WON, "2 shows 4-4 4-3", 6, "1 tile left, not 2"),
        (WON, "hand 1-1 2-2", 6, "cannot be scored"),
        (WON, "score 100 0\nhand 1-1 2-2", 7, "match is over"),
    ] {
        let error = format!("{start}{text}").parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(reason), "{text}: {error}");
    }
    assert_eq!("# nothing".parse::<Record>().unwrap_err(), RecordError::NoHand);
    assert_eq!("a;".repeat(MAX_STATEMENTS + 1).parse::<Record>().unwrap_err(), RecordError::TooLong);
}

#[test]
fn the_score_is_carried_or_restated() {
    assert_eq!(record(&format!("score 7 3\n{WON}2 shows 4-4\nhand 1-1 2-2")).scores, [15, 3, 0, 0]);
    assert_eq!(record(&format!("{WON}hand 1-1 2-2\nscore 20 5")).scores, [20, 5, 0, 0]);
}

#[test]
fn under_partners_the_winner_leads() {
    let won = "rules partners hand=1; hand 6-6; 1 6-6; 2 shows 1-0; 3 shows 2-0; 4 shows 3-0; hand 4-2";
    assert!(record(won).view.is_our_turn());
    assert!(format!("{won}; 2 5-1").parse::<Record>().unwrap_err().to_string().contains("turn of seat 1"));
}

/// A match of random play.
fn played(rules: Rules, seed: u64) -> Series {
    let (mut series, mut rng) = (Series::new(rules, seed), Rng::new(seed, 99));
    while let Some(seat) = series.game().turn() {
        let view = series.game().view(seat);
        series.play(Style::Random.choose(&view.board, view.hand, view.playable(), &mut rng));
        series.deal_if_due();
    }
    series
}

fn tables() -> [Rules; 7] {
    let sets = [
        ("house", 2),
        ("house", 3),
        ("house", 4),
        ("block", 2),
        ("partners", 4),
        ("max-pip=3", 2),
        ("max-pip=12 hand=9", 3),
    ];
    sets.map(|(text, players)| rules(text, players))
}

#[test]
fn whole_matches_read_back_as_they_were_played() {
    for (rules, seed) in tables().into_iter().flat_map(|rules| (0..8).map(move |seed| (rules, seed))) {
        let (series, seat) = (played(rules, seed), seed as usize % rules.players());
        let mut read = record(&write_record(&series.games, seat));
        read.view.outcome().unwrap().add_to(&mut read.scores);
        assert_eq!((read.scores, read.earlier.len() + 1), (series.scores, series.games.len()));
        assert_eq!(read.view.layout, series.game().view(seat).layout);
    }
}

fn read_and_solve(text: &str) {
    (crate::fuzz::DOMINO_RECORD.read)(text.as_bytes());
}

const WORD_SOUP: &str =
    r"((rules|hand|score|seat|players|draw|pass|shows|max-pip=|hand=|[0-9]{1,3}|[-|:@;#\[🁡é\n]|\PC) ?){0,30}";
const TYPO: &str = "[0-9]|\n|#|\n[1-4] (draw [1-9]|pass)\n";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_text_panics(text in WORD_SOUP) {
        read_and_solve(&text);
    }

    #[test]
    fn no_damaged_record_panics(table in 0..7_usize, seed: u64, kept in 4..60_usize, at: usize, typo in TYPO) {
        let whole = write_record(&played(tables()[table], seed).games, 0);
        let mut text = whole.lines().take(kept).collect::<Vec<_>>().join("\n");
        read_and_solve(&text);
        let at = text.len() - 1 - at % text.len().min(40);
        text.replace_range(at..=at, &typo);
        read_and_solve(&text);
    }
}
