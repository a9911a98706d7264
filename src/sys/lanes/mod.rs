//! Several bitboards side by side in one register, for each instruction set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use super::cpu::Cpu;

/// The widest [`Lanes::COUNT`].
pub(crate) const MAX_LANES: usize = 8;

pub(crate) trait WithLanes: Cpu {
    type Lanes: Lanes;

    /// The first [`Lanes::COUNT`] words.
    fn load(self, words: &[u64]) -> Self::Lanes;
}

/// A vector of 64-bit words. Only a [`Cpu`] token makes the first, so having one proves that the
/// processor runs its instructions. Arithmetic wraps.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    const COUNT: usize;

    /// `word` in every lane.
    fn splat(self, word: u64) -> Self;
    /// Towards the top bit, or with a negative number away from it.
    fn shift(self, bits: i32) -> Self;
    fn swap_bytes(self) -> Self;
    /// Whether any lane has a bit set.
    fn any(self) -> bool;
    /// Keeps the lanes where `condition` has no bit set, and clears the others.
    fn unless(self, condition: Self) -> Self;
    /// A count of set bits in a form that up to 31 of may be added, for [`Self::finish_count`].
    fn partial_count(self) -> Self;
    fn finish_count(self) -> Self;
    /// The products of the lanes' low halves.
    fn times(self, other: Self) -> Self;
    fn sum(self) -> u64;
    /// Writes the lanes where `condition` has a bit set to the start of `words`, in order, and
    /// returns how many they are. The rest of [`Self::COUNT`] words may be overwritten.
    fn compress(self, condition: Self, words: &mut [u64]) -> usize;

    /// Keeps the lanes where `condition` has a bit set, and clears the others.
    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        self ^ self.unless(condition)
    }

    #[inline(always)]
    fn within(self, mask: u64) -> Self {
        self & self.splat(mask)
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self & (self.splat(0) - self)
    }
}

/// The operators of a wrapper around a register, from the functions that do them.
macro_rules! operators {
    ($lanes:ident: $($operator:ident $method:ident $function:expr),+) => {
        $(impl std::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves its instruction set.
                Self(unsafe { $function(self.0, other.0) })
            }
        })+

        impl std::ops::Not for $lanes {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ self.splat(u64::MAX)
            }
        }
    };
}
use operators;

/// Methods whose bodies are intrinsics that touch no memory.
#[cfg(target_arch = "x86_64")]
macro_rules! intrinsic_methods {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)+) => {
        $(#[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: `self` proves its instruction set.
            unsafe { $body }
        })+
    };
}
#[cfg(target_arch = "x86_64")]
use intrinsic_methods;
