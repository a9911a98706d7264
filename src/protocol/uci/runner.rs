//! The thread that owns the engine and the position, and carries out commands in order.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Output;
use super::command::{FenRequest, Go, PositionText};
use super::info::Style;
use crate::chess::{Color, Game, Position};
use crate::engine::{Engine, Report, Signals, bench};
use crate::notation::{diagram, fen, parse_move, parse_moves, parse_position, uci_move};
use crate::perft;
use crate::training::openings::{random_opening, read_book};

/// One `go`, as both threads see it.
pub(super) struct Ticket {
    pub(super) signals: Signals,
    /// Set just before the answer, so that what the client sends next finds the engine idle.
    pub(super) is_answered: AtomicBool,
    is_infinite: bool,
    received: Instant,
}

impl Ticket {
    pub(super) fn new(go: &Go) -> Self {
        let signals = Signals::default();
        signals.set_pondering(go.ponders);
        Self { signals, is_answered: false.into(), is_infinite: go.is_infinite, received: Instant::now() }
    }

    /// Whether the answer must wait for `stop` or `ponderhit`.
    pub(super) fn awaits_client(&self) -> bool {
        !self.signals.is_stopped() && (self.is_infinite || self.signals.is_pondering())
    }
}

pub(super) struct Runner {
    pub(super) engine: Engine,
    pub(super) output: Output,
    pub(super) style: Style,
    /// After a bad `position` there is none: a move for the previous one would pass for an answer.
    game: Result<Game, String>,
    last_answer: Instant,
}

impl Runner {
    pub(super) fn new(output: Output) -> Self {
        let last_answer = Instant::now();
        Self {
            engine: Engine::new(),
            output,
            style: Style::default(),
            game: Ok(Game::new(Position::start())),
            last_answer,
        }
    }

    pub(super) fn set_position(&mut self, text: Result<PositionText, String>) {
        self.game = text.and_then(|text| {
            let start = parse_position(&text.start, self.style.variant).map_err(|error| error.to_string())?;
            let mut game = Game::new(start);
            parse_moves(&start, &text.moves)
                .map_err(|error| error.to_string())?
                .into_iter()
                .for_each(|played| game.play(played));
            Ok(game)
        });
        if let Err(reason) = &self.game {
            self.output.complain(reason);
        }
    }

    /// The game, or a complaint.
    fn game(&self) -> Option<&Game> {
        self.game
            .as_ref()
            .inspect_err(|reason| self.output.complain(format_args!("there is no position: {reason}")))
            .ok()
    }

    pub(super) fn go(&mut self, go: &Go, ticket: &Ticket) {
        go.faults.iter().for_each(|fault| self.output.complain(fault));
        let answer = match (self.game().cloned(), go.perft) {
            (Some(game), Some(depth)) => self.perft(game.position(), depth, ticket),
            (game, _) => {
                let report = game.map(|game| self.search(&game, go, ticket));
                while ticket.awaits_client() {
                    std::thread::park();
                }
                self.style.best_move(report.as_ref())
            }
        };
        ticket.is_answered.store(true, Relaxed);
        self.output.line(answer);
        self.last_answer = Instant::now();
    }

    fn search(&mut self, game: &Game, go: &Go, ticket: &Ticket) -> Report {
        let (position, output) = (game.position(), &self.output);
        let mut limits = go.limits(position.turn());
        limits.started = Some(ticket.received.max(self.last_answer));
        let legal =
            |text: &String| parse_move(position, text).inspect_err(|error| output.complain(error)).ok();
        limits.moves = go.search_moves.iter().filter_map(legal).collect();

        let mut last_shown = None;
        let report = self.engine.search(game, &limits, &ticket.signals, |report| {
            output.line(self.style.info(position, report));
            last_shown = Some((report.nodes, report.lines.clone()));
            if output.is_closed() {
                ticket.signals.stop();
            }
        });
        if last_shown.is_none_or(|(nodes, lines)| nodes != report.nodes || lines != report.lines) {
            output.line(self.style.info(position, &report));
        }
        report
    }

    /// Prints the count below each move, and returns the last line.
    fn perft(&self, position: &Position, depth: u64, ticket: &Ticket) -> String {
        if depth > perft::MAX_DEPTH.into() {
            return format!("info string error: perft goes to depth {} at most", perft::MAX_DEPTH);
        }
        let Some(counts) = perft::divide(position, depth as u32, &|| ticket.signals.is_stopped()) else {
            return "info string perft was stopped".to_owned();
        };
        for (played, count) in &counts {
            self.output.line(format_args!("{}: {count}", uci_move(*played, self.style.variant)));
        }
        let total: u128 = counts.iter().map(|(_, count)| count).sum();
        format!("\nNodes searched: {}", if depth == 0 { 1 } else { total })
    }

    pub(super) fn display(&self) {
        if let Some(position) = self.game().map(Game::position) {
            self.output.line(format_args!(
                "{}\n\nFen: {}\nKey: {:016X}",
                diagram(position),
                fen(position),
                position.key()
            ));
        }
    }

    /// In the form that Stockfish has made customary, which `train label --static` reads.
    pub(super) fn evaluate(&self) {
        if let Some(position) = self.game().map(Game::position) {
            let for_white =
                self.engine.evaluate(position) * if position.turn() == Color::White { 1 } else { -1 };
            self.output
                .line(format_args!("NNUE evaluation {:+.2} (white side)", f64::from(for_white) / 100.0));
        }
    }

    pub(super) fn bench(&mut self) {
        self.output.line(bench::run(&mut self.engine, bench::DEFAULT_DEPTH, |_, _| {}));
        self.engine.clear();
    }

    /// Random openings for OpenBench's self-play.
    pub(super) fn generate_fens(&self, request: Result<FenRequest, String>) {
        let generated = request.and_then(|FenRequest { count, seed, book }| {
            let book = book
                .map(|path| read_book(Path::new(&path)))
                .transpose()
                .map_err(|error| format!("{error:#}"))?;
            let (book, mut random) = (book.unwrap_or_default(), Xoshiro256PlusPlus::seed_from_u64(seed));
            for _ in (0..count).take_while(|_| !self.output.is_closed()) {
                self.output.line(format_args!(
                    "info string genfens {}",
                    fen(&random_opening(&book, false, &mut random))
                ));
            }
            Ok(())
        });
        generated.unwrap_or_else(|reason| self.output.complain(reason));
    }
}
