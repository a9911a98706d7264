//! Neuron sorting. The sparse layer skips each four of products that are all zero, so neurons that
//! fire together should stand together. No score changes.

use bytemuck::{Pod, Zeroable};

use crate::chess::{Color, Position};
use crate::nnue::{Head, Network, OUTPUT_ROWS, Output};
use crate::sys::simd::{Block, Bytes, plain_pairwise_products};

/// Neurons that are this far apart in a block are multiplied, and so move as a pair.
const PAIRS_PER_BLOCK: usize = Block::LANES / 2;
const QUAD: usize = 4;
/// The most positions whose firing is looked at.
pub(crate) const POSITIONS: usize = 8192;

/// A bit for each side of each position.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Firing([u64; 2 * POSITIONS / 64]);

impl Firing {
    fn of_any<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        all.into_iter().fold(Self::zeroed(), |any, one| Self(std::array::from_fn(|at| any.0[at] | one.0[at])))
    }

    fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn count_with(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(one, other)| (one | other).count_ones()).sum()
    }
}

pub(crate) struct Sorted {
    pub(crate) network: Network,
    /// The share of fours that the sparse layer has to weigh, before and after.
    pub(crate) density: [f64; 2],
}

/// Sorts by the first [`POSITIONS`] of `positions`. `None` for a single-layer network.
pub(crate) fn sort(network: &Network, positions: &[Position]) -> Option<Sorted> {
    let (head, positions) = (network.output().head.as_ref()?, &positions[..positions.len().min(POSITIONS)]);
    let firing = firing(network, positions);
    let (unsorted, order) = ((0..firing.len()).collect::<Vec<_>>(), best_order(&firing));
    let density = [&unsorted, &order].map(|order| {
        let fours = order.chunks(QUAD).map(|four| Firing::of_any(four.iter().map(|&pair| &firing[pair])));
        let active: u32 = fours.map(|four| four.count()).sum();
        f64::from(active) / (order.len() / QUAD * 2 * positions.len()) as f64
    });
    Some(Sorted { network: reordered(network, head, &order), density })
}

/// Where each pair's product is not zero.
fn firing(network: &Network, positions: &[Position]) -> Vec<Firing> {
    let mut firing = vec![Firing::zeroed(); network.shape().blocks() * PAIRS_PER_BLOCK];
    let mut products = network.output().product_buffer();
    let sides = positions.iter().flat_map(|position| Color::BOTH.map(|color| (position, color)));
    for (bit, (position, color)) in sides.enumerate() {
        plain_pairwise_products(&network.neurons(position, color), &mut products);
        for (pair, &product) in firing.iter_mut().zip(bytemuck::cast_slice::<Bytes, u8>(&products)) {
            pair.0[bit / 64] |= u64::from(product != 0) << (bit % 64);
        }
    }
    firing
}

/// The pair for each place: from the busiest to the idlest, and then swapped until no swap helps.
fn best_order(firing: &[Firing]) -> Vec<usize> {
    let mut order: Vec<_> = (0..firing.len()).collect();
    order.sort_by_cached_key(|&pair| std::cmp::Reverse(firing[pair].count()));
    let four_of = |place: usize| place / QUAD * QUAD..(place / QUAD + 1) * QUAD;
    // Where the rest of a place's four fires, and how often all of it does.
    let survey = |order: &[usize], place: usize| {
        let rest = four_of(place).filter(|&other| other != place);
        let rest = Firing::of_any(rest.map(|other| &firing[order[other]]));
        (rest, rest.count_with(&firing[order[place]]))
    };
    let mut places: Vec<_> = (0..order.len()).map(|place| survey(&order, place)).collect();
    let mut has_swapped = true;
    while std::mem::take(&mut has_swapped) {
        for one in 0..order.len() {
            for other in four_of(one).end..order.len() {
                let cost = |place: usize, from: usize| places[place].0.count_with(&firing[order[from]]);
                if cost(one, other) + cost(other, one) < places[one].1 + places[other].1 {
                    order.swap(one, other);
                    four_of(one).chain(four_of(other)).for_each(|at| places[at] = survey(&order, at));
                    has_swapped = true;
                }
            }
        }
    }
    order
}

fn reordered(network: &Network, head: &Head, order: &[usize]) -> Network {
    let (Output { biases, direct, .. }, blocks) = (network.output(), network.shape().blocks());
    let block = |row: &[Block], column: usize| {
        Block(std::array::from_fn(|lane| {
            let pair = order[column * PAIRS_PER_BLOCK + lane % PAIRS_PER_BLOCK];
            row[pair / PAIRS_PER_BLOCK].0[lane / PAIRS_PER_BLOCK * PAIRS_PER_BLOCK + pair % PAIRS_PER_BLOCK]
        }))
    };
    let direct = direct.chunks(blocks).flat_map(|row| (0..blocks).map(move |column| block(row, column)));
    let (mut sorted_head, quads) = (head.clone(), head.first_weights.len() / OUTPUT_ROWS);
    for (sorted, row) in sorted_head.first_weights.chunks_mut(quads).zip(head.first_weights.chunks(quads)) {
        for (place, &pair) in order.iter().enumerate() {
            for (sorted, weights) in sorted[place / QUAD].0.iter_mut().zip(&row[pair / QUAD].0) {
                sorted[place % QUAD] = weights[pair % QUAD];
            }
        }
    }
    let output = Output { biases: *biases, direct: direct.collect(), head: Some(sorted_head) };
    Network::new(*network.shape(), output, |row, column| block(network.row(row), column))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::nnue::Evaluator;
    use crate::nnue::testing::random_network;
    use crate::sys::cpu::Portable;

    #[test]
    fn a_sorted_network_gives_the_same_scores_from_fewer_active_fours() {
        let mut positions = vec![Position::start()];
        for ply in 0..60 {
            let moves = positions[ply].legal_moves();
            positions.push(positions[ply].play(moves[7 * ply % moves.len()]));
        }
        // Three blocks leave half of the last products unused.
        for width in [128, 192] {
            let network = random_network(width, 1);
            let Sorted { network: sorted, density: [before, after] } = sort(&network, &positions).unwrap();
            assert!(after < 0.8 * before, "{before} {after}");
            assert_eq!(sort(&sorted, &positions).unwrap().density[0], after);
            let [scores, sorted_scores] = [network, sorted].map(|network| {
                let mut evaluator = Evaluator::new(Arc::new(network), 0);
                positions
                    .iter()
                    .map(|position| evaluator.evaluate_afresh(Portable, position))
                    .collect::<Vec<_>>()
            });
            assert_eq!(scores, sorted_scores);
        }
    }
}
