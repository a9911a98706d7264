use std::arch::x86_64::*;

use super::{ACTIVATION_LIMIT, Block, Simd, vector_pairs};
use crate::sys::cpu::Portable;

impl Simd for Portable {
    #[inline(always)]
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        // SAFETY: every x86-64 has SSE2.
        unsafe { squared_dot(neurons, weights) }
    }
}

#[inline]
#[target_feature(enable = "sse2")]
fn squared_dot(neurons: &[Block], weights: &[Block]) -> i32 {
    let (zero, limit) = (_mm_setzero_si128(), _mm_set1_epi16(ACTIVATION_LIMIT));
    let mut sums = zero;
    for block in vector_pairs::<__m128i, 8>(neurons, weights) {
        for (neuron, weight) in block {
            let active = _mm_min_epi16(_mm_max_epi16(neuron, zero), limit);
            sums = _mm_add_epi32(sums, _mm_madd_epi16(_mm_mullo_epi16(active, weight), active));
        }
    }
    bytemuck::cast::<_, [i32; 4]>(sums).into_iter().fold(0, i32::wrapping_add)
}
