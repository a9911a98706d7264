use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::{BINARY, Finished, KIWIPETE, run, run_with};

fn counted(split: &[&str]) -> String {
    run_with(&["perft", "--units", "-"], run(split).stdout, &[]).stdout
}

fn merge(units: &str) -> Finished {
    run_with(&["perft", "--merge", "-", "--json"], units, &[])
}

#[test]
fn units_are_distinct_positions_that_add_up_in_any_order() {
    let units = counted(&["perft", "4", "--split", "401"]);
    assert_eq!(units.lines().count(), 5362);
    assert_eq!(merge(&units.lines().rev().collect::<Vec<_>>().join("\r\n")).json()["nodes"], 197_281);
}

#[test]
fn a_merge_refuses_what_is_not_one_whole_run() {
    let split = ["perft", "3", "--split", "2"];
    let (units, foreign) = (counted(&split), counted(&["perft", "3", "--split", "2", "--fen", KIWIPETE]));
    let (first, rest) = units.split_once('\n').unwrap();
    for (text, cause) in [
        (rest.to_owned(), "1 of 20 units are missing: 1"),
        (format!("{units}{first}"), "line 21: unit 1 is doubled"),
        (format!("{units}{foreign}"), "line 21: the unit is foreign"),
        (units[..units.len() - 3].to_owned(), "line 20: the unit was cut short"),
        (run(&split).stdout, "has not been counted"),
    ] {
        let finished = merge(&text);
        assert!(finished.status == 2 && finished.stderr.contains(cause), "{finished:?}");
    }
}

#[test]
fn a_killed_run_resumes() {
    let (split, folder) = (["perft", "4", "--split", "2"], tempfile::tempdir().unwrap());
    let (whole, path) = (counted(&split), folder.path().join("counted"));
    std::fs::write(&path, &whole[..1000]).unwrap();
    run_with(&["perft", "--units", "-", "-o", path.to_str().unwrap()], run(&split).stdout, &[]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), whole);
}

#[test]
fn the_results_of_another_split_are_not_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, earlier) = (folder.path().join("counted"), counted(&["perft", "2", "--split", "2"]));
    for (text, cause) in
        [(earlier.as_str(), "line 1: this unit is of another split"), ("Dear diary\n", "it is not")]
    {
        std::fs::write(&path, text).unwrap();
        let units = run(&["perft", "3", "--split", "2"]).stdout;
        let finished = run_with(&["perft", "--units", "-", "-o", path.to_str().unwrap()], units, &[]);
        assert!(finished.status == 2 && finished.stderr.contains(cause), "{finished:?}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_second_run_on_one_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, units) = (folder.path().join("counted"), run(&["perft", "2", "--split", "2"]).stdout);
    let arguments = ["perft", "--units", "-", "-o", path.to_str().unwrap()];
    let mut first = Command::new(BINARY).args(arguments).stdin(Stdio::piped()).spawn().unwrap();
    // It claims its output before it reads, and no pipe holds this much unread.
    let mut stdin = first.stdin.take().unwrap();
    stdin.write_all(format!("{units}{}", format!("#{:1000}\n", "").repeat(2000)).as_bytes()).unwrap();
    let second = run_with(&arguments, &units, &[]);
    assert!(second.status == 2 && second.stderr.contains("another run"), "{second:?}");
    drop(stdin);
    assert!(first.wait().unwrap().success());
    assert_eq!(merge(&std::fs::read_to_string(&path).unwrap()).json()["nodes"], 400);
}
