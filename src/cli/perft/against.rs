//! `perft --against`: what was found, for people and for programs.

use serde::Serialize;

use super::Arguments;
use crate::chess::{Color, Position};
use crate::cli::terminal::{printable, say, say_json};
use crate::cli::{Status, board};
use crate::notation::{Variant, fen, uci_move};
use crate::peer::PeerError;
use crate::perft::Counter;
use crate::perft::against::{Described, Fault, Finding, Rival, compare, of_legal};
use crate::wording::counted;

#[derive(Default, Serialize)]
pub(super) struct Verdict {
    /// `none`, `moves`, `misplayed`, `inconsistent`, `crash`, `hang` or `nonsense`.
    fault: &'static str,
    /// Where the fault shows, and the moves to there.
    fen: String,
    moves: Vec<String>,
    missing: Vec<String>,
    extra: Vec<String>,
    misplayed: Option<String>,
    explanation: Vec<String>,
    #[serde(skip)]
    diagram: String,
}

pub(super) fn run(
    arguments: &Arguments,
    mut rival: Rival,
    root: &Position,
    depth: u32,
) -> anyhow::Result<Status> {
    let table = arguments.table(depth)?;
    let found = examine(&arguments.counter(table.as_ref()), &mut rival, root, depth)?;
    match &found {
        Some(verdict) if arguments.json => say_json(verdict),
        None if arguments.json => say_json(&Verdict { fault: "none", fen: fen(root), ..Verdict::default() }),
        Some(verdict) => verdict.print(),
        None => say!("The counts agree to depth {depth}."),
    }?;
    Ok(if found.is_some() { Status::Failed } else { Status::Done })
}

/// A program that cannot be started is bad input, and no finding.
pub(super) fn examine(
    counter: &Counter,
    rival: &mut Rival,
    root: &Position,
    depth: u32,
) -> anyhow::Result<Option<Verdict>> {
    match compare(counter, rival, root, depth)? {
        Some(Finding { fault: Fault::Failure(error @ PeerError::Start { .. }), .. }) => Err(error.into()),
        found => Ok(found.map(|finding| Verdict::new(root, &finding, rival.variant))),
    }
}

fn line(verb: &str, (name, traits): &Described) -> String {
    if traits.is_empty() {
        format!("{verb} {name}")
    } else {
        format!("{verb} {name} ({})", traits.join(", "))
    }
}

impl Verdict {
    fn new(root: &Position, finding: &Finding, variant: Variant) -> Self {
        let Finding { moves, position, fault } = finding;
        let mut verdict = Self {
            fen: fen(position),
            moves: moves.iter().map(|&played| uci_move(played, variant)).collect(),
            diagram: board::draw(position, Color::White, moves.last().copied()),
            ..Self::default()
        };
        let (lines, last) = (&mut verdict.explanation, verdict.moves.last());
        verdict.fault = match fault {
            Fault::Moves { missing, extra, their_count, misplayed } => {
                let legal = position.legal_moves().len();
                lines.push(format!(
                    "The engine has {} here, and should have {legal}.",
                    counted(their_count, "move")
                ));
                lines.extend(missing.iter().map(|described| line("Missing:", described)));
                lines.extend(extra.iter().map(|described| line("Extra:  ", described)));
                [verdict.missing, verdict.extra] =
                    [missing, extra].map(|list| list.iter().map(|(name, _)| name.clone()).collect());
                verdict.misplayed = misplayed.map(|index| {
                    let before = moves[..index].iter().fold(*root, |position, &played| position.play(played));
                    let culprit = (verdict.moves[index].clone(), of_legal(&before, moves[index]));
                    lines.push(format!(
                        "Given this FEN it is right, so it wrongly {}",
                        line("plays", &culprit)
                    ));
                    lines.push(format!("in {}", fen(&before)));
                    culprit.0
                });
                if misplayed.is_some() { "misplayed" } else { "moves" }
            }
            Fault::Inconsistent { depth, ours, theirs } => {
                let played = last.map_or("a move", String::as_str);
                lines.push(format!("Its perft counts {theirs} from here at depth {depth}, and not {ours}."));
                lines.push(format!("No list of moves differs. Its perft may play {played} wrongly,"));
                lines.push("take a move back wrongly, or have a faulty hash table.".to_owned());
                "inconsistent"
            }
            Fault::Failure(error) => {
                lines.push(format!("Asked about this position, {error}."));
                match error {
                    PeerError::Hung(_) => "hang",
                    PeerError::Nonsense(_) => "nonsense",
                    PeerError::Gone(_) | PeerError::Start { .. } => "crash",
                }
            }
        };
        verdict
    }

    pub(super) fn print(&self) -> std::io::Result<()> {
        say!("{}\n\nFEN:   {}", self.diagram, self.fen)?;
        say!("Moves: {}", if self.moves.is_empty() { "none".to_owned() } else { self.moves.join(" ") })?;
        self.explanation.iter().try_for_each(|line| say!("{}", printable(line)))
    }
}
