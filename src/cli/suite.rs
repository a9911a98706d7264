//! `suite`: runs the tests of an EPD file.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::Status;
use super::searching::{Effort, Letters, position_lines};
use super::terminal::{BOLD, note, printable, progress_bar, say, say_json};
use crate::analysis::in_order;
use crate::analysis::suite::Attempt;
use crate::chess::Move;
use crate::engine::{DEFAULT_HASH_MEBIBYTES, Limits};
use crate::files::source_name;
use crate::notation::{Epd, Language, parse_epd, san_in};

#[derive(Args)]
#[command(after_help = "\
Limits are for each position. The default is 1 second.

Examples:
  ivoire suite wac.epd --time 0.5
  ivoire suite mates.epd --nodes 1000000 --json")]
pub(super) struct Arguments {
    /// Lines of a position and `bm`, `am` or `dm`, or - for stdin
    #[arg(value_name = "FILE.epd")]
    file: PathBuf,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    letters: Letters,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    line: usize,
    id: String,
    expected: String,
    found: String,
    solved: bool,
    /// To the solution, as are the nodes.
    seconds: Option<f64>,
    nodes: Option<u64>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (tests, bad_lines) = read_tests(arguments)?;
    let limits = arguments.effort.limits_or(Limits::time(Duration::from_secs(1)));
    let language = arguments.letters.language;
    let workers = arguments.effort.engines(DEFAULT_HASH_MEBIBYTES)?.into_iter().map(|mut engine| {
        let limits = limits.clone();
        move |(line, test): (usize, Epd)| Row::new(line, &test, &test.attempt(&mut engine, &limits), language)
    });
    let bar = progress_bar(tests.len() as u64, "positions");
    let mut rows = Vec::new();
    for row in bar.wrap_iter(in_order(tests.into_iter(), workers.collect())?) {
        if let Some((seconds, nodes)) = row.seconds.zip(row.nodes).filter(|_| !arguments.json) {
            bar.suspend(|| {
                say!("{:<20} {:<16} {seconds:>8.3} s {nodes:>11} nodes", printable(&row.id), row.found)
            })?;
        }
        rows.push(row);
    }
    bar.finish_and_clear();

    let misses: Vec<_> = rows.iter().filter(|row| !row.solved).collect();
    let solved = rows.len() - misses.len();
    let seconds = rows.iter().filter_map(|row| row.seconds).fold(0.0, |sum, seconds| sum + seconds);
    if arguments.json {
        let missed: Vec<_> = misses.iter().map(|row| &row.id).collect();
        say_json(
            &json!({ "positions": rows.len(), "solved": solved, "seconds": seconds, "missed": missed, "tests": rows }),
        )?;
    } else {
        if !misses.is_empty() {
            say!("\n{BOLD}{:<20} {:<16} expected{BOLD:#}", "missed", "found")?;
        }
        for row in misses {
            say!("{:<20} {:<16} {}", printable(&row.id), row.found, row.expected)?;
        }
        say!(
            "\n{BOLD}Solved {solved} of {}{BOLD:#}, with {seconds:.2} s in all to the solutions.",
            rows.len()
        )?;
    }
    Ok(if bad_lines == 0 { Status::Done } else { Status::Failed })
}

/// The tests with their line numbers, and how many lines were refused.
fn read_tests(arguments: &Arguments) -> anyhow::Result<(Vec<(usize, Epd)>, usize)> {
    let name = source_name(&arguments.file);
    let lines: Vec<_> = position_lines(&arguments.file)?.collect::<io::Result<_>>()?;
    let mut tests = Vec::new();
    for (number, text) in &lines {
        match parse_epd(text, arguments.letters.language) {
            Ok(test) if test.is_test() => tests.push((*number, test)),
            Ok(_) => note!("error: {name}, line {number}: there is no `bm`, `am` or `dm` to test"),
            Err(error) => note!("error: {name}, line {number}: {}", printable(&error.to_string())),
        }
    }
    ensure!(!tests.is_empty(), "{name} holds no test");
    let bad_lines = lines.len() - tests.len();
    Ok((tests, bad_lines))
}

impl Row {
    fn new(line: usize, test: &Epd, attempt: &Attempt, language: Language) -> Self {
        let san = |played| san_in(&test.position, played, language);
        let operation = |opcode, moves: &[Move]| {
            let names: Vec<_> = moves.iter().copied().map(san).collect();
            (!names.is_empty()).then(|| format!("{opcode} {}", names.join(" ")))
        };
        let mate = test.mate.map(|moves| format!("dm {moves}"));
        let expected = [operation("bm", &test.best_moves), operation("am", &test.avoided_moves), mate];
        let played = attempt.report.best_move().map_or("none".to_owned(), san);
        Self {
            line,
            id: test.id.clone().unwrap_or_else(|| format!("line {line}")),
            expected: expected.into_iter().flatten().collect::<Vec<_>>().join("; "),
            found: format!("{played} ({})", attempt.report.score().in_pawns()),
            solved: attempt.solved_after.is_some(),
            seconds: attempt.solved_after.map(|(time, _)| time.as_secs_f64()),
            nodes: attempt.solved_after.map(|(_, nodes)| nodes),
        }
    }
}
