//! An analysis as text and as JSON.

use std::io;

use console::Term;
use indicatif::HumanCount;
use serde_json::{Value, json};

use crate::analysis::subject::Subject;
use crate::chess::{Color, Position};
use crate::cli::board;
use crate::cli::terminal::{BOLD, DIM};
use crate::engine::{Line, Report};
use crate::notation::{Language, Variant, fen, pgn, uci_move};

const HEADING: &str = "  score   win  draw  loss  line";
/// The column at which the moves start.
const INDENT: usize = HEADING.len() - "line".len();

pub(super) struct View<'a> {
    pub(super) subject: &'a Subject,
    pub(super) language: Language,
}

impl View<'_> {
    fn position(&self) -> Position {
        *self.subject.game().position()
    }

    pub(super) fn heading(&self) -> String {
        let variant = if self.subject.variant == Variant::Chess960 { " (Chess960)" } else { "" };
        format!("{}{variant}", fen(&self.position()))
    }

    pub(super) fn board(&self) -> String {
        let position = self.position();
        let board = board::draw(&position, Color::White, self.subject.moves.last().copied());
        format!(
            "{board}\n\n{}\n{} to move. Scores and chances are White's.\n",
            self.heading(),
            position.turn()
        )
    }

    pub(super) fn table(&self, report: &Report) -> String {
        if let Some(outcome) = self.subject.game().outcome().filter(|_| report.best_move().is_none()) {
            return format!("{outcome}.");
        }
        let width = Term::stdout().size_checked().map_or(usize::MAX, |(_, columns)| columns.into());
        let rows: String = report.lines.iter().map(|line| self.row(line, width).join("\n") + "\n").collect();
        format!("{BOLD}{HEADING}{BOLD:#}\n{rows}{DIM}{}{DIM:#}", effort(report))
    }

    /// A line's score, chances and moves, folded to `width`.
    fn row(&self, line: &Line, width: usize) -> Vec<String> {
        let position = self.position();
        let score = line.score.for_white(position.turn()).in_pawns();
        let wdl = line.score.wdl(&position);
        let [win, draw, loss] = [wdl.win, wdl.draw, wdl.loss].map(|per_mille| (per_mille + 5) / 10);
        let (win, loss) = if position.turn() == Color::White { (win, loss) } else { (loss, win) };
        let (mut folded, mut text) = (Vec::new(), format!("{score:>7} {win:>4}% {draw:>4}% {loss:>4}% "));
        for word in pgn::Line::of(&line.moves).words(position, self.language) {
            if text.len() >= INDENT && text.len() + 1 + word.len() >= width {
                folded.push(std::mem::replace(&mut text, " ".repeat(INDENT - 1)));
            }
            text.extend([" ", &word]);
        }
        folded.push(text);
        folded
    }

    pub(super) fn json(&self, report: &Report) -> Value {
        let position = self.position();
        let uci = |played| uci_move(played, self.subject.variant);
        let line = |line: &Line| {
            let (wdl, (unit, score)) = (line.score.wdl(&position), line.score.json_field());
            let plies = pgn::Line::of(&line.moves);
            json!({
                "depth": report.depth,
                unit: score,
                "wdl": [wdl.win, wdl.draw, wdl.loss],
                "pv": line.moves.iter().copied().map(uci).collect::<Value>(),
                "san": plies.walk(position).map(|(before, ply)| ply.san(&before, self.language)).collect::<Value>(),
            })
        };
        json!({
            "fen": fen(&position),
            "chess960": self.subject.variant == Variant::Chess960,
            "bestmove": report.best_move().map(uci),
            "lines": report.lines.iter().map(line).collect::<Value>(),
            "nodes": report.nodes,
            "seconds": report.elapsed.as_secs_f64(),
        })
    }
}

fn effort(report: &Report) -> String {
    format!(
        "depth {}, {} nodes, {:.1} s",
        report.depth,
        HumanCount(report.nodes),
        report.elapsed.as_secs_f64()
    )
}

/// The table of a search under way, redrawn in place on a terminal.
#[derive(Default)]
pub(super) struct LiveTable {
    rows_drawn: usize,
}

impl LiveTable {
    pub(super) fn show(&mut self, view: &View, report: &Report) -> io::Result<()> {
        let terminal = Term::buffered_stderr();
        let Some((height, width)) = terminal.size_checked().filter(|_| terminal.features().is_attended())
        else {
            return Ok(());
        };
        // What wraps or scrolls away could not be erased.
        let (height, width) = (usize::from(height).saturating_sub(3), usize::from(width).saturating_sub(1));
        let lines = report.lines.iter().take(height).map(|line| view.row(line, width).swap_remove(0));
        self.erase_on(&terminal)?;
        for row in [HEADING.to_owned()].into_iter().chain(lines).chain([effort(report) + "; Ctrl-C stops"]) {
            terminal.write_line(&format!("{row:.width$}"))?;
            self.rows_drawn += 1;
        }
        terminal.flush()
    }

    pub(super) fn erase(mut self) -> io::Result<()> {
        self.erase_on(&Term::stderr())
    }

    fn erase_on(&mut self, terminal: &Term) -> io::Result<()> {
        match std::mem::take(&mut self.rows_drawn) {
            0 => Ok(()),
            // The cursor's own line may hold an echoed ^C.
            rows => terminal.clear_line().and_then(|()| terminal.clear_last_lines(rows)),
        }
    }
}
