//! The transposition table (TT), or hash table, which all threads share, without locks.
//!
//! Two threads may interleave their writes and leave a key beside another position's data. That
//! is as harmless as a collision: moves are checked for legality before they are played.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};

use super::score::is_decisive;
use crate::chess::{Move, Position, Role};
use crate::files::FormatError;
use crate::sys::memory::{LargeSlice, OutOfMemory, prefetch};

const SLOTS: usize = 3;
const TAG_BITS: usize = 21;
const TAG_MASK: u64 = (1 << TAG_BITS) - 1;
const AGES: u8 = 32;

/// The depth of what the quiescence search stores.
pub(super) const QUIESCENT: i32 = 0;
/// The depth of an entry that holds only an evaluation.
const UNSEARCHED: i32 = -1;
/// Stored depths start at 1, so that an empty slot is all zeros.
const DEPTH_OFFSET: i32 = 1 - UNSEARCHED;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    None,
    Upper,
    Lower,
    Exact,
}

impl Bound {
    #[inline(always)]
    pub(super) fn is_lower(self) -> bool {
        matches!(self, Self::Lower | Self::Exact)
    }

    #[inline(always)]
    pub(super) fn is_upper(self) -> bool {
        matches!(self, Self::Upper | Self::Exact)
    }

    /// Whether the true score is on the same side of `threshold` as `score` is.
    #[inline(always)]
    pub(super) fn settles(self, score: i32, threshold: i32) -> bool {
        if score >= threshold { self.is_lower() } else { self.is_upper() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Option<Move>,
    pub(super) score: i32,
    /// The network's own score, so that it need not run again.
    pub(super) raw_eval: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    pub(super) was_pv: bool,
}

impl Entry {
    /// What is known of a position that was never seen.
    pub(super) const NOTHING: Self =
        Self { best: None, score: 0, raw_eval: 0, depth: UNSEARCHED, bound: Bound::None, was_pv: false };
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Packed {
    best: u16,
    score: i16,
    raw_eval: i16,
    depth: u8,
    /// From the low end: the bound (2 bits), `was_pv` (1) and the age (5).
    flags: u8,
}

/// Half a cache line.
#[derive(Zeroable)]
#[repr(C, align(32))]
struct Bucket {
    tags: AtomicU64,
    slots: [AtomicU64; SLOTS],
}

impl Bucket {
    #[inline(always)]
    fn load(&self, slot: usize) -> Packed {
        bytemuck::cast(self.slots[slot].load(Relaxed))
    }
}

/// The slot whose tag is `key`'s, found for all three at once: the subtraction borrows from a
/// tag's top bit only where that tag equals ours.
#[inline(always)]
fn find(tags: u64, key: u64) -> Option<usize> {
    const LOW_BITS: u64 = 1 | 1 << TAG_BITS | 1 << (2 * TAG_BITS);
    let differences = tags ^ ((key & TAG_MASK) * LOW_BITS);
    let matches = differences.wrapping_sub(LOW_BITS) & !differences & LOW_BITS << (TAG_BITS - 1);
    (matches != 0).then(|| (matches.trailing_zeros() as usize / TAG_BITS).min(SLOTS - 1))
}

/// The key under which a position is stored. Near the fifty-move limit, scores depend on the count.
#[inline(always)]
pub(super) fn table_key(position: &Position) -> u64 {
    position.key() ^ clock_key(position.halfmoves())
}

#[inline(always)]
fn clock_key(halfmoves: u32) -> u64 {
    u64::from(halfmoves.saturating_sub(8) / 8).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

pub(crate) struct TranspositionTable {
    buckets: LargeSlice<Bucket>,
    age: u8,
}

impl TranspositionTable {
    pub(crate) fn new(mebibytes: usize) -> Result<Self, OutOfMemory> {
        let buckets = mebibytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        Ok(Self { buckets: LargeSlice::zeroed(buckets)?, age: 0 })
    }

    pub(crate) fn mebibytes(&self) -> usize {
        size_of_val(&*self.buckets) >> 20
    }

    pub(crate) fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.buckets);
        self.age = 0;
    }

    /// The age, then every word. Saved analyses hold this, so a new layout needs a new version of
    /// their format.
    pub(crate) fn image(&self) -> Vec<u8> {
        let mut image = Vec::with_capacity(1 + size_of_val(&*self.buckets));
        image.push(self.age);
        self.words().for_each(|word| image.extend(word.load(Relaxed).to_le_bytes()));
        image
    }

    pub(crate) fn from_image(image: &[u8]) -> io::Result<Self> {
        let parts =
            image.split_first().filter(|(_, words)| !words.is_empty() && words.len() % (1 << 20) == 0);
        let (age, words) = parts.ok_or(FormatError::Damaged("its hash table has an odd size"))?;
        let table = Self { age: age % AGES, ..Self::new(words.len() >> 20)? };
        for (word, &bytes) in table.words().zip(words.as_chunks().0) {
            word.store(u64::from_le_bytes(bytes), Relaxed);
        }
        Ok(table)
    }

    fn words(&self) -> impl Iterator<Item = &AtomicU64> {
        self.buckets.iter().flat_map(|bucket| [&bucket.tags].into_iter().chain(&bucket.slots))
    }

    /// Marks all entries as left over from an earlier search.
    pub(crate) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// How full the table is of this search's entries, in thousandths.
    pub(super) fn permille_full(&self) -> u32 {
        let slots = self.buckets.iter().flat_map(|bucket| (0..SLOTS).map(|slot| bucket.load(slot)));
        slots.take(1000).filter(|packed| packed.depth != 0 && packed.flags >> 3 == self.age).count() as u32
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, position: &Position) {
        prefetch(self.bucket(table_key(position)));
    }

    #[inline(always)]
    pub(super) fn prefetch_after(&self, position: &Position, played: Move) {
        let resets_clock = played.is_capture() | position.role(Role::Pawn).contains(played.from());
        let halfmoves = if resets_clock { 0 } else { position.halfmoves() + 1 };
        prefetch(self.bucket(position.likely_key_after(played) ^ clock_key(halfmoves)));
    }

    /// Mates are stored as distances from the position, and come back as distances from the root.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let bucket = self.bucket(key);
        let packed = bucket.load(find(bucket.tags.load(Relaxed), key)?);
        (packed.depth != 0).then(|| Entry {
            best: Move::from_bits(packed.best),
            score: shift_mate(packed.score.into(), -(ply as i32)),
            raw_eval: packed.raw_eval.into(),
            depth: i32::from(packed.depth) - DEPTH_OFFSET,
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact][usize::from(packed.flags & 3)],
            was_pv: packed.flags & 4 != 0,
        })
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, entry: Entry) {
        let bucket = self.bucket(key);
        let tags = bucket.tags.load(Relaxed);
        let mut new = Packed {
            best: entry.best.map_or(0, Move::bits),
            score: shift_mate(entry.score, ply as i32) as i16,
            raw_eval: entry.raw_eval as i16,
            depth: (entry.depth + DEPTH_OFFSET).min(255) as u8,
            flags: entry.bound as u8 | u8::from(entry.was_pv) << 2 | self.age << 3,
        };
        let slot = if let Some(slot) = find(tags, key) {
            let old = bucket.load(slot);
            let best = if new.best == 0 { old.best } else { new.best };
            let much_shallower = i32::from(new.depth) + 4 + 2 * i32::from(entry.was_pv) <= old.depth.into();
            if much_shallower && entry.bound != Bound::Exact && old.flags >> 3 == self.age {
                new = old;
            }
            new.best = best;
            slot
        } else {
            let slot = self.least_useful(bucket);
            let shift = slot * TAG_BITS;
            bucket.tags.store(tags & !(TAG_MASK << shift) | (key & TAG_MASK) << shift, Relaxed);
            slot
        };
        bucket.slots[slot].store(bytemuck::cast(new), Relaxed);
    }

