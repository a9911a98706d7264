use std::arch::x86_64::*;

use super::{ACTIVATION_LIMIT, Block, Bytes, QuadWeights, SPARSE_OUTPUTS, Simd, vector_pairs};
use crate::sys::cpu::Avx2;

impl Simd for Avx2 {
    #[inline(always)]
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        // SAFETY: the token proves AVX2.
        unsafe { squared_dot(neurons, weights) }
    }

    #[inline(always)]
    fn sparse_product(self, inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
        // SAFETY: the token proves AVX2.
        unsafe { sparse_product(inputs, weights) }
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

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn sparse_product(inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
    let (zero, ones) = (_mm256_setzero_si256(), _mm256_set1_epi16(1));
    let mut sums = [zero; 2];
    for (inputs, weights) in inputs.chunks(4).zip(weights.chunks(64)) {
        let mut active = 0u64;
        for (index, &vector) in bytemuck::cast_slice::<Bytes, __m256i>(inputs).iter().enumerate() {
            let is_active = _mm256_castsi256_ps(_mm256_cmpgt_epi32(vector, zero));
            active |= (_mm256_movemask_ps(is_active) as u64) << (8 * index);
        }
        let quads: &[i32] = bytemuck::cast_slice(inputs);
        while active != 0 {
            let index = active.trailing_zeros() as usize;
            active &= active - 1;
            let quad = _mm256_set1_epi32(quads[index]);
            for (sum, &weights) in sums.iter_mut().zip(bytemuck::cast_ref::<_, [__m256i; 2]>(&weights[index]))
            {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_maddubs_epi16(quad, weights), ones));
            }
        }
    }
    bytemuck::cast(sums)
}
