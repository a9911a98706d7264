//! What `train fit` and `train distil` share: the network that learns, and its files.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use clap::value_parser;

use crate::files::{Destination, Job, Kind, is_same_file};
use crate::nnue::{FORMAT, KingBuckets, MAX_WIDTH, Network, Shape};
use crate::sys::simd::Block;
use crate::training::data_file::DataFile;
use crate::training::trainer::{CHECKPOINT, Provenance, Schedule, Trainer};

const DEFAULT_WIDTH: u32 = 512;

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

    /// Claims the outputs, and takes up the run where its checkpoint left it. `job` has all that
    /// defines the run but the student's own settings.
    pub(super) fn enrol(&self, job: Job, seed: u64, data: &[DataFile]) -> anyhow::Result<Run> {
        let is_output = |path: &PathBuf| is_same_file(path, &self.output);
        ensure!(!data.iter().any(|file| is_output(&file.path)), "-o names one of the data files");
        ensure!(!self.from.iter().any(is_output), "-o names the network of --from");
        let output = Destination::claim(&self.output, Kind::Binary(FORMAT))?;
        let checkpoint = output.claim_beside(".checkpoint", Kind::Binary(CHECKPOINT))?;

        let mut job =
            job.with("--seed", seed).with("--batch", self.batch).with("--learning-rate", self.learning_rate);
        let earlier = self.from.as_deref().map(Network::read).transpose()?;
        if let Some(network) = &earlier {
            job = job.with("--from", super::identity(network));
        }
        let (mut trainer, provenance) = (self.fresh_trainer(earlier, seed)?, Provenance::new(job, data));
        let mut has_new_data = false;
        if let Some(path) = checkpoint.as_ref().filter(|file| file.has_contents()).map(Destination::path) {
            let (resumed, begun) = Trainer::load(path)?;
            ensure!(
                resumed.shape() == trainer.shape(),
                "{} has another --width or --king-buckets",
                path.display()
            );
            if let Some(begun) = begun {
                provenance.check_resumes(&begun, data, path)?;
                has_new_data = begun != provenance;
            }
            trainer = resumed;
        }
        Ok(Run { trainer, has_new_data, provenance, output, checkpoint })
    }

    fn fresh_trainer(&self, earlier: Option<Network>, seed: u64) -> anyhow::Result<Trainer> {
        let earlier_width = earlier.as_ref().map(|network| network.shape().width);
        let width = self.width.or(earlier_width).unwrap_or(DEFAULT_WIDTH);
        ensure!((width as usize).is_multiple_of(Block::LANES), "--width must be a multiple of 64");
        if let Some(network) = earlier {
            let least = network.shape().width;
            ensure!(width >= least, "--width must be at least the {least} of --from");
            return Ok(Trainer::continuing(&network, width, seed));
        }
        let king_buckets =
            KingBuckets::with_count(self.king_buckets).context("--king-buckets is 1, 4, 8 or 12")?;
        Ok(Trainer::new(Shape { width, king_buckets }, seed))
    }
}

/// A trainer, with the files that it alone may write.
pub(super) struct Run {
    pub(super) trainer: Trainer,
    /// Whether data has been added since the checkpoint.
    pub(super) has_new_data: bool,
    provenance: Provenance,
    output: Destination,
    checkpoint: Option<Destination>,
}

impl Run {
    /// Writes the checkpoint and the network so far, and returns that. A stream has no checkpoint,
    /// and gets only the finished network.
    pub(super) fn save(&self) -> anyhow::Result<Arc<Network>> {
        let network = self.trainer.network();
        if let Some(checkpoint) = &self.checkpoint {
            self.trainer.save(checkpoint.path(), &self.provenance)?;
            network.write(self.output.path())?;
        }
        Ok(Arc::new(network))
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        Ok(self.trainer.network().write(self.output.path())?)
    }
}
