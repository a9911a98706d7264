//! The prover's transposition table, which its threads share without locks.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::chess::Move;
use crate::sys::memory::check_free;

/// A word holds 40 bits of the key, a move and a number of moves. The key's high bits pick the bucket.
const TAG_SHIFT: u32 = 24;
type Bucket = [AtomicU64; 4];

/// What has been proved of a position with the attacker to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    NoMateWithin(u32),
    /// The shortest mate, and a move that starts it.
    MateIn(u32, Move),
}

pub(super) struct ProofTable {
    buckets: Box<[Bucket]>,
}

impl ProofTable {
    /// Pages take memory only once they are used, so a small problem is cheap in a large table.
    pub(super) fn new(kibibytes: usize) -> io::Result<Self> {
        let bytes = kibibytes.max(1).saturating_mul(1 << 10);
        check_free(bytes)?;
        let buckets = bytemuck::try_zeroed_slice_box(bytes / size_of::<Bucket>());
        Ok(Self { buckets: buckets.or(Err(io::ErrorKind::OutOfMemory))? })
    }

    pub(super) fn probe(&self, key: u64) -> Option<Fact> {
        let word = self.bucket(key).iter().map(|slot| slot.load(Relaxed)).find(|&word| matches(word, key))?;
        let moves = u32::from(word as u8);
        let first = Move::from_bits((word >> 8) as u16);
        Some(first.map_or(Fact::NoMateWithin(moves), |first| Fact::MateIn(moves, first)))
    }

    /// Replaces the position's own entry, or else the one that took least work.
    pub(super) fn store(&self, key: u64, fact: Fact) {
        let (moves, first) = match fact {
            Fact::NoMateWithin(moves) => (moves, 0),
            Fact::MateIn(moves, first) => (moves, first.bits()),
        };
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            (!matches(word, key), word as u8)
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            slot.store(key << TAG_SHIFT | u64::from(first) << 8 | u64::from(moves), Relaxed);
        }
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}

fn matches(word: u64, key: u64) -> bool {
    (word ^ key << TAG_SHIFT) >> TAG_SHIFT == 0
}
