//! A trainer's weights: where they start, and the network that they round to.

use bytemuck::Zeroable;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::adam::{Lanes, Weights};
use super::layers::LayerWeights;
use super::pairing::pairs;
use super::slice::{FIRST_LIMIT, INPUT_LIMIT, LANES, PRODUCTS, QUADS, Slice};
use super::tactics::TacticWeights;
use super::{HeadWeights, Trainer};
use crate::nnue::{
    FIRST_SCALE, Head, Network, OUTPUT_BUCKETS, OUTPUT_ROWS, OUTPUT_SCALE, Output, ROWS_PER_BUCKET, Shape,
    UNITS_PER_LOGIT,
};
use crate::sys::simd::{ACTIVATION_LIMIT, Block, QuadWeights};

impl Trainer {
    pub(crate) fn new(shape: Shape, has_head: bool, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut slices: Vec<_> =
            (0..shape.blocks()).map(|_| Slice::random(shape.king_buckets.count(), &mut random)).collect();
        let head = has_head.then(|| {
            slices.iter_mut().for_each(|slice| slice.add_head(&mut random));
            let layers = vec![LayerWeights::random(&mut random); OUTPUT_BUCKETS];
            HeadWeights { layers, tactics: TacticWeights::new(&[]) }
        });
        Self { shape, slices, output_biases: Weights::ZERO, head, steps_done: 0 }
    }

    /// A trainer that starts with the scores of `network`. It is at least as wide, and has a head if that has.
    /// Under a head, input weights that could not be packed are rounded until they can.
    pub(crate) fn continuing(network: &Network, width: u32, has_head: bool, seed: u64) -> Self {
        let Output { biases, direct, head } = network.output();
        let mut trainer = Self::new(Shape { width, ..*network.shape() }, has_head || head.is_some(), seed);
        let pairs = if has_head && head.is_none() {
            pairs(network, width as usize, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
        } else {
            let in_place =
                |pair: usize| [0, PRODUCTS].map(|half| pair / PRODUCTS * LANES + half + pair % PRODUCTS);
            (0..network.shape().blocks() * PRODUCTS).map(in_place).collect()
        };
        let (old, new) = trainer.slices.split_at_mut(pairs.len() / PRODUCTS);
        for (column, (slice, pairs)) in old.iter_mut().zip(pairs.chunks(PRODUCTS)).enumerate() {
            let lanes = |row: &[Block], scale: i16| -> Lanes {
                let row: &[i16] = bytemuck::cast_slice(row);
                std::array::from_fn(|lane| {
                    f32::from(row[pairs[lane % PRODUCTS][lane / PRODUCTS]]) / f32::from(scale)
                })
            };
            let input = |bucket, row| lanes(network.row(bucket * ROWS_PER_BUCKET + row), ACTIVATION_LIMIT);
            slice.inputs.adopt(INPUT_LIMIT, input);
            for (weights, row) in slice.direct.iter_mut().zip(direct.chunks(network.shape().blocks())) {
                weights.values = lanes(row, OUTPUT_SCALE);
                // A neuron's twin must not count again.
                for (twin, _) in
                    weights.values[PRODUCTS..].iter_mut().zip(pairs).filter(|(_, pair)| pair[0] == pair[1])
                {
                    *twin = 0.0;
                }
            }
            if let (Some(first), Some(head)) = (&mut slice.first, head) {
                first.adopt(FIRST_LIMIT, |bucket, neuron| first_lanes(head, column, bucket, neuron));
            }
        }
        new.iter_mut().for_each(Slice::silence);
        if let Some(head) = head {
            let layers = head.layers.iter().map(LayerWeights::new).collect();
            trainer.head = Some(HeadWeights { layers, tactics: TacticWeights::new(&head.tactics) });
        }
        for (value, &bias) in trainer.output_biases.values.iter_mut().zip(biases) {
            *value = bias as f32 / UNITS_PER_LOGIT as f32;
        }
        trainer
    }

    pub(crate) fn network(&self) -> Network {
        let mut output = self.output();
        // Tactics that have learnt nothing would only slow the search.
        if let Some(head) = &mut output.head
            && head.tactics.iter().all(|row| row.0 == [0; _])
        {
            head.tactics.clear();
        }
        Network::new(self.shape, output, |row, column| {
            self.slices[column].rounded_input(row / ROWS_PER_BUCKET, row % ROWS_PER_BUCKET)
        })
    }

    pub(super) fn output(&self) -> Output {
        let bias =
            |bucket: usize| (self.output_biases.values[bucket] * UNITS_PER_LOGIT as f32).round() as i32;
        let direct_row = |row| self.slices.iter().map(move |slice| slice.rounded_direct(row));
        Output {
            biases: std::array::from_fn(bias),
            direct: (0..OUTPUT_ROWS).flat_map(direct_row).collect(),
            head: self.head.as_ref().map(|HeadWeights { layers, tactics }| Head {
                tactics: tactics.rounded(),
                first_weights: self.first_weights(),
                layers: Box::new(std::array::from_fn(|bucket| layers[bucket].values())),
            }),
        }
    }

    fn first_weights(&self) -> Vec<QuadWeights> {
        let quads = Head::quads_per_row(self.slices.len());
        let mut weights = vec![QuadWeights::zeroed(); OUTPUT_ROWS * quads];
        for (column, first) in self.slices.iter().flat_map(|slice| &slice.first).enumerate() {
            let rows = (0..OUTPUT_BUCKETS).flat_map(|bucket| Slice::rounded_first(first, bucket));
            for (row, part) in weights.chunks_mut(quads).zip(rows) {
                row[column * QUADS..][..QUADS].copy_from_slice(&part);
            }
        }
        weights
    }
}

/// One slice's row of the head's first layer.
fn first_lanes(head: &Head, column: usize, bucket: usize, neuron: usize) -> Lanes {
    let quads = head.first_weights.len() / OUTPUT_ROWS;
    std::array::from_fn(|lane| {
        let (side, product) = (lane / PRODUCTS, lane % PRODUCTS);
        let quad = &head.first_weights[(2 * bucket + side) * quads + column * QUADS + product / 4];
        f32::from(quad.0[neuron][product % 4]) / FIRST_SCALE
    })
}
