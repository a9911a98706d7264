//! What `train fit` and `train distil` share: the flags of the network that learns.

use std::path::PathBuf;
use std::sync::Arc;

use clap::value_parser;

use crate::files::Job;
use crate::nnue::{MAX_WIDTH, Network};
use crate::training::data_file::DataFile;
use crate::training::loss::Yardstick;
use crate::training::run::{Beginning, Run};
use crate::training::trainer::Schedule;

#[derive(clap::Args)]
pub(super) struct Student {
    /// The network to write. Its checkpoint lies beside it, as FILE.checkpoint
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Start from this network's weights, and not from random ones
    #[arg(long, value_name = "NET", conflicts_with = "king_buckets")]
    from: Option<PathBuf>,
    /// Neurons for each side, a multiple of 64 [default: 512, or as many as --from has]
    #[arg(long, value_parser = value_parser!(u32).range(1..=MAX_WIDTH as i64))]
    width: Option<u32>,
    /// Sets of weights by the king's square: 1, 4, 8 or 12
    #[arg(long, value_name = "N", default_value_t = 8)]
    king_buckets: usize,
    /// Leave out the head's two layers: a weaker network but a faster one, as suits a player for `distil`
    #[arg(long)]
    single_layer: bool,
    /// Labelled positions of searched games, on which each line of progress measures the network
    #[arg(long, value_name = "FILE")]
    yardstick: Option<PathBuf>,
    /// Positions in a batch
    #[arg(long, value_name = "N", default_value_t = 32_768, value_parser = value_parser!(u32).range(1..=1 << 20))]
    pub(super) batch: u32,
    /// The peak, which falls to nothing over the run
    #[arg(long, value_name = "RATE", default_value_t = 0.002, value_parser = fraction)]
    learning_rate: f64,
}

pub(super) fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("it must be a number from 0 to 1")
}

impl Student {
    pub(super) fn schedule(&self, steps: u64, result_weight: f32) -> Schedule {
        Schedule { steps, batch_size: self.batch as usize, learning_rate: self.learning_rate, result_weight }
    }

    /// Begins or resumes the run. `job` has all that defines it but the student's own settings.
    pub(super) fn enrol(
        &self,
        job: Job,
        seed: u64,
        data: &[DataFile],
        player: Option<&PathBuf>,
    ) -> anyhow::Result<Run> {
        let from = self.from.as_deref().map(Network::read).transpose()?;
        let mut job =
            job.with("--seed", seed).with("--batch", self.batch).with("--learning-rate", self.learning_rate);
        if let Some(network) = &from {
            job = job.with("--from", super::identity(network.checksum()));
        }
        let (width, king_buckets, is_single_layer) = (self.width, self.king_buckets, self.single_layer);
        let inputs: Vec<_> = self.from.iter().chain(player).collect();
        Run::open(
            &self.output,
            &inputs,
            &Beginning { from, width, king_buckets, is_single_layer, seed },
            job,
            data,
        )
    }

    /// What `--yardstick` adds to a line of progress.
    pub(super) fn yardstick(&self) -> std::io::Result<impl Fn(&Arc<Network>) -> String> {
        let file = self.yardstick.as_deref().map(DataFile::open).transpose()?;
        Ok(move |network: &Arc<Network>| match &file {
            Some(file) => format!(", yardstick {}", Yardstick::measure(network, file.samples())),
            None => String::new(),
        })
    }
}
