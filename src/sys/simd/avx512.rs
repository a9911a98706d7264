use std::arch::x86_64::*;

use super::{ACTIVATION_LIMIT, Block, Bytes, QuadWeights, SPARSE_OUTPUTS, Simd, vector_pairs};
use crate::sys::cpu::Avx512;

impl Simd for Avx512 {
    #[inline(always)]
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        // SAFETY: the token proves AVX-512 F and BW.
        unsafe { squared_dot(neurons, weights) }
    }

    #[inline(always)]
    fn sparse_product(self, inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
        // SAFETY: the token proves AVX2.
        unsafe { super::avx2::sparse_product(inputs, weights) }
    }
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn squared_dot(neurons: &[Block], weights: &[Block]) -> i32 {
    let (zero, limit) = (_mm512_setzero_si512(), _mm512_set1_epi16(ACTIVATION_LIMIT));
    let mut sums = zero;
    for block in vector_pairs::<__m512i, 2>(neurons, weights) {
        for (neuron, weight) in block {
            let active = _mm512_min_epi16(_mm512_max_epi16(neuron, zero), limit);
            sums = _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_mullo_epi16(active, weight), active));
        }
    }
    bytemuck::cast::<_, [i32; 16]>(sums).into_iter().fold(0, i32::wrapping_add)
}
