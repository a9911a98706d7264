//! The input rows as the search adds them up. That waits for memory more than for arithmetic, so
//! weights that allow it are packed into a byte each.

use bytemuck::Zeroable;

use crate::sys::simd::Block;

/// Weights can be packed if each is this times a signed byte.
pub(crate) const PACKED_STEP: i16 = 3;
const HALF: usize = Block::LANES / 2;

/// A block of input weights.
pub(super) trait Steps {
    /// What one step is worth.
    const STEP: i16;

    fn steps(&self) -> Block;
}

impl Steps for Block {
    const STEP: i16 = 1;

    #[inline(always)]
    fn steps(&self) -> Block {
        *self
    }
}

/// The first half of a block in the high bytes, and the second, raised by 128, in the low ones.
/// A shift and a mask part them, which every processor does in vectors without crossing lanes.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Packed([i16; HALF]);

impl Packed {
    /// `None` if that would change a weight.
    pub(super) fn new(weights: &Block) -> Option<Self> {
        let steps = |lane: usize| weights.0[lane] / PACKED_STEP;
        let packed = Self(std::array::from_fn(|lane| steps(lane) << 8 | (steps(HALF + lane) + 128) & 0xFF));
        (packed.steps().0.map(|steps| steps * PACKED_STEP) == weights.0).then_some(packed)
    }
}

impl Steps for Packed {
    const STEP: i16 = PACKED_STEP;

    #[inline(always)]
    fn steps(&self) -> Block {
        let mut steps = Block::ZERO;
        for lane in 0..HALF {
            steps.0[lane] = self.0[lane] >> 8;
            steps.0[HALF + lane] = (self.0[lane] & 0xFF) - 128;
        }
        steps
    }
}

/// `parent` with some rows added and some taken away, in one pass over memory.
#[inline(always)]
pub(super) fn combine<S: Steps, const PLUS: usize, const MINUS: usize>(
    child: &mut [Block],
    parent: &[Block],
    plus: [&[S]; PLUS],
    minus: [&[S]; MINUS],
) {
    for (column, child) in child.iter_mut().enumerate() {
        let (mut sum, mut change) = (parent[column], Block::ZERO);
        for row in plus {
            change.add(&row[column].steps());
        }
        for row in minus {
            change.subtract(&row[column].steps());
        }
        add_steps::<S>(&mut sum, &change);
        *child = sum;
    }
}

/// Adds any number of rows to `kept`, takes others away, and copies the sums.
#[inline(always)]
pub(super) fn revise<S: Steps>(kept: &mut [Block], copy: &mut [Block], plus: &[&[S]], minus: &[&[S]]) {
    let done = revise_by::<S, 2>(kept, copy, 0, plus, minus);
    revise_by::<S, 1>(kept, copy, done, plus, minus);
}

/// From block `first` on, takes `N` blocks at a time, which stay in registers. Returns where fewer remain.
#[inline(always)]
fn revise_by<S: Steps, const N: usize>(
    kept: &mut [Block],
    copy: &mut [Block],
    mut first: usize,
    plus: &[&[S]],
    minus: &[&[S]],
) -> usize {
    while let Some(kept) = kept[first..].first_chunk_mut::<N>() {
        let mut changes = [Block::ZERO; N];
        for row in plus {
            for (column, block) in row[first..first + N].iter().enumerate() {
                changes[column].add(&block.steps());
            }
        }
        for row in minus {
            for (column, block) in row[first..first + N].iter().enumerate() {
                changes[column].subtract(&block.steps());
            }
        }
        for column in 0..N {
            add_steps::<S>(&mut kept[column], &changes[column]);
            copy[first + column] = kept[column];
        }
        first += N;
    }
    first
}

#[inline(always)]
fn add_steps<S: Steps>(sum: &mut Block, steps: &Block) {
    sum.merge(steps, |sum, steps| sum.wrapping_add(steps.wrapping_mul(S::STEP)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_weights_that_survive_it_are_packed() {
        for lane in [0, HALF - 1, HALF, Block::LANES - 1] {
            for weight in (-800..=800).chain([i16::MIN, i16::MAX]) {
                let mut block = Block([-PACKED_STEP; Block::LANES]);
                block.0[lane] = weight;
                let fits = weight % PACKED_STEP == 0 && i8::try_from(weight / PACKED_STEP).is_ok();
                assert_eq!(Packed::new(&block).is_some(), fits, "{weight} in lane {lane}");
            }
        }
    }
}
