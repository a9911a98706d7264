//! Exactly four bitboards in a register, as two pairs. Unlike [`lanes`](super::lanes), which holds many
//! positions, it holds parts of one, and so can move words between its lanes.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use super::cpu::Cpu;
use super::lanes::Operators;

pub(crate) trait WithQuartet: Cpu {
    type Quartet: Quartet;

    fn quartet(self, words: [u64; 4]) -> Self::Quartet;
}

/// Only a [`Cpu`] token makes the first, so having one proves that the processor runs its instructions.
pub(crate) trait Quartet: Operators {
    fn of(self, words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    /// Each lane towards its top bit, by its own number. It is less than 64.
    fn up(self, bits: [u64; 4]) -> Self;
    fn down(self, bits: [u64; 4]) -> Self;
    /// Exchanges the two words of each pair.
    fn swapped(self) -> Self;
    /// Exchanges the two pairs.
    fn crossed(self) -> Self;
    /// The first pair of `self`, and the second of `other`.
    fn joined(self, other: Self) -> Self;
    /// In each pair, the first word of `self` and the first of `other`.
    fn woven(self, other: Self) -> Self;
    /// Keeps the lanes where `condition` has a bit set, and clears the others.
    fn when(self, condition: Self) -> Self;
    /// How many bits each lane has set, or `most` if that is less.
    fn count(self, most: u64) -> Self;
    /// Bit number `bit` of each lane, the first lane's lowest.
    fn bits_at(self, bit: usize) -> usize;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        self.of([word; 4])
    }
}
