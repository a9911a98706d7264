//! Keys for positions, and a table that remembers what was worked out for them.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

/// Sixty-four bits that stand for `value`. Two values share them too seldom to matter.
#[inline(always)]
pub(crate) fn key_of(value: impl Hash) -> u64 {
    let mut hasher = Folding(0);
    value.hash(&mut hasher);
    hasher.finish()
}

/// A quick hasher: each word is mixed in by folding the halves of a 128-bit product.
struct Folding(u64);

impl Hasher for Folding {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product =
                u128::from(self.0 ^ u64::from_le_bytes(word) ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}

/// The results of a pure function, which threads share. The first to reach a slot keeps it.
pub(crate) struct Memo<T>(Vec<OnceLock<(u64, T)>>);

impl<T: Copy> Memo<T> {
    pub(crate) fn new(slots: usize) -> Self {
        Self((0..slots.next_power_of_two()).map(|_| OnceLock::new()).collect())
    }

    #[inline(always)]
    pub(crate) fn recall(&self, key: u64, work_out: impl FnOnce() -> T) -> T {
        let slot = &self.0[key as usize & (self.0.len() - 1)];
        match slot.get() {
            Some(&(stored, result)) if stored == key => result,
            taken => {
                let result = work_out();
                if taken.is_none() {
                    slot.get_or_init(|| (key, result));
                }
                result
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_worked_out_once_and_never_given_for_another_key() {
        let memo = Memo::new(4);
        assert_eq!(memo.recall(1, || 'a'), 'a');
        assert_eq!(memo.recall(5, || 'b'), 'b');
        assert_eq!(memo.recall(1, || unreachable!()), 'a');
    }
}
