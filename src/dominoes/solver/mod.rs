//! Ranks our moves: by a complete search where one fits the budget, and otherwise by playing out
//! likely deals.

mod advice;
mod best_reply;
mod budget;
mod difference;
mod forecast;
mod love;
mod minimax;
mod open_hands;
mod race;
pub(crate) mod small;
mod stakes;
#[cfg(test)]
mod tests;
mod tile_odds;

use std::borrow::Cow;

use crate::dominoes::game::{Move, Rng, Scores};
use crate::dominoes::knowledge::{Belief, InfoSet, MAX_WORLDS, OpponentModel};
pub(crate) use advice::{Advice, MoveValue};
pub(crate) use budget::{Budget, DEFAULT_SAMPLES, Method};
pub(crate) use difference::Difference;
use forecast::Forecast;
pub(crate) use forecast::Topic;
pub(crate) use open_hands::determinized_move;
use race::Race;
use small::Equilibrium;
use stakes::{Payoff, Stakes};
pub(crate) use tile_odds::TileOdds;

/// The deals looked at before making a forced move.
const GLANCE: u64 = 256;
/// The share of the time in which deals are weighed, for each seat at the table. The more seats' choices a
/// deal must explain, the fewer do.
const READING_TIME_PER_SEAT: f64 = 0.15;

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
        let is_for_the_match = stakes.are_the_match();
        if let Some(verdicts) = self.by_equilibrium(&moves, &stakes, budget) {
            return Advice { verdicts, is_for_the_match, ..Advice::default() };
        }
        let is_forced = method == Method::Play && moves.len() == 1;
        let pool = budget.samples.min(if is_forced { GLANCE } else { MAX_WORLDS as u64 }) as usize;
        let time_to_read = READING_TIME_PER_SEAT * view.rules().players() as f64;
        let belief = Belief::new(view, self.reading, pool, rng.seed(), || budget.spent() > time_to_read);
        let (verdicts, forecasts) =
            by_search(view, &moves, &belief, &stakes, method, budget).unwrap_or_else(|| {
                Race { view, belief: &belief, stakes: &stakes, method, seed: rng.seed() }.run(&moves, budget)
            });
        Advice { verdicts, is_for_the_match, forecasts, pool: belief.effective_size }
    }

    pub(crate) fn locate(&self, budget: &Budget, seed: u64) -> TileOdds {
        TileOdds::find(self.view, self.reading, budget, seed)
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

    /// If the deal has us open, nobody was dealt a better claim to.
    fn view_as_leader(&self) -> Cow<'_, InfoSet> {
        let mut view = Cow::Borrowed(self.view);
        if let Some(opener) = view.playable().heaviest().filter(|_| view.opens_by_rank()) {
            view.to_mut().rule_out_above(opener);
        } else if view.board.is_bare() && view.lead.is_by_hand() {
            view.to_mut().credit_lead(self.view.seat);
        }
        view
    }
}

/// The verdicts on the moves, best first, and the forecast of each.
type Findings = (Vec<MoveValue>, Vec<(Move, Forecast)>);

/// The findings of a complete search, if one fits the budget.
fn by_search(
    view: &InfoSet,
    moves: &[Move],
    belief: &Belief,
    stakes: &Stakes,
    method: Method,
    budget: &Budget,
) -> Option<Findings> {
    /// Below this chance that the opponents are good, they are trusted to miss the best reply.
    const NAIVE: f32 = 0.02;
    let opponents = || view.others().filter(|&seat| view.rules().side_of(seat) != stakes.side);
    let is_naive = || opponents().all(|seat| belief.profile(seat).skill() < NAIVE);
    let best_reply =
        || best_reply::solve(view, moves, belief, stakes, method, budget).map(|values| (values, 1));
    let open_hands = || open_hands::solve(view, moves, belief, stakes, method, budget);
    let (values, deals) = match method {
        Method::Flat => None,
        _ if view.board.boneyard > 0 => None,
        _ if open_hands::is_open(view, belief) && !is_naive() => open_hands(),
        _ => best_reply().or_else(|| (!is_naive()).then(open_hands).flatten()),
    }?;
    let (payoffs, forecasts): (Vec<_>, Vec<_>) = values.into_iter().unzip();
    // Solving several deals apart is no proof, so it counts as sampling them all.
    let verdicts = ranked(moves, &payoffs, None, if deals > 1 { deals as u64 } else { 0 });
    Some((verdicts, moves.iter().copied().zip(forecasts).collect()))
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
