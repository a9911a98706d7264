//! Plays every move out on the same sampled deals, and drops those that fall clearly behind.

use std::ops::Range;

use rayon::prelude::*;

use super::advice::{MoveValue, standard_error};
use super::budget::{Budget, Method};
use super::forecast::{Figures, Forecast, Trace};
use super::stakes::{Payoff, Stakes};
use crate::dominoes::game::{Boneyard, Move, Position, Rng, TileSet, fast};
use crate::dominoes::knowledge::{Belief, InfoSet, PlayOutPlayers};
use crate::dominoes::policy::{Greedy, network};

const SAMPLES_PER_JOB: u64 = 64;
const MAX_JOBS_PER_ROUND: u64 = 128;
/// A move is hopeless when it trails the leader by this many standard errors.
const HOPELESS: f64 = 2.7;

/// In an analysis, so many of the first samples are traced, which gives each chance to about 1%.
const SAMPLES_TRACED: u64 = 4096;

/// In play, the network's opinion of a move counts for this many samples, times the tiles in all hands and
/// times all those unplayed. Early on, play-outs are at their noisiest, and there are few tactics for it to miss.
const PRIOR_SAMPLES: f64 = 0.3;

/// A move, and sums over its samples.
#[derive(Clone)]
struct Runner {
    /// Its place in the list of all moves.
    lane: usize,
    play: Move,
    /// The network's advantage for it, as a share of what a hand is usually worth.
    prior: f64,
    samples: u64,
    sum: Payoff,
    squared_points: f64,
    squared_worths: f64,
    /// How far it fell behind the runner in each lane.
    gaps: Vec<Gap>,
    traces: Vec<Figures>,
}

/// Sums over the differences between two moves on the same deals.
#[derive(Clone, Copy, Default)]
struct Gap {
    sum: Payoff,
    squares: Payoff,
}

impl Gap {
    #[inline(always)]
    fn add(&mut self, ours: Payoff, theirs: Payoff) {
        let gap = Payoff { points: theirs.points - ours.points, win: 0.0, worth: theirs.worth - ours.worth };
        self.sum.add(gap, 1.0);
        self.squares.add(Payoff { points: gap.points.powi(2), win: 0.0, worth: gap.worth.powi(2) }, 1.0);
    }
}

