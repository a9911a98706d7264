//! `domino train`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::terminal::{progress_bar, say};
use crate::dominoes::policy::network;
use crate::files::{Claim, Kind};

/// Train the solver's network by self-play; a build takes it from nets/dominoes.net
#[derive(Args)]
pub(super) struct Arguments {
    /// Steps of about 6,700 hands, shared among the families of rules
    #[arg(long, default_value_t = 3600)]
    steps: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where the network goes
    #[arg(short, long, default_value = "dominoes.net", value_name = "FILE")]
    output: PathBuf,
}

pub(super) fn run(Arguments { steps, seed, output }: &Arguments) -> anyhow::Result<()> {
    let destination = Claim::new(output, Kind::Binary(network::FORMAT)).take()?;
    let bar = progress_bar(network::batches(*steps), "batches");
    let network = network::train(*steps, *seed, || bar.inc(1));
    drop(bar);
    destination.replace(|file| network.write(file))?;
    Ok(say!("Wrote {}.", output.display())?)
}
