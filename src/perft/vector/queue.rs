//! The positions of one ply that wait their turn, as a structure of arrays.

use super::board::{Boards, QuadBitboard};
use crate::chess::MAX_MOVES;
use crate::sys::lanes::{Lanes, MAX_LANES, WithLanes};

/// A queue is worked off once it has this many positions: enough to keep the processor in one
/// loop for a while, and few enough for the first-level cache.
pub(super) const BATCH: usize = 256;
/// Less than a batch, the children of one more vector, and room for a last write.
const CAPACITY: usize = BATCH + MAX_LANES * (MAX_MOVES + 1);

/// Each position has a tag: a word of the caller's, such as whose count it adds to.
#[repr(C, align(64))]
pub(super) struct Queue {
    /// The four words of each [`QuadBitboard`], then the tags.
    words: [[u64; CAPACITY]; 5],
    len: usize,
}

impl Queue {
    pub(super) fn new() -> Self {
        Self { words: [[0; CAPACITY]; 5], len: 0 }
    }

    #[inline(always)]
    pub(super) fn has_batch(&self) -> bool {
        self.len >= BATCH
    }

    #[inline]
    pub(super) fn push(&mut self, QuadBitboard([a, b, c, d]): QuadBitboard, tag: u64) {
        self.words.iter_mut().zip([a, b, c, d, tag]).for_each(|(words, word)| words[self.len] = word);
        self.len += 1;
    }

    /// Appends the lanes of `words` where `condition` has a bit set.
    #[inline(always)]
    pub(super) fn push_lanes<V: Lanes>(&mut self, condition: V, words: [V; 5]) {
        // Never lower in fact, but it spares the checks of bounds.
        let len = self.len.min(CAPACITY - MAX_LANES);
        let [marked, diagonal, straight, odd, tags] = &mut self.words;
        words[0].compress(condition, &mut marked[len..]);
        words[1].compress(condition, &mut diagonal[len..]);
        words[2].compress(condition, &mut straight[len..]);
        words[3].compress(condition, &mut odd[len..]);
        self.len = len + words[4].compress(condition, &mut tags[len..]);
    }

    /// How many positions fill whole vectors of `lanes`. With `pad`, empty boards fill the last.
    pub(super) fn ready(&mut self, lanes: usize, pad: bool) -> usize {
        if pad {
            self.words.iter_mut().for_each(|words| words[self.len..][..MAX_LANES].fill(0));
            self.len = self.len.next_multiple_of(lanes);
        }
        self.len - self.len % lanes
    }

    #[inline(always)]
    pub(super) fn boards<C: WithLanes>(&self, cpu: C, first: usize) -> Boards<C::Lanes> {
        let ([marked, diagonal, straight, odd, _], first) = (&self.words, first.min(CAPACITY - MAX_LANES));
        Boards::unpack([
            cpu.load(&marked[first..]),
            cpu.load(&diagonal[first..]),
            cpu.load(&straight[first..]),
            cpu.load(&odd[first..]),
        ])
    }

    #[inline(always)]
    pub(super) fn tags(&self, first: usize) -> &[u64] {
        &self.words[4][first.min(CAPACITY - MAX_LANES)..][..MAX_LANES]
    }

    /// Less than a vector may remain.
    pub(super) fn drop_first(&mut self, count: usize) {
        self.words.iter_mut().for_each(|words| words.copy_within(count..count + MAX_LANES, 0));
        self.len -= count;
    }

    /// Empties the queue, and gives each position with its tag.
    pub(super) fn take(&mut self) -> impl Iterator<Item = (QuadBitboard, u64)> {
        let (len, [a, b, c, d, tags]) = (std::mem::take(&mut self.len), &self.words);
        (0..len.min(CAPACITY)).map(|at| (QuadBitboard([a[at], b[at], c[at], d[at]]), tags[at]))
    }
}
