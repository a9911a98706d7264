//! The tactical inputs: attacked men, pins, checks, forks and mobility.
//!
//! Sums over pieces and squares need many neurons to guess at these, and bitboards find them exactly.
//! Each has a row of weights that goes straight into the head's first layer, so it costs one vector.

mod men;
mod moves;
mod reach;
mod setwise;
#[cfg(test)]
mod tests;

use crate::chess::Position;
use crate::sys::simd::Simd;
use men::{EXCHANGES, POSTS};
use reach::Reach;

pub(crate) const TACTICS: usize = EXCHANGES + POSTS + 2 * moves::INPUTS;

/// Calls `found` with the number of each input that `position` has, as its mover sees it.
#[inline(always)]
pub(crate) fn for_each_tactic(cpu: impl Simd, position: &Position, mut found: impl FnMut(usize)) {
    let reach = Reach::of(cpu, position);
    moves::for_each(
        position,
        &reach,
        #[inline(always)]
        |input| found(EXCHANGES + POSTS + input),
    );
    men::for_each(
        position,
        &reach,
        #[inline(always)]
        |exchange, post| {
            found(exchange);
            found(EXCHANGES + post);
        },
    );
}
