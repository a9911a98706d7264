//! Any UCI engine as a teacher.

use std::time::Duration;

use anyhow::{Context, ensure};

use super::Teacher;
use crate::chess::{Color, Position};
use crate::notation::{fen, parse_move};
use crate::peer::{Identity, Peer, PeerError};
use crate::search::shown_to_network_centipawns;

const PATIENCE: Duration = Duration::from_secs(120);

/// What the teacher is asked.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Question {
    /// Its network's score without a search, through the `eval` command of Stockfish or Ivoire.
    Static,
    Depth(u32),
    Nodes(u64),
}

/// UCI has no word for a refused option, so engines' complaints are known by these.
const COMPLAINTS: [&str; 8] = [
    " error",
    " no such ",
    " unknown option",
    " cannot ",
    " could not ",
    " failed",
    " not found",
    " invalid",
];

pub(crate) struct UciTeacher {
    peer: Peer,
    identity: Identity,
    question: Question,
}

impl UciTeacher {
    pub(crate) fn start(
        command: &str,
        options: &[(String, String)],
        question: Question,
    ) -> anyhow::Result<Self> {
        let (mut peer, identity) = Peer::start_uci(command, &[], PATIENCE)?;
        if identity.knows_chess960 {
            peer.set_option("UCI_Chess960", "true");
        }
        let mut teacher = Self { peer, identity, question };
        if !options.is_empty() {
            teacher.configure(options).with_context(|| format!("{} refuses an --option", teacher.name()))?;
        }
        Ok(teacher)
    }

    pub(crate) fn name(&self) -> &str {
        &self.identity.name
    }

    /// Sets options, and fails unless the engine declares each and can answer with all of them.
    fn configure(&mut self, options: &[(String, String)]) -> anyhow::Result<()> {
        let mut declared = Vec::new();
        self.peer.send("uci\n".to_owned());
        self.peer.read_until(|line| {
            let name = line.strip_prefix("option name ").and_then(|rest| rest.split(" type ").next());
            declared.extend(name.map(str::to_owned));
            (line == "uciok").then_some(())
        })?;
        for (name, value) in options {
            let is_declared = declared.iter().any(|known| known.eq_ignore_ascii_case(name));
            ensure!(is_declared, "it has no option `{name}`, only {}", declared.join(", "));
            self.peer.set_option(name, value);
        }
        // Stockfish looks at its network only when it needs it.
        let (question, end) = match self.question {
            Question::Static => ("eval\nisready", "readyok"),
            _ => ("go depth 1", "bestmove"),
        };
        self.peer.send(format!("position startpos\n{question}\n"));
        let last_line = self.peer.read_until(|line| {
            let words = format!(" {}", line.to_lowercase());
            let complains = COMPLAINTS.iter().any(|complaint| words.contains(complaint));
            (complains || line.starts_with(end)).then(|| line.to_owned())
        })?;
        ensure!(last_line.starts_with(end), "it says `{}`", last_line.trim_start_matches("info string "));
        Ok(())
    }

    /// All questions go out at once, since waiting for each answer would cost more than it does.
    fn static_scores(&mut self, positions: &[Position]) -> Result<Vec<Option<i32>>, PeerError> {
        let mut questions = String::new();
        for position in positions {
            questions.extend(["position fen ", &fen(position), "\neval\n"]);
        }
        self.peer.send(questions + "isready\n");
        let mut pawns = Vec::new();
        self.peer.read_until(|line| {
            let number = line.strip_prefix("NNUE evaluation").and_then(|rest| rest.split_whitespace().next());
            // Newer Stockfishes also print the score in their internal units, for the side to move.
            let number = number.filter(|_| !line.contains("internal units"));
            pawns.extend(number.and_then(|number| number.parse::<f64>().ok()));
            (line == "readyok").then_some(())
        })?;
        if pawns.len() != positions.len() {
            let (asked, answered) = (positions.len(), pawns.len());
            return Err(PeerError::Nonsense(format!(
                "{answered} `NNUE evaluation` lines for {asked} `eval` commands; try --depth"
            )));
        }
        let for_mover = |(position, pawns): (&Position, f64)| {
            Some((pawns * if position.turn() == Color::White { 100.0 } else { -100.0 }).round() as i32)
        };
        Ok(positions.iter().zip(pawns).map(for_mover).collect())
    }

    /// Mates and positions whose best move is noisy are the search's business, not the network's.
    fn search(&mut self, position: &Position, limit: &str, amount: u64) -> Result<Option<i32>, PeerError> {
        if position.needs_chess960() && !self.identity.knows_chess960 || position.legal_moves().is_empty() {
            return Ok(None);
        }
        self.peer.send(format!("position fen {}\ngo {limit} {amount}\n", fen(position)));
        let mut score = None;
        let best = self.peer.read_until(|line| {
            if let Some((_, rest)) = line.split_once(" score ") {
                score = rest.strip_prefix("cp ").and_then(|rest| rest.split(' ').next()?.parse().ok());
            }
            line.strip_prefix("bestmove ")?.split_whitespace().next().map(str::to_owned)
        })?;
        let best = parse_move(position, &best)
            .map_err(|error| PeerError::Nonsense(format!("{error} in {}", fen(position))))?;
        // Ivoire's searches show scores on another scale than its network's.
        let score =
            if self.name().starts_with("Ivoire ") { score.map(shown_to_network_centipawns) } else { score };
        Ok(score.filter(|_| !best.is_noisy()))
    }
}

impl Teacher for UciTeacher {
    fn share(&self) -> usize {
        if matches!(self.question, Question::Static) { 8192 } else { 256 }
    }

    fn scores(&mut self, positions: &[Position]) -> anyhow::Result<Vec<Option<i32>>> {
        let (limit, amount) = match self.question {
            Question::Static => return Ok(self.static_scores(positions)?),
            Question::Depth(depth) => ("depth", depth.into()),
            Question::Nodes(nodes) => ("nodes", nodes),
        };
        // What an engine remembers colours its scores, and would tie them to the number of threads.
        self.peer.send("ucinewgame\n".to_owned());
        positions.iter().map(|position| Ok(self.search(position, limit, amount)?)).collect()
    }
}
