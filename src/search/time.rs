//! How long to think.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use super::{Clock, Job, Limits, tunables as tune};

/// How the last iterations went, which says how hard the choice is.
pub(super) struct Confidence {
    /// The best move's share of all nodes, from 0 to 1.
    pub(super) effort: f64,
    /// Iterations for which it has been best.
    pub(super) stability: i32,
    /// How far the score is below its recent average.
    pub(super) drop: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Budget {
    /// No iteration starts after this, give or take the [`Confidence`].
    soft: Option<Duration>,
    /// The search is cut off here.
    hard: Option<Duration>,
}

impl Budget {
    fn new(limits: &Limits, overhead: Duration) -> Self {
        let shares = limits.clock.map(|clock| shares_of(clock, overhead));
        let fixed = limits.time.map(|time| time - overhead.min(time / 2));
        Self {
            soft: shares.map(|shares| shares.0),
            hard: shares.map(|shares| shares.1).into_iter().chain(fixed).min(),
        }
    }
}

/// The soft and the hard limit. Increments to come make the share larger, but it is paid from
/// the time in hand.
fn shares_of(clock: Clock, overhead: Duration) -> (Duration, Duration) {
    let horizon = tune::time_horizon() as u32;
    let moves =
        f64::from(clock.moves_to_go.filter(|&moves| moves > 0).map_or(horizon, |moves| moves.min(horizon)));
    let [remaining, increment, overhead] =
        [clock.remaining, clock.increment, overhead].map(|time| time.as_secs_f64().min(1e9));
    let in_hand = (remaining - overhead).max(0.0);
    let income = (increment - overhead) * (moves - 1.0);
    let share = (in_hand + income).max(in_hand / 4.0) / moves;
    let hard = (share * f64::from(tune::time_hard_percent()) / 100.0).min(0.75 * in_hand);
    (Duration::from_secs_f64(share.min(0.5 * in_hand)), Duration::from_secs_f64(hard))
}

pub(super) struct Timer {
    started: Instant,
    /// Replaces the wall clock, so that timed searches can be repeated exactly.
    nodes_per_millisecond: Option<NonZeroU32>,
    budget: Budget,
    /// When the budget began to run: `None` while pondering.
    running_since: Option<Duration>,
}

impl Timer {
    pub(super) fn new(job: &Job) -> Self {
        Self {
            started: job.limits.started.unwrap_or_else(Instant::now),
            nodes_per_millisecond: job.settings.nodes_per_millisecond,
            budget: Budget::new(job.limits, job.settings.move_overhead),
            running_since: (!job.signals.is_pondering()).then_some(Duration::ZERO),
        }
    }

    pub(super) fn elapsed(&self, nodes: u64) -> Duration {
        match self.nodes_per_millisecond {
            Some(rate) => Duration::from_micros(nodes.saturating_mul(1000) / u64::from(rate.get())),
            None => self.started.elapsed(),
        }
    }

    pub(super) fn is_out_of_time(&mut self, job: &Job, nodes: u64) -> bool {
        self.budget.hard.is_some_and(|hard| self.spent(job, nodes).is_some_and(|spent| spent >= hard))
    }

    /// Whether another iteration is not worth its time. Time spent pondering counts here: it has
    /// made the choice as sure as our own would have.
    pub(super) fn has_thought_enough(&mut self, job: &Job, nodes: u64, confidence: &Confidence) -> bool {
        let Some(soft) = self.budget.soft else {
            return false;
        };
        let effort =
            f64::from(tune::time_effort_base()) - f64::from(tune::time_effort_weight()) * confidence.effort;
        let stability =
            tune::time_stability_base() - tune::time_stability_step() * confidence.stability.min(9);
        let trend = (1000 + tune::time_drop_weight() * confidence.drop).clamp(850, 1500);
        let scale = effort / 100.0 * f64::from(stability) / 100.0 * f64::from(trend) / 1000.0;
        self.spent(job, nodes).is_some() && self.elapsed(nodes) >= soft.mul_f64(scale.max(0.1))
    }

    fn spent(&mut self, job: &Job, nodes: u64) -> Option<Duration> {
        if job.signals.is_pondering() {
            return None;
        }
        let now = self.elapsed(nodes);
        Some(now.saturating_sub(*self.running_since.get_or_insert(now)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::chess::testing::seeded(2000))]

        #[test]
        fn a_share_always_leaves_the_overhead_on_the_clock(
            remaining in prop_oneof![0..3000u64, any::<u64>()],
            increment in prop_oneof![0..9000u64, any::<u64>()],
            moves_to_go in prop::option::of(0..50u32),
            overhead in 0..500u64,
        ) {
            let [remaining, increment, overhead] = [remaining, increment, overhead].map(Duration::from_millis);
            let (soft, hard) = shares_of(Clock { remaining, increment, moves_to_go }, overhead);
            prop_assert!(soft <= hard && hard <= remaining.saturating_sub(overhead));
        }
    }
}
