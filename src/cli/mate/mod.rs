//! `mate`: proves or refutes a mate in so many moves.

mod text;

use std::io;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use serde::Serialize;

use super::Status;
use super::positions::{Numbered, PositionArguments, for_each_position};
use super::searching::{Letters, seconds, stop_on_ctrl_c};
use super::terminal::{say, say_json};
use super::threads::Threads;
use crate::analysis::position::PositionWithMoves;
use crate::engine::{MAX_HASH_MEBIBYTES, Signals};
use crate::mate::{Attack, MAX_MOVES_TO_MATE, Problem, Solution, Wanted, solve};
use crate::notation::{fen, uci_move};

#[derive(Args)]
#[command(after_help = "\
The search is exhaustive: it finds every key, or proves that there is none. Each further move takes
some twenty times as long. Ctrl-C prints what is proved so far.

Examples:
  ivoire mate 2 \"kbK5/pp6/1P6/8/8/8/8/R7 w - -\"
  ivoire mate 3 --file problems.epd --time 10 --json")]
pub(super) struct Arguments {
    /// The most moves that the mate may take
    #[arg(value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_MOVES_TO_MATE)))]
    limit: u32,
    #[command(flatten)]
    input: PositionArguments,
    /// Give each position up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
    /// The hash table, in MiB
    #[arg(long, default_value_t = 64, value_name = "MB")]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_HASH_MEBIBYTES as i64))]
    hash: u32,
    #[command(flatten)]
    letters: Letters,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

/// The schema of `mate --json`. Moves are in UCI.
#[derive(Serialize)]
struct Summary {
    fen: String,
    mate: Option<u32>,
    keys: Vec<String>,
    complete: bool,
    /// The main line of the shortest mate.
    pv: Vec<String>,
    tries: Vec<RefutedTry>,
    nodes: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct RefutedTry {
    uci: String,
    refutation: String,
}

struct Solved {
    given: PositionWithMoves,
    solution: Solution,
    elapsed: Duration,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    arguments.threads.apply()?;
    let (signals, language) = (stop_on_ctrl_c()?, arguments.letters.language);
    let text = |solved: &Solved| {
        text::solution(solved.given.game().position(), &solved.solution, arguments.limit, language)
    };
    let Some(path) = arguments.input.file() else {
        let solved = Solved::new(arguments.input.read(language)?, arguments, &signals)?;
        if arguments.json { say_json(&solved.summary()) } else { say!("{}", text(&solved)) }?;
        return Ok(Status::Done);
    };
    let solutions =
        arguments.input.read_file(path, language)?.take_while(|_| !signals.is_stopped()).map(|line| {
            line.map(|(number, given)| {
                (number, given.and_then(|given| Ok(Solved::new(given, arguments, &signals)?)))
            })
        });
    for_each_position(path, solutions, |line, solved| {
        if arguments.json {
            return say_json(&Numbered { result: solved.summary(), line });
        }
        say!("{}\n{}\n", fen(solved.given.game().position()), text(&solved))
    })
}

impl Solved {
    fn new(given: PositionWithMoves, arguments: &Arguments, signals: &Signals) -> io::Result<Self> {
        let (game, start) = (given.game(), Instant::now());
        let problem = Problem::new(&game, (arguments.hash as usize) << 10)?;
        let should_stop =
            || signals.is_stopped() || arguments.time.is_some_and(|time| start.elapsed() >= time);
        let wanted = if arguments.json { Wanted::Keys } else { Wanted::Variations };
        let solution = solve(&problem, game.position(), arguments.limit, wanted, &should_stop);
        Ok(Self { given, solution, elapsed: start.elapsed() })
    }

    fn summary(&self) -> Summary {
        let (solution, uci) = (&self.solution, |played| uci_move(played, self.given.variant));
        let tries = solution
            .tries
            .iter()
            .map(|tried| RefutedTry { uci: uci(tried.played), refutation: uci(tried.refutation) });
        Summary {
            fen: fen(self.given.game().position()),
            mate: solution.keys.first().map(Attack::length),
            keys: solution.keys.iter().map(|key| uci(key.played())).collect(),
            complete: solution.is_complete,
            pv: solution.keys.iter().take(1).flat_map(|key| &key.line).copied().map(uci).collect(),
            tries: tries.collect(),
            nodes: solution.nodes,
            seconds: self.elapsed.as_secs_f64(),
        }
    }
}
