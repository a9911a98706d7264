use std::arch::x86_64::*;

use super::{ACTIVATION_LIMIT, Block, Simd, vector_pairs};
use crate::sys::cpu::Avx2;

impl Simd for Avx2 {
    #[inline(always)]
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        // SAFETY: the token proves AVX2.
        unsafe { squared_dot(neurons, weights) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn squared_dot(neurons: &[Block], weights: &[Block]) -> i32 {
    let (zero, limit) = (_mm256_setzero_si256(), _mm256_set1_epi16(ACTIVATION_LIMIT));
    let mut sums = zero;
    for block in vector_pairs::<__m256i, 4>(neurons, weights) {
        for (neuron, weight) in block {
            let active = _mm256_min_epi16(_mm256_max_epi16(neuron, zero), limit);
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(active, weight), active));
        }
    }
    bytemuck::cast::<_, [i32; 8]>(sums).into_iter().fold(0, i32::wrapping_add)
}
