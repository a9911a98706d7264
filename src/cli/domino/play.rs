//! `domino play`: a match against the program, saved after every move.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;

use super::{layout, one_of, tables};
use crate::cli::prompt::Prompt;
use crate::cli::terminal::{BOLD, DIM, say};
use crate::dominoes::belief::Opponent;
use crate::dominoes::board::Move;
use crate::dominoes::policy::Policy;
use crate::dominoes::record::{parse_move, runs};
use crate::dominoes::rules::Rules;
use crate::dominoes::series::Series;
use crate::dominoes::solver::Budget;
use crate::dominoes::view::{Event, View};
use crate::files::set_aside;
use crate::play::domino::Match;

const HELP: &str = "\
Type a move (6-3, 63, or 6-3@6 to name the end) or its number in the list. Drawing and passing
are done for you. Enter plays a forced move.
  hint     rank your moves          undo    take back your last move
  tiles    where the tiles may be   record  show the match so far
  board    draw the table again     quit    leave; the match resumes next time";

#[derive(Args)]
pub(super) struct Arguments {
    /// Seats at the table, 2 to 4
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    /// house (the default), block or partners, and settings such as "house hand=7 target=150"
    #[arg(long)]
    rules: Option<Rules>,
    /// Your seat [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    seat: Option<u8>,
    /// Who plays the other seats [default: solver]
    #[arg(long, value_name = "POLICY", ignore_case = true, value_parser = one_of(&Policy::NAMES))]
    against: Option<Policy>,
    /// Where the match is saved, and resumed from
    #[arg(long, default_value = "domino-match.txt", value_name = "FILE")]
    save: PathBuf,
    /// Start a new match; a saved one is kept under another name
    #[arg(long)]
    new: bool,
    /// The most deals on which the solver plays a move out, also for hints
    #[arg(long, default_value_t = 20_000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    samples: u64,
    /// Fixes the deals [default: a random seed]
    #[arg(long)]
    seed: Option<u64>,
}

impl Arguments {
    /// Whether `saved` is unfinished, and no option asks for another kind of match.
    fn would_resume(&self, saved: &Match) -> bool {
        let series = &saved.series;
        let players = series.rules.players() as u32;
        !self.new
            && series.champion().is_none()
            && self.rules.is_none_or(|rules| rules.with_players(players) == Ok(series.rules))
            && self.players.is_none_or(|asked| asked == players)
            && self.seat.is_none_or(|seat| usize::from(seat) == saved.seat + 1)
            && self.seed.is_none_or(|seed| seed == series.seed)
    }

    fn new_match(&self) -> anyhow::Result<Match> {
        let rules = self.rules.unwrap_or_default();
        let rules = self.players.map_or(Ok(rules), |players| rules.with_players(players))?;
        let seat = usize::from(self.seat.unwrap_or(1));
        ensure!(
            seat <= rules.players(),
            "there is no seat {seat} among {} players: add --players",
            rules.players()
        );
        let series = Series::new(rules, self.seed.unwrap_or_else(rand::random));
        Ok(Match { series, seat: seat - 1, against: self.against.unwrap_or(Policy::Solver) })
    }

    fn open_match(&self) -> anyhow::Result<Match> {
        let path = &self.save;
        ensure!(path != Path::new("-"), "--save needs the name of a file");
        let loaded = Match::load(path);
        if let Ok(Some(saved)) = &loaded
            && self.would_resume(saved)
        {
            say!("Resuming the match in {}; --new starts another.", path.display())?;
            return Ok(Match { against: self.against.unwrap_or(saved.against), ..saved.clone() });
        }
        let fresh = self.new_match()?;
        let is_taken = match loaded {
            Err(_) if self.new => true,
            loaded => loaded.context("cannot resume (--new or --save FILE starts another match)")?.is_some(),
        };
        if is_taken {
            say!("The last match is kept in {}.", set_aside(path)?.display())?;
        }
        say!("A new match, saved in {} as you go.", path.display())?;
        Ok(fresh)
    }
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut room =
        Room { saved: arguments.open_match()?, samples: arguments.samples, told: 0, prompt: Prompt::new()? };
    say!(
        "Rules {}, against {}. Type help for the commands.",
        room.saved.series.rules,
        room.saved.against.name()
    )?;
    while room.saved.series.champion().is_none() {
        room.saved.series.deal_if_due();
        room.saved.save(&arguments.save)?;
        if !room.take_turn()? {
            return Ok(say!("Saved in {}.", arguments.save.display())?);
        }
    }
    room.saved.save(&arguments.save)?;
    let champion = room.saved.series.champion().unwrap_or_default();
    Ok(say!("{BOLD}The match goes to {}.{BOLD:#}", tables::side_name(room.view(), champion))?)
}

