//! The `info` and `bestmove` lines.

use super::Output;
use crate::chess::Position;
use crate::engine::{Line, Progress, Report};
use crate::notation::{Variant, uci_move};

/// Past this depth, an iteration that changes no score is shown only after some work.
const ALWAYS_SHOWN_DEPTH: u32 = 20;
const NODES_BETWEEN_REPEATS: u64 = 50_000;

/// Passes a search's progress on to the client.
pub(super) struct Commentary<'a> {
    pub(super) style: Style,
    pub(super) position: &'a Position,
    pub(super) output: &'a Output,
    /// The last iteration shown, unless a line of another kind has followed it.
    pub(super) shown: Option<Report>,
}

impl Commentary<'_> {
    pub(super) fn hear(&mut self, progress: Progress) {
        let Self { style, position, output, .. } = *self;
        match progress {
            Progress::Iteration(report) => {
                if self.shown.as_ref().is_none_or(|shown| is_news(report, shown)) {
                    output.line(style.info(position, report));
                    self.shown = Some(report.clone());
                }
                return;
            }
            Progress::FailHigh(report) => output.line(style.lines(position, report, " lowerbound")),
            Progress::FailLow(report) => output.line(style.lines(position, report, " upperbound")),
            Progress::CurrentMove { depth, played, number } => output.line(format_args!(
                "info depth {depth} currmove {} currmovenumber {number}",
                uci_move(played, style.variant)
            )),
            Progress::Heartbeat(report) => output.line(format_args!("info {}", effort(report))),
            Progress::NoMate(moves) => output.line(format_args!("info string there is no mate in {moves}")),
        }
        self.shown = None;
    }

    /// The line before `bestmove` is always the result, with an exact score.
    pub(super) fn conclude(self, result: &Report) {
        if self.shown.is_none_or(|shown| shown.nodes != result.nodes || shown.lines != result.lines) {
            self.output.line(self.style.info(self.position, result));
        }
    }
}

/// Whether an iteration is worth showing after `shown`. In a settled ending hundreds pass in
/// milliseconds, and a GUI that reads them all does so on our clock.
fn is_news(report: &Report, shown: &Report) -> bool {
    let score = |line: &Line| line.score;
    report.depth <= ALWAYS_SHOWN_DEPTH
        || report.nodes >= shown.nodes + NODES_BETWEEN_REPEATS
        || !report.lines.iter().map(score).eq(shown.lines.iter().map(score))
}

fn effort(&Report { nodes, hash_full, tablebase_hits, elapsed, .. }: &Report) -> String {
    let (speed, time) = (u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1), elapsed.as_millis());
    format!("nodes {nodes} nps {speed} hashfull {hash_full} tbhits {tablebase_hits} time {time}")
}

/// The options that change only how things are written.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) variant: Variant,
    pub(super) shows_wdl: bool,
}

impl Style {
    /// One `info` line for each of the report's lines.
    pub(super) fn info(self, position: &Position, report: &Report) -> String {
        self.lines(position, report, "")
    }

    fn lines(self, position: &Position, report: &Report, bound: &str) -> String {
        let (depth, selective_depth, effort) = (report.depth, report.selective_depth, effort(report));
        let lines = (1..).zip(&report.lines).map(|(rank, line)| {
            if line.moves.is_empty() {
                return format!("info depth 0 score {}", line.score);
            }
            let wdl = self.shows_wdl.then(|| line.score.wdl(position));
            let wdl =
                wdl.map_or_else(String::new, |wdl| format!(" wdl {} {} {}", wdl.win, wdl.draw, wdl.loss));
            let moves: Vec<_> = line.moves.iter().map(|&played| uci_move(played, self.variant)).collect();
            format!(
                "info depth {depth} seldepth {selective_depth} multipv {rank} score {}{bound}{wdl} {effort} pv {}",
                line.score,
                moves.join(" ")
            )
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    pub(super) fn best_move(self, report: Option<&Report>) -> String {
        let written = |played| uci_move(played, self.variant);
        match report.and_then(|report| report.lines.first()).map(|line| &line.moves[..]) {
            Some(&[best]) => format!("bestmove {}", written(best)),
            Some(&[best, reply, ..]) => format!("bestmove {} ponder {}", written(best), written(reply)),
            _ => "bestmove (none)".to_owned(),
        }
    }
}
