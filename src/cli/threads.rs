//! The `--threads` option of commands that use rayon.

use crate::engine::MAX_THREADS;
use crate::threads::{STACK_BYTES, cannot_start};

#[derive(clap::Args)]
pub(super) struct Threads {
    /// Threads to use [default: one a core]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn is_given(&self) -> bool {
        self.threads.is_some()
    }

    pub(super) fn count(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    /// Sizes rayon's global pool. Call it once, before any parallel work.
    pub(super) fn apply(&self) -> anyhow::Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        Ok(pool.stack_size(STACK_BYTES).build_global().map_err(|error| cannot_start(self.count(), error))?)
    }
}
