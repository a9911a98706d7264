//! `ivoire bench`.

use super::Status;
use super::terminal::say;
use crate::engine::{Engine, bench};
use crate::notation::fen;
use crate::search::MAX_DEPTH;
use crate::sys::cpu::CodePath;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The depth of each search
    #[arg(default_value_t = bench::DEFAULT_DEPTH, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_DEPTH)))]
    depth: u32,
    /// With more than one, the node count varies from run to run
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let mut engine = Engine::new();
    engine.set_threads(arguments.threads)?;
    let mut printed = say!("code path {}", CodePath::chosen().name());
    let total = bench::run(&mut engine, arguments.depth, |position, nodes| {
        if printed.is_ok() {
            printed = say!("{nodes:>9}  {}", fen(position));
        }
    });
    printed.and_then(|()| say!("{total}"))?;
    Ok(Status::Done)
}
