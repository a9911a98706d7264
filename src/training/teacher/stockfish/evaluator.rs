//! Inference for many positions at once. The weights are far larger than the cache, so the halves of
//! all positions are taken in the order of their kings' squares. Within one square they keep the order
//! of their games, and each accumulator is updated from the one before.

use std::sync::Arc;

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::layers::FULL;
use super::{Pair, Psqt, StockfishNetwork, bucket_of, row_of};
use crate::chess::{Color, Position, Square};
use crate::sys::cpu::{CodePath, Cpu, dispatch};
use crate::sys::simd::{Block, Bytes, SPARSE_OUTPUTS, Simd};
use crate::training::teacher::Teacher;

pub(crate) struct StockfishEvaluator {
    network: Arc<StockfishNetwork>,
    /// The board and the perspective that the accumulator was last summed for.
    board: Position,
    perspective: Option<(Color, Square)>,
    pairs: Vec<Pair>,
    psqt: Psqt,
    /// The accumulator's pairwise products.
    products: Vec<Bytes>,
}

/// What the two halves of a position add up to.
#[derive(Clone, Default)]
struct Sums {
    first_layer: [i32; SPARSE_OUTPUTS],
    psqt: i32,
}

impl StockfishEvaluator {
    pub(crate) fn new(network: Arc<StockfishNetwork>) -> Self {
        Self {
            board: Position::vacant(),
            perspective: None,
            pairs: network.biases.clone(),
            psqt: [0; _],
            products: vec![Bytes::zeroed(); network.biases.len()],
            network,
        }
    }

    /// What Stockfish's `eval` prints as the network's scores, but for the side to move.
    pub(crate) fn centipawns(&mut self, positions: &[Position]) -> Vec<i32> {
        self.centipawns_on(CodePath::chosen(), positions)
    }

    pub(super) fn centipawns_on(&mut self, path: CodePath, positions: &[Position]) -> Vec<i32> {
        let half = |index: usize, color: Color| {
            let king = positions[index].king(color).relative_to(color);
            (king.rank(), king.file().min(7 - king.file()), king.file(), color.index(), index)
        };
        let mut halves: Vec<_> =
            (0..positions.len()).flat_map(|index| Color::BOTH.map(|color| half(index, color))).collect();
        halves.sort_unstable();
        let (mut sums, mut scores) = (vec![Sums::default(); positions.len()], Vec::new());
        dispatch!(path, |cpu| cpu.run(
            #[inline(always)]
            || {
                for &(.., color, index) in &halves {
                    self.add_half(cpu, &positions[index], Color::BOTH[color], &mut sums[index]);
                }
                for (position, sums) in positions.iter().zip(&sums) {
                    let positional = self.network.stacks[bucket_of(position)].output(sums.first_layer);
                    scores.push(self.network.release.centipawns(sums.psqt / 2, positional, position));
                }
            }
        ));
        scores
    }

    #[inline(always)]
    fn add_half(&mut self, cpu: impl Simd, position: &Position, color: Color, sums: &mut Sums) {
        self.accumulate(position, color);
        let (bucket, is_mover) = (bucket_of(position), color == position.turn());
        let weights = &self.network.stacks[bucket].first_weights;
        let (movers, others) = weights.split_at(weights.len() / 2);
        let product = cpu.sparse_product(&self.products, if is_mover { movers } else { others });
        for (sum, part) in sums.first_layer.iter_mut().zip(product) {
            *sum = sum.wrapping_add(part);
        }
        sums.psqt = sums.psqt.wrapping_add(self.psqt[bucket].wrapping_mul(if is_mover { 1 } else { -1 }));
    }

    /// Sums one perspective and fills the products, in one pass over memory.
    #[inline(always)]
    fn accumulate(&mut self, position: &Position, color: Color) {
        let (network, king) = (&*self.network, position.king(color));
        let rows_to_update = (position.differences(&self.board) & self.board.occupied()).len()
            + (position.differences(&self.board) & position.occupied()).len();
        let starts_afresh =
            self.perspective != Some((color, king)) || rows_to_update >= position.occupied().len();
        if starts_afresh {
            (self.board, self.perspective, self.psqt) = (Position::vacant(), Some((color, king)), [0; _]);
        }
        let changed = position.differences(&self.board);
        let (mut plus, mut minus) = (ArrayVec::<_, 64>::new(), ArrayVec::<_, 64>::new());
        for (board, rows, sign) in [(position, &mut plus, 1), (&self.board, &mut minus, -1)] {
            for square in changed & board.occupied() {
                let Some(piece) = board.piece_at(square) else { continue };
                let row = row_of(color, king, piece, square);
                rows.push(network.row(row));
                for (sum, weight) in self.psqt.iter_mut().zip(network.psqt[row]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
            }
        }
        self.board = *position;
        for (column, (pair, product)) in self.pairs.iter_mut().zip(&mut self.products).enumerate() {
            let [mut left, mut right] = *if starts_afresh { &network.biases[column] } else { &*pair };
            for row in &plus {
                left.add(&row[column][0]);
                right.add(&row[column][1]);
            }
            for row in &minus {
                left.subtract(&row[column][0]);
                right.subtract(&row[column][1]);
            }
            *pair = [left, right];
            *product = pairwise_product(&left, &right);
        }
    }
}

#[inline(always)]
fn pairwise_product(left: &Block, right: &Block) -> Bytes {
    let (mut products, clip) = (Bytes::zeroed(), |neuron: i16| neuron.clamp(0, FULL as i16));
    for lane in 0..Block::LANES {
        products.0[lane] = ((clip(left.0[lane]) * clip(right.0[lane])) >> 7) as u8;
    }
    products
}

impl Teacher for StockfishEvaluator {
    fn share(&self) -> usize {
        1 << 16
    }

    fn scores(&mut self, positions: &[Position]) -> anyhow::Result<Vec<Option<i32>>> {
        Ok(self.centipawns(positions).into_iter().map(Some).collect())
    }
}
