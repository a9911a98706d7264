//! The thread that owns the engine and the position, and carries out commands in order.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Output;
use super::command::{FenRequest, Go, PositionText};
use super::info::{Commentary, Style};
use crate::chess::{Color, Game, Move, Position};
use crate::engine::openings::{random_opening, read_book};
use crate::engine::{Engine, Level, Progress, Report, bench};
use crate::files::TextLines;
use crate::lookup::{Book, Tablebase};
use crate::notation::{diagram, fen, parse_move, parse_moves, parse_position, uci_move};
#[cfg(feature = "terminal")]
use crate::perft::{self, Counter};
use crate::protocol::queue::Ticket;

const BOOK_MOVE_DEPTH: u32 = 4;

pub(super) const FULL_SKILL: u32 = 20;

/// The two ways that clients ask for a level. `UCI_LimitStrength` outranks `Skill Level`.
pub(super) struct Strength {
    pub(super) is_limited: bool,
    pub(super) elo: u32,
    pub(super) skill: u32,
}

impl Default for Strength {
    fn default() -> Self {
        Self { is_limited: false, elo: Level::DEFAULT_ELO, skill: FULL_SKILL }
    }
}

impl Strength {
    /// The skills below the full one are spread evenly over the levels.
    fn apply_to(&self, level: &mut Level) {
        let by_skill = Level::MIN_ELO + (Level::MAX_ELO - Level::MIN_ELO) * self.skill / (FULL_SKILL - 1);
        level.elo = if self.is_limited { self.elo } else { by_skill.min(Level::MAX_ELO) };
        level.is_limited = self.is_limited || self.skill < FULL_SKILL;
    }
}

pub(super) struct Runner {
    pub(super) engine: Engine,
    pub(super) output: Output,
    pub(super) style: Style,
    pub(super) uses_book: bool,
    /// `UCI_AnalyseMode`: no book and no contempt, so that both sides' scores agree.
    pub(super) is_analysing: bool,
    pub(super) strength: Strength,
    book: Option<Book>,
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
            uses_book: false,
            is_analysing: false,
            strength: Strength::default(),
            book: None,
            game: Ok(Game::new(Position::start())),
            last_answer,
        }
    }

    pub(super) fn open_book(&mut self, path: Option<&Path>) -> io::Result<()> {
        self.book = path.map(Book::open).transpose()?;
        Ok(())
    }

    pub(super) fn open_tablebase(&mut self, folders: Option<&Path>) {
        self.engine.tablebase = folders.map(Tablebase::open).map(Arc::new);
        self.report_tablebase_faults();
        if let Some(tablebase) = &self.engine.tablebase {
            let (files, pieces) = (tablebase.files(), tablebase.max_pieces());
            self.output
                .line(format_args!("info string found {files} tablebase files, for up to {pieces} pieces"));
        }
    }

    fn report_tablebase_faults(&self) {
        for fault in self.engine.tablebase.iter().flat_map(|tablebase| tablebase.take_faults()) {
            self.output.complain(format_args!("SyzygyPath: {fault}"));
        }
    }

    fn book_move(&self, position: &Position) -> Option<Move> {
        let book = self.book.as_ref().filter(|_| self.uses_book && !self.is_analysing)?;
        let seed =
            self.engine.settings.level.seed.map_or_else(crate::entropy::random, |seed| seed ^ position.key());
        let chosen = book.choose(position, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        chosen.inspect_err(|error| self.output.complain(error)).ok()?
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
                let result = game.map(|game| (self.search(&game, go, ticket), game));
                ticket.wait_for_client();
                // Clients forget what they were told before `ponderhit`.
                if let Some((report, game)) = result.as_ref().filter(|_| go.ponders) {
                    self.output.line(self.style.info(game.position(), report));
                }
                self.style.best_move(result.as_ref().map(|(report, _)| report))
            }
        };
        ticket.close();
        self.output.line(answer);
        self.last_answer = Instant::now();
    }

    fn search(&mut self, game: &Game, go: &Go, ticket: &Ticket) -> Report {
        let (position, output) = (game.position(), &self.output);
        self.strength.apply_to(&mut self.engine.settings.level);
        let mut limits = go.limits(position.turn());
        limits.started = Some(ticket.received.max(self.last_answer));
        let legal =
            |text: &String| parse_move(position, text).inspect_err(|error| output.complain(error)).ok();
        limits.moves = go.search_moves.iter().filter_map(legal).collect();
        let is_free = !go.is_infinite && limits.mate.is_none() && limits.moves.is_empty();
        let known = is_free.then(|| self.book_move(position)).flatten();
        if let Some(known) = known {
            // A glance gives the score and the line that clients expect.
            (limits.moves, limits.depth) = (vec![known], Some(BOOK_MOVE_DEPTH));
        }

        let mut commentary = Commentary { style: self.style, position, output, shown: None };
        let listener = &mut |progress: Progress| {
            commentary.hear(progress);
            if output.is_closed() {
                ticket.signals.stop();
            }
        };
        let contempt = self.engine.settings.contempt;
        self.engine.settings.contempt = if self.is_analysing { 0 } else { contempt };
        let mut report = self.engine.run(game, &limits, &ticket.signals, Some(listener));
        if let Some(known) = known.filter(|_| self.engine.settings.lines > 1) {
            limits.moves.clear();
            let others = self.engine.run(game, &limits, &ticket.signals, None).lines;
            report.lines.extend(others.into_iter().filter(|line| line.moves[0] != known));
            report.lines.truncate(self.engine.settings.lines);
        }
        self.engine.settings.contempt = contempt;
        self.report_tablebase_faults();
        commentary.conclude(&report);
        report
    }

    #[cfg(not(feature = "terminal"))]
    fn perft(&self, _: &Position, _: u64, _: &Ticket) -> String {
        "info string error: this is the bare engine, which has no perft".to_owned()
    }

    /// Prints the count below each move, and returns the last line.
    #[cfg(feature = "terminal")]
    fn perft(&self, position: &Position, depth: u64, ticket: &Ticket) -> String {
        let depth = u32::try_from(depth).unwrap_or(u32::MAX);
        let counter = Counter { signals: &ticket.signals, ..Counter::default() };
        let total = counter.divide(position, depth).and_then(|counts| {
            for (played, count) in &counts {
                self.output.line(format_args!("{}: {count}", uci_move(*played, self.style.variant)));
            }
            perft::total(&counts, depth)
        });
        total.map_or_else(
            |error| format!("info string error: {error}"),
            |total| format!("\nNodes searched: {total}"),
        )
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

    /// Nothing stops it: scripts send `quit` straight after, and a part of the count would mislead.
    pub(super) fn bench(&mut self, ticket: &Ticket) {
        let total = bench::run(&mut self.engine, bench::DEFAULT_DEPTH, |_, _| {});
        self.engine.clear();
        ticket.close();
        self.output.line(total);
    }

    /// Random openings for OpenBench's self-play.
    pub(super) fn generate_fens(&self, request: Result<FenRequest, String>) {
        let generated = request.and_then(|FenRequest { count, seed, book }| {
            let book = book
                .map(|path| read_book(TextLines::open(Path::new(&path))?))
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
