//! The domino solver's exact yardsticks: `cargo run --release --example domino-yardsticks`.

use std::time::Instant;

use ivoire::dominoes::workloads;

const SMALL_GAMES: [&str; 3] = ["block max-pip=3 hand=3", "block max-pip=4 hand=3", "block max-pip=3 hand=4"];
const OPEN_DEALS: u64 = 21;

fn main() {
    println!("Exploitability against experts, in points a hand");
    for rules in SMALL_GAMES {
        println!("  {rules}  {:.3}", workloads::exploitability(rules));
    }
    let time = |seed| {
        let start = Instant::now();
        assert!(workloads::solves_open_deal(seed), "deal {seed} was not solved");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..OPEN_DEALS).map(time).collect();
    times.sort();
    let (median, most) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "Every opening move of {OPEN_DEALS} deals of 14 tiles each: median {median:.2?}, most {most:.2?}"
    );
}
