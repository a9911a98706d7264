//! `train average`.

use std::path::PathBuf;

use anyhow::anyhow;

use crate::nnue::Network;
use crate::training::averaging::{average, check_kinship};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Networks that were trained from one another, or from the same one. Name one twice to double its share
    #[arg(required = true, num_args = 2..)]
    networks: Vec<PathBuf>,
    /// The network to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let paths = &arguments.networks;
    let networks = paths.iter().map(|path| Network::read(path)).collect::<Result<Vec<_>, _>>()?;
    for (path, network) in paths.iter().zip(&networks) {
        check_kinship(&networks[0], network)
            .map_err(|mismatch| anyhow!("{} {mismatch} {}", path.display(), paths[0].display()))?;
    }
    Ok(super::write_network(&average(&networks), &arguments.output, &Vec::from_iter(paths))?)
}
