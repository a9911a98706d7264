//! Trains the network on the gradients of self-play, family by family.

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::family::Family;
use super::inputs::INPUTS;
use super::lesson::{Lesson, Parameters};
use super::{HIDDEN, HIDDEN_ONE, Network, OUTPUT_ONE, Row, Weights};
use crate::dominoes::game::{Rng, Rules};
use crate::dominoes::policy::style::usual_stake;

const JOBS_PER_BATCH: u64 = 4;
const LEARNING_RATE: f32 = 0.01;
/// The output weights see every choice, and at the full rate would shake all the scores.
const OUTPUT_LEARNING_RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.02;
/// The loss that makes a move e times less likely, as a share of what a hand is usually worth.
pub(crate) const TEMPERATURE: f32 = 0.04;
/// Training starts this hot, so that it tries more moves before it settles on its conventions.
const FIRST_TEMPERATURE: f32 = 0.1;
/// The share of the learning rates at which a trained network goes on. More would shake out what it knows.
const REFINING_PACE: f32 = 0.4;
/// Input weights are rounded to multiples of this. They lose nothing by it, and compress well for the phone.
const INPUT_GRAIN: i16 = 8;

/// What a run of training is to do.
pub(crate) struct Course {
    /// Without a network to go on from, the weights start at random.
    pub(crate) from: Option<Network>,
    /// Only these are trained, unless there are none.
    pub(crate) families: Vec<Family>,
    pub(crate) steps: u32,
    pub(crate) seed: u64,
}

impl Course {
    /// The batches that [`Self::train`] will report.
    pub(crate) fn batches(&self) -> u64 {
        Family::ALL.into_iter().map(|family| self.batches_of(family)).sum()
    }

    fn batches_of(&self, family: Family) -> u64 {
        let is_trained = self.families.is_empty() || self.families.contains(&family);
        if is_trained { u64::from(self.steps) * u64::from(family.batches_per_step()) } else { 0 }
    }

    /// The result is the same on any number of threads.
    pub(crate) fn train(&self, on_batch: impl Fn()) -> Network {
        let weights = |family: Family| {
            let tables = family.tables();
            let from = self.from.as_ref().map(|network| network.weights(&tables[0]));
            fit(from, &tables, self.batches_of(family), self.seed, &on_batch)
        };
        Network(Family::ALL.into_iter().flat_map(weights).collect())
    }
}

/// Gradient ascent by AdamW, at a rate that falls to nothing.
fn fit(from: Option<&Weights>, tables: &[Rules], batches: u64, seed: u64, on_batch: impl Fn()) -> Vec<Row> {
    let (mut parameters, pace, first_temperature) = match from {
        Some(weights) if batches == 0 => return weights.to_vec(),
        Some(weights) => (unrounded(weights), REFINING_PACE, TEMPERATURE),
        None => (initial_parameters(&mut Rng::new(seed, u64::MAX)), 1.0, FIRST_TEMPERATURE),
    };
    let mut moments = vec![(0.0_f32, 0.0_f32); (INPUTS + 1) * HIDDEN];
    let stakes: Vec<_> = tables.iter().map(usual_stake).collect();
    for batch in 0..batches {
        let (rows, share_left) = (rounded(&parameters), 1.0 - batch as f32 / batches as f32);
        let job = |job: u64| {
            let number = batch * JOBS_PER_BATCH + job;
            let table = number as usize % tables.len();
            let temperature = TEMPERATURE + share_left * (first_temperature - TEMPERATURE);
            Lesson::new(
                &rows.as_chunks().0[0],
                &parameters,
                stakes[table],
                temperature,
                Rng::new(seed, number),
            )
            .gradient_at(tables[table])
        };
        let gradients: Vec<Parameters> = (0..JOBS_PER_BATCH).into_par_iter().map(job).collect();
        let gradients: [&[f32]; JOBS_PER_BATCH as usize] =
            std::array::from_fn(|job| gradients[job].as_flattened());
        let memory = (1.0 / (batch + 1) as f32).max(0.005);
        for (index, (weight, (mean, square))) in
            parameters.as_flattened_mut().iter_mut().zip(&mut moments).enumerate()
        {
            let slope: f32 = gradients.iter().map(|gradient| gradient[index]).sum();
            // The tiny terms keep unused inputs clear of subnormal numbers, which are slow.
            *mean += 0.2 * (slope + 1e-15 - *mean);
            *square += memory * (slope * slope + 1e-15 - *square);
            let rate = pace
                * share_left
                * if index < INPUTS * HIDDEN { LEARNING_RATE } else { OUTPUT_LEARNING_RATE };
            *weight += rate * (*mean / (square.sqrt() + 0.02) - WEIGHT_DECAY * *weight);
        }
        on_batch();
    }
    rounded(&parameters)
}

