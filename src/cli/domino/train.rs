//! `domino train`.

use std::path::PathBuf;

use clap::Args;

use super::one_of;
use crate::cli::terminal::{progress_bar, say};
use crate::dominoes::policy::network::{Course, FORMAT, Family, Network};
use crate::files::{Claim, Kind};

/// Train the solver's network by self-play; a build takes it from nets/dominoes.net
#[derive(Args)]
pub(super) struct Arguments {
    /// Steps of about 6,700 hands, shared among the families of rules
    #[arg(long, default_value_t = 3600)]
    steps: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A network to go on from, rather than random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Train only this family of rules, and keep the others' weights; may be repeated
    #[arg(long, requires = "from", value_parser = one_of(&Family::NAMES))]
    family: Vec<Family>,
    /// Where the network goes
    #[arg(short, long, default_value = "dominoes.net", value_name = "FILE")]
    output: PathBuf,
}

pub(super) fn run(Arguments { steps, seed, from, family, output }: &Arguments) -> anyhow::Result<()> {
    let destination = Claim::new(output, Kind::Binary(FORMAT)).apart_from(from).take()?;
    let from = from.as_ref().map(|path| FORMAT.read_versioned(path, Network::from_payload)).transpose()?;
    let course = Course { from, families: family.clone(), steps: *steps, seed: *seed };
    let bar = progress_bar(course.batches(), "batches");
    let network = course.train(|| bar.inc(1));
    drop(bar);
    destination.replace(|file| network.write(file))?;
    Ok(say!("Wrote {}.", output.display())?)
}
