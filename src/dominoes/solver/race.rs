//! Plays every move out on the same sampled deals, and drops those that fall clearly behind.

use rayon::prelude::*;

use super::stakes::{Payoff, Stakes};
use super::{Budget, Method, MoveValue};
use crate::dominoes::belief::{Belief, PlayOutPlayers};
use crate::dominoes::board::Move;
use crate::dominoes::fast;
use crate::dominoes::infoset::InfoSet;
use crate::dominoes::position::{Boneyard, Position};
use crate::dominoes::rng::Rng;
use crate::dominoes::style::Greedy;
use crate::dominoes::tile::TileSet;

const SAMPLES_PER_JOB: u64 = 64;
const MAX_JOBS_PER_ROUND: u64 = 128;
/// A move is hopeless when it trails the leader by this many standard errors.
const HOPELESS: f64 = 2.7;

/// A move, and sums over its samples.
#[derive(Clone)]
struct Runner {
    /// Its place in the list of all moves.
    lane: usize,
    play: Move,
    samples: u64,
    sum: Payoff,
    squared_points: f64,
    /// The squared differences in worth from the runner in each lane.
    squared_gaps: Vec<f64>,
}

impl Runner {
    fn new(lane: usize, play: Move, lanes: usize) -> Self {
        let (sum, squared_gaps) = (Payoff::default(), vec![0.0; lanes]);
        Self { lane, play, samples: 0, sum, squared_points: 0.0, squared_gaps }
    }

    fn absorb(&mut self, other: &Self) {
        self.samples += other.samples;
        self.sum.add(other.sum, 1.0);
        self.squared_points += other.squared_points;
        self.squared_gaps.iter_mut().zip(&other.squared_gaps).for_each(|(sum, more)| *sum += more);
    }

    /// Both have met the same deals, so the luck of the deal cancels in their difference.
    fn is_hopeless_against(&self, leader: &Self) -> bool {
        leader.sum.worth - self.sum.worth > HOPELESS * self.squared_gaps[leader.lane].sqrt()
    }
}

pub(super) struct Race<'a> {
    pub(super) view: &'a InfoSet,
    pub(super) belief: &'a Belief,
    pub(super) stakes: &'a Stakes,
    pub(super) method: Method,
    pub(super) seed: u64,
}

impl Race<'_> {
    /// The verdicts on `moves`, best first.
    pub(super) fn run(&self, moves: &[Move], budget: &Budget) -> Vec<MoveValue> {
        let runner = |(lane, &play)| Runner::new(lane, play, moves.len());
        let mut running: Vec<Runner> = moves.iter().enumerate().map(runner).collect();
        let (mut dropped, mut done) = (Vec::new(), 0);
        loop {
            // Rounds grow with the work done, so the last one overruns the clock by little.
            let jobs = (done / 8 / SAMPLES_PER_JOB).clamp(1, MAX_JOBS_PER_ROUND);
            let size = (jobs * SAMPLES_PER_JOB).min(budget.samples.max(1) - done);
            self.round(&mut running, done, size);
            done += size;
            running.sort_by(|one, other| other.sum.worth.total_cmp(&one.sum.worth));
            if self.method == Method::Play {
                let leader = running[0].clone();
                dropped.extend(running.extract_if(1.., |runner| runner.is_hopeless_against(&leader)));
            }
            let is_decided = self.method == Method::Play && running.len() == 1;
            if is_decided || done >= budget.samples || (budget.time_used)() >= 1.0 {
                break;
            }
        }
        running.iter().chain(dropped.iter().rev()).map(|runner| self.verdict(runner)).collect()
    }

    /// Gives every runner `size` more samples.
    fn round(&self, running: &mut [Runner], done: u64, size: u64) {
        let job = |job: u64| {
            let first = job * SAMPLES_PER_JOB;
            let mut rng = Rng::new(self.seed, done + first);
            fast(
                #[inline(always)]
                || self.sample(running, SAMPLES_PER_JOB.min(size - first), &mut rng),
            )
        };
        // Collected before adding, so that the order of the sums owes nothing to the threads.
        let jobs: Vec<Vec<Runner>> = (0..size.div_ceil(SAMPLES_PER_JOB)).into_par_iter().map(job).collect();
        for job in jobs {
            running.iter_mut().zip(&job).for_each(|(runner, more)| runner.absorb(more));
        }
    }

    /// Fresh runners for the same moves, after `samples` deals.
    #[inline(always)]
    fn sample(&self, running: &[Runner], samples: u64, rng: &mut Rng) -> Vec<Runner> {
        let (view, lanes) = (self.view, running[0].squared_gaps.len());
        let mut runners: Vec<_> = running.iter().map(|old| Runner::new(old.lane, old.play, lanes)).collect();
        let mut worths = vec![0.0; lanes];
        for sample in 0..samples {
            let world = self.belief.world_at((sample as f64 + rng.unit()) / samples as f64);
            let held: TileSet = world.hands.into_iter().collect();
            let boneyard = if view.board.boneyard > 0 { view.board.unplayed - held } else { TileSet::EMPTY };
            let boneyard = Boneyard::shuffled(boneyard, rng);
            let cast = PlayOutPlayers::draw(&world.profiles[..view.rules().players()], view.seat, rng);
            for runner in &mut runners {
                let mut position = Position { board: view.board, hands: world.hands };
                position.play(runner.play);
                let payoff = self.stakes.payoff(match self.method {
                    Method::Flat => position.play_out(&boneyard, &mut Greedy),
                    Method::Play | Method::Analyse => position.play_out(&boneyard, &mut cast.clone()),
                });
                runner.samples += 1;
                runner.sum.add(payoff, 1.0);
                runner.squared_points += payoff.points * payoff.points;
                worths[runner.lane] = payoff.worth;
            }
            for runner in &mut runners {
                for (sum, rival) in runner.squared_gaps.iter_mut().zip(&worths) {
                    *sum += (worths[runner.lane] - rival).powi(2);
                }
            }
        }
        runners
    }

    fn verdict(&self, runner: &Runner) -> MoveValue {
        let (samples, mut mean) = (runner.samples as f64, Payoff::default());
        mean.add(runner.sum, 1.0 / samples);
        let variance = (runner.squared_points / samples - mean.points * mean.points).max(0.0);
        // The deals are drawn from a pool that is itself a sample, and both add to the error.
        let error = (variance / samples + variance / self.belief.effective_size()).sqrt();
        MoveValue { play: runner.play, payoff: mean, points_error: error, samples: runner.samples }
    }
}
