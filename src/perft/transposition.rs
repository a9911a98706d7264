//! The transposition table of perft: counts already made, shared by all threads.
//!
//! The key is the whole position, so a count is never taken for another position's. Each slot is a
//! seqlock: its version is odd while it is written; a reader that sees it change reports a miss.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use bytemuck::Zeroable;

use super::vector::QuadBitboard;
use crate::sys::memory::{LargeSlice, OutOfMemory, prefetch};

const DEPTH: usize = 4;

/// One cache line.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct Slot {
    version: AtomicU64,
    /// The position's four words, the depth, and the count's low and high halves.
    words: [AtomicU64; 7],
}

pub(crate) struct PerftTable {
    /// The first of each pair keeps the deepest count, and the second the latest.
    pairs: LargeSlice<[Slot; 2]>,
}

impl PerftTable {
    pub(crate) fn new(mebibytes: usize) -> Result<Self, OutOfMemory> {
        Ok(Self {
            pairs: LargeSlice::zeroed(mebibytes.max(1).saturating_mul((1 << 20) / size_of::<[Slot; 2]>()))?,
        })
    }

    fn pair(&self, position: QuadBitboard, depth: u32) -> &[Slot; 2] {
        let hash = position.0.into_iter().fold(u64::from(depth), |hash, word| {
            let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        });
        &self.pairs[((u128::from(hash) * self.pairs.len() as u128) >> 64) as usize]
    }

    pub(super) fn prefetch(&self, position: QuadBitboard, depth: u32) {
        self.pair(position, depth).iter().for_each(prefetch);
    }

    pub(super) fn get(&self, position: QuadBitboard, depth: u32) -> Option<u128> {
        self.pair(position, depth).iter().find_map(|slot| {
            let version = slot.version.load(Acquire);
            let [key @ .., stored_depth, low, high] = slot.words.each_ref().map(|word| word.load(Relaxed));
            fence(Acquire);
            let is_whole = version % 2 == 0 && slot.version.load(Relaxed) == version;
            (is_whole && key == position.0 && stored_depth == u64::from(depth))
                .then(|| u128::from(high) << 64 | u128::from(low))
        })
    }

    pub(super) fn put(&self, position: QuadBitboard, depth: u32, count: u128) {
        let [deepest, latest] = self.pair(position, depth);
        let slot = if deepest.words[DEPTH].load(Relaxed) < u64::from(depth) { deepest } else { latest };
        let version = slot.version.load(Relaxed) & !1;
        if slot.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            let words = position.0.into_iter().chain([depth.into(), count as u64, (count >> 64) as u64]);
            slot.words.iter().zip(words).for_each(|(stored, word)| stored.store(word, Relaxed));
            slot.version.store(version + 2, Release);
        }
    }
}
