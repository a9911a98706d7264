//! The `domino` commands.

mod contest;
mod layout;
mod play;
mod solve;
mod tables;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};

use super::Status;
use super::terminal::{progress_bar, say};
use super::threads::Threads;
use crate::dominoes::belief::Opponent;
use crate::dominoes::style;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Subcommand)]
enum Command {
    /// Rank the moves in a record, and say where the unseen tiles are
    Solve(solve::Arguments),
    /// Play a match in the terminal, with hints
    Play(play::Arguments),
    /// Measure one policy against others on duplicate deals
    Match(contest::Arguments),
    /// Learn the weights of the play-out policy, and print them as Rust source
    Train {
        /// Gradient steps of 2,048 hands, for each family of rules
        #[arg(long, default_value_t = 600)]
        steps: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

/// The options that `solve` and `match` share.
#[derive(Args)]
struct Common {
    /// How the solver reads the others' choices: learnt as it goes, a known style, or no evidence
    #[arg(long, default_value = "learn", value_name = "MODEL", ignore_case = true)]
    #[arg(value_parser = one_of(&Opponent::NAMES))]
    opponent: Opponent,
    /// Fixes every deal and every random choice
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<Status> {
    arguments.threads.apply()?;
    match arguments.command {
        Command::Solve(arguments) => solve::run(&arguments)?,
        Command::Play(arguments) => play::run(&arguments)?,
        Command::Match(arguments) => contest::run(&arguments)?,
        Command::Train { steps, seed } => {
            let bar = progress_bar(style::FAMILIES * u64::from(steps), "steps");
            let source = style::train(steps, seed, || bar.inc(1));
            drop(bar);
            say!("{}", source.trim_end())?;
        }
    }
    Ok(Status::Done)
}

/// Parses one of `names`, which `--help` then lists.
fn one_of<T: Copy + Send + Sync + 'static>(
    names: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.iter().map(|(name, _)| *name)).try_map(|given| {
        let named = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        named.map(|(_, value)| *value).ok_or("unknown name")
    })
}
