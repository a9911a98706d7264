//! Several bitboards side by side in one register, for each instruction set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use super::cpu::Cpu;
#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Four;

/// The widest [`Lanes::COUNT`].
pub(crate) const MAX_LANES: usize = 8;

/// Without a population count, the bits of each byte are counted by looking up its halves.
#[cfg(target_arch = "x86_64")]
const HALF_BYTE_COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
#[cfg(target_arch = "x86_64")]
const LOW_HALF_BYTES: u64 = 0x0F0F_0F0F_0F0F_0F0F;

/// In each byte its index; and 1 shifted by that, which is also the long rising diagonal.
#[cfg(target_arch = "x86_64")]
const BYTE_INDICES: u64 = 0x0706_0504_0302_0100;
#[cfg(target_arch = "x86_64")]
const BYTE_BITS: u64 = 0x8040_2010_0804_0201;

pub(crate) trait WithLanes: Cpu {
    type Lanes: Lanes;

    /// The first [`Lanes::COUNT`] words.
    fn load(self, words: &[u64]) -> Self::Lanes;
}

/// As [`dispatch!`](super::cpu::dispatch), with the token that has the best lanes.
macro_rules! dispatch_lanes {
    ($path:expr, |$cpu:ident| $work:expr) => {
        match $path {
            #[cfg(target_arch = "x86_64")]
            $crate::sys::cpu::CodePath::Avx512(_, Some($cpu)) => $work,
            path => $crate::sys::cpu::dispatch!(path, |$cpu| $work),
        }
    };
}
pub(crate) use dispatch_lanes;

/// What `operators!` gives a vector, lane by lane.
pub(crate) trait Operators:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
}

/// A vector of 64-bit words. Only a [`Cpu`] token makes the first, so having one proves that the
/// processor runs its instructions. Arithmetic wraps.
pub(crate) trait Lanes: Operators {
    const COUNT: usize;

    /// `word` in every lane.
    fn splat(self, word: u64) -> Self;
    /// Towards the top bit, or with a negative number away from it.
    fn shift(self, bits: i32) -> Self;
    fn swap_bytes(self) -> Self;
    /// The file, the rising and the falling diagonal through the one bit that each lane has.
    fn lines(self) -> [Self; 3];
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

// Copying by slices would leave a call in the inner loops.

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn first_words<const COUNT: usize>(words: &[u64]) -> &[u64; COUNT] {
    words.first_chunk().expect("a whole vector")
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn first_words_mut<const COUNT: usize>(words: &mut [u64]) -> &mut [u64; COUNT] {
    words.first_chunk_mut().expect("room for a vector")
}

/// The operators of a wrapper around a register, from its generic parameters and the functions
/// that do them.
macro_rules! operators {
    ([$($generics:tt)*] $lanes:ty: $and:expr, $or:expr, $xor:expr, $add:expr, $sub:expr) => {
        operators!(BitAnd bitand [$($generics)*] $lanes: $and);
        operators!(BitOr bitor [$($generics)*] $lanes: $or);
        operators!(BitXor bitxor [$($generics)*] $lanes: $xor);
        operators!(Add add [$($generics)*] $lanes: $add);
        operators!(Sub sub [$($generics)*] $lanes: $sub);

        impl<$($generics)*> $crate::sys::lanes::Operators for $lanes {}

        impl<$($generics)*> std::ops::Not for $lanes {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ self.splat(u64::MAX)
            }
        }
    };
    ($operator:ident $method:ident [$($generics:tt)*] $lanes:ty: $function:expr) => {
        impl<$($generics)*> std::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves its instruction set.
                Self(unsafe { $function(self.0, other.0) })
            }
        }
    };
}
pub(super) use operators;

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
pub(super) use intrinsic_methods;
