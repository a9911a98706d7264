//! A run resumes only its own work.

use std::fs;

use super::{SMALL_GAMES, Workshop};

const SMALL_FIT: &str = "--width 64 --king-buckets 1 --batch 64";

/// Two files of games, `a` and `b`, and a network `net` fitted to the first.
fn workshop() -> Workshop {
    let workshop = Workshop::new();
    workshop.train(&format!("play -o @a --positions 1 {SMALL_GAMES}"));
    workshop.train(&format!("play -o @b --positions 1 {SMALL_GAMES} --seed 2"));
    workshop.train(&format!("fit @a -o @net {SMALL_FIT} --steps 2"));
    workshop
}

#[test]
fn another_jobs_files_are_never_passed_off_as_its_own() {
    let workshop = workshop();
    fs::write(workshop.path("book.pgn"), "1. e4 e5 *").unwrap();
    workshop.train("label @a -o @labels --static");
    let files = || ["a", "labels", "net", "net.checkpoint"].map(|name| workshop.bytes(name));
    let (before, fit) = (files(), format!("-o @net {SMALL_FIT} --steps 2"));
    for (command, cause) in [
        (format!("play -o @a --positions 1 {SMALL_GAMES} --book @book.pgn"), "other settings"),
        (format!("play -o @a --positions 1 {SMALL_GAMES} --net @net"), "other settings"),
        ("label @b -o @labels --static".into(), "other settings"),
        (
            format!("label @a -o @labels --static --option EvalFile={}", workshop.path("net")),
            "other settings",
        ),
        (format!("fit @b {fit}"), "other data"),
        (format!("fit @a @b {fit}"), "raise --steps"),
        (format!("fit @a {fit} --seed 5"), "--seed was 0, and is now 5"),
        (format!("fit @a {fit} --learning-rate 0.5"), "--learning-rate was 0.002"),
    ] {
        workshop.assert_refuses(&command, cause);
    }
    assert!(files() == before);
    assert!(workshop.train(&format!("fit @b @a -o @net {SMALL_FIT} --steps 3")).contains("from step 2 of 3"));
}

#[test]
fn a_teachers_complaint_stops_the_labelling() {
    let workshop = workshop();
    for (flags, cause) in [
        ("--static --option EvalFile=nosuch.net", "cannot read nosuch.net"),
        ("--depth 1 --option EvalFile=nosuch.net", "cannot read nosuch.net"),
        ("--static --option EvalFlie=x", "no option `EvalFlie`"),
    ] {
        workshop.assert_refuses(&format!("label @a -o @labels {flags}"), cause);
    }
    assert!(!fs::exists(workshop.path("labels")).unwrap());
}

#[test]
fn searched_labels_do_not_depend_on_the_number_of_threads() {
    let workshop = Workshop::new();
    workshop.train(&format!("play -o @games --positions 800 --branches 3 {SMALL_GAMES}"));
    workshop.train("label @games -o @one --depth 2 --threads 1");
    workshop.train("label @games -o @two --depth 2 --threads 2");
    assert!(workshop.bytes("one") == workshop.bytes("two"));
}
