//! `annotate`: reviews the games of a PGN file.

mod journal;
mod outputs;
mod products;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use indicatif::ProgressBar;

use super::Status;
use super::searching::{Effort, Letters};
use super::terminal::{note, printable, progress_bar, say, say_verbatim};
use crate::analysis::review::{GameSegment, Progress, review_games};
use crate::engine::Limits;
use crate::files::{TextLines, source_name};
use crate::notation::Language;
use crate::notation::pgn::{GameText, PgnReader};
use crate::wording::counted;
use journal::{Entry, Journal};
use outputs::Outputs;
use products::Products;

const DEFAULT_NODES: u64 = 120_000;

#[derive(Args)]
#[command(after_help = "\
Limits are for each search, of which a move takes one or two. The default is 120000 nodes.
A run that writes a file can be interrupted: the same command resumes it.

Examples:
  ivoire annotate game.pgn --html game.html -o reviewed.pgn
  ivoire annotate club.pgn -o club.pgn --nodes 1000000
  ivoire annotate partie.pgn --language fr
  ivoire annotate - --json < games.pgn")]
pub(super) struct Arguments {
    /// The games, or - for stdin
    #[arg(value_name = "GAMES.pgn")]
    games: PathBuf,
    /// Write the annotated games to a file, which may be the input, and print a summary
    #[arg(short, long, value_name = "OUT.pgn")]
    output: Option<PathBuf>,
    /// Also write a web page to step through the games
    #[arg(long, value_name = "OUT.html")]
    html: Option<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    letters: Letters,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (language, name) = (arguments.letters.language, source_name(&arguments.games));
    let limits = arguments.effort.limits_or(Limits::nodes(DEFAULT_NODES));
    let outputs = Outputs::new(&arguments.games, arguments.output.as_deref(), arguments.html.as_deref())?;
    let mut games = PgnReader::new(TextLines::open(&arguments.games)?).peekable();
    games.next_if(Result::is_err).transpose()?;
    ensure!(games.peek().is_some(), "{name} holds no game");

    let version = env!("CARGO_PKG_VERSION");
    let settings =
        format!("{version} {:?}", (&limits, arguments.effort.hash, language, outputs.html.is_some()));
    let mut journal =
        outputs.pgn.or(outputs.html).map(|path| Journal::beside(path, &settings)).transpose()?;
    let mut tally =
        Tally { arguments, outputs: &outputs, bar: moves_bar(arguments)?, games: 0, bad_games: 0 };

    while let Some((Ok(text), journal)) = games.peek().map(Result::as_ref).zip(journal.as_mut())
        && let Some(entry) = journal.recall(&text.source)
    {
        tally.bar.inc(ply_count(text, language));
        tally.add(&entry)?;
        games.next();
    }
    if tally.games > 0 {
        tally.bar.suspend(|| note!("Resuming after game {}.", tally.games));
        tally.bar.reset_eta();
    }

    for progress in review_games(games, arguments.effort.engines(GameSegment::HASH_MB)?, &limits, language)? {
        match progress? {
            Progress::Plies(plies) => tally.bar.inc(plies as u64),
            Progress::Game(source, review) => {
                let products = review.map(|review| Products::of(&review, language, outputs.html.is_some()));
                let entry = Entry { source, outcome: products.map_err(|error| error.to_string()) };
                journal.as_mut().map(|journal| journal.record(&entry)).transpose()?;
                tally.add(&entry)?;
            }
        }
    }

    let Tally { games, bad_games, .. } = tally;
    tally.bar.finish_and_clear();
    if let Some(mut journal) = journal {
        if bad_games < games {
            outputs.write(&mut journal)?;
        }
        journal.remove()?;
    }
    if bad_games > 0 {
        note!("{bad_games} of the {} in {name} could not be read.", counted(games, "game"));
    }
    Ok(if bad_games == 0 { Status::Done } else { Status::Failed })
}

fn ply_count(text: &GameText, language: Language) -> u64 {
    text.parse(language).map_or(0, |game| game.main_line.plies.len() as u64)
}

/// Its length takes a first pass over the file, which only a person watching is worth.
fn moves_bar(arguments: &Arguments) -> io::Result<ProgressBar> {
    if !io::stderr().is_terminal() || !arguments.games.is_file() {
        return Ok(ProgressBar::hidden());
    }
    let games = PgnReader::new(TextLines::open(&arguments.games)?).flatten();
    Ok(progress_bar(games.map(|text| ply_count(&text, arguments.letters.language)).sum(), "moves"))
}

/// Shows and counts the games as they are done.
struct Tally<'a> {
    arguments: &'a Arguments,
    outputs: &'a Outputs<'a>,
    bar: ProgressBar,
    games: u64,
    bad_games: u64,
}

impl Tally<'_> {
    fn add(&mut self, entry: &Entry) -> io::Result<()> {
        self.games += 1;
        self.bad_games += u64::from(entry.outcome.is_err());
        self.bar.suspend(|| match &entry.outcome {
            Ok(game) if self.arguments.json => say_verbatim(format!("{}\n", game.json)),
            Ok(game) if self.outputs.pgn.is_none() => say_verbatim(&game.pgn),
            Ok(game) => say!("{}", game.summary),
            Err(error) => {
                note!(
                    "error: {}, game {}, {}",
                    source_name(&self.arguments.games),
                    self.games,
                    printable(error)
                );
                Ok(())
            }
        })
    }
}