    /// The replacement scheme: by depth and age.
    #[inline(always)]
    fn least_useful(&self, bucket: &Bucket) -> usize {
        let worth = |slot: usize| {
            let packed = bucket.load(slot);
            let searches_ago = self.age.wrapping_sub(packed.flags >> 3) % AGES;
            (i32::from(packed.depth) - 4 * i32::from(searches_ago)) << 2 | slot as i32
        };
        (worth(0).min(worth(1)).min(worth(2)) & 3) as usize
    }
}

/// Moves a proven result `plies` nearer. It stays a proven result however far it is moved.
#[inline(always)]
fn shift_mate(score: i32, plies: i32) -> i32 {
    use super::score::{MATE, MAX_EVAL};
    if is_decisive(score) { score.signum() * (score.abs() + plies).clamp(MAX_EVAL + 1, MATE) } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::score::mated_at;

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = TranspositionTable::new(1).unwrap();
        let entry = Entry { score: mated_at(9), depth: 5, bound: Bound::Exact, ..Entry::NOTHING };
        table.store(77, 4, entry);
        assert_eq!(table.probe(77, 2), Some(Entry { score: mated_at(7), ..entry }));
        assert_eq!(table.probe(78, 2), None);
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let table = TranspositionTable::new(1).unwrap();
        for (key, depth) in [(1, 9), (2, 3), (3, 7), (4, 1)] {
            table.store(key, 0, Entry { depth, ..Entry::NOTHING });
        }
        let depths = [1, 2, 3, 4].map(|key| table.probe(key, 0).map(|entry| entry.depth));
        assert_eq!(depths, [Some(9), None, Some(7), Some(1)]);
    }
}
