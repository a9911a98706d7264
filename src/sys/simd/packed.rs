//! A block of weights in a byte each.

use bytemuck::{Pod, Zeroable};

use super::Block;

/// Weights can be packed if each is this times a signed byte.
pub(crate) const PACKED_STEP: i16 = 3;
const HALF: usize = Block::LANES / 2;

/// The first half of a block in the high bytes, and the second, raised by 128, in the low ones.
/// A shift and a mask part them, which every processor does in vectors without crossing lanes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Packed([i16; HALF]);

impl Packed {
    /// `None` if that would change a weight.
    pub(crate) fn new(weights: &Block) -> Option<Self> {
        let steps = |lane: usize| weights.0[lane] / PACKED_STEP;
        let packed = Self(std::array::from_fn(|lane| steps(lane) << 8 | (steps(HALF + lane) + 128) & 0xFF));
        (packed.steps().0.map(|steps| steps * PACKED_STEP) == weights.0).then_some(packed)
    }

    #[inline(always)]
    pub(super) fn steps(&self) -> Block {
        let mut steps = Block::ZERO;
        for lane in 0..HALF {
            steps.0[lane] = self.0[lane] >> 8;
            steps.0[HALF + lane] = (self.0[lane] & 0xFF) - 128;
        }
        steps
    }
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
