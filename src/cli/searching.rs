//! The options that the commands which search have in common.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};

use super::terminal::{note, printable};
use super::threads::Threads;
use crate::engine::{Engine, Limits, MAX_HASH_MEBIBYTES, Signals};
use crate::lookup::Tablebase;
use crate::notation::Language;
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
    #[command(flatten)]
    pub(super) tablebases: Tablebases,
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
        let mut engine = Engine::with_hash(self.hash_or(default_hash))?;
        engine.tablebase = self.tablebases.open()?;
        Ok(engine)
    }

    /// An engine for each thread of a batch.
    pub(super) fn engines(&self, default_hash: usize) -> io::Result<Vec<Engine>> {
        let tablebase = self.tablebases.open()?;
        let mut engines = Engine::batch(self.threads.count(), self.hash_or(default_hash))?;
        engines.iter_mut().for_each(|engine| engine.tablebase.clone_from(&tablebase));
        Ok(engines)
    }
}

#[derive(Args)]
pub(super) struct Tablebases {
    /// Use the Syzygy tablebases in these folders [default: $IVOIRE_SYZYGY]
    #[arg(long, value_name = "DIR")]
    syzygy: Option<PathBuf>,
    #[arg(skip)]
    opened: OnceLock<Arc<Tablebase>>,
}

impl Tablebases {
    pub(super) fn folders(&self) -> Option<PathBuf> {
        let folders = self.syzygy.clone().or_else(|| std::env::var_os("IVOIRE_SYZYGY").map(PathBuf::from));
        folders.filter(|folders| !folders.as_os_str().is_empty())
    }

    /// Folders without a single table are an error: the user would trust results that are guesses.
    pub(super) fn open(&self) -> io::Result<Option<Arc<Tablebase>>> {
        let Some(folders) = self.folders() else { return Ok(None) };
        let tablebase = self.opened.get_or_init(|| Arc::new(Tablebase::open(&folders)));
        if tablebase.files() == 0 {
            let none = format!("there is no .rtbw or .rtbz file in {}", folders.display());
            let cause = tablebase.take_faults().into_iter().next().unwrap_or(none);
            let source = if self.syzygy.is_some() { "--syzygy" } else { "IVOIRE_SYZYGY" };
            return Err(io::Error::other(format!("{source}: {cause}")));
        }
        Ok(Some(tablebase.clone()))
    }
}

/// Missing and damaged tables come to light only in use, so they are told when the command ends.
impl Drop for Tablebases {
    fn drop(&mut self) {
        for fault in self.opened.get().into_iter().flat_map(|tablebase| tablebase.take_faults()) {
            note!("warning: {}", printable(&fault));
        }
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above zero, such as 0.5")
}

#[derive(Args)]
pub(super) struct Letters {
    /// The piece letters to read and write: en KQRBN, fr RDTFC, de KDTLS, es and it RDTAC, nl KDTLP, pt RDTBC
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language_parser())]
    pub(super) language: Language,
}

pub(super) fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::code))
        .map(|code| Language::from_code(&code).unwrap_or_default())
}

/// Signals that Ctrl-C stops, as do SIGTERM and the closing of the terminal. Call this once.
pub(super) fn stop_on_ctrl_c() -> anyhow::Result<Arc<Signals>> {
    let signals = Arc::new(Signals::default());
    let interrupter = Arc::clone(&signals);
    crate::sys::hangup::listening(&signals, || ctrlc::set_handler(move || interrupter.stop()))
        .context("cannot listen for Ctrl-C")?;
    Ok(signals)
}
