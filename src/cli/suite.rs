//! `suite`: runs the tests of a file of EPD lines or of puzzles.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::bail;
use clap::Args;

use super::Status;
use super::columns::{Columns, Left, Right};
use super::positions::{FromFile, position_lists};
use super::searching::{Effort, Letters};
use super::terminal::{BOLD, complain, printable, progress_bar, say, say_json};
use crate::analysis::in_order;
use crate::analysis::suite::{Row, Summary};
use crate::engine::{DEFAULT_HASH_MEBIBYTES, Limits};
use crate::files::TextLines;
use crate::notation::{Epd, Language, SUITE_LAYOUTS, parse_suite};

#[derive(Args)]
#[command(after_help = "\
Limits are for each position. The default is 1 second.

Examples:
  ivoire suite wac.epd --time 0.5
  ivoire suite lichess_db_puzzle.csv --nodes 10000
  ivoire suite mates.epd --nodes 1000000 --json")]
pub(super) struct Arguments {
    /// EPD lines with `bm`, `am`, `dm` or STS points, or Lichess's puzzle CSV; folders of them; - for stdin
    #[arg(value_name = "FILE.epd", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    letters: Letters,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

/// The tests of one file with their line numbers, and how many lines were refused.
struct Suite {
    name: String,
    tests: Vec<(usize, Epd)>,
    bad_lines: usize,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let read = |lines: io::Result<TextLines>| read_suite(lines?, arguments.letters.language);
    let suites = position_lists(&arguments.files)?.map(read).collect::<anyhow::Result<Vec<_>>>()?;
    let (is_clean, has_headings) =
        (suites.iter().all(|suite| suite.bad_lines == 0), suites.len() > 1 && !arguments.json);
    for suite in suites {
        if has_headings {
            say!("\n{BOLD}{}{BOLD:#}", printable(&suite.name))?;
        }
        run_suite(arguments, suite)?;
    }
    Ok(if is_clean { Status::Done } else { Status::Failed })
}

fn run_suite(arguments: &Arguments, Suite { name, tests, .. }: Suite) -> io::Result<()> {
    let limits = arguments.effort.limits_or(Limits::time(Duration::from_secs(1)));
    let language = arguments.letters.language;
    let workers = arguments.effort.engines(DEFAULT_HASH_MEBIBYTES)?.into_iter().map(|mut engine| {
        let limits = limits.clone();
        move |(line, test): (usize, Epd)| Row::of(line, &test, &mut engine, &limits, language)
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

    let summary = Summary::of(rows);
    if arguments.json { say_json(&FromFile { result: summary, file: &name }) } else { print(&summary) }
}

fn read_suite(lines: TextLines, language: Language) -> anyhow::Result<Suite> {
    let (name, mut tests, mut faults) = (lines.name().to_owned(), Vec::new(), Vec::new());
    for (line, test) in parse_suite(&lines.read_all()?, language) {
        match test {
            Ok(test) => tests.push((line, test)),
            Err(error) => faults.push(format!("line {line}: {error}")),
        }
    }
    if tests.is_empty() {
        let first = faults.first().map_or(String::new(), |fault| format!(": {}", printable(fault)));
        bail!("{name} holds no test{first}. {SUITE_LAYOUTS}");
    }
    faults.iter().for_each(|fault| complain(format_args!("{name}, {fault}")));
    Ok(Suite { name, tests, bad_lines: faults.len() })
}

fn print(summary: &Summary) -> io::Result<()> {
    let Summary { positions, solved, seconds, .. } = summary;
    let points_heading = if summary.points.is_some() { "points" } else { "" };
    let mut misses =
        Columns::new([("missed", Left), ("found", Left), ("expected", Left), (points_heading, Right)]);
    for row in summary.tests.iter().filter(|row| !row.solved) {
        let points = row.points.zip(row.max_points).map(|(points, most)| format!("{points} of {most}"));
        misses.row([&row.id, &row.found, &row.expected, &points.unwrap_or_default()]);
    }
    if solved < positions {
        say!("\n{misses}")?;
    }
    say!("\n{BOLD}Solved {solved} of {positions}{BOLD:#}, with {seconds:.2} s in all to the solutions.")?;
    let points = summary.points.zip(summary.max_points);
    points.map_or(Ok(()), |(points, most)| say!("{BOLD}Scored {points} of {most} points.{BOLD:#}"))
}
