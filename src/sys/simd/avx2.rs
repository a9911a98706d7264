use std::arch::x86_64::*;

use super::{
    ACTIVATION_LIMIT, Block, Bytes, PACKED_STEP, PRODUCT_SHIFT, Packed, QuadWeights, SPARSE_OUTPUTS, Simd,
    for_active_quads, vector_pairs,
};
use crate::sys::cpu::Avx2;

impl Simd for Avx2 {
    const UNPACKED_STEP: i16 = 1;

    #[inline(always)]
    fn unpack(self, packed: &Packed) -> Block {
        // SAFETY: the token proves AVX2.
        unsafe { unpack(packed) }
    }

    #[inline(always)]
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        // SAFETY: the token proves AVX2.
        unsafe { squared_dot(neurons, weights) }
    }

    #[inline(always)]
    fn squared_dot_and_products(self, neurons: &[Block], weights: &[Block], products: &mut [Bytes]) -> i32 {
        // SAFETY: the token proves AVX2.
        unsafe { squared_dot_and_products(neurons, weights, products) }
    }

    #[inline(always)]
    fn add_scaled<const N: usize>(self, sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
        const { assert!(N.is_multiple_of(8)) };
        for part in 0..N / 8 {
            let (sum, term) = (&mut sums.as_chunks_mut::<8>().0[part], terms.as_chunks::<8>().0[part]);
            let (old, term) = (bytemuck::cast(*sum), bytemuck::cast(term));
            // SAFETY: the token proves AVX2.
            *sum = bytemuck::cast(unsafe { _mm256_add_ps(old, _mm256_mul_ps(_mm256_set1_ps(factor), term)) });
        }
    }

    #[inline(always)]
    fn add_words(self, sums: &mut [i16; SPARSE_OUTPUTS], terms: &[i16; SPARSE_OUTPUTS]) {
        // SAFETY: the token proves AVX2.
        *sums = bytemuck::cast(unsafe { _mm256_add_epi16(bytemuck::cast(*sums), bytemuck::cast(*terms)) });
    }

    #[inline(always)]
    fn sparse_product(self, inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
        // SAFETY: the token proves AVX2 and POPCNT.
        unsafe { sparse_product(inputs, weights) }
    }
}

/// One instruction picks a byte of each pair and multiplies it.
#[inline]
#[target_feature(enable = "avx2")]
fn unpack(packed: &Packed) -> Block {
    let [first, second] = *bytemuck::cast_ref::<Packed, [__m256i; 2]>(packed);
    let high = |bytes| _mm256_maddubs_epi16(_mm256_set1_epi16(PACKED_STEP << 8), bytes);
    let raised = |bytes| _mm256_maddubs_epi16(bytes, _mm256_set1_epi16(PACKED_STEP));
    let low = |bytes| _mm256_sub_epi16(raised(bytes), _mm256_set1_epi16(128 * PACKED_STEP));
    bytemuck::cast([high(first), high(second), low(first), low(second)])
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
fn squared_dot_and_products(neurons: &[Block], weights: &[Block], products: &mut [Bytes]) -> i32 {
    let (zero, limit) = (_mm256_setzero_si256(), _mm256_set1_epi16(ACTIVATION_LIMIT));
    let product =
        |left, right| _mm256_srli_epi16::<{ PRODUCT_SHIFT as i32 }>(_mm256_mullo_epi16(left, right));
    let (mut sums, products) = (zero, bytemuck::cast_slice_mut::<Bytes, __m256i>(products));
    for (column, block) in vector_pairs::<__m256i, 4>(neurons, weights).enumerate() {
        let mut active = [zero; 4];
        for (index, active) in active.iter_mut().enumerate() {
            let (neuron, weight) = block[index];
            *active = _mm256_min_epi16(_mm256_max_epi16(neuron, zero), limit);
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(*active, weight), *active));
        }
        // Packing interleaves its two vectors, which the permutation undoes.
        let packed = _mm256_packus_epi16(product(active[0], active[2]), product(active[1], active[3]));
        products[column] = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
    }
    bytemuck::cast::<_, [i32; 8]>(sums).into_iter().fold(0, i32::wrapping_add)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn sparse_product(inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
    let (zero, ones) = (_mm256_setzero_si256(), _mm256_set1_epi16(1));
    let bits = |quads| _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(quads, zero))) as u64;
    let active = |bytes: &Bytes| {
        let [low, high] = *bytemuck::cast_ref::<Bytes, [__m256i; 2]>(bytes);
        bits(low) | bits(high) << 8
    };
    let mut sums = [zero; 2];
    for_active_quads(inputs, weights, active, |quad, weights| {
        let quad = _mm256_set1_epi32(quad);
        for (half, &weights) in bytemuck::cast_ref::<_, [__m256i; 2]>(weights).iter().enumerate() {
            sums[half] =
                _mm256_add_epi32(sums[half], _mm256_madd_epi16(_mm256_maddubs_epi16(quad, weights), ones));
        }
    });
    bytemuck::cast(sums)
}
