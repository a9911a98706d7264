use super::{Quartet, WithQuartet};
use crate::sys::cpu::Portable;
use crate::sys::lanes::operators;

#[derive(Clone, Copy)]
pub(crate) struct Words([u64; 4]);

impl WithQuartet for Portable {
    type Quartet = Words;

    #[inline(always)]
    fn quartet(self, words: [u64; 4]) -> Words {
        Words(words)
    }
}

#[inline(always)]
fn each(combine: impl Fn(u64, u64) -> u64) -> impl Fn([u64; 4], [u64; 4]) -> [u64; 4] {
    #[inline(always)]
    move |left, right| {
        [
            combine(left[0], right[0]),
            combine(left[1], right[1]),
            combine(left[2], right[2]),
            combine(left[3], right[3]),
        ]
    }
}

operators!([] Words: each(u64::bitand), each(u64::bitor), each(u64::bitxor), each(u64::wrapping_add), each(u64::wrapping_sub));

impl Quartet for Words {
    #[inline(always)]
    fn of(self, words: [u64; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn up(self, bits: [u64; 4]) -> Self {
        Self(each(|word, bits| word << bits)(self.0, bits))
    }

    #[inline(always)]
    fn down(self, bits: [u64; 4]) -> Self {
        Self(each(|word, bits| word >> bits)(self.0, bits))
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        Self([self.0[1], self.0[0], self.0[3], self.0[2]])
    }

    #[inline(always)]
    fn crossed(self) -> Self {
        Self([self.0[2], self.0[3], self.0[0], self.0[1]])
    }

    #[inline(always)]
    fn joined(self, other: Self) -> Self {
        Self([self.0[0], self.0[1], other.0[2], other.0[3]])
    }

    #[inline(always)]
    fn woven(self, other: Self) -> Self {
        Self([self.0[0], other.0[0], self.0[2], other.0[2]])
    }

    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        Self(each(|word, condition| word * u64::from(condition != 0))(self.0, condition.0))
    }

    #[inline(always)]
    fn count(self, most: u64) -> Self {
        Self(each(|word, most| most.min(word.count_ones().into()))(self.0, [most; 4]))
    }

    #[inline(always)]
    fn bits_at(self, bit: usize) -> usize {
        let [first, second, third, fourth] = (self.down([bit as u64; 4]) & self.splat(1)).0;
        (first | second << 1 | third << 2 | fourth << 3) as usize
    }
}
