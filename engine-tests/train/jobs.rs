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
fn a_network_is_replaced_only_by_the_run_that_wrote_it_or_by_force() {
    let workshop = workshop();
    let fit = |name: &str, steps: u32| format!("fit @a -o @{name} {SMALL_FIT} --steps {steps}");
    workshop.train(&format!("{} --seed 7", fit("other", 2)));
    let (own, other) = (workshop.bytes("net"), workshop.bytes("other"));
    for name in ["best", "net"] {
        fs::write(workshop.path(name), &other).unwrap();
        workshop.assert_refuses(&fit(name, 2), "--force");
        assert!(workshop.bytes(name) == other);
        workshop.train(&format!("{} --force", fit(name, 2)));
        assert!(workshop.bytes(name) == own);
    }
    workshop.assert_refuses("average @net @net -o @other", "holds another network");
    workshop.assert_refuses("average @net @other -o @mean", "not trained from the same network");

    // As after a kill between the checkpoint and the network.
    workshop.train(&fit("net", 3));
    fs::write(workshop.path("net"), own).unwrap();
    assert!(workshop.train(&fit("net", 4)).contains("from step 3 of 4"));
}

#[test]
fn a_folder_of_books_is_one_book() {
    let (workshop, fens) =
        (Workshop::new(), ["4k3/8/8/8/8/8/3PP3/4K3 w - -\n", "4k3/3pp3/8/8/8/8/8/4K2R w - -\n"]);
    std::fs::create_dir(workshop.path("books")).unwrap();
    for (name, text) in [("books/a.epd", fens[0]), ("books/b.fen", fens[1]), ("both.epd", &fens.concat())] {
        std::fs::write(workshop.path(name), text).unwrap();
    }
    for (output, book) in [("parted", "books"), ("joined", "both.epd")] {
        workshop.train(&format!("play -o @{output} --positions 50 --depth 1 --threads 1 --book @{book}"));
    }
    assert!(workshop.bytes("parted") == workshop.bytes("joined"));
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
