//! The `domino` mode of the protocol loop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::Output;
use crate::dominoes::belief::Opponent;
use crate::dominoes::record::Record;
use crate::dominoes::solver::{Budget, DEFAULT_SAMPLES, Method, Verdict};
use crate::threads;

const HELP: &str = "\
position RECORD                       what one seat has seen, with `;` between statements
go [samples N] [movetime MS]          answers bestmove 6-3@6, draw, pass, or none off our turn
go infinite                           thinks until stop
setoption name Opponent value MODEL   learn, greedy, heuristic, random or none
setoption name Seed value N
isready, stop, quit                   as in UCI
uci                                   back to chess";

/// The limits of one `go`.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
struct Limits {
    samples: Option<u64>,
    time: Option<Duration>,
    infinite: bool,
}

impl Limits {
    fn parse(text: &str) -> Result<Self, String> {
        let (mut limits, mut words) = (Self::default(), text.split_whitespace());
        while let Some(word) = words.next() {
            let mut number = || {
                let number = words.next().and_then(|number| number.parse().ok());
                number.ok_or_else(|| format!("`{word}` needs a whole number"))
            };
            match word {
                "samples" => limits.samples = Some(number()?),
                "movetime" => limits.time = Some(Duration::from_millis(number()?)),
                "infinite" => limits.infinite = true,
                _ => {
                    return Err(format!(
                        "`{word:.40}` is no limit: there are samples, movetime and infinite"
                    ));
                }
            }
        }
        Ok(limits)
    }
}

/// What the client has set up for the next `go`.
#[derive(Clone)]
struct Setup {
    record: Option<Arc<Record>>,
    opponent: Opponent,
    seed: u64,
    /// Shared by every bounded search that the next `stop` ends.
    stop: Arc<AtomicBool>,
}

/// The domino mode. Searches run in order on a thread of their own, and each `go` gets exactly
/// one `bestmove`.
pub(crate) struct Session {
    output: Output,
    setup: Setup,
    /// The stop flag of an infinite search, which can end without cutting short those before it.
    infinite: Option<Arc<AtomicBool>>,
    searches: Sender<(Setup, Result<Limits, String>)>,
    worker: JoinHandle<()>,
}

impl Session {
    /// Prints nothing: the greeting is the answer to the line `domino`.
    pub(crate) fn new(output: Output) -> io::Result<Self> {
        let (searches, queue) = channel::<(Setup, Result<Limits, String>)>();
        let answers = output.clone();
        let worker = threads::spawn(move || {
            for (setup, limits) in queue {
                let best = limits.and_then(|limits| search(&setup, limits, &answers));
                let best = best.inspect_err(|reason| answers.complain(reason));
                answers.line(format_args!("bestmove {}", best.as_deref().unwrap_or("none")));
            }
        })?;
        let setup = Setup { record: None, opponent: Opponent::Learn, seed: 0, stop: Arc::default() };
        Ok(Self { output, setup, infinite: None, searches, worker })
    }

    pub(crate) fn handle(&mut self, line: &str) {
        let line = line.trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let done = match command {
            "position" => self.position(rest),
            "setoption" => self.set_option(rest),
            _ => self.simple_command(command, rest),
        };
        if let Err(reason) = done {
            self.output.complain(reason);
        }
    }

    /// Lets bounded searches finish, and stops an infinite one.
    pub(crate) fn finish(mut self) {
        self.stop_infinite();
        drop(self.searches);
        // A panic of the worker has been reported on stderr already.
        let _ = self.worker.join();
    }

    pub(crate) fn quit(mut self) {
        self.stop();
        self.finish();
    }

    fn simple_command(&mut self, command: &str, rest: &str) -> Result<(), String> {
        match command {
            "" => {}
            "domino" => self.greet(),
            "isready" => self.output.line("readyok"),
            "help" => self.output.line(HELP),
            "go" => self.go(Limits::parse(rest)),
            "stop" => self.stop(),
            _ => return Err(format!("`{command:.40}` is no domino command: try `help`")),
        }
        Ok(())
    }

