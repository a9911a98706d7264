//! The command line: the only place that knows the terminal.

mod domino;
mod prompt;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::files::TextLines;
use crate::protocol;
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
    match run() {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run() -> anyhow::Result<Status> {
    let Some(command) = Arguments::parse().command else {
        protocol::run(TextLines::new(io::stdin(), "stdin"), &protocol::Output::new(io::stdout()));
        return Ok(Status::Done);
    };
    match command {
        Command::Domino(arguments) => domino::run(arguments),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
