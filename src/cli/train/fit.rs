//! `train fit`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::value_parser;

use crate::cli::terminal::{progress_bar, say};
use crate::nnue::{KingBuckets, MAX_WIDTH, Network, Shape};
use crate::sys::simd::Block;
use crate::training::dataset::Dataset;
use crate::training::trainer::{Schedule, Trainer, loss};

const DEFAULT_WIDTH: u32 = 512;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Labelled data files
    #[arg(required = true)]
    data: Vec<PathBuf>,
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
    /// Batches in the whole run
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u64).range(1..1 << 40))]
    steps: u64,
    /// Positions in a batch
    #[arg(long, value_name = "N", default_value_t = 32_768, value_parser = value_parser!(u32).range(1..=1 << 20))]
    batch: u32,
    /// The peak, which falls to nothing over the run
    #[arg(long, value_name = "RATE", default_value_t = 0.002, value_parser = fraction)]
    learning_rate: f64,
    /// The share of the target that is the game's result, where it is known
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = fraction)]
    result_weight: f64,
    /// Steps between checkpoints
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u64).range(1..))]
    save_every: u64,
    /// Fixes the first weights
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("it must be a number from 0 to 1")
}

/// The trainer at its first step.
fn fresh_trainer(arguments: &Arguments) -> anyhow::Result<Trainer> {
    let earlier = arguments.from.as_deref().map(Network::read).transpose()?;
    let earlier_width = earlier.as_ref().map(|network| network.shape().width);
    let width = arguments.width.or(earlier_width).unwrap_or(DEFAULT_WIDTH);
    ensure!((width as usize).is_multiple_of(Block::LANES), "--width must be a multiple of 64");
    if let Some(network) = earlier {
        let least = network.shape().width;
        ensure!(width >= least, "--width must be at least the {least} of --from");
        return Ok(Trainer::continuing(&network, width, arguments.seed));
    }
    let king_buckets =
        KingBuckets::with_count(arguments.king_buckets).context("--king-buckets is 1, 4, 8 or 12")?;
    Ok(Trainer::new(Shape { width, king_buckets }, arguments.seed))
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut trainer = fresh_trainer(arguments)?;
    let shape = trainer.shape();
    let schedule = Schedule {
        steps: arguments.steps,
        batch_size: arguments.batch as usize,
        learning_rate: arguments.learning_rate,
        result_weight: arguments.result_weight as f32,
    };
    let data = Dataset::open(&arguments.data)?;
    let is_output = |path| std::fs::canonicalize(path).ok() == std::fs::canonicalize(&arguments.output).ok();
    ensure!(!arguments.data.iter().any(is_output), "-o names one of the data files");
    ensure!(!arguments.from.iter().any(is_output), "-o names the network of --from");
    let mut checkpoint = arguments.output.clone();
    checkpoint.as_mut_os_string().push(".checkpoint");
    if checkpoint.exists() {
        trainer = Trainer::load(&checkpoint)?;
    }
    ensure!(trainer.shape() == shape, "{} has another --width or --king-buckets", checkpoint.display());
    say!("{} positions, from step {} of {}", data.len(), trainer.steps_done(), schedule.steps)?;

    let held_out = data.held_out();
    let bar = progress_bar(schedule.steps, "steps").with_position(trainer.steps_done());
    while trainer.steps_done() < schedule.steps {
        let (start, steps) =
            (Instant::now(), arguments.save_every.min(schedule.steps - trainer.steps_done()));
        // Inside the pool, parallel passes need not wake this thread.
        let seen = rayon::scope(|_| trainer.train(&data, &schedule, steps, || bar.inc(1)));
        let speed = steps as f64 * schedule.batch_size as f64 / start.elapsed().as_secs_f64();
        let network = Arc::new(trainer.network());
        network.write(&arguments.output)?;
        trainer.save(&checkpoint)?;
        let (step, unseen) = (trainer.steps_done(), loss(network, &held_out, schedule.result_weight));
        bar.suspend(|| {
            say!("step {step}: loss {seen:.6}, held out {unseen:.6}, {speed:.0} positions a second")
        })?;
    }
    Ok(trainer.network().write(&arguments.output)?)
}
