//! `analyse`: the best lines in one position, or in each of a file's.

mod view;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;

use super::Status;
use super::searching::{Effort, Letters, position_lines};
use super::terminal::{CHESS960_NOTICE, note, printable, say, say_json};
use crate::analysis::in_order;
use crate::analysis::subject::Subject;
use crate::engine::{DEFAULT_HASH_MEBIBYTES, Engine, Limits, Signals};
use crate::files::source_name;
use crate::notation::Variant;
use view::{LiveTable, View};

const HASH_MEBIBYTES_FOR_ONE: usize = 64;

#[derive(Args)]
#[command(after_help = "\
With no limit, a position gets 3 seconds, or 1 second in a file. Ctrl-C prints the best so far.
One position with --depth or --nodes is searched on one thread, so that the result repeats.

Examples:
  ivoire analyse --moves \"1. e4 e5 2. Nf3\" --multipv 3
  ivoire analyse \"6k1/5ppp/8/8/8/8/8/R3K3 w - -\" --depth 10 --json
  ivoire analyse --file positions.epd --nodes 100000 --json
  ivoire analyse startpos --infinite --hash 1024 --save night.analysis
  ivoire analyse --resume night.analysis --infinite")]
pub(super) struct Arguments {
    /// A FEN, an EPD line or startpos (the default); - reads positions from stdin
    position: Vec<String>,
    /// Moves to play first, in SAN or UCI
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Analyse each line of a file, in parallel; - is stdin
    #[arg(long, conflicts_with_all = ["position", "infinite", "save", "resume"])]
    file: Option<PathBuf>,
    /// How many of the best moves get a line
    #[arg(long, default_value_t = 1, value_name = "K", value_parser = clap::value_parser!(u16).range(1..))]
    multipv: u16,
    #[command(flatten)]
    effort: Effort,
    /// Search until Ctrl-C
    #[arg(long, conflicts_with_all = ["depth", "nodes", "time"])]
    infinite: bool,
    /// Save the position and the hash table when the search ends
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved analysis, and save it again
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "hash", "chess960"])]
    resume: Option<PathBuf>,
    /// Use the castling rules and notation of Chess960
    #[arg(long)]
    chess960: bool,
    #[command(flatten)]
    letters: Letters,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    match &arguments.file {
        Some(path) => analyse_file(arguments, path),
        None if arguments.position == ["-"] => {
            ensure!(
                !arguments.infinite && arguments.save.is_none(),
                "--infinite and --save need one position, not -"
            );
            analyse_file(arguments, Path::new("-"))
        }
        None => analyse_one(arguments).map(|()| Status::Done),
    }
}

fn analyse_one(arguments: &Arguments) -> anyhow::Result<()> {
    let (subject, mut engine) = open(arguments)?;
    let default = if arguments.infinite { Limits::default() } else { Limits::time(Duration::from_secs(3)) };
    let limits = arguments.effort.limits_or(default);
    let is_repeatable =
        !arguments.effort.threads.is_given() && (limits.depth.is_some() || limits.nodes.is_some());
    engine.set_threads(if is_repeatable { 1 } else { arguments.effort.threads.count() })?;
    engine.set_lines(arguments.multipv.into());
    let save = arguments.save.as_ref().or(arguments.resume.as_ref());
    // Better to learn now than after a night's search.
    save.map(|path| Subject::check_writable(path)).transpose()?;

    let signals = Arc::new(Signals::default());
    let interrupter = Arc::clone(&signals);
    ctrlc::set_handler(move || interrupter.stop()).context("cannot listen for Ctrl-C")?;
    let view = View { subject: &subject, language: arguments.letters.language };
    if !arguments.json {
        say!("{}", view.board())?;
    }
    // A terminal that has gone away must not cost the result, or the saving of it.
    let mut live = LiveTable::default();
    let report = engine.search(&subject.game(), &limits, &signals, |report| _ = live.show(&view, report));
    let _ = live.erase();
    let saved = save.map(|path| subject.save(&engine, path).map(|()| note!("Saved in {}.", path.display())));
    if arguments.json { say_json(&view.json(&report)) } else { say!("{}", view.table(&report)) }?;
    Ok(saved.unwrap_or(Ok(()))?)
}

fn open(arguments: &Arguments) -> anyhow::Result<(Subject, Engine)> {
    if let Some(path) = &arguments.resume {
        return Ok(Subject::resume(path)?);
    }
    let text =
        if arguments.position.is_empty() { "startpos".to_owned() } else { arguments.position.join(" ") };
    ensure!(
        !Path::new(&text).is_file(),
        "{text} is a file: use `--file` for positions, or `annotate` for games"
    );
    let subject = Subject::read(&text, &arguments.moves, arguments.chess960, arguments.letters.language)?;
    if subject.variant == Variant::Chess960 && !arguments.chess960 {
        note!("{CHESS960_NOTICE}");
    }
    Ok((subject, arguments.effort.engine(HASH_MEBIBYTES_FOR_ONE)?))
}

fn analyse_file(arguments: &Arguments, path: &Path) -> anyhow::Result<Status> {
    let limits = arguments.effort.limits_or(Limits::time(Duration::from_secs(1)));
    let (name, language, chess960) = (source_name(path), arguments.letters.language, arguments.chess960);
    let workers = arguments.effort.engines(DEFAULT_HASH_MEBIBYTES)?.into_iter().map(|mut engine| {
        let (limits, moves) = (limits.clone(), arguments.moves.clone());
        engine.set_lines(arguments.multipv.into());
        move |line: std::io::Result<(usize, String)>| {
            line.map(|(number, text)| {
                engine.clear();
                let subject = Subject::read(&text, &moves, chess960, language);
                (number, subject.map(|subject| (engine.analyse(&subject.game(), &limits), subject)))
            })
        }
    });
    let (mut analysed, mut refused) = (0u64, 0u64);
    for result in in_order(position_lines(path)?, workers.collect())? {
        match result? {
            (number, Ok((report, subject))) => {
                let view = View { subject: &subject, language };
                if arguments.json {
                    let mut object = view.json(&report);
                    object["line"] = number.into();
                    say_json(&object)?;
                } else {
                    say!("{}\n{}\n", view.heading(), view.table(&report))?;
                }
                analysed += 1;
            }
            (number, Err(error)) => {
                note!("error: {name}, line {number}: {}", printable(&error.to_string()));
                refused += 1;
            }
        }
    }
    ensure!(analysed > 0, "{name} holds no position");
    Ok(if refused == 0 { Status::Done } else { Status::Failed })
}
