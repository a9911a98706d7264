//! The domino mode of the protocol loop.

use super::{OPENING, domino_client, solve};
use crate::support::run_with;

#[test]
fn go_agrees_with_solve() {
    let best = &solve(OPENING, &["--samples", "500"])["best"];
    let answer = domino_client().send(format!("position {OPENING}\ngo samples 500")).until("bestmove");
    assert_eq!(answer.last().unwrap(), &format!("bestmove {}", best.as_str().unwrap()));
    assert_eq!(answer.iter().filter(|line| line.starts_with("info move")).count(), 3);
}

#[test]
fn an_endless_search_answers_isready_and_stops() {
    for go in ["go infinite", "go samples 1000000000000"] {
        let mut client = domino_client();
        assert_eq!(client.send(format!("position {OPENING}\n{go}\nisready")).until("readyok"), ["readyok"]);
        assert!(client.send("stop").until("bestmove").last().unwrap().contains('@'));
    }
}

#[test]
fn the_end_of_input_finishes_bounded_searches_and_stops_an_infinite_one() {
    let done = run_with(
        &[],
        format!("domino\nposition {OPENING}\ngo samples 3000\ngo movetime 5\ngo infinite\n"),
        &[],
    );
    assert_eq!((done.status, done.stdout.matches("bestmove").count()), (0, 3));
    assert_eq!(done.stdout.matches("samples 3000\n").count(), 3);
}

#[test]
fn bad_lines_are_explained_and_never_answered_from_an_old_position() {
    let mut client = domino_client();
    for (lines, reason) in [
        ("go".to_owned(), "no position"),
        (format!("position {OPENING}\ngo samples many"), "needs a whole number"),
        (format!("position {OPENING}; 2 4-4\ngo"), "turn of seat 1"),
        (format!("position {OPENING}; 1 6-3\ngo"), "not the turn of seat 1"),
    ] {
        let answer = client.send(lines).until("bestmove");
        assert!(answer[0].contains(reason) && answer.last().unwrap() == "bestmove none", "{answer:?}");
    }
    assert_eq!(
        client.send("position hand 55 52 32 40 11; 2 66\ngo").until("bestmove").last().unwrap(),
        "bestmove draw"
    );
}

#[test]
fn moves_and_tiles_are_listed() {
    let mut client = domino_client();
    for (position, moves) in [
        (OPENING, "moves 6-3@6 4-2@4 4-1@4"),
        ("hand 55 52 32 40 11; 2 66", "moves draw"),
        ("hand 55 52 32 40 11; 1 55", "moves none"),
        ("hand 55", "moves none"),
    ] {
        assert_eq!(client.send(format!("position {position}\nmoves")).until("moves").last().unwrap(), moves);
    }
    assert!(client.send("tiles").until("tilesok")[0].contains("no position"));
    let lines = client
        .send(format!("setoption name Opponent value none\nposition {OPENING}\ntiles"))
        .until("tilesok");
    assert_eq!((lines.len(), lines[0].as_str()), (22 + 1, "info tile 6-5 seat 2 0.1818 boneyard 0.8182"));
}
