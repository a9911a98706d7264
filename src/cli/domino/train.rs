//! `domino train`.

use clap::Args;

use crate::cli::terminal::{progress_bar, say};
use crate::dominoes::style;

/// Learn the weights of the play-out policy, and print them as Rust source
#[derive(Args)]
pub(super) struct Arguments {
    /// Gradient steps of 2,048 hands, for each family of rules
    #[arg(long, default_value_t = 600)]
    steps: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(&Arguments { steps, seed }: &Arguments) -> anyhow::Result<()> {
    let bar = progress_bar(style::FAMILIES * u64::from(steps), "steps");
    let source = style::train(steps, seed, || bar.inc(1));
    drop(bar);
    Ok(say!("{}", source.trim_end())?)
}
