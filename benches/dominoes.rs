//! The speed of the domino solver's parts, on one thread: `cargo bench --bench dominoes`.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ivoire::dominoes::workloads;

/// So many deals that the branch predictor cannot learn them by heart.
const HANDS: usize = 16_384;
const DEALS: usize = 1024;

const SHORT_HISTORY: &str = "hand 6-6 6-3 4-2 5-0 4-1; 1 6-6; 2 6-4";
/// Four turns of drawing, which leave the other hand in five cohorts.
const LONG_HISTORY: &str = "rules opener-sides=2 double-sides=1 hand=7; hand 6-6 6-5 5-4 4-3 3-2 2-1 1-0
    1 6-6; 2 draw 3; 2 6-4; 1 5-4; 2 draw 3; 2 5-3; 1 3-2; 2 draw 3; 2 6-1; 1 1-0; 2 draw 2; 2 4-0
    1 4-3";

fn dominoes(criterion: &mut Criterion) {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().expect("a first pool");
    let mut group = criterion.benchmark_group("dominoes");

    group.throughput(Throughput::Elements(HANDS as u64));
    let play_outs = workloads::greedy_play_outs(HANDS);
    group.bench_function("greedy play-outs", |bencher| bencher.iter(&play_outs));

    group.throughput(Throughput::Elements(DEALS as u64));
    for (name, record) in [("deals, short history", SHORT_HISTORY), ("deals, long history", LONG_HISTORY)] {
        let sampling = workloads::sampling(record, DEALS);
        assert_eq!(sampling(), DEALS, "the history leaves too few deals to sample");
        group.bench_function(name, |bencher| bencher.iter(&sampling));
    }
    let solving = workloads::solving(SHORT_HISTORY, DEALS as u64);
    group.bench_function("solver samples, three moves", |bencher| bencher.iter(&solving));
}

criterion_group!(benches, dominoes);
criterion_main!(benches);
