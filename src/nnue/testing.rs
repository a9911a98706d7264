//! Networks for tests.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Head, KingBuckets, Network, OUTPUT_BUCKETS, OUTPUT_ROWS, Output, Shape, TACTICS, TacticRow};
use crate::sys::simd::{Block, PACKED_STEP, QuadWeights};

/// A network with a head and four king buckets, in which every weight matters.
pub(crate) fn random_network(width: u32, seed: u64) -> Network {
    let shape = Shape { width, king_buckets: KingBuckets::with_count(4).unwrap() };
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let quads = OUTPUT_ROWS * Head::quads_per_row(shape.blocks());
    let mut head = Head {
        first_weights: (0..quads).map(|_| QuadWeights(random.random())).collect(),
        layers: bytemuck::zeroed_box(),
        tactics: (0..OUTPUT_BUCKETS * TACTICS)
            .map(|_| TacticRow(random.random::<[i8; _]>().map(i16::from)))
            .collect(),
    };
    bytemuck::cast_slice_mut(&mut head.layers[..]).fill_with(|| random.random_range(-0.5..0.5f32));
    let biases = std::array::from_fn(|_| random.random_range(-99..99));
    let mut block = || Block(std::array::from_fn(|_| random.random_range(-40..=40)));
    let direct = (0..OUTPUT_ROWS * shape.blocks()).map(|_| block()).collect();
    Network::new(shape, Output { biases, direct, head: Some(head) }, |_, _| block())
}

/// `network` with its small input weights made as much larger as lets them be packed.
pub(crate) fn packed(network: &Network) -> Network {
    let block = |row, column: usize| Block(network.row(row)[column].0.map(|weight| weight * PACKED_STEP));
    let packed = Network::new(*network.shape(), network.output().clone(), block);
    assert!(packed.is_packed() && !network.is_packed());
    packed
}
