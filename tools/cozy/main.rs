//! `cozy-perft DEPTH FEN` prints cozy-chess's count as `ivoire perft --json` does.

#[path = "../../benches/cozy_count.rs"]
mod count;

fn main() {
    let [_, depth, fen] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("usage: cozy-perft DEPTH FEN");
    };
    let (board, start) = (fen.parse().expect("a FEN"), std::time::Instant::now());
    let nodes = count::cozy_perft(&board, depth.parse().expect("a depth"));
    println!(r#"{{"nodes": {nodes}, "seconds": {}}}"#, start.elapsed().as_secs_f64());
}
