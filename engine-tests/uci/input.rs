//! Lines and positions as clients write them.

use super::*;

fn perft(setup: &str) -> Vec<String> {
    let lines = transcript(format!("{setup}\ngo perft 1\ngo perft 2\ngo perft 3"));
    lines.iter().filter_map(|line| line.strip_prefix("Nodes searched: ")).map(str::to_owned).collect()
}

#[test]
fn odd_bytes_and_unknown_words_are_passed_over() {
    let lines = transcript(b"\xEF\xBB\xBFxboard\r\n\xE9\xFF\0\r\n\r\n  joho\tuci  \r\ndebug on\r\nisready");
    assert!(lines[0].starts_with("id name Ivoire"));
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
    assert_eq!(Answer::to("position\tstartpos   moves\r\ngo  depth\t3 frobnicate\r\n").number("depth"), 3);
}

#[test]
fn rights_that_cannot_be_used_are_dropped() {
    assert_eq!(perft("position fen 4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1"), ["15", "66", "1197"]);
    assert_eq!(perft("position fen 4k3/8/8/8/8/8/8/4K2R w H e6"), ["15", "66", "1197"]);
}

#[test]
fn extreme_positions_are_counted_rightly() {
    assert_eq!(perft("position fen 3Q4/1Q4Q1/4Q3/2Q4R/Q4Q2/3Q4/1Q4Rp/1K1BBNNk w - -"), ["218", "20", "4072"]);
    let shielding_rook =
        "setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/rR2K3 w B - 0 1";
    assert_eq!(perft(shielding_rook), ["8", "97", "1400"]);
    search("qqqqkqqq/qqqqqqqq/qqqqqqqq/8/8/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ w - -", "movetime 50");
}

#[test]
fn a_game_may_be_very_long() {
    let moves = "g1f3 g8f6 f3g1 f6g8 ".repeat(600);
    Answer::to(&format!("position startpos moves {moves}\ngo depth 6")).check(&game("startpos", &moves));
}

#[test]
fn a_bad_position_gets_its_cause_and_never_a_move_for_another() {
    let mut client = Client::start();
    for (position, cause) in [
        ("fen 8/8/8/8/8/8/8/4K3 w - - 0 1", "Black has no king"),
        ("fen 4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "Black is in check"),
        ("startpos moves e2e4 e7e5 e1e3", "move 2: `e1e3`"),
        ("fen", "empty"),
        (&"x".repeat(17 << 20), "longer than"),
    ] {
        let answer = Answer::read(client.send(format!("position {position}\ngo depth 3")));
        assert!(answer.mentions(cause) && answer.best() == "(none)", "{answer:#?}");
        assert_ne!(Answer::read(client.send("position startpos\ngo depth 1")).best(), "(none)");
    }
}
