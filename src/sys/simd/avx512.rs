use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::{
    ACTIVATION_LIMIT, Block, Bytes, PRODUCT_SHIFT, QuadWeights, SPARSE_OUTPUTS, Simd,
    plain_pairwise_products, vector_pairs,
};
use crate::sys::cpu::Avx512;

impl Simd for Avx512 {
    #[inline(always)]
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        // SAFETY: the token proves AVX-512 F and BW.
        unsafe { squared_dot(neurons, weights) }
    }

    #[inline(always)]
    fn squared_dot_and_products(self, neurons: &[Block], weights: &[Block], products: &mut [Bytes]) -> i32 {
        // SAFETY: the token proves AVX-512 F and BW.
        unsafe { squared_dot_and_products(neurons, weights, products) }
    }

    #[inline(always)]
    fn add_scaled<const N: usize>(self, sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
        const { assert!(N.is_multiple_of(16)) };
        for part in 0..N / 16 {
            let (sum, term) = (&mut sums.as_chunks_mut::<16>().0[part], terms.as_chunks::<16>().0[part]);
            let (old, term) = (bytemuck::cast(*sum), bytemuck::cast(term));
            // SAFETY: the token proves AVX-512 F.
            *sum = bytemuck::cast(unsafe { _mm512_add_ps(old, _mm512_mul_ps(_mm512_set1_ps(factor), term)) });
        }
    }

    #[inline(always)]
    fn sparse_product(self, inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
        // A token of its own for VNNI would compile the whole search once more.
        if is_x86_feature_detected!("avx512vnni") {
            // SAFETY: the token proves AVX-512 F and BW and POPCNT, and VNNI was just found.
            unsafe { with_vnni(inputs, weights) }
        } else {
            self.sparse_product_without_vnni(inputs, weights)
        }
    }
}

impl Avx512 {
    #[inline(always)]
    pub(super) fn sparse_product_without_vnni(
        self,
        inputs: &[Bytes],
        weights: &[QuadWeights],
    ) -> [i32; SPARSE_OUTPUTS] {
        // SAFETY: the token proves AVX-512 F and BW, and POPCNT.
        unsafe { without_vnni(inputs, weights) }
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

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn squared_dot_and_products(neurons: &[Block], weights: &[Block], products: &mut [Bytes]) -> i32 {
    let (zero, limit) = (_mm512_setzero_si512(), _mm512_set1_epi16(ACTIVATION_LIMIT));
    let product = |left, right| _mm512_srli_epi16::<PRODUCT_SHIFT>(_mm512_mullo_epi16(left, right));
    // Packing interleaves its two vectors, which this order undoes.
    let order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
    let (mut sums, (paired, odd_one)) = (zero, neurons.split_at(neurons.len() & !1));
    let products = &mut products[..neurons.len().div_ceil(2)];
    for (column, pair) in vector_pairs::<__m512i, 4>(paired, weights).enumerate() {
        let mut active = [zero; 4];
        for (index, active) in active.iter_mut().enumerate() {
            let (neuron, weight) = pair[index];
            *active = _mm512_min_epi16(_mm512_max_epi16(neuron, zero), limit);
            sums = _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_mullo_epi16(*active, weight), *active));
        }
        let packed = _mm512_packus_epi16(product(active[0], active[1]), product(active[2], active[3]));
        products[column] = bytemuck::cast(_mm512_permutexvar_epi64(order, packed));
    }
    let mut sum = bytemuck::cast::<_, [i32; 16]>(sums).into_iter().fold(0, i32::wrapping_add);
    if !odd_one.is_empty() {
        plain_pairwise_products(odd_one, &mut products[paired.len() / 2..]);
        sum = sum.wrapping_add(squared_dot(odd_one, &weights[paired.len()..]));
    }
    sum
}

/// The most fours of inputs that are listed at a time.
const LISTED: usize = 512;
/// Where the weights of the first sixteen fours start, in bytes.
const FIRST_OFFSETS: [i32; Bytes::QUADS] =
    [0, 64, 128, 192, 256, 320, 384, 448, 512, 576, 640, 704, 768, 832, 896, 960];

/// Lists the active fours without a branch, and then sums them four abreast.
macro_rules! sparse_product {
    ($name:ident, $features:literal, $multiply_add:expr) => {
        #[target_feature(enable = $features)]
        fn $name(inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
            assert_eq!(inputs.len() * Bytes::QUADS, weights.len());
            let zero = _mm512_setzero_si512();
            let mut sums = [zero; 4];
            for (inputs, weights) in inputs.chunks(LISTED / Bytes::QUADS).zip(weights.chunks(LISTED)) {
                let mut lists = MaybeUninit::<[[i32; LISTED + Bytes::QUADS]; 2]>::uninit();
                let (quads, mut count) = (lists.as_mut_ptr().cast::<i32>(), 0);
                let offsets = quads.wrapping_add(LISTED + Bytes::QUADS);
                // SAFETY: `count` never passes LISTED, after which each list has room for a vector.
                let list = |count: usize, more_quads, more_offsets| unsafe {
                    _mm512_storeu_epi32(quads.add(count), more_quads);
                    _mm512_storeu_epi32(offsets.add(count), more_offsets);
                };
                let mut places: __m512i = bytemuck::cast(FIRST_OFFSETS);
                for &bytes in bytemuck::cast_slice::<Bytes, __m512i>(inputs) {
                    let active = _mm512_test_epi32_mask(bytes, bytes);
                    let compress = |lanes| _mm512_maskz_compress_epi32(active, lanes);
                    list(count, compress(bytes), compress(places));
                    count += active.count_ones() as usize;
                    places = _mm512_add_epi32(
                        places,
                        _mm512_set1_epi32(size_of::<[QuadWeights; Bytes::QUADS]>() as i32),
                    );
                }
                list(count, zero, zero);
                for group in 0..count.div_ceil(sums.len()) {
                    for (index, sum) in (4 * group..).zip(&mut sums) {
                        // SAFETY: both lists are written up to a vector past `count`, and each
                        // offset is 0 or that of a four of `inputs`, which has its weights.
                        let (quad, weights) = unsafe {
                            let offset = *offsets.add(index) as u32 as usize;
                            (*quads.add(index), *weights.as_ptr().byte_add(offset).cast::<__m512i>())
                        };
                        *sum = $multiply_add(*sum, _mm512_set1_epi32(quad), weights);
                    }
                }
            }
            bytemuck::cast(_mm512_add_epi32(
                _mm512_add_epi32(sums[0], sums[1]),
                _mm512_add_epi32(sums[2], sums[3]),
            ))
        }
    };
}

sparse_product!(with_vnni, "avx512f,avx512bw,avx512vnni,popcnt", _mm512_dpbusd_epi32);
sparse_product!(without_vnni, "avx512f,avx512bw,popcnt", |sum, quad, weights| {
    _mm512_add_epi32(sum, _mm512_madd_epi16(_mm512_maddubs_epi16(quad, weights), _mm512_set1_epi16(1)))
});
