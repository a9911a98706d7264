//! Perft against cozy-chess on one thread, with bulk counting and no hash table on both sides:
//! `cargo bench --bench perft`. Both get a plain build here; `tools/cozy` builds the peer at its best.

mod cozy_count;

use cozy_count::cozy_perft;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ivoire::notation::{Variant, parse_position};

const POSITIONS: [(&str, u32, &str); 3] = [
    ("start", 6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    ("Kiwipete", 5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    ("position 6", 5, "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"),
];

fn perft(criterion: &mut Criterion) {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().expect("a first pool");
    for (name, depth, fen) in POSITIONS {
        let (board, position) =
            (fen.parse().expect("a FEN"), parse_position(fen, Variant::Standard).expect("a FEN"));
        let nodes = cozy_perft(&board, depth);
        assert_eq!(ivoire::perft::count(&position, depth), Ok(nodes.into()));
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(nodes)).sample_size(10);
        group.bench_function("Ivoire", |bencher| bencher.iter(|| ivoire::perft::count(&position, depth)));
        group.bench_function("cozy-chess", |bencher| bencher.iter(|| cozy_perft(&board, depth)));
    }
}

criterion_group!(benches, perft);
criterion_main!(benches);
