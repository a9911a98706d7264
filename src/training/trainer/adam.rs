//! The AdamW optimiser, on 64 weights at a time.

use bytemuck::{Pod, Zeroable};

use crate::sys::memory::prefetch;
use crate::sys::simd::Block;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Keeps the averages of unused weights clear of subnormal numbers, which are slow.
const TINY: f32 = 1e-20;
const EPSILON: f32 = 1e-3;

pub(super) type Lanes = [f32; Block::LANES];

/// Weights, with running averages of their gradients and of those squared.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Weights {
    pub(super) values: Lanes,
    means: Lanes,
    squares: Lanes,
}

impl Weights {
    pub(super) const ZERO: Self = Self { values: [0.0; 64], means: [0.0; 64], squares: [0.0; 64] };

    pub(super) fn new(values: Lanes) -> Self {
        Self { values, ..Self::ZERO }
    }

    #[inline(always)]
    pub(super) fn prefetch_values(&self) {
        bytemuck::cast_ref::<Lanes, [[u8; 64]; 4]>(&self.values).iter().for_each(prefetch);
    }

    #[inline(always)]
    pub(super) fn prefetch(&self) {
        bytemuck::cast_ref::<Self, [[u8; 64]; 12]>(self).iter().for_each(prefetch);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Adam {
    step_size: f32,
    shrinkage: f32,
}

impl Adam {
    /// The optimiser for the `step`th step, counted from 1.
    pub(super) fn new(learning_rate: f64, weight_decay: f64, step: u64) -> Self {
        // The averages start from zero, which this makes up for.
        let filled = |decay: f32| 1.0 - f64::from(decay).powf(step as f64);
        Self {
            step_size: (learning_rate * filled(SQUARE_DECAY).sqrt() / filled(MEAN_DECAY)) as f32,
            shrinkage: (1.0 - learning_rate * weight_decay) as f32,
        }
    }

    /// Takes one step, and keeps the weights within `limit` either way.
    #[inline(always)]
    pub(super) fn update(&self, weights: &mut Weights, gradient: &Lanes, limit: f32) {
        let Self { step_size, shrinkage } = *self;
        for (lane, &slope) in gradient.iter().enumerate() {
            let mean = MEAN_DECAY * weights.means[lane] + (1.0 - MEAN_DECAY) * slope + TINY;
            let square = SQUARE_DECAY * weights.squares[lane] + (1.0 - SQUARE_DECAY) * slope * slope + TINY;
            let value = weights.values[lane] * shrinkage - step_size * mean / (square.sqrt() + EPSILON);
            (weights.means[lane], weights.squares[lane]) = (mean, square);
            weights.values[lane] = value.clamp(-limit, limit);
        }
    }
}
