//! Time budgets. `NodesTime` injects a clock on which a millisecond is 100 nodes.

use super::*;

const INJECTED_CLOCK: &str = "setoption name NodesTime value 100\nposition startpos moves e2e4 e7e5";

fn milliseconds(limits: &str) -> i64 {
    let answer = Answer::to(&format!("{INJECTED_CLOCK}\ngo {limits}"));
    answer.check(&game("startpos", "e2e4 e7e5"));
    answer.number("time")
}

#[test]
fn the_increment_is_not_spent_ahead() {
    assert!((30..290).contains(&milliseconds("wtime 300 btime 300 winc 5000 binc 5000 movestogo 1")));
}

#[test]
fn only_our_own_clock_counts() {
    assert!((10..700).contains(&milliseconds("wtime 2000 btime -90000")));
    assert!(milliseconds("wtime 100 btime 9000000") < 50);
}

#[test]
fn a_clock_with_nothing_left_still_gets_a_move() {
    for limits in ["wtime 0 btime 0", "wtime -5 btime 1000", "wtime 1", "btime 1", "movetime 0", "depth many"]
    {
        assert!(milliseconds(limits) <= 6, "{limits}");
    }
}

#[test]
fn movetime_is_used_and_not_passed() {
    assert!((480..=500).contains(&milliseconds("movetime 500")));
}

#[test]
fn fewer_moves_to_go_get_more_time_each() {
    assert!(milliseconds("wtime 3000 movestogo 2") > 2 * milliseconds("wtime 3000 movestogo 40"));
}

#[test]
fn pondering_outlasts_the_budget_which_starts_at_the_hit() {
    let mut client = Client::start();
    let pondered = client.send(INJECTED_CLOCK).send("go ponder movetime 20").until("info depth 12");
    let time_at_hit: i64 = field(pondered.last().unwrap(), "time").parse().unwrap();
    assert!(time_at_hit > 20);
    assert!(Answer::read(client.send("ponderhit")).number("time") >= time_at_hit + 10);
}
