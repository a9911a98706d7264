//! A fixed search. Its node count is the signature of the engine's behaviour, and its speed
//! compares builds and machines.

use std::fmt;
use std::time::{Duration, Instant};

use super::{Engine, Limits};
use crate::chess::{Game, Position};
use crate::notation::parse_moves;

pub(crate) const DEFAULT_DEPTH: u32 = 16;

/// Each is searched where its book ends, and again after the engine has played on from there.
const OPENINGS: [&str; 8] = [
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3",
    "e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Bxc3 bxc3 Ne7 Qg4",
    "e4 e5 f4 exf4 Nf3 g5 h4 g4 Ne5",
    "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6 e3 Be7",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7",
    "d4 Nf6 c4 c5 d5 b5 cxb5 a6 bxa6 g6",
    "c4 e5 Nc3 Nf6 g3 d5 cxd5 Nxd5 Bg2 Nb6",
];
const STAGES: usize = 4;
const PLIES_BETWEEN_STAGES: usize = 25;

pub(crate) struct Bench {
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

/// Searches from openings to endgames, and calls `searched` with each position and its nodes.
pub(crate) fn run(engine: &mut Engine, depth: u32, mut searched: impl FnMut(&Position, u64)) -> Bench {
    let mut bench = Bench { nodes: 0, elapsed: Duration::ZERO };
    for game in games() {
        engine.clear();
        let start = Instant::now();
        let nodes = engine.analyse(&game, &Limits::depth(depth)).nodes;
        bench = Bench { nodes: bench.nodes + nodes, elapsed: bench.elapsed + start.elapsed() };
        searched(game.position(), nodes);
    }
    bench
}

fn games() -> Vec<Game> {
    let (mut player, mut games) = (Engine::new(), Vec::new());
    for opening in OPENINGS {
        let mut game = Game::new(Position::start());
        let book = parse_moves(game.position(), opening).expect("the openings are legal");
        book.into_iter().for_each(|played| game.play(played));
        for ply in 0..STAGES * PLIES_BETWEEN_STAGES {
            let Some(best) = player.analyse(&game, &Limits::depth(5)).best_move() else { break };
            if ply % PLIES_BETWEEN_STAGES == 0 && game.outcome().is_none() {
                games.push(game.clone());
            }
            game.play(best);
        }
    }
    games
}

/// The last line of `bench`, as OpenBench reads it.
impl fmt::Display for Bench {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let speed = self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6);
        write!(out, "{} nodes {speed:.0} nps", self.nodes)
    }
}
