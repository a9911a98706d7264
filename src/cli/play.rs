//! `play`: a game against the engine, saved as PGN after every move.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use clap::Args;

use super::prompt::Prompt;
use super::searching::Letters;
use super::terminal::{BOLD, CHESS960_NOTICE, printable, say};
use super::{Status, board};
use crate::chess::{Color, Game, Move, Position};
use crate::engine::{Engine, Level, Limits};
use crate::files::{TextLines, set_aside, write_atomically};
use crate::notation::pgn::{Line, PgnGame, PgnReader, Ply, Tags, move_number, result_for};
use crate::notation::{Language, Variant, fen, parse_move_in, parse_position, san_in};

const HINT_NODES: u64 = 300_000;
const HELP: &str = "\
Type a move, such as e4, Nf3, O-O or g1f3.
  hint    the engine's choice       undo    take back your last move
  moves   list the legal moves      board   draw the board again
  pgn     show the game so far      fen     show the position
  resign  give the game up          quit    leave; --resume goes on later";

#[derive(Args)]
#[command(after_help = "\
Examples:
  ivoire play --elo 1100
  ivoire play --black --language fr
  ivoire play --fen \"8/8/8/4k3/8/8/8/R3K3 w - -\" --time 1
  ivoire play --resume")]
pub(super) struct Arguments {
    /// The engine's level [default: 1500]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(Level::MIN_ELO)..=i64::from(Level::MAX_ELO)))]
    elo: Option<u32>,
    /// Face the engine at full strength, thinking this long on each move
    #[arg(long, value_name = "SECONDS", conflicts_with = "elo", value_parser = super::searching::seconds)]
    time: Option<Duration>,
    /// Take the black pieces
    #[arg(long)]
    black: bool,
    /// Start from this position
    #[arg(long, default_value = "startpos", value_name = "F")]
    fen: String,
    /// Where the game is saved; a file that is there already is kept under another name
    #[arg(long, short_alias = 'o', default_value = "chess-game.pgn", value_name = "FILE")]
    save: PathBuf,
    /// Go on with the saved game
    #[arg(long, conflicts_with_all = ["black", "fen"])]
    resume: bool,
    #[command(flatten)]
    letters: Letters,
    /// Fixes what the engine overlooks [default: a random seed]
    #[arg(long)]
    seed: Option<u64>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (path, language) = (arguments.save.as_path(), arguments.letters.language);
    ensure!(path != Path::new("-"), "--save needs the name of a file");
    let (mut record, person) =
        if arguments.resume { saved_game(path, language)? } else { new_game(arguments)? };
    let elo_tag = format!("{}Elo", !person);
    let saved_elo = || record.tags.get(&elo_tag)?.parse().ok();
    let elo =
        arguments.elo.or_else(saved_elo).unwrap_or(Level::DEFAULT_ELO).clamp(Level::MIN_ELO, Level::MAX_ELO);
    let seed = Some(arguments.seed.unwrap_or_else(rand::random));
    let level = Level { is_limited: arguments.time.is_none(), elo, seed };
    record.tags.set(&elo_tag, &if level.is_limited { elo.to_string() } else { "-".to_owned() });
    let strength = if level.is_limited { format!("at {elo}") } else { "at full strength".to_owned() };
    say!("You have {person} against Ivoire {strength}. Type help for the commands.")?;

    let limits = Limits { time: arguments.time, ..Limits::default() };
    let mut table =
        Table { record, person, language, level, limits, engine: Engine::new(), prompt: Prompt::new()? };
    loop {
        table.save(path)?;
        if !table.take_turn()? {
            break;
        }
    }
    table.save(path)?;
    say!("Saved in {0}. To review it: ivoire annotate {0} --html review.html", path.display())?;
    Ok(Status::Done)
}

fn new_game(arguments: &Arguments) -> anyhow::Result<(PgnGame, Color)> {
    let start = parse_position(&arguments.fen, Variant::Chess960)?;
    let person = if arguments.black { Color::Black } else { Color::White };
    let variant = Variant::chess960_if(start.needs_chess960());
    let mut record =
        PgnGame { tags: Tags::default(), start, variant, main_line: Line::default(), result: "*" };
    record.complete_tags();
    let today = humantime::format_rfc3339(SystemTime::now()).to_string()[..10].replace('-', ".");
    record.tags.set("Event", "Casual game");
    record.tags.set("Date", &today);
    record.tags.set(&person.to_string(), "You");
    record.tags.set(&(!person).to_string(), "Ivoire");
    if variant == Variant::Chess960 {
        say!("{CHESS960_NOTICE}")?;
    }
    if arguments.save.is_file() {
        say!("The last game is kept in {}.", set_aside(&arguments.save)?.display())?;
    }
    Ok((record, person))
}