impl Runner {
    fn new(lane: usize, play: Move, lanes: usize) -> Self {
        let gaps = vec![Gap::default(); lanes];
        Self {
            lane,
            play,
            prior: 0.0,
            samples: 0,
            sum: Payoff::default(),
            squared_points: 0.0,
            squared_worths: 0.0,
            gaps,
            traces: Vec::new(),
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.samples += other.samples;
        self.traces.extend(&other.traces);
        self.sum.add(other.sum, 1.0);
        self.squared_points += other.squared_points;
        self.squared_worths += other.squared_worths;
        for (gap, more) in self.gaps.iter_mut().zip(&other.gaps) {
            gap.sum.add(more.sum, 1.0);
            gap.squares.add(more.squares, 1.0);
        }
    }

    /// The standard deviation of its worth.
    fn spread(&self) -> f64 {
        let samples = self.samples as f64;
        (self.squared_worths / samples - (self.sum.worth / samples).powi(2)).max(0.0).sqrt()
    }

    /// The sum of its worths, with the prior as `weight` more samples that each stake `stake`.
    fn standing(&self, weight: f64, stake: f64) -> f64 {
        self.sum.worth + weight * stake * self.prior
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
    /// The verdicts on `moves`, best first, and in an analysis their forecasts.
    pub(super) fn run(&self, moves: &[Move], budget: &Budget) -> (Vec<MoveValue>, Vec<(Move, Forecast)>) {
        let runner = |(lane, &play)| Runner::new(lane, play, moves.len());
        let mut running: Vec<Runner> = moves.iter().enumerate().map(runner).collect();
        if self.method == Method::Play && moves.len() > 1 {
            self.ask_the_network(&mut running);
        }
        let board = &self.view.board;
        let held: usize = (0..board.rules.players()).map(|seat| board.held(seat)).sum();
        let prior_samples = PRIOR_SAMPLES * (held * board.unplayed.len()) as f64;
        let (mut dropped, mut done) = (Vec::new(), 0);
        loop {
            // Rounds grow with the work done, so the last one overruns the clock by little.
            let jobs = (done / 8 / SAMPLES_PER_JOB).clamp(1, MAX_JOBS_PER_ROUND);
            let size = (jobs * SAMPLES_PER_JOB).min(budget.samples.max(1) - done);
            self.round(&mut running, done, size);
            done += size;
            // A thin belief makes the samples worth less, and so the prior more.
            let weight = prior_samples * (1.0 + done as f64 / self.belief.effective_size);
            let stake = running[0].spread();
            running
                .sort_by(|one, other| other.standing(weight, stake).total_cmp(&one.standing(weight, stake)));
            if self.method == Method::Play {
                let (lane, to_beat) = (running[0].lane, running[0].standing(weight, stake));
                // Both have met the same deals, so the luck of the deal cancels in their difference.
                let is_hopeless = |runner: &mut Runner| {
                    to_beat - runner.standing(weight, stake)
                        >= HOPELESS * runner.gaps[lane].squares.worth.sqrt()
                };
                dropped.extend(running.extract_if(1.., is_hopeless));
            }
            let is_decided = self.method == Method::Play && running.len() == 1;
            if is_decided || done >= budget.samples || budget.spent() >= 1.0 {
                break;
            }
        }
        let verdicts =
            running.iter().chain(dropped.iter().rev()).map(|runner| self.verdict(runner, &running[0]));
        let verdicts = verdicts.collect();
        let traced = running.into_iter().filter(|runner| !runner.traces.is_empty());
        (verdicts, traced.map(|runner| (runner.play, Forecast::of_samples(runner.traces))).collect())
    }

    fn ask_the_network(&self, runners: &mut [Runner]) {
        /// In a strange position the network can be sure and wrong, so no move starts further behind than this.
        const LOWEST: f32 = -3.0;
        let mut scores = Vec::new();
        network::scores(&self.view.board, self.view.hand, &mut |_, score| scores.push(score));
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        for (runner, score) in runners.iter_mut().zip(scores) {
            runner.prior = f64::from(network::TEMPERATURE * (score - highest).max(LOWEST));
        }
    }

    /// The deal of a sample, with a boneyard and players for it.
    #[inline(always)]
    fn deal(&self, sample: u64, rng: &mut Rng) -> (Position, Boneyard, PlayOutPlayers) {
        // Van der Corput's sequence: wherever the race stops, each world has had close to its share.
        let fraction = sample.reverse_bits().wrapping_add(self.seed) as f64 / u64::MAX as f64;
        let (view, world) = (self.view, self.belief.world_at(fraction));
        let held: TileSet = world.hands.into_iter().collect();
        let undrawn = if view.board.boneyard > 0 { view.board.unplayed - held } else { TileSet::EMPTY };
        let boneyard = Boneyard::shuffled(undrawn, rng);
        let players = PlayOutPlayers::draw(&world.profiles[..view.rules().players()], view.seat, rng);
        (Position { board: view.board, hands: world.hands }, boneyard, players)
    }

    /// Gives every runner `size` more samples.
    fn round(&self, running: &mut [Runner], done: u64, size: u64) {
        let job = |job: u64| {
            let first = done + job * SAMPLES_PER_JOB;
            let (samples, mut rng) =
                (first..(first + SAMPLES_PER_JOB).min(done + size), Rng::new(self.seed, first));
            let is_traced = self.method == Method::Analyse && running.len() > 1 && first < SAMPLES_TRACED;
            fast(
                #[inline(always)]
                || self.sample(running, samples, is_traced, &mut rng),
            )
        };
        // Collected before adding, so that the order of the sums owes nothing to the threads.
        let jobs: Vec<Vec<Runner>> = (0..size.div_ceil(SAMPLES_PER_JOB)).into_par_iter().map(job).collect();
        for job in jobs {
            running.iter_mut().zip(&job).for_each(|(runner, more)| runner.absorb(more));
        }
    }

    /// Fresh runners for the same moves, after the deals of these `samples`.
    #[inline(always)]
    fn sample(&self, running: &[Runner], samples: Range<u64>, is_traced: bool, rng: &mut Rng) -> Vec<Runner> {
        let lanes = running[0].gaps.len();
        let mut runners: Vec<_> = running.iter().map(|old| Runner::new(old.lane, old.play, lanes)).collect();
        let mut payoffs = vec![Payoff::default(); lanes];
        for sample in samples {
            let (start, boneyard, cast) = self.deal(sample, rng);
            for runner in &mut runners {
                let payoff = self.stakes.payoff(if is_traced {
                    let (outcome, figures) =
                        Trace::play_out(start, runner.play, &boneyard, &mut cast.clone());
                    runner.traces.push(figures);
                    outcome
                } else {
                    let mut position = start;
                    position.play(runner.play);
                    match self.method {
                        Method::Flat => position.play_out(&boneyard, &mut Greedy),
                        Method::Play | Method::Analyse => position.play_out(&boneyard, &mut cast.clone()),
                    }
                });
                runner.samples += 1;
                runner.sum.add(payoff, 1.0);
                runner.squared_points += payoff.points * payoff.points;
                runner.squared_worths += payoff.worth * payoff.worth;
                payoffs[runner.lane] = payoff;
            }
            for runner in &mut runners {
                runner
                    .gaps
                    .iter_mut()
                    .zip(&payoffs)
                    .for_each(|(gap, &rival)| gap.add(payoffs[runner.lane], rival));
            }
        }
        runners
    }

    fn verdict(&self, runner: &Runner, best: &Runner) -> MoveValue {
        let (samples, mut payoff, gap) = (runner.samples as f64, Payoff::default(), runner.gaps[best.lane]);
        payoff.add(runner.sum, 1.0 / samples);
        let error = |sum, squares| standard_error(sum, squares, runner.samples, self.belief.effective_size);
        MoveValue {
            play: runner.play,
            payoff,
            points_error: error(runner.sum.points, runner.squared_points),
            loss: gap.sum.points / samples,
            loss_error: if runner.lane == best.lane {
                0.0
            } else {
                error(gap.sum.points, gap.squares.points)
            },
            is_close: gap.sum.worth / samples <= 2.0 * error(gap.sum.worth, gap.squares.worth),
            samples: runner.samples,
        }
    }
}
