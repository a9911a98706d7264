//! Move generation, evaluation and search on one thread: `cargo bench --bench chess`.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ivoire::chess::{Game, Position};
use ivoire::engine::{Engine, Limits};

/// The positions of a game that the engine plays against itself.
fn positions() -> Vec<Position> {
    let (mut engine, mut game, mut positions) = (Engine::new(), Game::new(Position::start()), Vec::new());
    while let (None, Some(best)) = (game.outcome(), engine.analyse(&game, &Limits::depth(4)).best_move()) {
        positions.push(*game.position());
        game.play(best);
    }
    positions
}

fn chess(criterion: &mut Criterion) {
    let (positions, mut engine) = (positions(), Engine::new());
    let mut group = criterion.benchmark_group("chess");

    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("move generation", |bencher| {
        bencher.iter(|| positions.iter().map(|position| position.legal_moves().len()).sum::<usize>());
    });
    group.bench_function("evaluation", |bencher| {
        bencher.iter(|| positions.iter().map(|position| engine.evaluate(position)).sum::<i32>());
    });

    const NODES: u64 = 200_000;
    let middlegame = Game::new(positions[positions.len() / 4]);
    group.throughput(Throughput::Elements(NODES)).sample_size(20);
    group.bench_function("search", |bencher| {
        bencher.iter(|| {
            engine.clear();
            engine.analyse(&middlegame, &Limits::nodes(NODES))
        });
    });
}

criterion_group!(benches, chess);
criterion_main!(benches);
