//! `train play`.

use std::path::PathBuf;

use clap::value_parser;

use crate::cli::terminal::{progress_bar, say};
use crate::files::Job;
use crate::training::data_file::{Author, DataWriter};
use crate::training::openings::Books;
use crate::training::self_play::{Recipe, SelfPlay};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The data file to fill
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Stop once the file holds at least this many positions
    #[arg(long, value_name = "N")]
    positions: u64,
    /// A file of opening positions, or `random`; repeat it to mix books evenly
    #[arg(long, value_name = "FILE", default_value = "random")]
    book: Vec<PathBuf>,
    /// The depth of the search for each move
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..=30))]
    depth: u32,
    /// Random side lines to sample at each move; such a file needs `train label`
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(0..=100))]
    branches: u32,
    /// The percentage of moves made at random
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = value_parser!(u32).range(0..=100))]
    random_moves: u32,
    /// The same for a side that is well ahead, which keeps games even
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = value_parser!(u32).range(0..=100))]
    handicap: u32,
    /// The lead that ends a game
    #[arg(long, value_name = "CENTIPAWNS", default_value_t = 800, value_parser = value_parser!(i32).range(100..))]
    resign: i32,
    /// The network that plays [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    /// Give each machine its own
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Arguments { seed, depth, branches, random_moves, handicap, resign, .. } = *arguments;
    let (network, checksum) = super::player(arguments.net.as_deref())?;
    let games = SelfPlay {
        recipe: Recipe { depth, branches, random_moves, handicap, resign },
        seed,
        books: Books::read(&arguments.book)?,
        network,
    };
    let recipe = format!("play {seed} {depth} {branches} {random_moves} {handicap} {resign}");
    let author = Author {
        job: Job::new(&recipe).with("--book", games.books.checksum()).with("--net", checksum),
        settings: "--seed, --book, --net, --depth, --branches, --random-moves, --handicap or --resign",
        released_job: Some(recipe),
        input: None,
    };
    let mut writer = DataWriter::resume(&arguments.output, &author)?;
    let bar = progress_bar(arguments.positions, "positions").with_position(writer.samples());
    games.fill(&mut writer, arguments.positions, |samples| bar.set_position(samples))?;
    drop(bar);
    Ok(say!("{} holds {} positions", arguments.output.display(), writer.samples())?)
}
