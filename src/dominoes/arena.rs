//! Measures policies against each other on duplicate deals: each is played from every side.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::belief::Opponent;
use super::policy::{Player, Policy};
use super::rng::Rng;
use super::rules::{Rules, Side};
use super::series::Series;

/// Outside matches, players forget what they have learnt after this many hands.
const HANDS_PER_SITTING: u64 = 12;
/// Sittings are run in batches, to bound the memory for their results.
const SITTINGS_PER_BATCH: u64 = 1024;

#[derive(Clone, Copy)]
pub(crate) enum Length {
    Hands(u64),
    Matches(u64),
}

pub(crate) struct Contest {
    pub(crate) rules: Rules,
    /// One for each seat. The first is the one measured.
    pub(crate) policies: Vec<Policy>,
    /// Rounded up so that every deal is played from every side.
    pub(crate) length: Length,
    pub(crate) samples: u64,
    pub(crate) opponent: Opponent,
    pub(crate) seed: u64,
}

/// A ratio of two sums over independent groups, such as points to hands over duplicate deals.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rate {
    groups: f64,
    amount: f64,
    pub(crate) count: f64,
    squared_amounts: f64,
    squared_counts: f64,
    products: f64,
}

impl Rate {
    fn add_group(&mut self, (amount, count): (f64, f64)) {
        self.groups += 1.0;
        self.amount += amount;
        self.count += count;
        self.squared_amounts += amount * amount;
        self.squared_counts += count * count;
        self.products += amount * count;
    }

    pub(crate) fn mean(&self) -> f64 {
        self.amount / self.count
    }

    /// The standard error, unless there is only one group to judge it from.
    pub(crate) fn error(&self) -> Option<f64> {
        let mean = self.mean();
        let residue = self.squared_amounts - 2.0 * mean * self.products + mean * mean * self.squared_counts;
        let variance = residue.max(0.0) * self.groups / (self.groups - 1.0);
        (self.groups > 1.0).then(|| variance.sqrt() / self.count)
    }
}

/// How the first policy did.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    /// Net points a hand.
    pub(crate) points: Rate,
    /// The share of matches won, or of hands when no matches are played.
    pub(crate) wins: Rate,
    /// The moves at which it had a choice, and the time that they and its learning took.
    pub(crate) choices: u64,
    pub(crate) thought: Duration,
}

/// Amounts and counts for the first policy over one group of duplicates.
#[derive(Clone, Copy, Default)]
struct Group {
    points: (f64, f64),
    wins: (f64, f64),
    choices: u64,
    thought: Duration,
}

impl Contest {
    /// The hands or matches that will be played.
    pub(crate) fn total(&self) -> u64 {
        let (Length::Hands(count) | Length::Matches(count)) = self.length;
        count.next_multiple_of(self.rules.sides() as u64)
    }

    /// Plays the contest, telling `on_progress` of hands or matches as they are done.
    pub(crate) fn run(&self, on_progress: impl Fn(u64) + Sync) -> Standing {
        let groups = self.total() / self.rules.sides() as u64;
        let per_sitting = if let Length::Hands(_) = self.length { HANDS_PER_SITTING } else { 1 };
        let sitting = |number: u64| {
            let size = per_sitting.min(groups - number * per_sitting);
            let results = self.sitting(number, size as usize);
            on_progress(size * self.rules.sides() as u64);
            results
        };
        let (sittings, mut standing) = (groups.div_ceil(per_sitting), Standing::default());
        for first in (0..sittings).step_by(SITTINGS_PER_BATCH as usize) {
            let batch = first..sittings.min(first + SITTINGS_PER_BATCH);
            for group in batch.into_par_iter().flat_map_iter(sitting).collect::<Vec<_>>() {
                standing.points.add_group(group.points);
                standing.wins.add_group(group.wins);
                standing.choices += group.choices;
                standing.thought += group.thought;
            }
        }
        standing
    }

