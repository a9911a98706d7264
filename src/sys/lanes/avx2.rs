use std::arch::x86_64::*;

use super::{
    BYTE_BITS, BYTE_INDICES, HALF_BYTE_COUNTS, LOW_HALF_BYTES, Lanes, WithLanes, first_words,
    first_words_mut, intrinsic_methods, operators,
};
use crate::sys::cpu::Avx2;

/// For each set of lanes to drop, the order of half lanes that brings the others to the front.
static COMPRESSIONS: [[i32; 8]; 16] = {
    let (mut orders, mut dropped) = ([[0; 8]; 16], 0);
    while dropped < 16 {
        let (mut half, mut kept) = (0, 0);
        while half < 8 {
            orders[dropped][kept] = half;
            kept += !dropped >> (half / 2) & 1;
            half += 1;
        }
        dropped += 1;
    }
    orders
};

#[derive(Clone, Copy)]
pub(crate) struct Four(pub(in crate::sys) __m256i);

impl WithLanes for Avx2 {
    type Lanes = Four;

    #[inline(always)]
    fn load(self, words: &[u64]) -> Four {
        Four(bytemuck::cast(*first_words::<4>(words)))
    }
}

operators!([] Four: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_add_epi64, _mm256_sub_epi64);

impl Lanes for Four {
    const COUNT: usize = 4;

    intrinsic_methods! {
        fn splat(self, word: u64) -> Self {
            Self(_mm256_set1_epi64x(word as i64))
        }

        fn shift(self, bits: i32) -> Self {
            let count = self.splat(bits.unsigned_abs().into()).0;
            Self(if bits >= 0 { _mm256_sllv_epi64(self.0, count) } else { _mm256_srlv_epi64(self.0, count) })
        }

        fn swap_bytes(self) -> Self {
            let order = _mm_set_epi64x(0x0809_0A0B_0C0D_0E0F, 0x0001_0203_0405_0607);
            Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(order)))
        }

        fn lines(self) -> [Self; 3] {
            let (zero, indices, bits) = (_mm256_setzero_si256(), self.splat(BYTE_INDICES).0, self.splat(BYTE_BITS).0);
            let firsts = _mm256_broadcastsi128_si256(_mm_set_epi64x(0x0808_0808_0808_0808, 0));
            let file_mask = _mm256_shuffle_epi8(_mm256_sad_epu8(self.0, zero), firsts);
            let on_the_file = _mm256_and_si256(_mm256_cmpeq_epi8(file_mask, bits), indices);
            let on_the_rank = _mm256_andnot_si256(_mm256_cmpeq_epi8(self.0, zero), indices);
            let file = _mm256_shuffle_epi8(_mm256_sad_epu8(on_the_file, zero), firsts);
            let rank = _mm256_shuffle_epi8(_mm256_sad_epu8(on_the_rank, zero), firsts);
            // Each rank looks up the bit of its file, and finds none off the board.
            let (rise, table) = (_mm256_sub_epi8(indices, rank), _mm256_unpacklo_epi64(bits, zero));
            let rising = _mm256_shuffle_epi8(table, _mm256_add_epi8(file, rise));
            [Self(file_mask), Self(rising), Self(_mm256_shuffle_epi8(table, _mm256_sub_epi8(file, rise)))]
        }

        fn any(self) -> bool {
            _mm256_testz_si256(self.0, self.0) == 0
        }

        fn unless(self, condition: Self) -> Self {
            self & Self(_mm256_cmpeq_epi64(condition.0, _mm256_setzero_si256()))
        }

        fn when(self, condition: Self) -> Self {
            Self(_mm256_andnot_si256(_mm256_cmpeq_epi64(condition.0, _mm256_setzero_si256()), self.0))
        }

        fn partial_count(self) -> Self {
            let table = _mm256_broadcastsi128_si256(bytemuck::cast(HALF_BYTE_COUNTS));
            let (low, high) = (self.within(LOW_HALF_BYTES), self.shift(-4).within(LOW_HALF_BYTES));
            Self(_mm256_shuffle_epi8(table, low.0)) + Self(_mm256_shuffle_epi8(table, high.0))
        }

        fn finish_count(self) -> Self {
            Self(_mm256_sad_epu8(self.0, _mm256_setzero_si256()))
        }

        fn times(self, other: Self) -> Self {
            Self(_mm256_mul_epu32(self.0, other.0))
        }

        fn compress(self, condition: Self, words: &mut [u64]) -> usize {
            let is_zero = _mm256_castsi256_pd(_mm256_cmpeq_epi64(condition.0, _mm256_setzero_si256()));
            let dropped = _mm256_movemask_pd(is_zero) as usize & 15;
            let packed = _mm256_permutevar8x32_epi32(self.0, bytemuck::cast(COMPRESSIONS[dropped]));
            *first_words_mut::<4>(words) = bytemuck::cast(packed);
            4 - dropped.count_ones() as usize
        }
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        bytemuck::cast::<_, [u64; 4]>(self.0).into_iter().fold(0, u64::wrapping_add)
    }
}
