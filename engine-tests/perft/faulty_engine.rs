//! A move generator with a fault of your choice, for the tests of `perft --against`.
//!
//! Usage: `faulty-engine FAULT uci|total`, or `faulty-engine FAULT perftree DEPTH FEN [MOVES]`.

use ivoire::chess::{Move, Position};
use ivoire::notation::{Variant, parse_move, parse_position, uci_move};

struct Generator<'a> {
    fault: &'a str,
}

impl Generator<'_> {
    fn moves(&self, position: &Position) -> Vec<Move> {
        let is_forgotten = |legal: &Move| self.fault == "no-en-passant" && legal.is_en_passant();
        position.legal_moves().iter().copied().filter(|legal| !is_forgotten(legal)).collect()
    }

    fn play(&self, position: &Position, mut played: Move) -> Position {
        if self.fault == "always-queens" && played.promotion().is_some() {
            played = parse_move(position, &format!("{}{}q", played.from(), played.to())).unwrap();
        }
        position.play(played)
    }

    /// Moves that it does not know are skipped, as real engines do.
    fn set_up(&self, fen: &str, moves: &str) -> Position {
        moves.split_whitespace().fold(parse_position(fen, Variant::Standard).unwrap(), |position, text| {
            let known =
                self.moves(&position).into_iter().find(|&known| uci_move(known, Variant::Standard) == text);
            known.map_or(position, |played| self.play(&position, played))
        })
    }

    fn divide(&self, position: &Position, depth: u32) -> Vec<(String, u64)> {
        let below = |played| match depth {
            1 => 1,
            _ => self.divide(&self.play(position, played), depth - 1).iter().map(|(_, count)| count).sum(),
        };
        self.moves(position)
            .into_iter()
            .map(|played| (uci_move(played, Variant::Standard), below(played)))
            .collect()
    }

    fn print(&self, position: &Position, depth: &str, lists_moves: bool) {
        let mut counts = self.divide(position, depth.parse().unwrap());
        match self.fault {
            "adds-e2d3" => counts.push(("e2d3".into(), 1)),
            "miscounts" if depth == "3" => counts[0].1 += 1,
            "crash" => std::process::exit(3),
            "hang" => return,
            "nonsense" => println!("e2e4: plenty"),
            _ => {}
        }
        counts.iter().filter(|_| lists_moves).for_each(|(name, count)| println!("{name} {count}"));
        println!("\n{}", counts.iter().map(|(_, count)| count).sum::<u64>());
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (generator, protocol) = (Generator { fault: &arguments[0] }, arguments[1].as_str());
    if let [_, _, depth, fen, moves @ ..] = &arguments[..] {
        return generator.print(&generator.set_up(fen, &moves.join(" ")), depth, true);
    }
    let mut position = Position::start();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        if let Some(text) = line.strip_prefix("position fen ") {
            let (fen, moves) = text.split_once(" moves ").unwrap_or((text, ""));
            position = generator.set_up(fen, moves);
        }
        match (&line.split(' ').collect::<Vec<_>>()[..], protocol) {
            (["uci"], _) => println!("uciok"),
            (["isready"], _) => println!("readyok"),
            (["go", "perft", depth], "uci") | (["perft", depth], "total") => {
                generator.print(&position, depth, protocol == "uci")
            }
            (["go", ..], _) => println!("bestmove 0000"),
            _ => {}
        }
    }
}
