//! The solver's findings on one position, in the shape of `domino solve --json`.

use serde::Serialize;
use serde::ser::Serializer;

use crate::dominoes::record::Record;
use crate::dominoes::rules::Seat;
use crate::dominoes::solver::{Advice, Verdict, Whereabouts};

#[derive(Serialize)]
pub(crate) struct Solution {
    /// A move, `draw` or `pass`; nothing off our turn.
    best: Option<String>,
    moves: Vec<RankedMove>,
    /// For each other seat and the boneyard, the chance of each unseen tile.
    tiles: Keyed<Keyed<f64>>,
    tiles_exact: bool,
    habits: Keyed<LikeliestHabit>,
    score: Vec<u32>,
}

#[derive(Serialize)]
struct RankedMove {
    #[serde(rename = "move")]
    play: String,
    points: f64,
    points_error: f64,
    win: f64,
    match_win: Option<f64>,
    samples: u64,
}

#[derive(Serialize)]
struct LikeliestHabit {
    habit: &'static str,
    chance: f64,
}

/// A JSON object whose keys keep their order.
struct Keyed<T>(Vec<(String, T)>);

impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Solution {
    pub(crate) fn new(record: &Record, advice: &Advice, found: &Whereabouts) -> Self {
        let view = &record.view;
        let ranked = |Verdict { play, payoff, points_error, samples, .. }: &Verdict| RankedMove {
            play: play.to_string(),
            points: payoff.points,
            points_error: *points_error,
            win: payoff.win.min(1.0),
            match_win: advice.is_for_the_match.then_some(payoff.worth.clamp(0.0, 1.0)),
            samples: *samples,
        };
        let holder = |seat: Option<Seat>| {
            let chances = view.unseen().into_iter().map(|tile| (tile.to_string(), found.chance(seat, tile)));
            (seat.map_or("boneyard".to_owned(), |seat| (seat + 1).to_string()), Keyed(chances.collect()))
        };
        let habits = found.profiles.iter().map(|(seat, profile)| {
            let (habit, chance) = profile.likeliest();
            ((seat + 1).to_string(), LikeliestHabit { habit: habit.name, chance: chance.min(1.0).into() })
        });
        let mut scores = record.scores;
        view.outcome().into_iter().for_each(|outcome| outcome.add_to(&mut scores));
        Self {
            best: view.is_our_turn().then(|| advice.best(view)),
            moves: advice.verdicts.iter().map(ranked).collect(),
            tiles: Keyed(view.others().map(Some).chain([None]).map(holder).collect()),
            tiles_exact: found.is_exact,
            habits: Keyed(habits.collect()),
            score: scores[..view.rules().sides()].to_vec(),
        }
    }
}
