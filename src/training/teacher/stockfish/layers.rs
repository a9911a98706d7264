//! The layers after the accumulators: to 16 neurons, to 32, to the score.

use crate::sys::simd::{QuadWeights, SPARSE_OUTPUTS};

/// The byte that stands for an activation of 1.
pub(super) const FULL: i32 = 127;
/// Weights have this many binary places.
const WEIGHT_SHIFT: u32 = 6;
/// The output that stands for 1.
const OUTPUT_ONE: i32 = 600 * super::OUTPUT_PER_UNIT;
/// The last neuron of the first layer skips the others, and goes straight to the score.
const FIRST_NEURONS: usize = SPARSE_OUTPUTS - 1;
pub(super) const SECOND_NEURONS: usize = 32;

pub(super) struct LayerStack {
    pub(super) first_biases: [i32; SPARSE_OUTPUTS],
    pub(super) first_weights: Vec<QuadWeights>,
    pub(super) second_biases: [i32; SECOND_NEURONS],
    /// By input, then by neuron. The last two inputs are padding.
    pub(super) second_weights: [[i16; SECOND_NEURONS]; SECOND_NEURONS],
    pub(super) output_bias: i32,
    pub(super) output_weights: [i32; SECOND_NEURONS],
}

impl LayerStack {
    /// The score, from the products of `first_weights` and their inputs.
    #[inline(always)]
    pub(super) fn output(&self, mut first: [i32; SPARSE_OUTPUTS]) -> i32 {
        for (sum, bias) in first.iter_mut().zip(self.first_biases) {
            *sum = sum.wrapping_add(bias);
        }
        // Each neuron is passed on twice: squared, and as it is.
        let mut hidden = [0i16; 2 * FIRST_NEURONS];
        for (index, &sum) in first[..FIRST_NEURONS].iter().enumerate() {
            hidden[index] = (i64::from(sum).pow(2) >> (2 * WEIGHT_SHIFT + 7)).min(FULL.into()) as i16;
            hidden[FIRST_NEURONS + index] = clipped(sum) as i16;
        }
        let mut second = self.second_biases;
        for (input, weights) in hidden.into_iter().zip(&self.second_weights) {
            for (sum, weight) in second.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(i32::from(input * weight));
            }
        }
        let mut output = first[FIRST_NEURONS].wrapping_mul(OUTPUT_ONE) / (FULL << WEIGHT_SHIFT);
        for (sum, weight) in second.into_iter().zip(self.output_weights) {
            output += clipped(sum) * weight;
        }
        output.wrapping_add(self.output_bias)
    }
}

#[inline(always)]
fn clipped(sum: i32) -> i32 {
    (sum >> WEIGHT_SHIFT).clamp(0, FULL)
}
