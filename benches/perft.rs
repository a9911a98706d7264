//! Perft against cozy-chess: one thread, no hash table, bulk counting on both sides.
//!
//! `cargo bench --bench perft` times both under criterion. `cargo bench --bench perft -- cozy
//! DEPTH FEN` makes one count with cozy-chess, which `benches/perft_ratio.py` interleaves with ours.

use std::time::Instant;

use cozy_chess::Board;
use criterion::{Criterion, Throughput};
use ivoire::notation::{Variant, parse_position};

const POSITIONS: [(&str, u32, &str); 3] = [
    ("start", 6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    ("Kiwipete", 5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    ("position 6", 5, "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"),
];

fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
        return nodes;
    }
    board.generate_moves(|moves| {
        for played in moves {
            let mut child = board.clone();
            child.play_unchecked(played);
            nodes += cozy_perft(&child, depth - 1);
        }
        false
    });
    nodes
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [word, depth, fen, ..] = &arguments[..]
        && word == "cozy"
    {
        let (board, start) = (fen.parse().expect("a FEN"), Instant::now());
        let nodes = cozy_perft(&board, depth.parse().expect("a depth"));
        return println!(
            "{}",
            serde_json::json!({ "nodes": nodes, "seconds": start.elapsed().as_secs_f64() })
        );
    }
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().expect("a first pool");
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for (name, depth, fen) in POSITIONS {
        let (board, position) =
            (fen.parse().expect("a FEN"), parse_position(fen, Variant::Standard).expect("a FEN"));
        let nodes = cozy_perft(&board, depth);
        assert_eq!(ivoire::perft::count(&position, depth), Ok(nodes.into()));
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(nodes));
        group.bench_function("Ivoire", |bencher| bencher.iter(|| ivoire::perft::count(&position, depth)));
        group.bench_function("cozy-chess", |bencher| bencher.iter(|| cozy_perft(&board, depth)));
    }
    criterion.final_summary();
}
