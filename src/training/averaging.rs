//! Weight averaging ("model soup"). Runs that go on from one network stay near it and err in
//! different ways, so the mean of their weights is often stronger than any of them.

use crate::nnue::Network;
use crate::sys::simd::Block;

/// The mean of `networks`, which are at least one and all of one shape.
pub(crate) fn average(networks: &[Network]) -> Network {
    // Ties to even, or a mean of two would push every other weight away from zero.
    let mean = |value: &dyn Fn(&Network) -> f64| {
        (networks.iter().map(value).sum::<f64>() / networks.len() as f64).round_ties_even()
    };
    let biases = std::array::from_fn(|bucket| mean(&|network| network.output_biases()[bucket].into()) as i32);
    Network::from_blocks(*networks[0].shape(), biases, |row, column| {
        Block(std::array::from_fn(|lane| mean(&|network| network.row(row)[column].0[lane].into()) as i16))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nnue::{KingBuckets, OUTPUT_BUCKETS, Shape};

    #[test]
    fn each_weight_is_the_rounded_mean_of_its_own_place() {
        let shape = Shape { width: 128, king_buckets: KingBuckets::with_count(1).unwrap() };
        let network = |offset: i16| {
            Network::from_blocks(shape, [offset.into(); OUTPUT_BUCKETS], |row, column| {
                Block(std::array::from_fn(|lane| (row + 2 * column + 3 * lane) as i16 + offset))
            })
        };
        assert_eq!(average(&[-9, 4, 30_000].map(network)).checksum(), network(9998).checksum());
        assert_eq!(average(&[0, 1].map(network)).row(0)[0].0[..4], [0, 4, 6, 10]);
    }
}