struct Room {
    saved: Match,
    samples: u64,
    /// How many of this hand's actions have been told.
    told: usize,
    prompt: Prompt,
}

enum Answer {
    Play(Move),
    Undo,
    Quit,
}

impl Room {
    fn view(&self) -> &View {
        self.saved.view()
    }

    /// Plays one tile, or takes one back. Returns whether the person wants to go on.
    fn take_turn(&mut self) -> anyhow::Result<bool> {
        self.tell()?;
        let answer = match self.saved.reply(self.samples) {
            Some(reply) => Answer::Play(reply),
            None => self.ask()?,
        };
        match answer {
            Answer::Play(play) => self.saved.series.play(play),
            Answer::Undo => self.undo()?,
            Answer::Quit => return Ok(false),
        }
        if let Some(outcome) = self.saved.series.game().outcome() {
            self.tell()?;
            say!("\n{}{BOLD}{}{BOLD:#}", layout::draw(self.view()), tables::result(self.view(), outcome))?;
            say!("Score  {}", tables::score(self.view(), &self.saved.series.scores))?;
            self.told = 0;
        }
        Ok(true)
    }

    /// Prints what has happened since we last did.
    fn tell(&mut self) -> anyhow::Result<()> {
        let actions = runs(self.saved.series.game(), self.saved.seat);
        if self.told == 0 {
            say!("\n{BOLD}Hand {}{BOLD:#}", self.saved.series.games.len())?;
        }
        for (seat, action) in actions.iter().skip(self.told.saturating_sub(1)) {
            say!("  {DIM}{:<6}{DIM:#}  {action}", tables::seat_name(self.view(), *seat))?;
        }
        self.told = 1 + actions.len();
        Ok(())
    }

    fn show_table(&self) -> anyhow::Result<()> {
        let view = self.view();
        let moves =
            view.moves().into_iter().zip(1..).map(|(play, number)| format!("{DIM}{number}){DIM:#} {play}"));
        say!("\n{}\n{}", layout::draw(view), tables::situation(view, &self.saved.series.scores))?;
        Ok(say!("Moves  {}", moves.collect::<Vec<_>>().join("  "))?)
    }

    fn ask(&mut self) -> anyhow::Result<Answer> {
        self.show_table()?;
        let budget = Budget::samples(self.samples);
        while let Some(line) = self.prompt.line("your move> ")? {
            let view = self.view();
            match line.trim().to_lowercase().as_str() {
                "quit" | "exit" | "q" => break,
                "undo" | "u" => return Ok(Answer::Undo),
                "help" | "?" => say!("{HELP}")?,
                "board" => self.show_table()?,
                "record" => say!("{}", self.saved.record())?,
                "hint" | "h" => say!("{}", tables::moves(view, &self.saved.hint(&budget)))?,
                "tiles" | "t" => {
                    say!("{}", tables::whereabouts(view, &self.saved.locate(&budget), Opponent::Learn))?
                }
                "draw" | "pass" => say!("A player who can play must.")?,
                text => match read_move(view, text) {
                    Ok(play) => return Ok(Answer::Play(play)),
                    Err(reason) => say!("Not played: {reason}.")?,
                },
            }
        }
        Ok(Answer::Quit)
    }

    fn undo(&mut self) -> anyhow::Result<()> {
        let Some(undone) = self.saved.undo() else {
            return Ok(say!("There is nothing to take back.")?);
        };
        self.told = 0;
        Ok(say!("Took back {undone}.")?)
    }
}

/// A legal move, from its name or its number in the list.
fn read_move(view: &View, text: &str) -> anyhow::Result<Move> {
    let moves = view.moves();
    let number = text.parse::<usize>().ok();
    // Two digits are a tile, wherever tiles can be typed that way.
    let number = number.filter(|_| text.len() == 1 || view.rules().max_pip > 9);
    match (number, &moves[..]) {
        (Some(number), _) => {
            let listed = moves.get(number.wrapping_sub(1));
            listed.copied().with_context(|| format!("the moves are numbered 1 to {}", moves.len()))
        }
        (None, &[only]) if text.is_empty() => Ok(only),
        (None, _) => {
            let play = parse_move(text, view.rules()).ok().context("type a move such as 6-3@6, or help")?;
            view.clone().observe(view.seat, Event::Play(play))?;
            Ok(view.placing(play)?)
        }
    }
}