    fn greet(&self) {
        let models: String = Opponent::NAMES.iter().map(|(name, _)| format!(" var {name}")).collect();
        self.output.identify();
        self.output.line(format_args!("option name Opponent type combo default learn{models}"));
        self.output.line(format_args!("option name Seed type spin default 0 min 0 max {}", u64::MAX));
        self.output.line("dominook");
    }

    fn position(&mut self, text: &str) -> Result<(), String> {
        // An answer for the previous position would pass for an answer to this one.
        self.setup.record = None;
        self.setup.record = Some(Arc::new(text.parse::<Record>().map_err(|error| error.to_string())?));
        Ok(())
    }

    fn set_option(&mut self, text: &str) -> Result<(), String> {
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["name", "seed", "value", seed] => {
                self.setup.seed = seed.parse().or(Err("Seed is a whole number"))?;
            }
            ["name", "opponent", "value", model] => {
                let named = Opponent::NAMES.into_iter().find(|(name, _)| *name == model);
                self.setup.opponent = named.ok_or("Opponent is learn, greedy, heuristic, random or none")?.1;
            }
            _ => {
                return Err(
                    "write `setoption name Opponent value MODEL` or `setoption name Seed value N`".into()
                );
            }
        }
        Ok(())
    }

    fn go(&mut self, limits: Result<Limits, String>) {
        self.stop_infinite();
        let mut setup = self.setup.clone();
        if limits.as_ref().is_ok_and(|limits| limits.infinite) {
            setup.stop = Arc::clone(self.infinite.insert(Arc::default()));
        }
        // This fails only if the worker has panicked, which stderr has heard of.
        let _ = self.searches.send((setup, limits));
    }

    fn stop(&mut self) {
        std::mem::take(&mut self.setup.stop).store(true, Ordering::Relaxed);
        self.stop_infinite();
    }

    fn stop_infinite(&mut self) {
        if let Some(stop) = self.infinite.take() {
            stop.store(true, Ordering::Relaxed);
            self.worker.thread().unpark();
        }
    }
}

/// Prints the `info` lines, and returns the best move.
fn search(setup: &Setup, limits: Limits, output: &Output) -> Result<String, String> {
    let record = setup.record.as_ref().ok_or("there is no position: send `position` with a valid record")?;
    if record.view.board.is_over() {
        return Err("the hand is over".to_owned());
    } else if !record.view.is_our_turn() {
        return Err(format!("it is not the turn of seat {}", record.view.seat + 1));
    }
    let (start, is_stopped) = (Instant::now(), || setup.stop.load(Ordering::Relaxed) || output.is_closed());
    let time_used = || match limits.time {
        _ if is_stopped() => 1.0,
        Some(time) => start.elapsed().as_secs_f64() / time.as_secs_f64().max(1e-9),
        None => 0.0,
    };
    let is_open_ended = limits.infinite || limits.time.is_some();
    let samples = limits.samples.unwrap_or(if is_open_ended { u64::MAX } else { DEFAULT_SAMPLES });
    // Against the clock, time goes to the close contenders and a clear choice is made at once.
    let method = if limits.time.is_some() { Method::Play } else { Method::Analyse };
    let reading = record.reading(setup.opponent);
    let advice =
        record.solver(&reading).advise(method, &Budget { samples, time_used: &time_used }, setup.seed);
    for Verdict { play, payoff, points_error, samples } in &advice.verdicts {
        let chance = if advice.is_for_the_match {
            format!(" match {:.4}", payoff.worth.clamp(0.0, 1.0))
        } else {
            String::new()
        };
        output.line(format_args!(
            "info move {play} points {:.3} error {points_error:.3} win {:.4}{chance} samples {samples}",
            payoff.points, payoff.win
        ));
    }
    output.line(format_args!("info time {}", start.elapsed().as_millis()));
    while limits.infinite && !is_stopped() {
        std::thread::park();
    }
    Ok(advice.best(&record.view))
}
