//! The steps of networks that compilers do not vectorise well, for each instruction set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse2;

use bytemuck::{Pod, Zeroable};

use super::cpu::Cpu;

/// The value of a fully active neuron.
pub(crate) const ACTIVATION_LIMIT: i16 = 255;

/// Neighbouring neurons, or their weights: a whole number of vectors and of cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Block(pub(crate) [i16; Block::LANES]);

impl Block {
    pub(crate) const LANES: usize = 64;
    pub(crate) const ZERO: Self = Self([0; Self::LANES]);

    /// Replaces each lane by `combine` of it and `other`'s. Simple operations become vector code.
    #[inline(always)]
    pub(crate) fn merge(&mut self, other: &Self, combine: impl Fn(i16, i16) -> i16) {
        for lane in 0..Self::LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self) {
        self.merge(other, i16::wrapping_add);
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, other: &Self) {
        self.merge(other, i16::wrapping_sub);
    }
}

/// Activations of at most 127, one for each lane of a [`Block`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Bytes(pub(crate) [u8; Block::LANES]);

pub(crate) const SPARSE_OUTPUTS: usize = 16;

/// Each output's weights for four neighbouring inputs.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct QuadWeights(pub(crate) [[i8; 4]; SPARSE_OUTPUTS]);

pub(crate) trait Simd: Cpu {
    /// The sum of `clamp(neuron, 0, ACTIVATION_LIMIT)² × weight`. Weights lie within ±128, so that
    /// one factor times the weight fits 16 bits; the sum wraps.
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32;

    /// A linear layer with blocked sparse input: fours of inputs that are all zero cost nothing.
    #[inline(always)]
    fn sparse_product(self, inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
        let mut sums = [0; SPARSE_OUTPUTS];
        for (quad, weights) in bytemuck::cast_slice::<Bytes, [u8; 4]>(inputs).iter().zip(weights) {
            if *quad != [0; 4] {
                for (sum, weights) in sums.iter_mut().zip(weights.0) {
                    *sum += (0..4).map(|lane| i32::from(quad[lane]) * i32::from(weights[lane])).sum::<i32>();
                }
            }
        }
        sums
    }
}

/// The definition, which the vector versions must equal.
#[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
fn plain_squared_dot(neurons: &[Block], weights: &[Block]) -> i32 {
    let lanes = |blocks| bytemuck::cast_slice::<Block, i16>(blocks).iter();
    lanes(neurons).zip(lanes(weights)).fold(0, |sum: i32, (&neuron, &weight)| {
        sum.wrapping_add(i32::from(neuron.clamp(0, ACTIVATION_LIMIT)).pow(2) * i32::from(weight))
    })
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
impl Simd for super::cpu::Portable {
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32 {
        plain_squared_dot(neurons, weights)
    }
}

/// The matching vectors of two runs of blocks, `N` to a block.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn vector_pairs<V: Pod, const N: usize>(
    left: &[Block],
    right: &[Block],
) -> impl Iterator<Item = [(V, V); N]> {
    left.iter().zip(right).map(|(left, right)| {
        let (left, right): (&[V; N], &[V; N]) = (bytemuck::cast_ref(left), bytemuck::cast_ref(right));
        std::array::from_fn(|index| (left[index], right[index]))
    })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::sys::cpu::{CodePath, dispatch};

    #[test]
    fn every_instruction_set_gives_the_same_sparse_product() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let weights: Vec<_> = (0..6 * 16).map(|_| QuadWeights(random.random())).collect();
        let mut input = |_| if random.random_ratio(1, 5) { random.random_range(0..128) } else { 0 };
        let inputs: Vec<_> = (0..6).map(|_| Bytes(std::array::from_fn(&mut input))).collect();
        let term = |output: usize, input: usize| {
            i32::from(inputs[input / 64].0[input % 64]) * i32::from(weights[input / 4].0[output][input % 4])
        };
        let dense: [i32; _] =
            std::array::from_fn(|output| (0..6 * 64).map(|input| term(output, input)).sum());
        for path in CodePath::available() {
            assert_eq!(dispatch!(path, |cpu| cpu.sparse_product(&inputs, &weights)), dense, "{path:?}");
        }
    }

    #[test]
    fn every_instruction_set_matches_the_definition() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let mut blocks = |limit: i16| -> Vec<Block> {
            (0..24).map(|_| Block(std::array::from_fn(|_| random.random_range(-limit..=limit)))).collect()
        };
        let overflowing = (vec![Block([300; 64]); 24], vec![Block([128; 64]); 24]);
        for (neurons, weights) in [(blocks(400), blocks(128)), (blocks(i16::MAX), blocks(128)), overflowing] {
            for path in CodePath::available() {
                let sum = dispatch!(path, |cpu| cpu.squared_dot(&neurons, &weights));
                assert_eq!(sum, plain_squared_dot(&neurons, &weights), "{path:?}");
            }
        }
    }
}
