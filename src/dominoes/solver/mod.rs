//! Ranks our moves: exactly in small endgames, and otherwise by playing out likely deals.

mod endgame;
mod race;
pub(crate) mod reason;
mod stakes;
#[cfg(test)]
mod tests;
mod tile_odds;

use std::borrow::Cow;

use super::belief::{Belief, MAX_WORLDS, OpponentModel};
use super::board::Move;
use super::infoset::InfoSet;
use super::rng::Rng;
use super::rules::Scores;
use crate::signals::Signals;
use race::Race;
pub(crate) use stakes::Payoff;
use stakes::Stakes;
pub(crate) use tile_odds::TileOdds;

/// The samples for a move when the user sets no limit.
pub(crate) const DEFAULT_SAMPLES: u64 = 100_000;
/// The deals looked at before making a forced move.
const GLANCE: u64 = 256;

/// How much thought a move may take.
pub(crate) struct Budget<'a> {
    /// The most deals on which a move is played out.
    pub(crate) samples: u64,
    /// The share of the time that is gone: thinking stops at 1.
    pub(crate) time_used: &'a (dyn Fn() -> f64 + Sync),
    pub(crate) signals: &'a Signals,
}

impl Budget<'_> {
    pub(crate) fn samples(samples: u64) -> Self {
        Self { samples, time_used: &|| 0.0, signals: Signals::none() }
    }

    /// The share of the time that is gone, or all of it once we are told to stop.
    fn spent(&self) -> f64 {
        if self.signals.is_stopped() { 1.0 } else { (self.time_used)() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    /// Only the best move matters, so hopeless ones are dropped early.
    Play,
    /// Every move gets every sample.
    Analyse,
    /// The baseline: every move gets every sample, everybody is greedy, and nothing is exact.
    Flat,
}

/// What a move is worth.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct MoveValue {
    pub(crate) play: Move,
    pub(crate) payoff: Payoff,
    /// The standard error of the points.
    pub(crate) points_error: f64,
    /// The points by which it trails the best move, and the standard error of that. Both moves
    /// met the same deals, so it is less than that of either.
    pub(crate) loss: f64,
    pub(crate) loss_error: f64,
    /// Whether it trails the best move by less than two such errors, in what is being maximised.
    pub(crate) is_close: bool,
    /// The deals on which it was played out: none if the payoff is exact.
    pub(crate) samples: u64,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub(crate) struct Advice {
    /// Best first; empty when we cannot play.
    pub(crate) verdicts: Vec<MoveValue>,
    /// Whether a move's worth is its chance of the match, rather than its points.
    pub(crate) is_for_the_match: bool,
}

impl Advice {
    /// Whether the points were found by a complete search, with no sampling.
    pub(crate) fn is_exact(&self) -> bool {
        self.verdicts.first().is_some_and(|best| best.samples == 0)
    }

    /// The runners-up that cannot be told from the best move.
    pub(crate) fn too_close(&self) -> &[MoveValue] {
        let rivals = self.verdicts.get(1..).unwrap_or_default();
        &rivals[..rivals.iter().take_while(|rival| rival.is_close).count()]
    }

    /// What to do on our turn: a move, `draw` or `pass`.
    pub(crate) fn best(&self, view: &InfoSet) -> String {
        match self.verdicts.first() {
            Some(verdict) => verdict.play.to_string(),
            None if view.board.must_draw() => "draw".to_owned(),
            None => "pass".to_owned(),
        }
    }
}

/// All that the solver knows. There is no way from here to a hidden tile.
#[derive(Clone, Copy)]
pub(crate) struct Solver<'a> {
    pub(crate) view: &'a InfoSet,
    pub(crate) reading: &'a OpponentModel,
    /// The match score, unless each hand counts alone.
    pub(crate) scores: Option<&'a Scores>,
}

impl Solver<'_> {
    pub(crate) fn advise(&self, method: Method, budget: &Budget, seed: u64) -> Advice {
        let moves = self.view.moves();
        if moves.is_empty() || !self.view.is_our_turn() {
            return Advice::default();
        }
        let (view, mut rng) = (&*self.view_as_leader(), Rng::new(seed, 0));
        let is_forced = method == Method::Play && moves.len() == 1;
        let pool = budget.samples.min(if is_forced { GLANCE } else { MAX_WORLDS as u64 }) as usize;
        let hurry = || budget.spent() > 0.25;
        let belief = Belief::new(view, self.reading, pool, rng.seed(), hurry);
        let stakes = Stakes::new(view, self.scores, self.reading);
        let exact = endgame::solve(view, &moves, &belief, &stakes, method, budget);
        let verdicts = if let Some(payoffs) = exact {
            exact_values(&moves, &payoffs)
        } else {
            Race { view, belief: &belief, stakes: &stakes, method, seed: rng.seed() }.run(&moves, budget)
        };
        Advice { verdicts, is_for_the_match: stakes.are_the_match() }
    }

    /// What the hand is worth to us on anybody's turn, with our later moves played at a glance.
    pub(crate) fn expectation(&self, budget: &Budget, seed: u64) -> Payoff {
        let (view, mut rng) = (self.view, Rng::new(seed, 0));
        let pool = budget.samples.min(MAX_WORLDS as u64) as usize;
        let belief = Belief::new(view, self.reading, pool, rng.seed(), || budget.spent() > 0.25);
        let stakes = Stakes::new(view, self.scores, self.reading);
        Race { view, belief: &belief, stakes: &stakes, method: Method::Analyse, seed: rng.seed() }
            .expectation(budget)
    }

    /// If we are to open with our highest tile, nobody was dealt a higher one.
    fn view_as_leader(&self) -> Cow<'_, InfoSet> {
        let mut view = Cow::Borrowed(self.view);
        if let Some(opener) = view.playable().heaviest().filter(|_| view.opens_by_rank()) {
            view.to_mut().rule_out_above(opener);
        }
        view
    }
}

/// The moves with their payoffs, best first.
fn exact_values(moves: &[Move], payoffs: &[Payoff]) -> Vec<MoveValue> {
    let mut ranked: Vec<_> = moves.iter().zip(payoffs).collect();
    ranked.sort_by(|(_, one), (_, other)| other.worth.total_cmp(&one.worth));
    let best = *ranked[0].1;
    let value = |(&play, &payoff): (&Move, &Payoff)| {
        let (loss, is_close) = (best.points - payoff.points, best.worth - payoff.worth < 1e-9);
        MoveValue { play, payoff, points_error: 0.0, loss, loss_error: 0.0, is_close, samples: 0 }
    };
    ranked.into_iter().map(value).collect()
}

#[allow(unused_imports)]
pub(crate) use {MoveValue as Verdict, TileOdds as Whereabouts};
