//! Incremental inference from a Finny table alone, which suits positions that come in the order of
//! a game: each accumulator starts from the most alike board that had the king on the same square.

use std::sync::Arc;

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::layers::FULL;
use super::{Pair, Psqt, StockfishNetwork, bucket_of, row_of};
use crate::chess::{Color, Position};
use crate::sys::cpu::{CodePath, Cpu, dispatch};
use crate::sys::simd::{Block, Bytes, Simd};
use crate::training::teacher::Teacher;

#[derive(Clone)]
struct Accumulator {
    board: Position,
    pairs: Vec<Pair>,
    psqt: Psqt,
}

pub(crate) struct StockfishEvaluator {
    network: Arc<StockfishNetwork>,
    empty: Accumulator,
    /// Two for each colour and king square. A new sum spares the one that it starts from, so that
    /// a side line does not displace the game that it leaves.
    finny_table: Vec<[Accumulator; 2]>,
    /// The pairwise products: the mover's, then the other side's.
    products: Vec<Bytes>,
}

impl StockfishEvaluator {
    pub(crate) fn new(network: Arc<StockfishNetwork>) -> Self {
        let empty = Accumulator { board: Position::vacant(), pairs: network.biases.clone(), psqt: [0; _] };
        Self {
            finny_table: vec![[empty.clone(), empty.clone()]; 2 * 64],
            products: vec![Bytes::zeroed(); 2 * network.biases.len()],
            empty,
            network,
        }
    }

    /// What Stockfish's `eval` prints as the network's score, but for the side to move.
    pub(crate) fn centipawns(&mut self, position: &Position) -> i32 {
        self.centipawns_on(CodePath::chosen(), position)
    }

    pub(super) fn centipawns_on(&mut self, path: CodePath, position: &Position) -> i32 {
        dispatch!(path, |cpu| cpu.run(
            #[inline(always)]
            || self.evaluate(cpu, position)
        ))
    }

    #[inline(always)]
    fn evaluate(&mut self, cpu: impl Simd, position: &Position) -> i32 {
        let (bucket, mut psqt) = (bucket_of(position), [0; 2]);
        for (side, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
            psqt[side] = self.accumulate(position, color, side)[bucket];
        }
        let positional = self.network.stacks[bucket].output(cpu, &self.products);
        self.network.release.centipawns(psqt[0].wrapping_sub(psqt[1]) / 2, positional, position)
    }

    /// Sums one perspective and fills its `side` of the products, in one pass over memory.
    #[inline(always)]
    fn accumulate(&mut self, position: &Position, color: Color, side: usize) -> Psqt {
        let (network, king) = (&*self.network, position.king(color));
        let [first, second] = &mut self.finny_table[color.index() * 64 + king.index()];
        let distance = |from: &Accumulator| position.differences(&from.board).len();
        let (nearer, new) =
            if distance(first) <= distance(second) { (first, second) } else { (second, first) };
        let old = if distance(nearer) < distance(&self.empty) { &*nearer } else { &self.empty };

        let changed = position.differences(&old.board);
        let (mut plus, mut minus) = (ArrayVec::<_, 64>::new(), ArrayVec::<_, 64>::new());
        (new.board, new.psqt) = (*position, old.psqt);
        for (board, rows, sign) in [(position, &mut plus, 1), (&old.board, &mut minus, -1)] {
            for square in changed & board.occupied() {
                let Some(piece) = board.piece_at(square) else { continue };
                let row = row_of(color, king, piece, square);
                rows.push(network.row(row));
                for (sum, weight) in new.psqt.iter_mut().zip(network.psqt[row]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
            }
        }
        let products = &mut self.products[side * new.pairs.len()..];
        for (column, (pair, product)) in new.pairs.iter_mut().zip(products).enumerate() {
            let [mut left, mut right] = old.pairs[column];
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
        new.psqt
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
        Ok(positions.iter().map(|position| Some(self.centipawns(position))).collect())
    }
}
