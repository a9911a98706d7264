//! `train distil`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::ensure;
use clap::value_parser;

use super::identity;
use super::student::Student;
use crate::cli::searching::Tablebases;
use crate::cli::terminal::{progress_bar, say};
use crate::files::Job;
use crate::sys::memory::LargeSlice;
use crate::training::dataset::Dataset;
use crate::training::distillation::Source;
use crate::training::loss::loss;
use crate::training::openings::Books;
use crate::training::teacher::StockfishNetwork;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The Stockfish network that labels the positions, as its `export_net` command writes it
    #[arg(long, value_name = "FILE.nnue")]
    teacher: PathBuf,
    #[command(flatten)]
    student: Student,
    /// Fresh positions in the whole run, rounded up to whole buffers. It may change on resuming
    #[arg(long, value_name = "N", default_value_t = 1_000_000_000, value_parser = value_parser!(u64).range(1..1 << 48))]
    positions: u64,
    /// Positions in memory at a time, at 32 bytes each. Each buffer ends with a checkpoint
    #[arg(long, value_name = "N", default_value_t = 16_000_000, value_parser = value_parser!(u64).range(1..1 << 40))]
    buffer: u64,
    /// How often each position is learnt from
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u64).range(1..=100))]
    passes: u64,
    /// A file of opening positions, or `random`; repeat it to mix books evenly
    #[arg(long, value_name = "FILE", default_value = "random")]
    book: Vec<PathBuf>,
    /// A file from `train play`. Most games are then short, and start from its positions
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// The network that plays the games [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    #[command(flatten)]
    tablebases: Tablebases,
    /// Fixes the games and the first weights. Change it to go on --from a network of another run
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The source of positions, and `job` with all that defines them.
fn source(arguments: &Arguments, job: Job) -> anyhow::Result<(Source, Job)> {
    let tablebase = arguments.tablebases.open()?;
    let books = Books::read(&arguments.book)?;
    let (player, checksum) = super::player(arguments.net.as_deref())?;
    let teacher = Arc::new(StockfishNetwork::read(&arguments.teacher)?);
    let job = job
        .with("--teacher", identity(teacher.checksum()))
        .with("--book", identity(books.checksum()))
        .with("--syzygy", format_args!("{} files", tablebase.as_ref().map_or(0, |tables| tables.files())))
        .with("--net", identity(checksum));
    let games = arguments.games.as_ref().map(std::slice::from_ref).map(Dataset::open).transpose()?;
    let job = match &games {
        Some(games) => job.with("--games", identity(games.files()[0].checksum())),
        None => job,
    };
    Ok((Source { books, games, player, teacher, tablebase }, job))
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (student, size) = (&arguments.student, arguments.buffer.min(arguments.positions));
    let rounds = arguments.positions.div_ceil(size);
    let steps_per_round = (size * arguments.passes).div_ceil(student.batch.into());
    let schedule = student.schedule(rounds * steps_per_round, 0.0);
    let job = Job::new("train distil").with("--buffer", size).with("--passes", arguments.passes);
    let (source, job) = source(arguments, job)?;
    let measure = student.yardstick()?;
    let mut run = student.enrol(job, arguments.seed, &[], arguments.net.as_ref())?;
    let mut buffer = LargeSlice::zeroed(size as usize).map_err(std::io::Error::from)?;

    let first_round = run.trainer.steps_done() / steps_per_round;
    ensure!(first_round <= rounds, "the checkpoint is at {} positions, past --positions", first_round * size);
    let held_out = source.held_out(buffer.len());
    let network = Arc::new(run.trainer.network());
    let (unseen, yardstick) = (loss(&network, &held_out, 0.0), measure(&network));
    say!("from {} of {} positions: held out {unseen:.6}{yardstick}", first_round * size, rounds * size)?;
    let bar = progress_bar(rounds * size, "positions").with_position(first_round * size);
    for round in first_round..rounds {
        let start = Instant::now();
        // Inside the pool, parallel passes need not wake this thread.
        let seen = rayon::scope(|_| {
            bar.set_message("(playing)");
            source.fill(arguments.seed, round, &mut buffer, |samples| bar.inc(samples as u64));
            bar.set_message("(fitting)");
            run.trainer.train(&[&buffer], &schedule, steps_per_round, || {})
        });
        let network = run.save()?;
        let (unseen, yardstick) = (loss(&network, &held_out, 0.0), measure(&network));
        let (done, speed) = ((round + 1) * size, size as f64 / start.elapsed().as_secs_f64());
        bar.suspend(|| {
            say!(
                "{done} positions: loss {seen:.6}, held out {unseen:.6}, {speed:.0} fresh a second{yardstick}"
            )
        })?;
    }
    run.finish()
}
