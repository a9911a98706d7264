//! Ranks our moves: by a complete search where one fits the budget, and otherwise by playing out
//! likely deals.

mod best_reply;
mod effort;
mod minimax;
mod open_hands;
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
use super::small::Equilibrium;
use crate::signals::Signals;
pub(crate) use open_hands::determinized_move;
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
        let stakes = Stakes::new(view, self.scores, self.reading);
        let verdicts = self.by_equilibrium(&moves, &stakes, budget).unwrap_or_else(|| {
            let is_forced = method == Method::Play && moves.len() == 1;
            let pool = budget.samples.min(if is_forced { GLANCE } else { MAX_WORLDS as u64 }) as usize;
            let belief = Belief::new(view, self.reading, pool, rng.seed(), || budget.spent() > 0.3);
            by_search(view, &moves, &belief, &stakes, method, budget).unwrap_or_else(|| {
                Race { view, belief: &belief, stakes: &stakes, method, seed: rng.seed() }.run(&moves, budget)
            })
        });
        Advice { verdicts, is_for_the_match: stakes.are_the_match() }
    }

    /// Against an expert, a game that is small enough is played by its equilibrium. Where that
    /// mixes moves, they are worth about the same, and the one to make is put first.
    fn by_equilibrium(&self, moves: &[Move], stakes: &Stakes, budget: &Budget) -> Option<Vec<MoveValue>> {
        let (view, profiles) = (self.view, self.reading.profiles(self.view));
        (view.others().all(|seat| profiles[seat].is_expert()) && !stakes.are_the_match() && moves.len() > 1)
            .then_some(())?;
        let (advice, deals) = Equilibrium::advice(view, &|| budget.spent() > 0.5)?;
        let (is_chosen, payoffs): (Vec<_>, Vec<_>) = advice.into_iter().unzip();
        // CFR only approaches the equilibrium, so these values do not count as exact.
        Some(ranked(moves, &payoffs, is_chosen.iter().position(|&is_chosen| is_chosen), deals))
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

/// The values of a complete search, if one fits the budget.
fn by_search(
    view: &InfoSet,
    moves: &[Move],
    belief: &Belief,
    stakes: &Stakes,
    method: Method,
    budget: &Budget,
) -> Option<Vec<MoveValue>> {
    /// Below this chance that the opponents are good, they are trusted to miss the best reply.
    const NAIVE: f32 = 0.02;
    let opponents = || view.others().filter(|&seat| view.rules().side_of(seat) != stakes.side);
    let is_naive = || opponents().all(|seat| belief.profile(seat).skill() < NAIVE);
    let best_reply = || best_reply::solve(view, moves, belief, stakes, budget).map(|payoffs| (payoffs, 1));
    let open_hands = || open_hands::solve(view, moves, belief, stakes, method, budget);
    let (payoffs, deals) = match method {
        Method::Flat => None,
        _ if view.board.boneyard > 0 => None,
        _ if open_hands::is_open(view, belief) && !is_naive() => open_hands(),
        _ => best_reply().or_else(|| (!is_naive()).then(open_hands).flatten()),
    }?;
    // Solving several deals apart is no proof, so it counts as sampling them all.
    Some(ranked(moves, &payoffs, None, if deals > 1 { deals as u64 } else { 0 }))
}

/// The moves with their payoffs, best first, but for any that is `chosen` to go before all.
fn ranked(moves: &[Move], payoffs: &[Payoff], chosen: Option<usize>, samples: u64) -> Vec<MoveValue> {
    let mut order: Vec<_> = (0..moves.len()).collect();
    order.sort_by(|&one, &other| payoffs[other].worth.total_cmp(&payoffs[one].worth));
    order.sort_by_key(|&index| Some(index) != chosen);
    let best = payoffs[order[0]];
    let value = |&index: &usize| {
        let (play, payoff) = (moves[index], payoffs[index]);
        let (loss, is_close) = (best.points - payoff.points, best.worth - payoff.worth < 1e-9);
        MoveValue { play, payoff, points_error: 0.0, loss, loss_error: 0.0, is_close, samples }
    };
    order.iter().map(value).collect()
}