    /// Plays `size` hands, or one match, once from every side, each time with fresh players.
    fn sitting(&self, number: u64, size: usize) -> Vec<Group> {
        let (rules, mut groups) = (&self.rules, vec![Group::default(); size]);
        for side in 0..rules.sides() {
            let policy = |seat| self.policies[(seat + rules.players() - side) % rules.players()];
            let player = |seat| Player::new(policy(seat), self.samples, self.opponent);
            let mut deals = Rng::new(self.seed, 2 * number);
            let mut sitting = Sitting {
                players: (0..rules.players()).map(player).collect(),
                measured: side,
                rng: Rng::new(self.seed, 2 * number + 1),
            };
            for group in &mut groups {
                let mut series = Series::new(*rules, deals.seed());
                let winner = match self.length {
                    Length::Hands(_) => sitting.hand(&mut series, false, group),
                    Length::Matches(_) => sitting.whole_match(&mut series, group),
                };
                group.wins.0 += f64::from(u8::from(winner == Some(side)));
                group.wins.1 += 1.0;
            }
        }
        groups
    }
}

/// The same players in the same seats, hand after hand.
struct Sitting {
    players: Vec<Player>,
    measured: Side,
    rng: Rng,
}

impl Sitting {
    fn whole_match(&mut self, series: &mut Series, group: &mut Group) -> Option<Side> {
        while series.champion().is_none() {
            series.deal_if_due();
            self.hand(series, true, group);
        }
        series.champion()
    }

    /// Plays the current hand, and returns its winner.
    fn hand(&mut self, series: &mut Series, score_matters: bool, group: &mut Group) -> Option<Side> {
        let (rules, scores) = (series.rules, score_matters.then_some(series.scores));
        while let Some(seat) = series.game().turn() {
            let (view, start) = (series.game().view(seat), Instant::now());
            let play = self.players[seat].choose(view, scores.as_ref(), &mut self.rng);
            if rules.side_of(seat) == self.measured && view.moves().len() > 1 {
                group.choices += 1;
                group.thought += start.elapsed();
            }
            series.play(play);
        }
        for (seat, player) in self.players.iter_mut().enumerate() {
            let start = Instant::now();
            player.reading.learn(series.game().view(seat));
            if rules.side_of(seat) == self.measured {
                group.thought += start.elapsed();
            }
        }
        let outcome = series.game().outcome()?;
        group.points.0 += outcome.net_points(self.measured, &rules);
        group.points.1 += 1.0;
        outcome.winner
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::style::Style;
    use crate::dominoes::testing::rules;

    fn run(rules: Rules, first: Policy, others: Style, length: Length) -> Standing {
        let mut policies = vec![Policy::Simple(others); rules.players()];
        policies[0] = first;
        Contest { rules, policies, length, samples: 64, opponent: Opponent::Learn, seed: 1 }.run(|_| ())
    }

    #[test]
    fn duplicate_deals_cancel_all_luck_between_equals() {
        for players in 2..=4 {
            let standing = run(
                rules("house", players),
                Policy::Simple(Style::Greedy),
                Style::Greedy,
                Length::Matches(24),
            );
            assert!(standing.points.mean().abs() < 1e-9 && standing.points.error().unwrap() < 1e-9);
            assert_eq!(standing.wins.mean(), 1.0 / f64::from(players));
        }
    }

    #[test]
    fn the_solver_beats_the_heuristic_which_beats_greedy() {
        let lead =
            |first, other, hands| run(rules("house", 2), first, other, Length::Hands(hands)).points.mean();
        assert!((1.7..2.5).contains(&lead(Policy::Simple(Style::Heuristic), Style::Greedy, 20_000)));
        assert!(lead(Policy::Solver, Style::Heuristic, 1500) > 2.5);
    }

    #[test]
    fn the_error_is_that_of_a_mean() {
        let mut rate = Rate::default();
        rate.add_group((2.0, 2.0));
        assert_eq!(rate.error(), None);
        rate.add_group((6.0, 2.0));
        assert_eq!((rate.mean(), rate.error()), (2.0, Some(1.0)));
    }
}
