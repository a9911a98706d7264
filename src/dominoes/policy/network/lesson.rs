//! Practice hands of self-play, and their all-actions policy gradient.
//!
//! At each choice in a practice hand, the moves are played out on the true deal. Their odds move
//! towards those that scored best, held back by an entropy bonus. That makes a move's log-odds
//! its advantage over the temperature, and so fit for reading other players too.

use arrayvec::ArrayVec;

use super::inputs::{INPUTS, Inputs, Perspective};
use super::{Accumulator, HIDDEN, HIDDEN_ONE, Weights, favourite_of, visit_scores};
use crate::dominoes::game::{Board, Move, Outcome, Players, Position, Rng, Rules, Side, Tile, TileSet, fast};
use crate::dominoes::policy::style::is_forced;

const HANDS: usize = 128;
/// A move with a smaller chance than this is played out only now and then, and weighted up.
const RARE: f32 = 0.1;
/// One hand in so many starts late in a match, where reaching the target is worth this share of it.
const HANDS_PER_LATE_HAND: usize = 8;
const WORTH_OF_THE_MATCH: f32 = 0.2;

/// Laid out as [`Weights`] are, before rounding.
pub(super) type Parameters = Vec<[f32; HIDDEN]>;

/// Has room for all the inputs that one move sets.
type InputList = ArrayVec<usize, 64>;

impl Inputs for InputList {
    #[inline(always)]
    fn set(&mut self, input: usize) {
        self.push(input);
    }
}

/// Every seat plays the favourite move of these weights.
pub(super) struct SelfPlay<'a>(pub(super) &'a Weights);

impl Players for SelfPlay<'_> {
    #[inline(always)]
    fn choose(&mut self, board: &Board, hand: TileSet, playable: TileSet) -> Move {
        if is_forced(board, playable) {
            return board.higher_placing(playable.heaviest().unwrap_or_default());
        }
        favourite_of(self.0, board, hand)
    }
}

/// One job's practice hands.
pub(super) struct Lesson<'a> {
    weights: &'a Weights,
    parameters: &'a Parameters,
    gradient: Parameters,
    stake: f32,
    temperature: f32,
    /// How the hand ends if every seat plays its favourites from here, where a play-out has shown that.
    foreseen: Option<Outcome>,
    rng: Rng,
}

/// A move, with its log-odds, its weight in the gradient and what it earned.
struct Trial {
    play: Move,
    score: f32,
    chance: f32,
    reward: f32,
}

impl<'a> Lesson<'a> {
    pub(super) fn new(
        weights: &'a Weights,
        parameters: &'a Parameters,
        stake: f32,
        temperature: f32,
        rng: Rng,
    ) -> Self {
        let gradient = vec![[0.0; HIDDEN]; INPUTS + 1];
        Self { weights, parameters, gradient, stake, temperature, foreseen: None, rng }
    }

    pub(super) fn gradient_at(mut self, table: Rules) -> Parameters {
        fast(
            #[inline(always)]
            || {
                for hand in 0..HANDS {
                    self.practise(table, hand % HANDS_PER_LATE_HAND == 0);
                }
            },
        );
        self.gradient
    }

    #[inline(always)]
    fn practise(&mut self, rules: Rules, is_late: bool) {
        let (mut position, boneyard) = Position::opened(rules, &mut self.rng);
        if is_late && !rules.love {
            position.board.set_scores(&std::array::from_fn(|_| rules.target - 1 - self.rng.below(75) as u32));
        }
        let mut trials = Vec::new();
        self.foreseen = None;
        while let Some(playable) = position.advance(&boneyard, |_, _| ()) {
            let play = match is_forced(&position.board, playable) {
                true => position.board.higher_placing(playable.heaviest().unwrap_or_default()),
                false => self.study(&position, &boneyard, is_late, &mut trials),
            };
            position.play(play);
        }
    }

