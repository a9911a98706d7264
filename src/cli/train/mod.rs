//! The `train` commands.

mod average;
mod check;
mod distil;
mod fit;
mod label;
mod play;
mod sort;
mod student;
mod yardstick;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};

use super::Status;
use super::terminal::say;
use super::threads::Threads;
use crate::files::{Claim, Kind};
use crate::nnue::{FORMAT, Network};
use crate::search::tunables;

#[derive(Args)]
#[command(after_help = "\
Examples:
  ivoire train distil --teacher nn-1c0000000000.nnue -o my.net --positions 100000000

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
    /// Play, label with a Stockfish network and fit, in one run that needs no data files
    #[command(visible_alias = "distill")]
    Distil(distil::Arguments),
    /// Make positions by self-play, labelled with Ivoire's own scores
    Play(play::Arguments),
    /// Label positions anew with a Stockfish network or any UCI engine
    Label(label::Arguments),
    /// Train a network on labelled positions
    Fit(fit::Arguments),
    /// Average the weights of related networks, which often gives a stronger one
    Average(average::Arguments),
    /// Put the neurons that fire together side by side, which makes a network faster and changes no score
    Sort(sort::Arguments),
    /// Verify and describe data files, and measure a network on them
    Check(check::Arguments),
    /// Measure networks against labelled positions of searched games: each 0.1 less is about 10 Elo
    Yardstick(yardstick::Arguments),
    /// Print the search's tunable numbers, as the input of an OpenBench SPSA run
    Spsa,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<Status> {
    arguments.threads.apply()?;
    match arguments.command {
        Command::Distil(arguments) => distil::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Label(arguments) => label::run(&arguments),
        Command::Fit(arguments) => fit::run(&arguments),
        Command::Average(arguments) => average::run(&arguments),
        Command::Sort(arguments) => sort::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Yardstick(arguments) => yardstick::run(&arguments),
        Command::Spsa => tunables::ALL.iter().try_for_each(|tunable| Ok(say!("{}", tunable.spsa_input())?)),
    }?;
    Ok(Status::Done)
}

/// Writes a network that was made from `inputs`. It may replace only itself.
fn write_network(network: &Network, output: &Path, inputs: &[&PathBuf]) -> std::io::Result<()> {
    let is_same = |path: &Path| match Network::read(path) {
        Ok(earlier) if earlier.checksum() == network.checksum() => Ok(()),
        _ => Err("it holds another network".to_owned()),
    };
    let claim = Claim::new(output, Kind::Binary(FORMAT)).apart_from(inputs.iter().copied());
    claim.own_if(is_same).take()?.replace(|out| network.write(out))
}

fn network_or_embedded(path: Option<&Path>) -> std::io::Result<Arc<Network>> {
    path.map_or_else(|| Ok(Network::embedded()), |path| Network::read(path).map(Arc::new))
}

/// The network that plays, and the checksum by which its job names it. Every built-in network goes by
/// that of 0.1.0's, so that a run which was begun without `--net` goes on after an upgrade.
fn player(path: Option<&Path>) -> std::io::Result<(Arc<Network>, u32)> {
    const BUILT_IN: u32 = 0x55bd_afb3;
    let network = network_or_embedded(path)?;
    let checksum = if path.is_some() { network.checksum() } else { BUILT_IN };
    Ok((network, checksum))
}

/// How a job names a network.
fn identity(checksum: u32) -> String {
    format!("of checksum {checksum:08x}")
}
