//! `train sort`.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use crate::cli::terminal::say;
use crate::nnue::Network;
use crate::training::data_file::DataFile;
use crate::training::sorting::{POSITIONS, Sorted, sort};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A network with a head
    network: PathBuf,
    /// Positions like those that it will meet, as from `train play`
    data: PathBuf,
    /// The network to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (network, data) = (Network::read(&arguments.network)?, DataFile::open(&arguments.data)?);
    ensure!(!data.samples().is_empty(), "{} holds no position", data.path.display());
    let spread = data.samples().iter().enumerate().step_by(data.samples().len().div_ceil(POSITIONS));
    let positions = spread.map(|(index, sample)| sample.position().ok_or_else(|| data.damage_at(index)));
    let Sorted { network, density } = sort(&network, &positions.collect::<Result<Vec<_>, _>>()?)
        .with_context(|| {
            format!("{} has no head, so its order costs nothing", arguments.network.display())
        })?;
    super::write_network(&network, &arguments.output, &[&arguments.network, &arguments.data])?;
    let [before, after] = density.map(|share| 100.0 * share);
    Ok(say!("The sparse layer now weighs {after:.1}% of its inputs, instead of {before:.1}%.")?)
}
