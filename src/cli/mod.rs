//! The command line: the only place that knows the terminal.

mod bench;
mod domino;
mod prompt;
mod terminal;
mod threads;
mod train;

use std::io;
use std::panic::resume_unwind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::engine::STACK_BYTES;
use crate::files::TextLines;
use crate::protocol;
use crate::sys::cpu::CodePath;
use terminal::note;

/// A UCI chess engine, a perft tool and a domino solver.
///
/// With no command, Ivoire speaks UCI on stdin and stdout: add it to a chess GUI as it is.
#[derive(Parser)]
#[command(name = "ivoire", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Search fixed positions, and print the nodes and the speed
    Bench(bench::Arguments),
    /// Make training data, label it, and train a network
    Train(train::Arguments),
    /// Dominoes: solve a position, play a match, or measure policies
    Domino(domino::Arguments),
}

/// How a command that ran to its end went. Bad input is an `Err` instead, and exit status 2.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// A validation found a difference, or part of a batch failed.
    Failed = 1,
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    // Searches need more stack than Windows gives the main thread.
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
    match thread.map_or_else(|_| run(), |thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))) {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run() -> anyhow::Result<Status> {
    CodePath::forced()?;
    let output = protocol::Output::new(io::stdout());
    // OpenBench passes protocol lines as arguments.
    let lines = || std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    if lines().next().is_some_and(|first| first.starts_with("genfens")) {
        protocol::run(lines().map(Ok), &output)?;
        return Ok(Status::Done);
    }
    let Some(command) = Arguments::parse().command else {
        protocol::run(TextLines::new(io::stdin(), "stdin"), &output)?;
        return Ok(Status::Done);
    };
    match command {
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Train(arguments) => train::run(arguments),
        Command::Domino(arguments) => domino::run(arguments),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
