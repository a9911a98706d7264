//! `play`: a game against the engine, saved as PGN after every move.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;

use super::prompt::Prompt;
use super::searching::{Tablebases, language_parser, seconds};
use super::terminal::{BOLD, CHESS960_NOTICE, printable, say};
use super::{Status, board};
use crate::analysis::position::PositionWithMoves;
use crate::chess::Color;
use crate::engine::Level;
use crate::files::{Destination, Kind};
use crate::notation::pgn::{Line, move_number};
use crate::notation::{Language, Variant, fen, san_in};
use crate::play::chess::{ChessGame, Opponent};

const HINT_PLIES: usize = 5;
const HELP: &str = "\
Type a move, such as e4, Nf3, O-O or g1f3.
  hint    the engine's choice       undo    take back your last move
  moves   list the legal moves      board   draw the board again
  pgn     show the game so far      fen     show the position
  draw    offer a draw              resign  give the game up
  quit    leave; --resume goes on later";

#[derive(Args)]
#[command(after_help = "\
Examples:
  ivoire play --elo 1100
  ivoire play --black --language fr
  ivoire play --moves \"1. e4 e5 2. f4 exf4\"
  ivoire play --fen \"8/8/8/4k3/8/8/8/R3K3 w - -\" --time 1
  ivoire play --resume")]
pub(super) struct Arguments {
    /// The engine's level [default: 1500]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(Level::MIN_ELO)..=i64::from(Level::MAX_ELO)))]
    elo: Option<u32>,
    /// Face the engine at full strength, thinking this long on each move
    #[arg(long, value_name = "SECONDS", conflicts_with = "elo", value_parser = seconds)]
    time: Option<Duration>,
    /// Take the black pieces
    #[arg(long)]
    black: bool,
    /// Start from this position
    #[arg(long, default_value = "startpos", value_name = "F")]
    fen: String,
    /// Start after these moves, in SAN or UCI
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Where the game is saved; a game that is there already is kept under another name
    #[arg(long, short_alias = 'o', default_value = "chess-game.pgn", value_name = "FILE")]
    save: PathBuf,
    /// Go on with the saved game, against the same opponent and in the same language
    #[arg(long, conflicts_with_all = ["black", "fen", "moves"])]
    resume: bool,
    /// The piece letters to read and write [default: en]
    #[arg(long, ignore_case = true, value_parser = language_parser())]
    language: Option<Language>,
    #[command(flatten)]
    tablebases: Tablebases,
    /// Fixes what the engine overlooks [default: a random seed]
    #[arg(long)]
    seed: Option<u64>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let path = arguments.save.as_path();
    ensure!(path != Path::new("-"), "--save needs the name of a file");
    let (file, tablebase) = (Destination::claim(path, Kind::PGN)?, arguments.tablebases.open()?);
    let mut game = if arguments.resume { ChessGame::resume(path)? } else { new_game(arguments, &file)? };
    let asked = arguments.elo.map(Opponent::Level).or(arguments.time.map(Opponent::FullStrength));
    game.opponent = asked.unwrap_or(game.opponent);
    game.language = arguments.language.unwrap_or(game.language);
    game.seed = arguments.seed.unwrap_or_else(rand::random);
    game.use_tablebase(tablebase);
    let strength = match game.opponent {
        Opponent::Level(elo) => elo.to_string(),
        Opponent::FullStrength(_) => "full strength".to_owned(),
    };
    say!("You have {} against Ivoire at {strength}. Type help for the commands.", game.person())?;

    let mut prompt = Prompt::new()?;
    game.save(&file)?;
    while take_turn(&mut game, &mut prompt)?.is_continue() {
        game.save(&file)?;
    }
    game.save(&file)?;
    say!("Saved in {0}. To review it: ivoire annotate {0} --html review.html", path.display())?;
    Ok(Status::Done)
}

fn new_game(arguments: &Arguments, file: &Destination) -> anyhow::Result<ChessGame> {
    let start = PositionWithMoves::read(
        &arguments.fen,
        &arguments.moves,
        false,
        arguments.language.unwrap_or_default(),
    )?;
    if start.variant == Variant::Chess960 {
        say!("{CHESS960_NOTICE}")?;
    }
    if file.has_contents() {
        say!("The last game is kept in {}.", file.set_aside()?.display())?;
    }
    Ok(ChessGame::new(&start, if arguments.black { Color::Black } else { Color::White }))
}

/// Plays one move, or takes some back.
fn take_turn(game: &mut ChessGame, prompt: &mut Prompt) -> anyhow::Result<ControlFlow<()>> {
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        show_board(game)?;
        say!("{BOLD}{outcome}. {}{BOLD:#}", game.result())?;
        return Ok(Break(()));
    } else if position.turn() == game.person() {
        return ask(game, prompt);
    }
    let san = san_in(&position, game.reply().context("the engine has no move")?, game.language);
    say!("Ivoire plays {BOLD}{} {san}{BOLD:#}", move_number(&position))?;
    Ok(Continue(()))
}

fn show_board(game: &ChessGame) -> io::Result<()> {
    say!("\n{}\n", board::draw(&game.position(), game.person(), game.last_move()))
}

fn ask(game: &mut ChessGame, prompt: &mut Prompt) -> anyhow::Result<ControlFlow<()>> {
    let (position, language) = (game.position(), game.language);
    show_board(game)?;
    while let Some(line) = prompt.line(&format!("{} ", move_number(&position)))? {
        match line.trim().to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" | "q" => break,
            "resign" => {
                game.resign();
                say!("{BOLD}{} resigns. {}{BOLD:#}", game.person(), game.result())?;
                break;
            }
            "draw" if game.offer_draw() => {
                say!("{BOLD}Draw agreed. {}{BOLD:#}", game.result())?;
                break;
            }
            "draw" => say!("Ivoire declines the draw.")?,
            "undo" | "u" => {
                match game.undo() {
                    Some(taken) => say!("Took back {}.", taken.to_text(game.position(), language))?,
                    None => say!("There is nothing to take back.")?,
                }
                return Ok(Continue(()));
            }
            "help" | "?" => say!("{HELP}")?,
            "hint" | "h" => {
                let mut best = game.hint();
                best.moves.truncate(HINT_PLIES);
                say!(
                    "Hint: {} ({} for you)",
                    Line::of(&best.moves).to_text(position, language),
                    best.score.in_pawns()
                )?;
            }
            "board" => show_board(game)?,
            "fen" => say!("{}", fen(&position))?,
            "pgn" => say!("{}", game.moves_so_far())?,
            "moves" => {
                let mut names: Vec<_> =
                    position.legal_moves().iter().map(|&legal| san_in(&position, legal, language)).collect();
                names.sort();
                say!("{}", names.join(" "))?;
            }
            _ => match game.play(line.trim()) {
                Ok(()) => return Ok(Continue(())),
                Err(error) => say!("Not played: {}.", printable(&error.to_string()))?,
            },
        }
    }
    Ok(Break(()))
}
