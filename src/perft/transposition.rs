//! The transposition table of perft: counts already made, shared by all threads.
//!
//! The key is the whole position, so a count is never taken for another position's. Each slot is a
//! seqlock: its version is odd while it is written; a reader that sees it change reports a miss.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use bytemuck::Zeroable;

use super::vector::QuadBitboard;
use crate::sys::memory::{LargeSlice, OutOfMemory, prefetch};

/// Shallower counts are quicker to make than to look up.
pub(super) const MIN_DEPTH: u32 = 2;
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
    /// The first half holds the counts of [`MIN_DEPTH`], which are so many that they would crowd
    /// out all others. The rest is in pairs: one keeps the deepest count, the other the latest.
    slots: LargeSlice<Slot>,
}

/// The place of one count in the table, whether it is there or not.
pub(super) struct Entry<'a> {
    slots: &'a [Slot],
    key: QuadBitboard,
    depth: u32,
}

impl PerftTable {
    pub(crate) fn new(mebibytes: usize) -> Result<Self, OutOfMemory> {
        let slots = mebibytes.max(1).saturating_mul((1 << 20) / size_of::<Slot>());
        Ok(Self { slots: LargeSlice::zeroed(slots)? })
    }

    /// Also starts to load the entry, so ask for many before reading the first.
    #[inline]
    pub(super) fn entry(&self, position: QuadBitboard, depth: u32) -> Entry<'_> {
        let key = position.canonical();
        let hash = key.0.into_iter().fold(u64::from(depth), |hash, word| {
            let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        });
        let index = |len: usize| ((u128::from(hash) * len as u128) >> 64) as usize;
        let (shallow, deep) = self.slots.split_at(self.slots.len() / 2);
        let slots = match depth {
            MIN_DEPTH => &shallow[index(shallow.len())..][..1],
            _ => &deep[index(deep.len()) & !1..][..2],
        };
        slots.iter().for_each(prefetch);
        Entry { slots, key, depth }
    }
}

impl Entry<'_> {
    #[inline]
    pub(super) fn get(&self) -> Option<u128> {
        self.slots.iter().find_map(|slot| {
            let version = slot.version.load(Acquire);
            let [key @ .., depth, low, high] = slot.words.each_ref().map(|word| word.load(Relaxed));
            fence(Acquire);
            let is_whole = version % 2 == 0 && slot.version.load(Relaxed) == version;
            let difference =
                key.into_iter().zip(self.key.0).fold(0, |all, (ours, theirs)| all | ours ^ theirs);
            (is_whole && difference | depth ^ u64::from(self.depth) == 0)
                .then(|| u128::from(high) << 64 | u128::from(low))
        })
    }

    #[inline]
    pub(super) fn put(&self, count: u128) {
        let slot = match self.slots {
            [deepest, latest] if deepest.words[DEPTH].load(Relaxed) >= u64::from(self.depth) => latest,
            slots => &slots[0],
        };
        let version = slot.version.load(Relaxed) & !1;
        if slot.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            let [a, b, c, d] = self.key.0;
            let words = [a, b, c, d, self.depth.into(), count as u64, (count >> 64) as u64];
            slot.words.iter().zip(words).for_each(|(stored, word)| stored.store(word, Relaxed));
            slot.version.store(version + 2, Release);
        }
    }
}
