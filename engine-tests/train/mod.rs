//! `ivoire train`, from games to a network that plays.

mod jobs;
pub(crate) mod teacher;

use std::collections::HashMap;
use std::fs;

use tempfile::TempDir;

use crate::support::{Finished, run, run_with};

struct Workshop(TempDir);

impl Workshop {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Runs `ivoire train`. A word that starts with `@` is a file in the folder.
    fn attempt(&self, command: &str) -> Finished {
        let words: Vec<_> = command
            .split(' ')
            .map(|word| word.strip_prefix('@').map_or(word.to_owned(), |name| self.path(name)))
            .collect();
        run(&["train"].into_iter().chain(words.iter().map(String::as_str)).collect::<Vec<_>>())
    }

    fn train(&self, command: &str) -> String {
        let finished = self.attempt(command);
        assert_eq!(finished.status, 0, "{finished:?}");
        finished.stdout
    }

    fn assert_refuses(&self, command: &str, cause: &str) {
        let finished = self.attempt(command);
        assert!(finished.status == 2 && finished.stderr.contains(cause), "{command}: {finished:?}");
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }
}

const SMALL_GAMES: &str = "--depth 5 --resign 150";

#[test]
fn games_become_a_network_that_the_engine_loads() {
    let workshop = Workshop::new();
    workshop.train(&format!("play -o @games --positions 300 --branches 1 {SMALL_GAMES}"));
    workshop.train("label @games -o @searched --depth 1");
    workshop.train("label @games -o @static --static");
    assert!(workshop.bytes("searched").len() < workshop.bytes("static").len(), "noisy positions are dropped");
    // The built-in network gave these labels, so it fits them up to their rounding.
    assert!(workshop.train("check @static").contains("held-out loss 0.00000"));

    workshop.assert_refuses("fit @games -o @net --width 64 --steps 1", "run `train label` first");
    let fit = "fit @static @searched -o @net --width 64 --king-buckets 1 --batch 64 --steps 20";
    assert!(workshop.train(fit).contains("step 20: loss"));
    assert!(workshop.train(fit).contains("from step 20 of 20"));
    let wider = "fit @static --from @net -o @wider --batch 64 --steps 2 --width 128";
    assert!(workshop.train(wider).contains("step 2: loss"));
    for (flags, cause) in [("-o @narrower --width 64", "at least the 128"), ("-o @wider", "it is an input")] {
        workshop.assert_refuses(&format!("fit @static --from @wider {flags}"), cause);
    }
    workshop.train("average @net @net -o @mean");
    assert_eq!(workshop.bytes("mean"), workshop.bytes("net"));
    for (words, cause) in [
        ("@net @wider -o @mean", "wider has another width"),
        ("@net @mean -o @mean", "it is an input"),
        ("@net @games -o @mean", "not an Ivoire network"),
    ] {
        workshop.assert_refuses(&format!("average {words}"), cause);
    }
    assert!(workshop.train("sort @net @games -o @sorted").contains("% of its inputs"));
    assert!(workshop.bytes("sorted") != workshop.bytes("net"));
    assert_eq!(workshop.train("check @static --net @sorted"), workshop.train("check @static --net @net"));
    workshop.assert_refuses("sort @net @games -o @net", "it is an input");
    workshop.train("fit @static -o @plain --width 64 --king-buckets 1 --batch 64 --steps 1 --single-layer");
    workshop.assert_refuses("sort @plain @games -o @unsorted", "plain has no head");
    let eval = |file: &str| {
        run_with(
            &[],
            format!("setoption name EvalFile value {file}\nposition startpos moves e2e4 f7f5\neval"),
            &[],
        )
        .stdout
    };
    assert!(eval(&workshop.path("net")).starts_with("NNUE evaluation"));
    assert_ne!(eval(&workshop.path("net")), eval("<empty>"));
}

