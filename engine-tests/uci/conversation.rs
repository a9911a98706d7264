//! Commands in awkward orders.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::*;

#[test]
fn infinite_and_ponder_hold_their_answer_whatever_they_find() {
    for (fen, best) in [(BACK_RANK_MATE, "a1a8"), (STALEMATE, "(none)")] {
        for (go, release) in [("go infinite", "stop"), ("go", "stop"), ("go ponder depth 2", "ponderhit")] {
            let mut client = Client::start();
            client.send(format!("position fen {fen}\n{go}")).until("info depth");
            assert_still_thinking(&mut client);
            assert_eq!(Answer::read(client.send(release)).best(), best);
        }
    }
}

#[test]
fn a_search_that_ended_while_pondering_gives_its_line_again_after_the_hit() {
    let mut client = Client::start();
    client.send("go ponder depth 2").until("info depth 2");
    assert_still_thinking(&mut client);
    Answer::read(client.send("ponderhit")).check(&game("startpos", ""));
}

#[test]
fn a_stop_while_idle_does_nothing() {
    assert_eq!(Answer::to("stop\nponderhit\ngo depth 8").number("depth"), 8);
}

#[test]
fn commands_during_a_search_apply_to_the_next() {
    let mut client = Client::start();
    client.send(format!(
        "go infinite\nsetoption name Hash value 32\nucinewgame\nposition fen {BACK_RANK_MATE}"
    ));
    assert_still_thinking(&mut client);
    Answer::read(client.send("stop")).check(&game("startpos", ""));
    assert_eq!(Answer::read(client.send("go depth 2")).best(), "a1a8");
}

#[test]
fn a_second_go_waits_its_turn() {
    let lines = transcript(format!("go depth 9\nposition fen {BACK_RANK_MATE}\ngo depth 2"));
    let answers: Vec<_> = lines
        .split_inclusive(|line| line.starts_with("bestmove"))
        .map(|lines| Answer(lines.to_vec()))
        .collect();
    assert_eq!((answers.len(), answers[0].number("depth"), answers[1].best()), (2, 9, "a1a8"));
}

#[test]
fn the_end_of_input_finishes_a_bounded_search_and_stops_any_other() {
    assert_eq!(Answer::to("go depth 12").number("depth"), 12);
    for script in ["go infinite", "go ponder wtime 1000", "go depth 200\nquit"] {
        Answer::to(script).check(&game("startpos", ""));
    }
    assert!(transcript("go perft 20\nstop").concat().contains("stopped"));
}

#[test]
fn dominoes_and_chess_take_turns() {
    let lines = transcript("setoption name MultiPV value 2\ngo depth 3\ndomino\nuci\ngo depth 1");
    let place = |prefix| lines.iter().position(|line| line.starts_with(prefix)).unwrap();
    assert!(place("bestmove") < place("dominook") && place("dominook") < place("uciok"));
    assert!(lines[lines.len() - 2].contains("multipv 2"));
}

/// The model: each `go` is answered once, in order, for the position that stood when it was sent.
#[test]
fn random_commands_at_random_times_get_one_legal_move_for_each_go() {
    const FENS: [&str; 4] =
        ["startpos", BACK_RANK_MATE, "r3k2r/8/8/3pP3/8/8/1p6/R3K2R w KQkq d6", "8/8/8/8 w"];
    const GOES: [&str; 6] =
        ["infinite", "depth 4", "nodes 300", "movetime 3", "ponder wtime 50", "wtime 9 btime 9"];
    const OTHERS: [&str; 8] = [
        "stop",
        "stop",
        "ponderhit",
        "isready",
        "ucinewgame",
        "setoption name Threads value 3",
        "setoption name Threads value 1",
        "setoption name Hash value 2",
    ];
    for seed in 0..6 {
        let (mut random, mut client) = (rand_xoshiro::SplitMix64::seed_from_u64(seed), Client::start());
        let (mut fen, mut asked) = (FENS[0], Vec::new());
        for _ in 0..150 {
            match random.random_range(0..4) {
                0 => {
                    fen = FENS.choose(&mut random).unwrap();
                    client.send(format!("position fen {fen}"))
                }
                1 => {
                    asked.push(fen);
                    client.send(format!("go {}", GOES.choose(&mut random).unwrap()))
                }
                _ => client.send(OTHERS.choose(&mut random).unwrap()),
            };
            std::thread::sleep(std::time::Duration::from_micros(random.random_range(0..40u64).pow(2)));
        }
        client.send("stop\nposition startpos\neval");
        let lines: Vec<_> =
            client.until("NNUE evaluation").into_iter().filter(|line| line != "readyok").collect();
        let answers: Vec<_> = lines.split_inclusive(|line| line.starts_with("bestmove")).collect();
        assert_eq!(answers.len(), asked.len() + 1, "seed {seed}");
        for (lines, fen) in answers.into_iter().zip(asked) {
            let answer = Answer(lines.to_vec());
            if fen == FENS[3] { assert_eq!(answer.best(), "(none)") } else { answer.check(&game(fen, "")) }
        }
    }
}
