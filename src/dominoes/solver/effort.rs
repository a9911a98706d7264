//! A limit on a complete search, which is worth nothing unless it ends.

use super::Budget;

/// The effort allowed for each sample of a budget, in minimax nodes, and in all.
const NODES_PER_SAMPLE: u64 = 64;
const MAX_NODES: u64 = 1 << 26;

pub(super) struct Effort<'a> {
    left: u64,
    budget: &'a Budget<'a>,
}

impl<'a> Effort<'a> {
    /// The effort that goes with `budget`, but no less than `least`.
    pub(super) fn new(budget: &'a Budget<'a>, least: u64) -> Self {
        Self { left: budget.samples.saturating_mul(NODES_PER_SAMPLE).min(MAX_NODES).max(least), budget }
    }

    pub(super) fn left(&self) -> u64 {
        self.left
    }

    /// Gives up when the effort or most of the time is gone, which leaves the rest for sampling.
    #[inline(always)]
    pub(super) fn spend(&mut self, nodes: u64) -> Option<()> {
        let before = self.left;
        self.left = before.checked_sub(nodes)?;
        let look_at_clock = before >> 12 != self.left >> 12;
        (!look_at_clock || self.budget.spent() < 0.7).then_some(())
    }
}
