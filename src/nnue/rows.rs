//! The input rows as the search adds them up. That waits for memory more than for arithmetic, so
//! weights that allow it are packed into a byte each.

use crate::sys::simd::{Block, Packed, Simd};

/// A block of input weights.
pub(super) trait Steps {
    fn steps(&self, cpu: impl Simd) -> Block;

    /// What one step is worth.
    fn step<C: Simd>(cpu: C) -> i16;
}

impl Steps for Block {
    #[inline(always)]
    fn steps(&self, _: impl Simd) -> Block {
        *self
    }

    #[inline(always)]
    fn step<C: Simd>(_: C) -> i16 {
        1
    }
}

impl Steps for Packed {
    #[inline(always)]
    fn steps(&self, cpu: impl Simd) -> Block {
        cpu.unpack(self)
    }

    #[inline(always)]
    fn step<C: Simd>(_: C) -> i16 {
        C::UNPACKED_STEP
    }
}

/// `parent` with some rows added and some taken away, in one pass over memory.
#[inline(always)]
pub(super) fn combine<S: Steps, const PLUS: usize, const MINUS: usize>(
    cpu: impl Simd,
    child: &mut [Block],
    parent: &[Block],
    plus: [&[S]; PLUS],
    minus: [&[S]; MINUS],
) {
    // Checked once, the lengths need no check in the loop.
    let fits = |row: &&[S]| row.len() == child.len();
    assert!(parent.len() == child.len() && plus.iter().all(fits) && minus.iter().all(fits));
    for (column, child) in child.iter_mut().enumerate() {
        let (mut sum, mut change) = (parent[column], Block::ZERO);
        for row in plus {
            change.add(&row[column].steps(cpu));
        }
        for row in minus {
            change.subtract(&row[column].steps(cpu));
        }
        add_steps::<S>(cpu, &mut sum, &change);
        *child = sum;
    }
}

/// Adds any number of rows to `kept`, takes others away, and copies the sums.
#[inline(always)]
pub(super) fn revise<S: Steps>(
    cpu: impl Simd,
    kept: &mut [Block],
    copy: &mut [Block],
    plus: &[&[S]],
    minus: &[&[S]],
) {
    let done = revise_by::<S, 2>(cpu, kept, copy, 0, plus, minus);
    revise_by::<S, 1>(cpu, kept, copy, done, plus, minus);
}

/// From block `first` on, takes `N` blocks at a time, which stay in registers. Returns where fewer remain.
#[inline(always)]
fn revise_by<S: Steps, const N: usize>(
    cpu: impl Simd,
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
                changes[column].add(&block.steps(cpu));
            }
        }
        for row in minus {
            for (column, block) in row[first..first + N].iter().enumerate() {
                changes[column].subtract(&block.steps(cpu));
            }
        }
        for column in 0..N {
            add_steps::<S>(cpu, &mut kept[column], &changes[column]);
            copy[first + column] = kept[column];
        }
        first += N;
    }
    first
}

#[inline(always)]
fn add_steps<S: Steps>(cpu: impl Simd, sum: &mut Block, steps: &Block) {
    sum.merge(steps, |sum, steps| sum.wrapping_add(steps.wrapping_mul(S::step(cpu))));
}
