//! A move generator with a fault of your choice, for the tests of `perft --against`. It shares no
//! code with Ivoire. `planted.rs` lists the faults.
//!
//! Usage: `faulty-engine FAULT DIALECT`, or `faulty-engine FAULT perftree DEPTH FEN [MOVES]`.

#[path = "faulty/board.rs"]
mod board;
#[path = "faulty/generator.rs"]
mod generator;

use std::collections::HashMap;

use board::Board;

/// A name; how much of UCI's handshake is answered; the commands for a position and for a perft; and
/// the lines for a move and for the total, if any.
const DIALECTS: [[&str; 6]; 11] = [
    ["uci", "uciok readyok", "position fen", "go perft", "{move}: {n}", "\nNodes searched: {n}"],
    ["total", "uciok readyok", "position fen", "perft", "", "{n}"],
    ["perftree", "", "", "", "{move} {n}", "\n{n}"],
    [
        "wordy",
        "uciok readyok",
        "position fen",
        "perft",
        "{move}: {n} nodes",
        "Test Complete : {n} nodes visited",
    ],
    [
        "info",
        "uciok readyok",
        "position fen",
        "go perft",
        "info string {move}: {n}",
        "info string {n} nodes 12345 nps",
    ],
    ["rows-only", "uciok readyok", "position fen", "divide", "{move} {n}", ""],
    ["no-uciok", "readyok", "position fen", "go perft", "{move} - {n}", "Searched {n} nodes in 0.02s"],
    ["no-uci", "", "position fen", "perft", "", "perft({depth}) = {n}"],
    ["no-uci-rows-only", "", "position fen", "divide", "{move} {n}", ""],
    ["xboard", "", "setboard", "divide", "{move} {n}", "Nodes: {n}"],
    ["own-words", "readyok", "load", "count", "{move} {n}", "Nodes: {n}"],
];

struct Engine {
    board: Board,
    chess960: bool,
    old_rights: u64,
    /// Counts by the pieces, the turn and the depth alone.
    table: HashMap<([u8; 64], bool, u32), u64>,
}

impl Engine {
    /// Moves that it does not know are skipped, as real engines do.
    fn set_up(&mut self, fen: &str, moves: &str) {
        self.board = Board::from_fen(fen, self.board.fault);
        if self.board.has("new-fen-keeps-old-rights") {
            self.old_rights |= self.board.rights;
            self.board.rights = self.old_rights;
        }
        self.table.clear();
        for name in moves.split_whitespace() {
            let known = self.board.legal_moves().into_iter().find(|known| known.name(self.chess960) == name);
            known.map(|played| self.board.make(played));
        }
    }

    fn count(&mut self, depth: u32) -> u64 {
        let key = (self.board.squares, self.board.is_white, depth);
        if let Some(&count) = self.table.get(&key) {
            return count;
        }
        let count = match depth {
            0 => 1,
            1 => self.board.legal_moves().len() as u64,
            _ => self.divide(depth).iter().map(|(_, count)| count).sum(),
        };
        if self.board.has("hash-key-lacks-the-rights") {
            self.table.insert(key, count);
        }
        count
    }

    fn divide(&mut self, depth: u32) -> Vec<(String, u64)> {
        let moves = self.board.legal_moves().into_iter().map(|played| {
            let undo = self.board.make(played);
            let count = self.count(depth - 1);
            self.board.unmake(played, &undo);
            (played.name(self.chess960), count)
        });
        moves.collect()
    }

    fn print(&mut self, depth: &str, row: &str, total: &str) {
        let mut counts = self.divide(depth.parse().unwrap());
        match self.board.fault {
            "adds-e2d3" => counts.push(("e2d3".into(), 1)),
            "miscounts" if depth == "3" && !counts.is_empty() => counts[0].1 += 1,
            "crash" => {
                eprintln!("out of cheese");
                std::process::exit(3);
            }
            "hang" => return,
            "hangs-on-a-promotion" if counts.iter().any(|(name, _)| name.len() == 5) => return,
            "nonsense" => println!("e2e4: plenty"),
            _ => {}
        }
        let sum: u64 = counts.iter().map(|(_, count)| count).sum();
        let rows =
            counts.iter().map(|(name, count)| row.replace("{move}", name).replace("{n}", &count.to_string()));
        let lines = rows.chain([total.replace("{n}", &sum.to_string()).replace("{depth}", depth)]);
        print!("{}", lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect::<String>());
    }
}

fn main() {
    let arguments: &'static [String] = std::env::args().skip(1).collect::<Vec<_>>().leak();
    let [_, handshake, setup, perft, row, total] =
        *DIALECTS.iter().find(|dialect| dialect[0] == arguments[1]).unwrap();
    let board = Board::from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", &arguments[0]);
    let mut engine = Engine { board, chess960: false, old_rights: 0, table: HashMap::new() };
    if arguments[1] == "perftree" {
        engine.set_up(&arguments[3], &arguments[4..].join(" "));
        return engine.print(&arguments[2], row, total);
    }
    for line in std::io::stdin().lines().map_while(Result::ok) {
        if let Some(text) = line.strip_prefix(setup) {
            let (fen, moves) = text.split_once(" moves ").unwrap_or((text, ""));
            engine.set_up(fen.trim(), moves);
        } else if let Some(depth) = line.strip_prefix(perft) {
            engine.print(depth.trim(), row, total);
        } else if let Some(value) = line.strip_prefix("setoption name UCI_Chess960 value ") {
            engine.chess960 = value == "true";
        } else if line == "uci" && handshake.contains("uciok") {
            println!("option name UCI_Chess960 type check default false\nuciok");
        } else if line == "isready" && handshake.contains("readyok") {
            println!("readyok");
        } else if line.starts_with("go") && handshake.contains("uciok") {
            println!("bestmove 0000");
        } else if line == "quit" {
            break;
        } else {
            println!("Unknown command: {line}");
        }
    }
}
