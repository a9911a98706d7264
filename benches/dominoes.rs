//! The speed of the domino solver's parts, on one thread: `cargo bench --bench dominoes`.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ivoire::dominoes::workloads;

/// So many deals that the branch predictor cannot learn them by heart.
const HANDS: usize = 16_384;
const DEALS: usize = 16_384;
const SAMPLES: u64 = 1024;

const SECOND_TURN: &str = "hand 6-6 6-3 4-2 5-0 4-1; 1 6-6; 2 6-4";
/// A double-nine set, in which many draws still leave too many deals to list.
const NINES: &str = "rules max-pip=9 opener-sides=2 double-sides=1; hand 9-9 9-1 9-2 9-3 0-0; 1 9-9";
const NO_DRAW: &str = "2 9-8";
/// Four turns of drawing, which leave the other hand in five cohorts.
const MANY_DRAWS: &str =
    "2 draw 3; 2 9-8; 1 9-1; 2 draw 2; 2 2-1; 1 9-2@2; 2 draw 2; 2 8-3; 1 9-3@3; 2 draw 2; 2 9-4";

fn dominoes(criterion: &mut Criterion) {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().expect("a first pool");
    let mut group = criterion.benchmark_group("dominoes");

    group.throughput(Throughput::Elements(HANDS as u64));
    let play_outs = workloads::greedy_play_outs(HANDS);
    group.bench_function("greedy play-outs", |bencher| bencher.iter(&play_outs));

    group.throughput(Throughput::Elements(DEALS as u64));
    for (name, history) in [("deals, short history", NO_DRAW), ("deals, long history", MANY_DRAWS)] {
        let sampling = workloads::sampling(&format!("{NINES}; {history}"), DEALS);
        assert_eq!(sampling(), DEALS, "the history leaves too few deals to sample");
        group.bench_function(name, |bencher| bencher.iter(&sampling));
    }
    group.throughput(Throughput::Elements(SAMPLES));
    let solving = workloads::solving(SECOND_TURN, SAMPLES);
    group.bench_function("solver samples, three moves", |bencher| bencher.iter(&solving));
}

criterion_group!(benches, dominoes);
criterion_main!(benches);
