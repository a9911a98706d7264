//! Learns the skilled style's weights by policy gradient.
//!
//! At each choice in a practice hand, every move is played out on the true deal. The weights move
//! towards those that scored best, held back by an entropy bonus that keeps scores meaningful as
//! odds.

use std::fmt::Write;

use rayon::prelude::*;

use super::skill::{FEATURES, Judge, PHASES, Weights};
use super::{Style, best, is_forced};
use crate::dominoes::board::{Board, Move};
use crate::dominoes::fast;
use crate::dominoes::position::{Boneyard, Players, Position};
use crate::dominoes::rng::Rng;
use crate::dominoes::rules::{Preset, Rules, Side};
use crate::dominoes::tile::TileSet;

/// The families of rules that have weights of their own.
pub(crate) const FAMILIES: u64 = 4;
const JOBS_PER_STEP: u64 = 16;
const HANDS_PER_JOB: usize = 128;
const LEARNING_RATE: f32 = 0.15;
/// The loss in points that makes a move e times less likely.
const TEMPERATURE: f32 = 0.4;
const ZERO: Weights = [[0.0; FEATURES]; PHASES];

/// Trains every family of rules, and returns the source text of `weights.rs`.
pub(crate) fn train(steps: u32, seed: u64, on_step: impl Fn()) -> String {
    let house = |players| Rules::default().with_players(players).expect("house rules seat 2 to 4");
    let mut source = "//! The skilled style's weights, as `ivoire domino train` prints them.\n\n\
                      use super::skill::Weights;\n"
        .to_owned();
    for (name, tables) in [
        ("HOUSE_FOR_TWO", vec![house(2)]),
        ("HOUSE_FOR_MORE", vec![house(3), house(4)]),
        ("BLOCK", vec![Preset::Block.rules()]),
        ("PARTNERS", vec![Preset::Partners.rules()]),
    ] {
        let _ = writeln!(
            source,
            "\n#[rustfmt::skip]\n#[allow(clippy::approx_constant)]\npub(super) static {name}: Weights = ["
        );
        for phase in fit(&tables, steps, seed, &on_step) {
            let _ = writeln!(source, "    [{}],", phase.map(|weight| format!("{weight:5.2}")).join(","));
        }
        source.push_str("];\n");
    }
    source
}

/// Gradient ascent, with each weight's step scaled to its recent gradients (RMSProp).
fn fit(tables: &[Rules], steps: u32, seed: u64, on_step: impl Fn()) -> Weights {
    let (mut weights, mut mean_squares) = (ZERO, [0.0_f32; FEATURES * PHASES]);
    for step in 0..steps {
        let job = |job: u64| {
            let mut rng = Rng::new(seed, u64::from(step) * JOBS_PER_STEP + job);
            let rules = tables[job as usize % tables.len()];
            fast(
                #[inline(always)]
                || practise(rules, &weights, &mut rng),
            )
        };
        let gradients: Vec<Weights> = (0..JOBS_PER_STEP).into_par_iter().map(job).collect();
        let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32).powi(2);
        let memory = (1.0 / (step + 1) as f32).max(0.05);
        for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
            let slope: f32 = gradients.iter().map(|gradient| gradient.as_flattened()[index]).sum();
            mean_squares[index] += memory * (slope * slope - mean_squares[index]);
            *weight += rate * slope / (mean_squares[index].sqrt() + 0.1);
        }
        on_step();
    }
    weights
}

/// The pupil's side plays by `weights`, and the others in `style`: by `weights` too if skilled.
struct Lesson<'a> {
    weights: &'a Weights,
    pupil: Side,
    style: Style,
}

impl Players for Lesson<'_> {
    #[inline(always)]
    fn choose(&mut self, board: &Board, hand: TileSet, playable: TileSet) -> Move {
        if self.style != Style::Skilled && board.rules.side_of(board.turn) != self.pupil {
            return self.style.favourite(board, hand, playable);
        }
        let judge = Judge::new(board, hand);
        best(
            board,
            playable,
            #[inline(always)]
            |play| judge.score_with(self.weights, play),
        )
    }
}

/// Plays practice hands, and returns the gradient of the pupil's points.
#[inline(always)]
fn practise(rules: Rules, weights: &Weights, rng: &mut Rng) -> Weights {
    const SPARRING: [Style; 4] = [Style::Skilled, Style::Skilled, Style::Greedy, Style::Heuristic];
    let mut gradient = ZERO;
    for hand in 0..HANDS_PER_JOB {
        let (mut position, boneyard) = Position::opened(rules, rng);
        let (pupil, style) = (rng.below(rules.sides()), SPARRING[hand % SPARRING.len()]);
        let mut lesson = Lesson { weights, pupil, style };
        while let Some(playable) = position.advance(&boneyard, |_, _| ()) {
            let board = position.board;
            if rules.side_of(board.turn) == pupil && !is_forced(&board, playable) {
                study(&position, &boneyard, &mut lesson, &mut gradient);
            }
            position.play(lesson.choose(&board, position.hand(), playable));
        }
    }
    gradient
}

/// Adds what one choice teaches to `gradient`.
#[inline(always)]
fn study(position: &Position, boneyard: &Boneyard, lesson: &mut Lesson, gradient: &mut Weights) {
    let judge = Judge::new(&position.board, position.hand());
    let mut trials = Vec::new();
    for &play in &position.board.moves(position.hand()) {
        let mut after = *position;
        after.play(play);
        let points = after.play_out(boneyard, lesson).net_points(lesson.pupil, &position.board.rules);
        let score = judge.score_with(lesson.weights, play);
        trials.push((play, score.exp(), points as f32 - TEMPERATURE * score));
    }
    let all_odds: f32 = trials.iter().map(|(_, odds, _)| odds).sum();
    let usual: f32 = trials.iter().map(|(_, odds, reward)| odds / all_odds * reward).sum();
    for (play, odds, reward) in trials {
        for (slope, feature) in gradient[judge.phase].iter_mut().zip(judge.features(play)) {
            *slope += odds / all_odds * (reward - usual) * feature;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_steps_from_nothing_beat_greedy() {
        let rules = Rules::default();
        let weights = fit(&[rules], 10, 1, || ());
        let (mut rng, mut points) = (Rng::new(2, 0), 0.0);
        for pupil in [0, 1].repeat(5000) {
            let (position, boneyard) = Position::opened(rules, &mut rng);
            let mut lesson = Lesson { weights: &weights, pupil, style: Style::Greedy };
            points += position.play_out(&boneyard, &mut lesson).net_points(pupil, &rules) / 10_000.0;
        }
        assert!(points > 2.0, "{points}");
    }
}
