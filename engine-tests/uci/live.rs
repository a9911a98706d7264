//! What a GUI is told during a long search. Time is counted in nodes.

use super::*;
use crate::support::KIWIPETE;

#[test]
fn a_long_search_shows_its_moves_its_bounds_and_its_pulse() {
    // A sharp position, where the score is sure to leave its aspiration window.
    let answer =
        Answer::to(&format!("setoption name NodesTime value 2\nposition fen {KIWIPETE}\ngo movetime 25000"));
    answer.check(&game(KIWIPETE, ""));
    for part in [" currmovenumber 20", "bound ", "info nodes "] {
        assert!(answer.0.iter().any(|line| line.contains(part)), "{part} in {answer:#?}");
    }
    let times: Vec<u32> = answer
        .0
        .iter()
        .filter(|line| line.contains(" hashfull "))
        .map(|line| field(line, "time").parse().unwrap())
        .collect();
    assert!(times.windows(2).all(|pair| pair[1] - pair[0] <= 1300), "{times:?}");
}

#[test]
fn a_short_search_shows_only_its_iterations() {
    let answer = Answer::to("setoption name NodesTime value 30\ngo movetime 900");
    assert!(
        answer.0.iter().rev().skip(1).all(|line| line.contains(" pv ") && !line.contains("bound")),
        "{answer:#?}"
    );
}

#[test]
fn isready_is_answered_during_a_bench_and_a_perft() {
    for work in ["bench", "go perft 20"] {
        assert_eq!(Client::start().send(work).send("isready").until("readyok"), ["readyok"]);
    }
}
