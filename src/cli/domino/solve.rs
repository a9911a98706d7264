//! `domino solve`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Args;
use serde_json::{Map, Value, json};

use super::{Common, layout, tables};
use crate::cli::searching::seconds;
use crate::cli::terminal::{say, say_json};
use crate::dominoes::record::Record;
use crate::dominoes::solver::{Advice, Budget, DEFAULT_SAMPLES, Method, Verdict, Whereabouts};
use crate::dominoes::view::View;
use crate::files::{read_text, source_name};

/// The share of `--time` that goes to finding the tiles, when there are also moves to rank.
const TIME_TO_LOCATE: f64 = 0.25;

#[derive(Args)]
#[command(after_help = "A record is what one seat has seen, a statement a line or split by `;`:\n  \
    echo 'hand 6-6 6-3 4-2 5-0 1-1; 1 6-6; 2 6-4' | ivoire domino solve -")]
pub(super) struct Arguments {
    /// The record, or - for stdin
    file: PathBuf,
    /// Deals on which to play each move out [default: 100000, or no limit with --time]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    samples: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    common: Common,
}

pub(super) fn read_record(path: &Path) -> anyhow::Result<(String, Record)> {
    let text = read_text(path)?;
    let record = text.parse().with_context(|| source_name(path))?;
    Ok((text, record))
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (_, record) = read_record(&arguments.file)?;
    let start = Instant::now();
    let reading = record.reading(arguments.common.opponent);
    let (solver, view) = (record.solver(&reading), &record.view);
    let samples = arguments.samples.or(arguments.time.map(|_| u64::MAX)).unwrap_or(DEFAULT_SAMPLES);
    let time_used = || arguments.time.map_or(0.0, |time| start.elapsed().div_duration_f64(time));

    let share = if view.is_our_turn() { TIME_TO_LOCATE } else { 1.0 };
    let tiles = solver.locate(&Budget { samples, time_used: &|| time_used() / share }, arguments.common.seed);
    let spent = time_used().min(0.9);
    let budget = Budget { samples, time_used: &|| (time_used() - spent) / (1.0 - spent) };
    let advice = solver.advise(Method::Analyse, &budget, arguments.common.seed);

    if arguments.common.json {
        return Ok(say_json(&to_json(&record, &advice, &tiles))?);
    }
    say!("{}", layout::draw(view))?;
    say!("{}\n", tables::situation(view, &record.scores))?;
    say!("{}\n", if view.is_our_turn() { tables::moves(view, &advice) } else { whose_turn(view) })?;
    say!("{}", tables::whereabouts(view, &tiles, arguments.common.opponent))?;
    Ok(())
}

fn whose_turn(view: &View) -> String {
    match view.outcome() {
        Some(outcome) => tables::result(view, outcome),
        None if view.board.is_over() => "The hand is over.".to_owned(),
        None if view.board.turn == view.seat => "Another seat opens.".to_owned(),
        None => format!("It is the turn of seat {}.", view.board.turn + 1),
    }
}

fn to_json(record: &Record, advice: &Advice, found: &Whereabouts) -> Value {
    let view = &record.view;
    let play = |Verdict { play, payoff, points_error, samples }: &Verdict| {
        json!({
            "move": play.to_string(),
            "points": payoff.points,
            "points_error": points_error,
            "win": payoff.win.min(1.0),
            "match_win": advice.is_for_the_match.then_some(payoff.worth.clamp(0.0, 1.0)),
            "samples": samples,
        })
    };
    let holder = |seat: Option<usize>| {
        let name = seat.map_or("boneyard".to_owned(), |seat| (seat + 1).to_string());
        let chances =
            view.unseen().into_iter().map(|tile| (tile.to_string(), json!(found.chance(seat, tile))));
        (name, Value::Object(chances.collect()))
    };
    let habits = found.profiles.iter().map(|(seat, profile)| {
        let (habit, chance) = profile.likeliest();
        ((seat + 1).to_string(), json!({ "habit": habit.name, "chance": chance.min(1.0) }))
    });
    let mut scores = record.scores;
    view.outcome().into_iter().for_each(|outcome| outcome.add_to(&mut scores));
    json!({
        "best": view.is_our_turn().then(|| advice.best(view)),
        "moves": advice.verdicts.iter().map(play).collect::<Vec<_>>(),
        "tiles": view.others().map(Some).chain([None]).map(holder).collect::<Map<_, _>>(),
        "tiles_exact": found.is_exact,
        "habits": habits.collect::<Map<_, _>>(),
        "score": scores[..view.rules().sides()],
    })
}
