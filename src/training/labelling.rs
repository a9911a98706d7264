//! Scoring positions anew with a teacher: any UCI engine.

use std::time::Duration;

use rayon::prelude::*;

use super::data_file::{DataFile, DataWriter};
use super::sample::Sample;
use crate::chess::{Color, Position};
use crate::notation::{fen, parse_move};
use crate::peer::{Peer, PeerError};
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

pub(crate) struct Teacher {
    peer: Peer,
    knows_chess960: bool,
    /// Ivoire's searches show scores on another scale than its network's.
    is_ivoire: bool,
    question: Question,
}

impl Teacher {
    pub(crate) fn start(
        command: &str,
        options: &[(String, String)],
        question: Question,
    ) -> Result<Self, PeerError> {
        let (mut peer, identity) = Peer::start_uci(command, options, PATIENCE)?;
        if identity.knows_chess960 {
            peer.set_option("UCI_Chess960", "true");
        }
        let is_ivoire = identity.name.starts_with("Ivoire ");
        Ok(Self { peer, knows_chess960: identity.knows_chess960, is_ivoire, question })
    }

    /// The positions' scores for the side to move: `None` for those that should be dropped.
    fn scores(&mut self, positions: &[Position]) -> Result<Vec<Option<i32>>, PeerError> {
        match self.question {
            Question::Static => self.static_scores(positions),
            Question::Depth(depth) => {
                positions.iter().map(|position| self.search(position, "depth", depth.into())).collect()
            }
            Question::Nodes(nodes) => {
                positions.iter().map(|position| self.search(position, "nodes", nodes)).collect()
            }
        }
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
        if position.needs_chess960() && !self.knows_chess960 || position.legal_moves().is_empty() {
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
        let score = if self.is_ivoire { score.map(shown_to_network_centipawns) } else { score };
        Ok(score.filter(|_| !best.is_noisy()))
    }
}

/// Labels what `writer` has not yet seen of `input`, with all teachers at once.
pub(crate) fn label(
    input: &DataFile,
    writer: &mut DataWriter,
    teachers: &mut [Teacher],
    mut progress: impl FnMut(u64),
) -> anyhow::Result<()> {
    let share = if matches!(teachers[0].question, Question::Static) { 8192 } else { 256 };
    let unread = input.samples().get(writer.progress() as usize..).unwrap_or_default();
    for round in unread.chunks(share * teachers.len()) {
        let first = writer.progress() as usize;
        let work = teachers.par_iter_mut().zip(round.par_chunks(share)).enumerate();
        let labelled = work.map(|(turn, (teacher, samples))| -> anyhow::Result<Vec<Sample>> {
            let unpack = |(index, sample): (usize, &Sample)| {
                sample.position().ok_or_else(|| input.damage_at(first + turn * share + index))
            };
            let positions = samples.iter().enumerate().map(unpack).collect::<Result<Vec<_>, _>>()?;
            let scores = teacher.scores(&positions)?;
            Ok(samples
                .iter()
                .zip(scores)
                .filter_map(|(sample, score)| Some(sample.with_score(score?)))
                .collect())
        });
        writer.append(&labelled.collect::<anyhow::Result<Vec<_>>>()?.concat(), round.len() as u64)?;
        progress(writer.progress());
    }
    Ok(())
}
