//! Asking another program for its counts.

use std::time::Duration;

use crate::chess::{Move, Position, Square};
use crate::notation::{Variant, fen, shredder_fen, uci_move};
use crate::peer::{Peer, PeerError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Protocol {
    /// `go perft N`, with a line for each move. An engine that searches instead gets `Total`.
    Uci,
    /// A UCI engine whose `perft N` prints only a total.
    Total,
    /// A script that takes the depth, the FEN and the moves as arguments.
    Perftree,
}

pub(super) struct Answer {
    pub(super) by_move: Option<Vec<(String, u128)>>,
    pub(super) total: u128,
}

pub(crate) struct Rival {
    command: String,
    protocol: Protocol,
    patience: Duration,
    pub(crate) variant: Variant,
    /// The running engine and the variant that it is set to. After a failure it is started anew.
    engine: Option<(Peer, Variant)>,
}

enum Reply {
    Total(u128),
    Searching,
    Garbled(String),
}

impl Rival {
    pub(crate) fn new(command: &str, protocol: Protocol, variant: Variant, patience: Duration) -> Self {
        Self { command: command.to_owned(), protocol, patience, variant, engine: None }
    }

    pub(super) fn count(
        &mut self,
        start: &Position,
        moves: &[Move],
        depth: u32,
    ) -> Result<Answer, PeerError> {
        let fen = if self.variant == Variant::Chess960 { shredder_fen(start) } else { fen(start) };
        let played = moves.iter().map(|&played| uci_move(played, self.variant)).collect::<Vec<_>>().join(" ");
        let mut peer = self.ask(fen, played, depth)?;
        let (mut by_move, mut unread) = (Vec::new(), None);
        let reply = peer.read_until(|line| read_line(line, &mut by_move, &mut unread));
        let total = match (reply, unread) {
            (Ok(Reply::Total(total)), _) => total,
            (Ok(Reply::Searching), _) if self.protocol == Protocol::Uci => {
                self.protocol = Protocol::Total;
                return self.count(start, moves, depth);
            }
            (Ok(Reply::Searching), _) => {
                return Err(PeerError::Nonsense("it searches when asked for a perft".into()));
            }
            (Ok(Reply::Garbled(line)), _) => return Err(PeerError::Nonsense(format!("`{line}`"))),
            (Err(PeerError::Hung(_)), Some(line)) => {
                return Err(PeerError::Nonsense(format!("`{line}`, and then no count")));
            }
            (Err(error), _) => return Err(error),
        };
        let listed = by_move.iter().fold(0, |sum: u128, (_, count)| sum.saturating_add(*count));
        if !by_move.is_empty() && listed != total {
            return Err(PeerError::Nonsense(format!(
                "its moves add up to {listed}, but its total is {total}"
            )));
        }
        self.engine = Some((peer, self.variant));
        let has_list = !by_move.is_empty() || total == 0 && depth == 1;
        Ok(Answer { by_move: has_list.then_some(by_move), total })
    }

    fn ask(&mut self, fen: String, moves: String, depth: u32) -> Result<Peer, PeerError> {
        if self.protocol == Protocol::Perftree {
            let arguments: Vec<_> =
                [depth.to_string(), fen, moves].into_iter().filter(|word| !word.is_empty()).collect();
            return Peer::start(&self.command, &arguments, self.patience);
        }
        let (mut peer, variant) = match self.engine.take() {
            Some(running) => running,
            None => (Peer::start_uci(&self.command, &[], self.patience)?.0, Variant::Standard),
        };
        if variant != self.variant {
            peer.set_option("UCI_Chess960", if self.variant == Variant::Chess960 { "true" } else { "false" });
        }
        let moves = if moves.is_empty() { moves } else { format!(" moves {moves}") };
        let go = if self.protocol == Protocol::Uci { "go " } else { "" };
        peer.send(format!("position fen {fen}{moves}\n{go}perft {depth}\n"));
        Ok(peer)
    }
}

/// Notes a move's count, or ends the answer. Other lines are passed over, the last in `unread`.
fn read_line(line: &str, by_move: &mut Vec<(String, u128)>, unread: &mut Option<String>) -> Option<Reply> {
    const MAX_LISTED: usize = 10_000;
    let lower = line.to_lowercase();
    let words: Vec<&str> =
        lower.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty() && *word != "-").collect();
    let number = |word: &str| word.replace(',', "").parse::<u128>().ok();
    let is_move = |word: &str| {
        word.len() <= 5
            && [0..2, 2..4].into_iter().all(|range| word.get(range).and_then(Square::parse).is_some())
    };
    match words[..] {
        [name, ref rest @ ..] if is_move(name) => match rest.last().and_then(|word| number(word)) {
            Some(count) if by_move.len() < MAX_LISTED => by_move.push((name.to_owned(), count)),
            _ => return Some(Reply::Garbled(line.to_owned())),
        },
        ["nodes", "searched", count, ..] | ["total", "nodes", count, ..] | ["nodes" | "total", count, ..] => {
            return Some(number(count).map_or_else(|| Reply::Garbled(line.to_owned()), Reply::Total));
        }
        [count] if number(count).is_some() => return number(count).map(Reply::Total),
        ["bestmove", ..] => return Some(Reply::Searching),
        ["info", ..] if words.contains(&"score") => return Some(Reply::Searching),
        [] | ["info", ..] => {}
        _ => *unread = Some(line.to_owned()),
    }
    None
}
