//! The head: pairwise products of the neurons, a sparse 8-bit layer, and a small layer of floats.
//!
//! Floats are only multiplied and added, in the order written, so every processor gives the same bits.

use bytemuck::{Pod, Zeroable};

use super::features::OUTPUT_BUCKETS;
use crate::sys::simd::{Bytes, PRODUCT_LIMIT, QuadWeights, SPARSE_OUTPUTS, Simd};

pub(crate) const FIRST_NEURONS: usize = SPARSE_OUTPUTS;
pub(crate) const SECOND_NEURONS: usize = 32;
/// Each neuron of the first layer is passed on twice: clipped, and squared.
const ACTIVATIONS: usize = 2 * FIRST_NEURONS;
/// The integer that stands for a first-layer weight of 1.
pub(crate) const FIRST_SCALE: f32 = 64.0;
/// The same for a tactical input's weight. It divides the scale of the first layer's sums.
pub(crate) const TACTIC_SCALE: i32 = 1016;

#[derive(Clone)]
pub(crate) struct Head {
    /// For each output row, the weights of its side's products.
    pub(crate) first_weights: Vec<QuadWeights>,
    pub(crate) layers: Box<[Layers; OUTPUT_BUCKETS]>,
    /// For each output bucket, a row for each tactical input. A network may have none.
    pub(crate) tactics: Vec<TacticRow>,
}

impl Head {
    /// How many [`Bytes`] hold the products of this many blocks. Two blocks fill one.
    #[inline(always)]
    pub(crate) fn products_per_side(blocks: usize) -> usize {
        blocks.div_ceil(2)
    }

    #[inline(always)]
    pub(crate) fn quads_per_row(blocks: usize) -> usize {
        Self::products_per_side(blocks) * Bytes::QUADS
    }
}

/// One tactical input's weights, or a sum of such rows in 16 bits that wrap.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct TacticRow(pub(crate) [i16; FIRST_NEURONS]);

impl TacticRow {
    #[inline(always)]
    pub(crate) fn add_to(&self, first_layer: &mut [i32; FIRST_NEURONS]) {
        const STEP: i32 = FIRST_SCALE as i32 * PRODUCT_LIMIT as i32 / TACTIC_SCALE;
        for (neuron, sum) in first_layer.iter_mut().enumerate() {
            *sum += STEP * i32::from(self.0[neuron]);
        }
    }
}

/// One output bucket's floats.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Layers {
    pub(crate) first_biases: [f32; FIRST_NEURONS],
    /// The weights of the direct sum. Knowing it, the head can scale it, as a drawn ending asks.
    pub(crate) first_of_direct: [f32; FIRST_NEURONS],
    pub(crate) second_biases: [f32; SECOND_NEURONS],
    pub(crate) second_of_first: [[f32; SECOND_NEURONS]; ACTIVATIONS],
    pub(crate) output_of_first: [f32; ACTIVATIONS],
    pub(crate) output_of_second: [f32; SECOND_NEURONS],
}

/// The head's result, with the steps to it that the trainer goes back over.
pub(crate) struct Pass {
    pub(crate) first: [f32; FIRST_NEURONS],
    pub(crate) activations: [f32; ACTIVATIONS],
    /// After their ReLU.
    pub(crate) second: [f32; SECOND_NEURONS],
    pub(crate) logit: f32,
}

impl Layers {
    #[inline(always)]
    pub(crate) fn forward(&self, cpu: impl Simd, sums: &[i32; FIRST_NEURONS], direct_logit: f32) -> Pass {
        let (mut first, mut activations) = ([0.0; FIRST_NEURONS], [0.0; ACTIVATIONS]);
        for neuron in 0..FIRST_NEURONS {
            let sum = sums[neuron] as f32 * (1.0 / (FIRST_SCALE * PRODUCT_LIMIT as f32));
            first[neuron] = sum + self.first_biases[neuron] + direct_logit * self.first_of_direct[neuron];
            activations[neuron] = first[neuron].clamp(0.0, 1.0);
            activations[FIRST_NEURONS + neuron] = (first[neuron] * first[neuron]).clamp(0.0, 1.0);
        }
        // Two sums that do not wait for each other.
        let (mut second, mut of_squares) = (self.second_biases, [0.0; SECOND_NEURONS]);
        for clipped in 0..FIRST_NEURONS {
            let squared = FIRST_NEURONS + clipped;
            cpu.add_scaled(&mut second, &self.second_of_first[clipped], activations[clipped]);
            cpu.add_scaled(&mut of_squares, &self.second_of_first[squared], activations[squared]);
        }
        let mut terms = [0.0; SECOND_NEURONS];
        for lane in 0..SECOND_NEURONS {
            second[lane] = (second[lane] + of_squares[lane]).clamp(0.0, f32::INFINITY);
            terms[lane] =
                second[lane] * self.output_of_second[lane] + activations[lane] * self.output_of_first[lane];
        }
        Pass { first, activations, second, logit: sum_by_halves(terms) }
    }
}

/// A sum in the order that suits vectors.
#[inline(always)]
fn sum_by_halves(mut terms: [f32; SECOND_NEURONS]) -> f32 {
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            terms[lane] += terms[half + lane];
        }
    }
    terms[0]
}
