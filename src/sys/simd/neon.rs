use std::arch::aarch64::*;

use super::{ACTIVATION_LIMIT, Block, Simd, vector_pairs};
use crate::sys::cpu::Portable;

impl Simd for Portable {
    #[inline(always)]
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        // SAFETY: every 64-bit ARM target with `std` has NEON.
        unsafe { squared_dot(neurons, weights) }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn squared_dot(neurons: &[Block], weights: &[Block]) -> i32 {
    let (zero, limit) = (vdupq_n_s16(0), vdupq_n_s16(ACTIVATION_LIMIT));
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for block in vector_pairs::<int16x8_t, 8>(neurons, weights) {
        for (neuron, weight) in block {
            let active = vminq_s16(vmaxq_s16(neuron, zero), limit);
            let weighted = vmulq_s16(active, weight);
            low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(active));
            high = vmlal_high_s16(high, weighted, active);
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
