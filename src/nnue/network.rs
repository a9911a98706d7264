//! A network's weights.

use super::features::{BIAS_ROW, ROWS_PER_BUCKET};
use super::output::Output;
use super::shape::Shape;
use crate::chess::{Color, Position};
use crate::sys::memory::LargeSlice;
use crate::sys::simd::{Block, Packed};

pub(crate) struct Network {
    shape: Shape,
    /// The input rows, bucket by bucket.
    inputs: LargeSlice<Block>,
    /// The same again, if they can all be packed.
    packed_inputs: Option<LargeSlice<Packed>>,
    output: Output,
}

impl Network {
    /// Builds a network whose input rows are made of `block(row, column)`.
    pub(crate) fn new(shape: Shape, output: Output, mut block: impl FnMut(usize, usize) -> Block) -> Self {
        let mut inputs = LargeSlice::zeroed_or_abort(shape.input_rows() * shape.blocks());
        for (index, weights) in inputs.iter_mut().enumerate() {
            *weights = block(index / shape.blocks(), index % shape.blocks());
        }
        Self { shape, packed_inputs: pack(&inputs), inputs, output }
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    #[inline(always)]
    pub(crate) fn inputs(&self) -> &[Block] {
        &self.inputs
    }

    #[inline(always)]
    pub(super) fn packed_inputs(&self) -> Option<&[Packed]> {
        self.packed_inputs.as_deref()
    }

    pub(crate) fn is_packed(&self) -> bool {
        self.packed_inputs.is_some()
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[Block] {
        let blocks = self.shape.blocks();
        &self.inputs[row * blocks..][..blocks]
    }

    /// The accumulator of `color`, by its definition: every row summed from nothing.
    pub(crate) fn neurons(&self, position: &Position, color: Color) -> Vec<Block> {
        let perspective = self.shape.king_buckets.perspective(color, position.king(color));
        let row_of = |square| Some(perspective.row(position.piece_at(square)?, square));
        let mut sums = vec![Block::ZERO; self.shape.blocks()];
        for row in position.occupied().into_iter().filter_map(row_of).chain([BIAS_ROW]) {
            let weights = self.row(perspective.bucket() * ROWS_PER_BUCKET + row);
            sums.iter_mut().zip(weights).for_each(|(sum, block)| sum.add(block));
        }
        sums
    }

    #[inline(always)]
    pub(crate) fn output(&self) -> &Output {
        &self.output
    }
}

fn pack(inputs: &[Block]) -> Option<LargeSlice<Packed>> {
    let mut packed = LargeSlice::zeroed_or_abort(inputs.len());
    for (packed, weights) in packed.iter_mut().zip(inputs) {
        *packed = Packed::new(weights)?;
    }
    Some(packed)
}
