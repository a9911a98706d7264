//! The weights, and their file.

use std::io;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, Zeroable};

use super::{KingBuckets, OUTPUT_BUCKETS, ROWS_PER_BUCKET};
use crate::files::{Format, FormatError, write_atomically};
use crate::sys::memory::LargeSlice;
use crate::sys::simd::{ACTIVATION_LIMIT, Block, Simd};

/// The integer that stands for an output weight of 1, which is also the largest.
pub(crate) const OUTPUT_SCALE: i16 = 128;
/// The score of a position whose expected result has a logit of 1.
pub(crate) const UNITS_PER_LOGIT: i32 = 400;
pub(crate) const MAX_WIDTH: usize = 4096;
const MAX_KING_BUCKETS: usize = 32;

/// The payload is a [`Shape`], the output biases, the input rows, then the output rows.
pub(crate) const FORMAT: Format = Format { name: "network", magic: *b"IVOIRENN", version: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Shape {
    /// Neurons for each side, a multiple of [`Block::LANES`].
    pub(crate) width: u32,
    pub(crate) king_buckets: KingBuckets,
}

impl Shape {
    /// Reads the shape that starts `bytes`, and returns the rest.
    pub(crate) fn split_from(bytes: &[u8]) -> Result<(Self, &[u8]), FormatError> {
        let impossible = || FormatError::Damaged("its shape is impossible");
        let (head, rest) = bytes.split_at_checked(size_of::<Self>()).ok_or_else(impossible)?;
        let shape: Self = bytemuck::pod_read_unaligned(head);
        let width = shape.width as usize;
        let fits = (1..=MAX_WIDTH).contains(&width) && shape.king_buckets.count() <= MAX_KING_BUCKETS;
        if fits && width.is_multiple_of(Block::LANES) { Ok((shape, rest)) } else { Err(impossible()) }
    }

    /// Blocks in a row.
    #[inline(always)]
    pub(crate) fn blocks(&self) -> usize {
        self.width as usize / Block::LANES
    }

    pub(crate) fn input_rows(&self) -> usize {
        self.king_buckets.count() * ROWS_PER_BUCKET
    }

    pub(crate) fn rows(&self) -> usize {
        self.input_rows() + 2 * OUTPUT_BUCKETS
    }
}

pub(crate) struct Network {
    shape: Shape,
    /// In score units.
    output_biases: [i32; OUTPUT_BUCKETS],
    /// The input rows bucket by bucket, then each output bucket's rows: the mover's, the other's.
    weights: LargeSlice<Block>,
    first_output_row: usize,
}

impl Network {
    /// The network inside the binary.
    pub(crate) fn embedded() -> Arc<Self> {
        static EMBEDDED: OnceLock<Arc<Network>> = OnceLock::new();
        let load = || FORMAT.payload(include_bytes!("../../nets/ivoire.net")).and_then(Self::parse);
        EMBEDDED.get_or_init(|| Arc::new(load().expect("nets/ivoire.net is a network"))).clone()
    }

    /// Builds a network from `block(row, column)`, with rows in the order of the file.
    pub(crate) fn from_blocks(
        shape: Shape,
        output_biases: [i32; OUTPUT_BUCKETS],
        mut block: impl FnMut(usize, usize) -> Block,
    ) -> Self {
        let mut weights = LargeSlice::zeroed_or_abort(shape.rows() * shape.blocks());
        for (index, weight) in weights.iter_mut().enumerate() {
            *weight = block(index / shape.blocks(), index % shape.blocks());
        }
        Self { shape, output_biases, weights, first_output_row: shape.input_rows() }
    }

    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        FORMAT.read(path, Self::parse)
    }

    pub(crate) fn write(&self, path: &Path) -> io::Result<()> {
        write_atomically(path, |out| FORMAT.write(out, &self.payload()))
    }

    /// Tells networks apart. It is the CRC-32 that the network's file states.
    pub(crate) fn checksum(&self) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        self.payload().iter().for_each(|part| checksum.update(part));
        checksum.finalize()
    }

    fn payload(&self) -> [&[u8]; 3] {
        [
            bytemuck::bytes_of(&self.shape),
            bytemuck::bytes_of(&self.output_biases),
            bytemuck::cast_slice(&self.weights),
        ]
    }

    pub(super) fn parse(payload: &[u8]) -> Result<Self, FormatError> {
        const BIAS_BYTES: usize = size_of::<[i32; OUTPUT_BUCKETS]>();
        let (shape, rest) = Shape::split_from(payload)?;
        if rest.len() != BIAS_BYTES + shape.rows() * shape.blocks() * size_of::<Block>() {
            return Err(FormatError::Damaged("its size does not fit its shape"));
        }
        let (biases, weights) = rest.split_at(BIAS_BYTES);
        let (weights, _) = weights.as_chunks::<{ size_of::<Block>() }>();
        let network = Self::from_blocks(shape, bytemuck::pod_read_unaligned(biases), |row, column| {
            bytemuck::pod_read_unaligned(&weights[row * shape.blocks() + column])
        });
        let outputs: &[i16] = bytemuck::cast_slice(&network.weights[shape.input_rows() * shape.blocks()..]);
        let in_range = outputs.iter().all(|weight| (-OUTPUT_SCALE..=OUTPUT_SCALE).contains(weight))
            && network.output_biases.iter().all(|&bias| i16::try_from(bias).is_ok());
        if in_range { Ok(network) } else { Err(FormatError::Damaged("an output weight is out of range")) }
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    pub(crate) fn output_biases(&self) -> [i32; OUTPUT_BUCKETS] {
        self.output_biases
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[Block] {
        let blocks = self.shape.blocks();
        &self.weights[row * blocks..][..blocks]
    }

    /// The score for the side to move, whose neurons come first.
    #[inline(always)]
    pub(super) fn output(&self, cpu: impl Simd, neurons: [&[Block]; 2], bucket: usize) -> i32 {
        const ONE: i64 = (ACTIVATION_LIMIT as i64).pow(2) * OUTPUT_SCALE as i64;
        let row = self.first_output_row + 2 * bucket;
        let ours = cpu.squared_dot(neurons[0], self.row(row));
        let sum = ours.wrapping_add(cpu.squared_dot(neurons[1], self.row(row + 1)));
        (i64::from(sum) * i64::from(UNITS_PER_LOGIT) / ONE) as i32 + self.output_biases[bucket]
    }
}
