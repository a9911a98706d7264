//! From the two accumulators to the score.

use bytemuck::{Pod, Zeroable};

use super::features::OUTPUT_BUCKETS;
use super::head::{FIRST_NEURONS, Head, TacticRow};
use super::tactics::{TACTICS, for_each_tactic};
use crate::chess::Position;
use crate::sys::simd::{ACTIVATION_LIMIT, Block, Bytes, Simd};

/// Each output bucket has a row of weights for the mover's neurons, then one for the other side's.
pub(crate) const OUTPUT_ROWS: usize = 2 * OUTPUT_BUCKETS;
/// The integer that stands for a direct weight of 1, which is also the largest.
pub(crate) const OUTPUT_SCALE: i16 = 128;
/// The score of a position whose expected result has a logit of 1.
pub(crate) const UNITS_PER_LOGIT: i32 = 400;
/// The direct sum that stands for a logit of 1.
const DIRECT_ONE: i64 = (ACTIVATION_LIMIT as i64).pow(2) * OUTPUT_SCALE as i64;

#[derive(Clone)]
pub(crate) struct Output {
    /// In score units.
    pub(crate) biases: [i32; OUTPUT_BUCKETS],
    /// The weights of the neurons' squares, in [`OUTPUT_ROWS`] rows.
    pub(crate) direct: Vec<Block>,
    pub(crate) head: Option<Head>,
}

/// What the neurons of one side, or of both, add up to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Sums {
    pub(crate) first_layer: [i32; FIRST_NEURONS],
    direct: i32,
}

impl Sums {
    #[inline(always)]
    pub(crate) fn plus(mut self, other: &Self) -> Self {
        for neuron in 0..FIRST_NEURONS {
            self.first_layer[neuron] += other.first_layer[neuron];
        }
        Self { direct: self.direct.wrapping_add(other.direct), ..self }
    }

    #[inline(always)]
    pub(crate) fn direct_logit(&self) -> f32 {
        self.direct as f32 * (1.0 / DIRECT_ONE as f32)
    }
}

impl Output {
    /// Room for the pairwise products of both sides.
    pub(crate) fn product_buffer(&self) -> Vec<Bytes> {
        bytemuck::zeroed_vec(2 * Head::products_per_side(self.direct.len() / OUTPUT_ROWS))
    }

    /// What the tactics of `position` add to the head's first layer.
    #[inline(always)]
    pub(super) fn weigh_tactics(&self, cpu: impl Simd, position: &Position, bucket: usize) -> TacticRow {
        let mut sum = TacticRow::zeroed();
        if let Some(rows) =
            self.head.as_ref().and_then(|head| head.tactics.as_chunks::<TACTICS>().0.get(bucket))
        {
            for_each_tactic(
                cpu,
                position,
                #[inline(always)]
                |input| cpu.add_words(&mut sum.0, &rows[input].0),
            );
        }
        sum
    }

    /// The score for the side to move, whose neurons come first.
    #[inline(always)]
    pub(super) fn score(
        &self,
        cpu: impl Simd,
        neurons: [&[Block]; 2],
        bucket: usize,
        tactics: &TacticRow,
        products: &mut [Bytes],
    ) -> i32 {
        let mut sums = self.sums(cpu, neurons, 2 * bucket, products);
        let direct = (i64::from(sums.direct) * i64::from(UNITS_PER_LOGIT) / DIRECT_ONE) as i32;
        let Some(head) = &self.head else { return direct + self.biases[bucket] };
        tactics.add_to(&mut sums.first_layer);
        let correction = head.layers[bucket].forward(cpu, &sums.first_layer, sums.direct_logit()).logit;
        direct + self.biases[bucket] + (correction * UNITS_PER_LOGIT as f32) as i32
    }

    /// Weighs the neurons of each of `sides` by its own output row, from `first_row` on.
    #[inline(always)]
    pub(crate) fn sums<const SIDES: usize>(
        &self,
        cpu: impl Simd,
        sides: [&[Block]; SIDES],
        first_row: usize,
        products: &mut [Bytes],
    ) -> Sums {
        let (mut sums, blocks) = (Sums::zeroed(), sides[0].len());
        let per_side = Head::products_per_side(blocks);
        for (side, neurons) in sides.into_iter().enumerate() {
            let weights = &self.direct[(first_row + side) * blocks..][..blocks];
            sums.direct = sums.direct.wrapping_add(match self.head {
                Some(_) => cpu.squared_dot_and_products(neurons, weights, &mut products[side * per_side..]),
                None => cpu.squared_dot(neurons, weights),
            });
        }
        if let Some(head) = &self.head {
            let quads = Head::quads_per_row(blocks);
            let weights = &head.first_weights[first_row * quads..][..SIDES * quads];
            sums.first_layer = cpu.sparse_product(&products[..SIDES * per_side], weights);
        }
        sums
    }
}
