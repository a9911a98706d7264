//! The options that the commands which search have in common.

use std::io;
use std::path::Path;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};

use super::threads::Threads;
use crate::engine::{Engine, Limits, MAX_HASH_MEBIBYTES};
use crate::files::TextLines;
use crate::notation::{self, Language};
use crate::search::MAX_DEPTH;

#[derive(Args)]
pub(super) struct Effort {
    /// Search this many half-moves deep
    #[arg(long, value_name = "D", value_parser = value_parser!(u32).range(1..=MAX_DEPTH.into()))]
    depth: Option<u32>,
    /// Search this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    pub(super) threads: Threads,
    /// The hash table of each search, in MiB
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..=MAX_HASH_MEBIBYTES as i64))]
    pub(super) hash: Option<u32>,
}

impl Effort {
    /// The limits that were given, or `default` if none was.
    pub(super) fn limits_or(&self, default: Limits) -> Limits {
        let given = Limits { depth: self.depth, nodes: self.nodes, time: self.time, ..Limits::default() };
        if given == Limits::default() { default } else { given }
    }

    fn hash_or(&self, default: usize) -> usize {
        self.hash.map_or(default, |hash| hash as usize)
    }

    pub(super) fn engine(&self, default_hash: usize) -> io::Result<Engine> {
        Engine::with_hash(self.hash_or(default_hash))
    }

    /// An engine for each thread of a batch.
    pub(super) fn engines(&self, default_hash: usize) -> io::Result<Vec<Engine>> {
        Engine::batch(self.threads.count(), self.hash_or(default_hash))
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above zero, such as 0.5")
}

#[derive(Args)]
pub(super) struct Letters {
    /// The piece letters to read and write: en KQRBN, fr RDTFC, de KDTLS, es and it RDTAC, nl KDTLP, pt RDTBC
    #[arg(long, default_value = "en", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Language::ALL.map(Language::code))
        .map(|code| Language::from_code(&code).unwrap_or_default()))]
    pub(super) language: Language,
}

/// The lines of a file that should hold a position, each with its number.
pub(super) fn position_lines(
    path: &Path,
) -> io::Result<impl Iterator<Item = io::Result<(usize, String)>> + use<>> {
    Ok(notation::position_lines(TextLines::open(path)?))
}
