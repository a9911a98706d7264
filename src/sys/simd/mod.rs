//! The steps of networks that compilers do not vectorise well, for each instruction set.
//!
//! Hot loops count rather than `zip`: only link-time optimisation inlines that, and the tests have none.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod packed;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};

use super::quartet::WithQuartet;
pub(crate) use packed::{PACKED_STEP, Packed};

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

/// The pairwise product of two fully active neurons.
pub(crate) const PRODUCT_LIMIT: u8 = 127;
const PRODUCT_SHIFT: u32 = 9;

/// Activations of at most [`PRODUCT_LIMIT`], so that two weighted ones still fit 16 bits.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Bytes(pub(crate) [u8; Block::LANES]);

impl Bytes {
    pub(crate) const QUADS: usize = Block::LANES / 4;
}

pub(crate) const SPARSE_OUTPUTS: usize = 16;

/// Each output's weights for four neighbouring inputs.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct QuadWeights(pub(crate) [[i8; 4]; SPARSE_OUTPUTS]);

pub(crate) trait Simd: WithQuartet {
    /// What each step of [`Self::unpack`] is worth.
    const UNPACKED_STEP: i16 = PACKED_STEP;

    #[inline(always)]
    fn unpack(self, packed: &Packed) -> Block {
        packed.steps()
    }

    /// The sum of `clamp(neuron, 0, ACTIVATION_LIMIT)² × weight`. Weights lie within ±128, so that
    /// one factor times the weight fits 16 bits; the sum wraps.
    fn squared_dot(self, neurons: &[Block], weights: &[Block]) -> i32;

    /// Gives [`Self::squared_dot`], and fills `products`: each block is clipped, and its first half is
    /// multiplied by its second. Two blocks fill one [`Bytes`].
    #[inline(always)]
    fn squared_dot_and_products(self, neurons: &[Block], weights: &[Block], products: &mut [Bytes]) -> i32 {
        plain_pairwise_products(neurons, products);
        self.squared_dot(neurons, weights)
    }

    /// Adds `factor` times each term. It rounds after multiplying, as processors without FMA must.
    /// `N` is a multiple of 16.
    #[inline(always)]
    fn add_scaled<const N: usize>(self, sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
        for lane in 0..N {
            sums[lane] += factor * terms[lane];
        }
    }

    /// Adds each term, and wraps.
    #[inline(always)]
    fn add_words(self, sums: &mut [i16; SPARSE_OUTPUTS], terms: &[i16; SPARSE_OUTPUTS]) {
        for lane in 0..SPARSE_OUTPUTS {
            sums[lane] = sums[lane].wrapping_add(terms[lane]);
        }
    }

    /// A linear layer with blocked sparse input: fours of inputs that are all zero cost nothing.
    fn sparse_product(self, inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS];
}

/// The definition of the products, which the vector versions must equal.
#[inline(always)]
pub(crate) fn plain_pairwise_products(neurons: &[Block], products: &mut [Bytes]) {
    const HALF: usize = Block::LANES / 2;
    for (block, products) in neurons.iter().zip(bytemuck::cast_slice_mut::<Bytes, [u8; HALF]>(products)) {
        let clipped = |lane: usize| block.0[lane].clamp(0, ACTIVATION_LIMIT) as u16;
        for (lane, product) in products.iter_mut().enumerate() {
            *product = ((clipped(lane) * clipped(HALF + lane)) >> PRODUCT_SHIFT) as u8;
        }
    }
}

/// For each byte, the places of its set bits, a byte each from the low end.
static SET_BITS: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1_usize);
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

/// Calls `add` with each four of inputs that is not all zero, and its weights. `active` gives a bit
/// for each such four of one [`Bytes`]. They are listed first, so that only one loop's end is unforeseen.
#[inline(always)]
fn for_active_quads(
    inputs: &[Bytes],
    weights: &[QuadWeights],
    active: impl Fn(&Bytes) -> u64,
    mut add: impl FnMut(i32, &QuadWeights),
) {
    for (part, inputs) in inputs.chunks(256 / Bytes::QUADS).enumerate() {
        let (mut listed, mut count, mut first) = ([0_u8; 256 + 8], 0, 0);
        for bytes in inputs {
            for bits in (active(bytes) as u16).to_le_bytes() {
                *listed[count..].first_chunk_mut().expect("there is room past the end") =
                    (first + SET_BITS[usize::from(bits)]).to_le_bytes();
                count += bits.count_ones() as usize;
                first = u64::from_le_bytes([8; 8]).wrapping_add(first);
            }
        }
        let quads: &[i32] = bytemuck::cast_slice(inputs);
        let weights = &weights[256 * part..][..quads.len()];
        for &index in &listed[..count] {
            add(quads[usize::from(index)], &weights[usize::from(index)]);
        }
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

    fn sparse_product(self, inputs: &[Bytes], weights: &[QuadWeights]) -> [i32; SPARSE_OUTPUTS] {
        let mut sums = [0; SPARSE_OUTPUTS];
        for_active_quads(
            inputs,
            weights,
            |_| 0xFFFF,
            |quad, weights| {
                for (sum, weights) in sums.iter_mut().zip(weights.0) {
                    let terms = quad.to_le_bytes().into_iter().zip(weights);
                    *sum += terms.map(|(input, weight)| i32::from(input) * i32::from(weight)).sum::<i32>();
                }
            },
        );
        sums
    }
}

/// The matching vectors of two runs of blocks, `N` at a time.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn vector_pairs<V: Pod, const N: usize>(
    left: &[Block],
    right: &[Block],
) -> impl Iterator<Item = [(V, V); N]> {
    let (left, right): (&[[V; N]], &[[V; N]]) =
        (bytemuck::cast_slice(left), bytemuck::cast_slice(&right[..left.len()]));
    (0..left.len()).map(move |block| {
        let mut pairs = [(V::zeroed(), V::zeroed()); N];
        for (index, pair) in pairs.iter_mut().enumerate() {
            *pair = (left[block][index], right[block][index]);
        }
        pairs
    })
}