    /// Adds what one choice teaches to the gradient, and makes that choice by the odds.
    #[inline(always)]
    fn study(
        &mut self,
        position: &Position,
        boneyard: &[Tile],
        is_late: bool,
        trials: &mut Vec<Trial>,
    ) -> Move {
        let board = &position.board;
        trials.clear();
        let mut note = |play, score| trials.push(Trial { play, score, chance: 0.0, reward: 0.0 });
        visit_scores(self.weights, board, position.hand(), &mut note);
        let highest = trials.iter().fold(f32::MIN, |highest, trial| trial.score.max(highest));
        trials.iter_mut().for_each(|trial| trial.chance = (trial.score - highest).exp());
        let all: f32 = trials.iter().map(|trial| trial.chance).sum();
        let mut left = self.rng.unit() as f32 * all;
        let reaches = |trial: &&Trial| {
            left -= trial.chance;
            left < 0.0
        };
        let chosen = trials.iter().find(reaches).unwrap_or(&trials[0]).play;

        let favourite = trials.iter().find(|trial| trial.score == highest).map(|trial| trial.play);
        let foreseen = self.foreseen;
        self.foreseen = foreseen.filter(|_| Some(chosen) == favourite);

        trials.retain(|trial| trial.chance > RARE * self.rng.unit() as f32);
        if trials.len() > 1 {
            for trial in trials.iter_mut() {
                let mut after = *position;
                after.play(trial.play);
                let outcome = match foreseen {
                    Some(outcome) if Some(trial.play) == favourite => outcome,
                    _ => after.play_out(boneyard, &mut SelfPlay(self.weights)),
                };
                if trial.play == chosen {
                    self.foreseen = Some(outcome);
                }
                let reward = reward(outcome, board.rules.side_of(board.turn), board, is_late);
                trial.reward = reward / self.stake - self.temperature * trial.score;
                trial.chance = trial.chance.max(RARE);
            }
            let all: f32 = trials.iter().map(|trial| trial.chance).sum();
            let perspective = Perspective::new(board, position.hand());
            let usual = trials.iter().map(|trial| trial.chance * trial.reward).sum::<f32>() / all;
            for trial in trials.iter() {
                self.backpropagate(&perspective, trial.play, trial.chance / all * (trial.reward - usual));
            }
        }
        chosen
    }

    /// Adds `slope` times the gradient of the score of `play`.
    #[inline(always)]
    fn backpropagate(&mut self, perspective: &Perspective, play: Move, slope: f32) {
        let (mut inputs, mut hidden) = (InputList::new(), Accumulator::new(self.weights));
        perspective.shared_inputs(&mut inputs);
        perspective.move_inputs(play, &mut inputs);
        for &input in &inputs {
            hidden.set(input);
        }
        let (mut slopes, of_output) = (self.parameters[INPUTS], &mut self.gradient[INPUTS]);
        for (neuron, &value) in hidden.sum.0.iter().enumerate() {
            of_output[neuron] += slope * f32::from(value.max(0)) / HIDDEN_ONE;
            slopes[neuron] *= if value > 0 { slope } else { 0.0 };
        }
        for input in inputs {
            self.gradient[input].iter_mut().zip(&slopes).for_each(|(sum, slope)| *sum += slope);
        }
    }
}

/// Net points. Late in a match, those beyond the target count for nothing, and reaching it for much.
#[inline(always)]
fn reward(outcome: Outcome, side: Side, board: &Board, is_late: bool) -> f32 {
    let (rules, scores) = (&board.rules, board.scores());
    if !is_late || rules.love {
        return outcome.net_points(side, rules) as f32;
    }
    let worth = |side: Side| match rules.target - scores[side] {
        need if outcome.gain(side) >= need => need as f32 + WORTH_OF_THE_MATCH * rules.target as f32,
        _ => outcome.gain(side) as f32,
    };
    let others: f32 = (0..rules.sides()).filter(|&other| other != side).map(worth).sum();
    worth(side) - others / (rules.sides() - 1) as f32
}
