//! The `info` and `bestmove` lines.

use crate::chess::Position;
use crate::engine::{Line, Report};
use crate::notation::{Variant, uci_move};

/// Past this depth, an iteration that changes no score is shown only after some work.
const ALWAYS_SHOWN_DEPTH: u32 = 20;
const NODES_BETWEEN_REPEATS: u64 = 50_000;

/// Whether an iteration is worth showing after `shown`. In a settled ending hundreds pass in
/// milliseconds, and a GUI that reads them all does so on our clock.
pub(super) fn is_news(report: &Report, shown: &Report) -> bool {
    let score = |line: &Line| line.score;
    report.depth <= ALWAYS_SHOWN_DEPTH
        || report.nodes >= shown.nodes + NODES_BETWEEN_REPEATS
        || !report.lines.iter().map(score).eq(shown.lines.iter().map(score))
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
        let Report { depth, selective_depth, nodes, hash_full, tablebase_hits, elapsed, .. } = *report;
        let (speed, time) = (u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1), elapsed.as_millis());
        let lines = (1..).zip(&report.lines).map(|(rank, line)| {
            if line.moves.is_empty() {
                return format!("info depth 0 score {}", line.score);
            }
            let wdl = self.shows_wdl.then(|| line.score.wdl(position));
            let wdl =
                wdl.map_or_else(String::new, |wdl| format!(" wdl {} {} {}", wdl.win, wdl.draw, wdl.loss));
            let moves: Vec<_> = line.moves.iter().map(|&played| uci_move(played, self.variant)).collect();
            format!(
                "info depth {depth} seldepth {selective_depth} multipv {rank} score {}{wdl} nodes {nodes} \
                 nps {speed} hashfull {hash_full} tbhits {tablebase_hits} time {time} pv {}",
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
