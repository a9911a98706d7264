use std::arch::x86_64::*;

use super::{Quartet, WithQuartet};
use crate::sys::cpu::{Avx2, Avx512};
use crate::sys::lanes::{Four, Lanes, intrinsic_methods};

impl WithQuartet for Avx2 {
    type Quartet = Four;

    #[inline(always)]
    fn quartet(self, words: [u64; 4]) -> Four {
        Four(bytemuck::cast(words))
    }
}

impl WithQuartet for Avx512 {
    type Quartet = Four;

    #[inline(always)]
    fn quartet(self, words: [u64; 4]) -> Four {
        Four(bytemuck::cast(words))
    }
}

impl Quartet for Four {
    #[inline(always)]
    fn of(self, words: [u64; 4]) -> Self {
        Self(bytemuck::cast(words))
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        Lanes::when(self, condition)
    }

    intrinsic_methods! {
        fn up(self, bits: [u64; 4]) -> Self {
            Self(_mm256_sllv_epi64(self.0, self.of(bits).0))
        }

        fn down(self, bits: [u64; 4]) -> Self {
            Self(_mm256_srlv_epi64(self.0, self.of(bits).0))
        }

        fn swapped(self) -> Self {
            Self(_mm256_shuffle_epi32::<0b01_00_11_10>(self.0))
        }

        fn crossed(self) -> Self {
            Self(_mm256_permute2x128_si256::<1>(self.0, self.0))
        }

        fn joined(self, other: Self) -> Self {
            Self(_mm256_blend_epi32::<0xF0>(self.0, other.0))
        }

        fn woven(self, other: Self) -> Self {
            Self(_mm256_unpacklo_epi64(self.0, other.0))
        }

        fn count(self, most: u64) -> Self {
            Self(_mm256_min_epu32(self.partial_count().finish_count().0, self.of([most; 4]).0))
        }

        fn bits_at(self, bit: usize) -> usize {
            _mm256_movemask_pd(_mm256_castsi256_pd(self.up([63 - bit as u64; 4]).0)) as usize & 15
        }
    }
}
