//! Tests of the search's parts. None depends on the network's exact scores.

mod nodes;
mod ordering;
mod scores;
mod selectivity;

use super::node::{Node, NodeType, Window};
use super::score::INFINITE;
use super::worker::Search;
use super::{Limits, Report, Score, Settings, SharedState, TranspositionTable, Worker};
use crate::chess::testing::position;
use crate::chess::{Game, Move, Position};
use crate::nnue::Network;
use crate::notation::{parse_move, parse_moves};
use crate::signals::Signals;
use crate::sys::cpu::Portable;

const FULL_WINDOW: Window = Window { alpha: -INFINITE, beta: INFINITE };

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(fen));
    parse_moves(game.position(), moves).unwrap().into_iter().for_each(|played| game.play(played));
    game
}

fn named(position: &Position, name: &str) -> Move {
    parse_move(position, name).unwrap()
}

/// Lends `test` a search of `game` that has not begun.
fn with_search<T>(game: &Game, limits: &Limits, test: impl FnOnce(&mut Search) -> T) -> T {
    let (table, corrections) = (TranspositionTable::new(1).unwrap(), bytemuck::zeroed_box());
    let shared =
        SharedState::new(game, limits, Signals::none(), Settings::default(), &table, &corrections, None);
    let mut worker = Worker::new(Network::embedded());
    let mut search = worker.prepare(&shared, 0, None);
    search.evaluator.reset(game.position());
    test(&mut search)
}

fn searched(fen: &str, limits: &Limits) -> Report {
    with_search(&game(fen, ""), limits, |search| search.deepen(Portable))
}

fn node(position: &Position, kind: NodeType, window: Window, depth: i32, ply: usize) -> Node<'_> {
    let node = Node::new(position, kind, window, ply, Default::default());
    Node { depth, threats_by_role: position.threats_by_role(), ..node }
}

/// Makes `moves` inside a search of `game`, and asks about the node that they reach.
fn after<T>(game: &Game, moves: &str, ask: impl FnOnce(&mut Search, &mut Node) -> T) -> T {
    with_search(game, &Limits::default(), |search| {
        let (mut position, moves) = (*game.position(), parse_moves(game.position(), moves).unwrap());
        for (ply, &played) in moves.iter().enumerate() {
            position = search.make(&position, ply, Some(played));
        }
        ask(search, &mut node(&position, NodeType::Cut, Window::above(0), 3, moves.len()))
    })
}

#[test]
fn a_plain_search_finds_short_mates_that_pruning_hides_for_both_sides() {
    for (fen, moves) in [("kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2), ("kbK5/pp6/RP6/8/8/8/8/8 b - -", -1)] {
        assert_eq!(searched(fen, &Limits::depth(12)).score(), Score::Mate(moves), "{fen}");
    }
}

#[test]
fn the_prover_leaves_a_node_limit_as_it_is() {
    let limits = Limits { mate: Some(5), ..Limits::nodes(3000) };
    assert!((2900..=3010).contains(&searched("startpos", &limits).nodes));
}

#[test]
fn a_move_that_allows_a_short_mate_gets_its_exact_score() {
    let (game, limits) = (game("startpos", "f3 e5"), Limits { mate: Some(1), ..Limits::default() });
    with_search(&game, &limits, |search| {
        let blunder = named(game.position(), "g4");
        search.root.moves.sort_by_key(|found| found.played != blunder);
        search.consult_prover();
        let last = search.root.moves.last().unwrap();
        let proof = last.proof.as_ref().unwrap();
        assert_eq!((last.played, Score::from_units(proof.score)), (blunder, Score::Mate(-1)));
        assert!(search.has_ruled_out_mate(1));
    });
}

#[test]
fn book_draws_stay_draws_under_search() {
    for fen in ["k7/8/8/P1K5/P7/8/3B4/8 w - -", "8/8/4k3/8/4K3/4P3/8/8 w - -"] {
        assert_eq!(searched(fen, &Limits::depth(8)).score(), Score::Centipawns(0), "{fen}");
    }
}