fn saved_game(path: &Path, language: Language) -> anyhow::Result<(PgnGame, Color)> {
    let games: Vec<_> = PgnReader::new(TextLines::open(path)?).take(2).collect::<io::Result<_>>()?;
    let name = path.display();
    ensure!(games.len() == 1, "cannot resume {name}: it should hold one game");
    let record = games[0].parse(language).with_context(|| format!("cannot resume {name}"))?;
    ensure!(record.result == "*", "the game in {name} is over: it ended {}", record.result);
    let is_ivoire = |side: &Color| record.tags.get(&side.to_string()).as_deref() == Some("Ivoire");
    let engine = Color::BOTH.into_iter().find(is_ivoire);
    let engine = engine.with_context(|| format!("cannot resume {name}: neither player is Ivoire"))?;
    Ok((record, !engine))
}

struct Table {
    record: PgnGame,
    person: Color,
    language: Language,
    level: Level,
    limits: Limits,
    engine: Engine,
    prompt: Prompt,
}

impl Table {
    fn game(&self) -> Game {
        let mut game = Game::new(self.record.start);
        self.record.main_line.plies.iter().for_each(|ply| ply.play_in(&mut game));
        game
    }

    /// The file is in English, which every program reads.
    fn save(&mut self, path: &Path) -> io::Result<()> {
        if let Some(outcome) = self.game().outcome() {
            self.record.result = result_for(outcome.winner());
        }
        self.record.tags.set("Result", self.record.result);
        write_atomically(path, |out| out.write_all(self.record.to_pgn(Language::English).as_bytes()))
    }

    /// Plays one move, or takes some back. Returns whether the game goes on.
    fn take_turn(&mut self) -> anyhow::Result<bool> {
        let game = self.game();
        if let Some(outcome) = game.outcome() {
            self.show_board(game.position())?;
            say!("{BOLD}{outcome}. {}{BOLD:#}", self.record.result)?;
            return Ok(false);
        }
        if game.position().turn() == self.person {
            return self.ask(&game);
        }
        self.engine.settings.level = self.level;
        let played =
            self.engine.analyse(&game, &self.limits).best_move().context("the engine has no move")?;
        let san = san_in(game.position(), played, self.language);
        say!("Ivoire plays {BOLD}{} {san}{BOLD:#}", move_number(game.position()))?;
        self.play(played);
        Ok(true)
    }

    fn play(&mut self, played: Move) {
        self.record.main_line.plies.push(Ply { played: Some(played), ..Ply::default() });
    }

    fn show_board(&self, position: &Position) -> io::Result<()> {
        let last_move = self.record.main_line.plies.last().and_then(|ply| ply.played);
        say!("\n{}\n", board::draw(position, self.person, last_move))
    }

    fn ask(&mut self, game: &Game) -> anyhow::Result<bool> {
        let position = game.position();
        self.show_board(position)?;
        while let Some(line) = self.prompt.line(&format!("{} ", move_number(position)))? {
            match line.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" | "q" => break,
                "resign" => {
                    self.record.result = result_for(Some(!self.person));
                    say!("{BOLD}{} resigns. {}{BOLD:#}", self.person, self.record.result)?;
                    break;
                }
                "undo" | "u" => return Ok(self.undo().map(|()| true)?),
                "help" | "?" => say!("{HELP}")?,
                "hint" | "h" => self.hint(game)?,
                "board" => self.show_board(position)?,
                "fen" => say!("{}", fen(position))?,
                "pgn" => say!("{}", self.record.main_line.to_text(self.record.start, self.language))?,
                "moves" => {
                    let moves = position.legal_moves();
                    let mut names: Vec<_> =
                        moves.iter().map(|&legal| san_in(position, legal, self.language)).collect();
                    names.sort();
                    say!("{}", names.join(" "))?;
                }
                _ => match parse_move_in(position, line.trim(), self.language) {
                    Ok(played) => {
                        self.play(played);
                        return Ok(true);
                    }
                    Err(error) => say!("Not played: {}.", printable(&error.to_string()))?,
                },
            }
        }
        Ok(false)
    }

    /// A hint comes from the engine at full strength.
    fn hint(&mut self, game: &Game) -> io::Result<()> {
        self.engine.settings.level = Level::default();
        let best = self.engine.analyse(game, &Limits::nodes(HINT_NODES)).lines.swap_remove(0);
        let moves = Line::of(&best.moves[..best.moves.len().min(5)]).to_text(*game.position(), self.language);
        say!("Hint: {moves} ({} for you)", best.score.in_pawns())
    }

    fn undo(&mut self) -> io::Result<()> {
        let plies = &mut self.record.main_line.plies;
        let Some(kept) = plies.len().checked_sub(2) else { return say!("There is nothing to take back.") };
        let taken = Line { plies: plies.split_off(kept), ..Line::default() };
        say!("Took back {}.", taken.to_text(*self.game().position(), self.language))
    }
}
