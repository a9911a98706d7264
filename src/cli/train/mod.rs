//! The `train` commands.

mod check;
mod fit;
mod label;
mod play;

use std::path::Path;
use std::sync::Arc;

use clap::{Args, Subcommand};

use super::Status;
use super::threads::Threads;
use crate::nnue::Network;

#[derive(Args)]
#[command(after_help = "\
Example:
  ivoire train play -o games.data --positions 1000000 --depth 1 --branches 2
  ivoire train label games.data -o labelled.data --engine stockfish --depth 3
  ivoire train fit labelled.data -o my.net --width 128 --king-buckets 1 --steps 1000
  ivoire train check labelled.data --net my.net

Run a command again to resume it.")]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Subcommand)]
enum Command {
    /// Make positions by self-play, labelled with Ivoire's own scores
    Play(play::Arguments),
    /// Label positions anew with any UCI engine
    Label(label::Arguments),
    /// Train a network on labelled positions
    Fit(fit::Arguments),
    /// Verify and describe data files, and measure a network on them
    Check(check::Arguments),
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<Status> {
    arguments.threads.apply()?;
    match arguments.command {
        Command::Play(arguments) => play::run(&arguments),
        Command::Label(arguments) => label::run(&arguments),
        Command::Fit(arguments) => fit::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    }?;
    Ok(Status::Done)
}

fn network_or_embedded(path: Option<&Path>) -> std::io::Result<Arc<Network>> {
    path.map_or_else(|| Ok(Network::embedded()), |path| Network::read(path).map(Arc::new))
}
