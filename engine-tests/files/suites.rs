//! Test suites, puzzles, perft counts and other lists of positions.

use serde_json::{Value, json};

use super::{Folder, other_savings};

const SUITE: &str = "suite - --depth 2 --hash 1 --threads 1 --json";

#[test]
fn each_loose_file_is_one_test() {
    for (name, expected) in [
        ("seconds-mark.epd", "dm 1"),
        ("spaced-check.epd", "bm Ra8+"),
        ("sts-points.epd", "bm a3"),
        ("puzzles.csv", "bm Rd8#"),
    ] {
        let folder = Folder::with(&[name]);
        let result = folder.run_with(SUITE, folder.read(name)).json();
        assert_eq!([&result["positions"], &result["tests"][0]["expected"]], [&json!(1), &json!(expected)]);
    }
}

#[test]
fn a_puzzle_is_solved_and_a_second_best_move_earns_its_points() {
    let folder = Folder::with(&["puzzles.csv"]);
    let result = folder.run_with(SUITE, folder.read("puzzles.csv")).json();
    assert_eq!([&result["solved"], &result["points"]], [&json!(1), &Value::Null]);

    let test = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra7; c0 \"Ra7=10, Ra8#=7\";\n";
    let result = folder.run_with(SUITE, test.to_owned() + &test.replace(", Ra8#=7", "")).json();
    assert_eq!([&result["solved"], &result["points"], &result["max_points"]], [0, 7, 20]);
    assert!(folder.run_with("suite - --depth 2", test).stdout.contains("7 of 10 points"));
}

#[test]
fn perft_counts_in_csv_and_json_are_checked() {
    for name in ["perft.csv", "perft.json"] {
        let folder = Folder::with(&[name]);
        for (text, failed) in [(folder.text(name), 0), (folder.text(name).replace("66", "67"), 1)] {
            let finished = folder.run_with("perft --suite - --json", text);
            assert_eq!([&finished.json()["positions"], &finished.json()["failed"]], [1, failed]);
            assert_eq!(finished.status, failed);
        }
    }
}

#[test]
fn a_layout_that_is_not_known_is_told_those_that_are() {
    let folder = Folder::with(&["perft.csv", "puzzles.csv"]);
    for (line, layout) in
        [("suite perft.csv", "PuzzleId,FEN,Moves"), ("perft --suite puzzles.csv", "fen,depth,nodes")]
    {
        let finished = folder.run(line);
        assert!(finished.status == 2 && finished.stderr.contains(layout), "{finished:?}");
    }
}

#[test]
fn perft_units_are_the_same_however_they_were_saved() {
    let folder = Folder::with(&[]);
    let counted = folder.run_with("perft --units -", folder.run("perft 2 --split 2").stdout).stdout;
    for bytes in other_savings(&counted) {
        assert_eq!(folder.run_with("perft --merge - --json", bytes).json()["nodes"], 400);
    }
    assert!(folder.run_with("perft --merge -", "Dear\ndiary").stderr.contains("line 1: it is no unit"));
}

#[test]
fn a_list_is_the_same_however_it_was_saved() {
    let folder = Folder::with(&["puzzles.csv", "perft.csv", "perft.json", "seconds-mark.epd"]);
    for (line, name, field, expected) in [
        (SUITE, "seconds-mark.epd", "solved", json!(1)),
        (SUITE, "puzzles.csv", "solved", json!(1)),
        ("perft --suite - --json", "perft.csv", "positions", json!(1)),
        ("perft --suite - --json", "perft.json", "positions", json!(1)),
        (
            "analyse --file - --depth 1 --hash 1 --threads 1 --json",
            "seconds-mark.epd",
            "bestmove",
            json!("a1a8"),
        ),
    ] {
        let text = folder.text(name);
        let separated = [";", "\t"].map(|separator| text.replace(',', separator).into_bytes());
        for bytes in
            other_savings(&text).into_iter().chain(separated.into_iter().filter(|_| name.ends_with(".csv")))
        {
            let finished = folder.run_with(line, bytes);
            assert_eq!((finished.status, &finished.json()[field]), (0, &expected), "{name}: {finished:?}");
        }
    }
}