fn initial_parameters(rng: &mut Rng) -> Parameters {
    let mut rows: Parameters =
        (0..INPUTS).map(|_| std::array::from_fn(|_| 0.1 * rng.unit() as f32 - 0.045)).collect();
    rows.push(std::array::from_fn(|neuron| if neuron % 2 == 0 { 0.3 } else { -0.3 }));
    rows
}

fn unrounded(weights: &Weights) -> Parameters {
    let row = |(index, row): (usize, &Row)| {
        row.0.map(|weight| f32::from(weight) / if index < INPUTS { HIDDEN_ONE } else { OUTPUT_ONE })
    };
    weights.iter().enumerate().map(row).collect()
}

fn rounded(parameters: &Parameters) -> Vec<Row> {
    let mut rows = vec![Row::zeroed(); INPUTS + 1];
    for (index, (row, exact)) in rows.iter_mut().zip(parameters).enumerate() {
        let (one, grain) = if index < INPUTS { (HIDDEN_ONE, INPUT_GRAIN) } else { (OUTPUT_ONE, 1) };
        let grains = one / f32::from(grain);
        row.0 =
            exact.map(|weight| ((weight * grains + 0.5_f32.copysign(weight)) as i16).saturating_mul(grain));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::game::{Board, Move, Players, Position, Side, TileSet};
    use crate::dominoes::policy::network::BUILT_IN;
    use crate::dominoes::policy::network::lesson::SelfPlay;
    use crate::dominoes::policy::style::Greedy;

    struct AgainstGreedy<'a>(SelfPlay<'a>, Side);

    impl Players for AgainstGreedy<'_> {
        fn choose(&mut self, board: &Board, hand: TileSet, playable: TileSet) -> Move {
            if board.turn == self.1 {
                self.0.choose(board, hand, playable)
            } else {
                Greedy.choose(board, hand, playable)
            }
        }
    }

    #[test]
    fn a_few_batches_from_nothing_beat_greedy() {
        let (rules, mut rng, mut points) = (Rules::default(), Rng::new(2, 0), 0.0);
        let rows = fit(None, &[rules], 20, 1, || ());
        for _ in 0..2000 {
            let (position, boneyard) = Position::opened(rules, &mut rng);
            for side in 0..2 {
                let mut players = AgainstGreedy(SelfPlay(&rows.as_chunks().0[0]), side);
                points += position.play_out(&boneyard, &mut players).net_points(side, &rules) / 4000.0;
            }
        }
        assert!(points > 2.0, "{points}");
    }

    #[test]
    fn going_on_from_a_network_changes_only_the_families_asked_for_and_those_a_little() {
        let from = Some(Network(BUILT_IN.0.clone()));
        let trained = Course { from, families: vec![Family::Line], steps: 8, seed: 1 }.train(|| ());
        for table in Family::ALL.map(|family| family.tables()[0]) {
            let [old, new] = [&*BUILT_IN, &trained].map(|network| unrounded(network.weights(&table)));
            let changes =
                old.as_flattened().iter().zip(new.as_flattened()).map(|(old, new)| (old - new).abs());
            let widest = changes.fold(0.0, f32::max);
            assert!(widest < 0.1 && (widest > 0.0) == (Family::of(&table) == Family::Line), "{widest}");
        }
    }

    #[test]
    fn each_family_trains_at_tables_of_its_own() {
        for family in Family::ALL {
            assert!(family.tables().iter().all(|rules| Family::of(rules) == family), "{family:?}");
        }
    }
}