#[test]
fn an_interrupted_run_ends_with_the_same_file() {
    let workshop = Workshop::new();
    workshop.train(&format!("play -o @whole --positions 600 {SMALL_GAMES} --threads 2"));
    workshop.train(&format!("play -o @resumed --positions 1 {SMALL_GAMES} --threads 1"));
    workshop.train("label @resumed -o @labels --static");
    assert!(workshop.bytes("resumed").len() < workshop.bytes("whole").len());
    fs::write(workshop.path("resumed"), [workshop.bytes("resumed"), b"half a batch".to_vec()].concat())
        .unwrap();
    workshop.train(&format!("play -o @resumed --positions 600 {SMALL_GAMES} --threads 1"));
    assert!(workshop.bytes("resumed") == workshop.bytes("whole"));
    workshop.train("label @resumed -o @labels --static");
    workshop.train("label @whole -o @whole-labels --static");
    assert!(workshop.bytes("labels") == workshop.bytes("whole-labels"));
}

#[test]
fn playing_and_labelling_score_on_one_scale() {
    let workshop = Workshop::new();
    workshop.train("play -o @games --positions 300 --depth 5 --resign 600");
    workshop.train("label @games -o @labels --depth 5");
    let leads = |name| -> HashMap<Vec<u8>, f64> {
        let lead = |sample: &[u8]| f64::from(i16::from_le_bytes([sample[24], sample[25]]).abs());
        workshop.bytes(name)[64..].chunks(32).map(|sample| (sample[..24].to_vec(), lead(sample))).collect()
    };
    let (played, labelled) = (leads("games"), leads("labels"));
    let ratio = labelled.values().sum::<f64>() / labelled.keys().map(|board| played[board]).sum::<f64>();
    assert!((0.92..1.05).contains(&ratio), "{ratio}");
}

#[test]
fn damaged_and_foreign_files_are_reported_and_left_alone() {
    let workshop = Workshop::new();
    workshop.train(&format!("play -o @games --positions 100 {SMALL_GAMES}"));
    let games = workshop.bytes("games");
    fs::write(workshop.path("cut"), &games[..games.len() - 32]).unwrap();
    fs::write(workshop.path("blanked"), [&games[..64], &[0; 32], &games[96..]].concat()).unwrap();
    fs::write(workshop.path("notes"), "my notes").unwrap();
    fs::write(workshop.path("book.epd"), "8/8/8 w - -").unwrap();
    fs::write(workshop.path("book.pgn"), "1. e4 e5 *\n\n1. e5 *").unwrap();
    for (command, cause) in [
        ("fit @cut -o @net", "truncated"),
        ("check @blanked", "sample 2 is no legal position"),
        ("play -o @notes --positions 1", "not an Ivoire training data file"),
        ("play -o @games --positions 1 --seed 9", "other settings"),
        ("label @games -o @games", "it is an input"),
        ("fit @games -o @games", "it is an input"),
        ("fit @games -o @cut", "not an Ivoire network file"),
        ("fit @games -o @nowhere/net", "nowhere"),
        ("play -o @more --positions 1 --book @notes", "no position"),
        ("play -o @more --positions 1 --book @book.epd", "line 1"),
        ("play -o @more --positions 1 --book @book.pgn", "game 2"),
        ("label @games -o @more --teacher @notes", "not a Stockfish network"),
    ] {
        workshop.assert_refuses(command, cause);
    }
    assert!(workshop.bytes("games") == games && workshop.bytes("notes") == b"my notes");
}

#[test]
fn spsa_input_has_each_number_within_its_range() {
    let input = Workshop::new().train("spsa");
    assert!(input.lines().count() > 50);
    for line in input.lines() {
        let fields: Vec<_> = line.split(", ").collect();
        let numbers: Vec<f64> = fields[2..].iter().map(|number| number.parse().unwrap()).collect();
        let [value, least, greatest, step, _rate] = numbers[..] else { panic!("{line}") };
        assert!(fields[1] == "int" && (least..=greatest).contains(&value) && step >= 0.5, "{line}");
    }
}
