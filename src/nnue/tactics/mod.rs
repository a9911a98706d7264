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

use bytemuck::{Pod, Zeroable};

use super::head::{FIRST_NEURONS, FIRST_SCALE};
use crate::chess::Position;
use crate::sys::simd::{PRODUCT_LIMIT, Simd};
use men::{EXCHANGES, POSTS};
use reach::Reach;

pub(crate) const TACTICS: usize = EXCHANGES + POSTS + 2 * moves::INPUTS;
/// The integer that stands for a weight of 1.
pub(crate) const TACTIC_SCALE: i32 = 1016;

/// One input's weights, or a sum of such rows in 16 bits that wrap.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct TacticRow(pub(crate) [i16; FIRST_NEURONS]);

impl TacticRow {
    #[inline(always)]
    pub(crate) fn add_to(&self, first_layer: &mut [i32; FIRST_NEURONS]) {
        const STEP: i32 = FIRST_SCALE as i32 * PRODUCT_LIMIT as i32 / TACTIC_SCALE;
        for (neuron, sum) in first_layer.iter_mut().enumerate() {
            *sum += STEP * i32::from(self.0[neuron]);
        }
    }
}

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
