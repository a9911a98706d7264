//! Lazy incremental updates: accumulators along a line of play, brought up to date only on demand.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::features::{BIAS_ROW, Perspective, ROWS_PER_BUCKET, output_bucket};
use super::network::Network;
use super::rows::{Steps, combine, revise};
use crate::chess::{Color, Move, Piece, Position, Role, Square};
use crate::sys::simd::{Block, Bytes, Simd};

type Placed = (Piece, Square);

/// What one move changed.
#[derive(Clone, Copy)]
struct Delta {
    lifted: Placed,
    dropped: Placed,
    /// A captured piece, or a castling rook.
    also_lifted: Option<Placed>,
    also_dropped: Option<Placed>,
    perspectives: [Perspective; 2],
    is_summed: [bool; 2],
}

/// An entry of the Finny table (accumulator refresh cache): the last board summed from one
/// perspective. When a king changes bucket, starting from it takes fewer rows than starting afresh.
struct FinnyEntry {
    position: Position,
    neurons: Vec<Block>,
}

/// The moves from the root, and what has been summed along them.
struct Line {
    deltas: Vec<Delta>,
    top: usize,
    /// In each accumulator.
    blocks: usize,
    /// White's then Black's neurons for each ply.
    accumulators: Vec<Block>,
    finny_table: Vec<FinnyEntry>,
}

pub(crate) struct Evaluator {
    network: Arc<Network>,
    line: Line,
    products: Vec<Bytes>,
}

impl Evaluator {
    /// An evaluator for lines of up to `max_plies` moves.
    pub(crate) fn new(network: Arc<Network>, max_plies: usize) -> Self {
        let nothing = (Piece::WhitePawn, Square::new(0));
        let delta = Delta {
            lifted: nothing,
            dropped: nothing,
            also_lifted: None,
            also_dropped: None,
            perspectives: Default::default(),
            is_summed: [false; 2],
        };
        let empty_board = |perspective: usize| FinnyEntry {
            position: Position::vacant(),
            neurons: network.row(perspective / 4 * ROWS_PER_BUCKET + BIAS_ROW).to_vec(),
        };
        let blocks = network.shape().blocks();
        let line = Line {
            deltas: vec![delta; max_plies + 1],
            top: 0,
            blocks,
            accumulators: vec![Block::ZERO; (max_plies + 1) * 2 * blocks],
            finny_table: (0..4 * network.shape().king_buckets.count()).map(empty_board).collect(),
        };
        Self { line, products: network.output().product_buffer(), network }
    }

    /// Starts a new line from `position`.
    #[inline(always)]
    pub(crate) fn reset(&mut self, position: &Position) {
        let (buckets, root) = (self.network.shape().king_buckets, &mut self.line.deltas[0]);
        root.perspectives = Color::BOTH.map(|color| buckets.perspective(color, position.king(color)));
        root.is_summed = [false; 2];
        self.line.top = 0;
    }

    /// Notes that `played` is made in `position`.
    #[inline(always)]
    pub(crate) fn push(&mut self, position: &Position, played: Move) {
        let (us, piece) = (position.turn(), position.mover(played));
        let mut delta = Delta {
            lifted: (piece, played.from()),
            dropped: (played.promotion().map_or(piece, |role| Piece::new(us, role)), played.to()),
            also_lifted: position
                .victim(played)
                .map(|role| (Piece::new(!us, role), played.captured_square())),
            also_dropped: None,
            perspectives: self.line.deltas[self.line.top].perspectives,
            is_summed: [false; 2],
        };
        if piece.role() == Role::King {
            if played.is_castle() {
                let (rook, (king_to, rook_to)) = (Piece::new(us, Role::Rook), played.castled_squares());
                delta.dropped.1 = king_to;
                (delta.also_lifted, delta.also_dropped) = (Some((rook, played.to())), Some((rook, rook_to)));
            }
            delta.perspectives[us.index()] =
                self.network.shape().king_buckets.perspective(us, delta.dropped.1);
        }
        self.line.top += 1;
        self.line.deltas[self.line.top] = delta;
    }

    /// Takes the last move back.
    #[inline(always)]
    pub(crate) fn pop(&mut self) {
        self.line.top -= 1;
    }

    /// The score for the side to move in `position`, which is where the line has led.
    #[inline(always)]
    pub(crate) fn evaluate(&mut self, cpu: impl Simd, position: &Position) -> i32 {
        // The search and its quiescence share this one copy, which spares the instruction cache.
        cpu.run(
            #[inline(always)]
            || {
                let (output, bucket) = (self.network.output(), output_bucket(position.occupied().len()));
                // This comes early, so that other work fills the wait for its rows.
                let tactics = output.weigh_tactics(cpu, position, bucket);
                match self.network.packed_inputs() {
                    Some(inputs) => self.line.catch_up(cpu, inputs, position),
                    None => self.line.catch_up(cpu, self.network.inputs(), position),
                }
                output.score(cpu, self.line.neurons(position.turn()), bucket, &tactics, &mut self.products)
            },
        )
    }

    /// The score of a position on its own.
    pub(crate) fn evaluate_afresh(&mut self, cpu: impl Simd, position: &Position) -> i32 {
        self.reset(position);
        self.evaluate(cpu, position)
    }
}

impl Line {
    /// The last ply's accumulators, that of `turn` first.
    #[inline(always)]
    fn neurons(&self, turn: Color) -> [&[Block]; 2] {
        debug_assert_eq!(self.deltas[self.top].is_summed, [true; 2]);
        let (white, black) =
            self.accumulators[2 * self.top * self.blocks..][..2 * self.blocks].split_at(self.blocks);
        if turn == Color::White { [white, black] } else { [black, white] }
    }

    /// Brings both of the last ply's accumulators up to date.
    #[inline(always)]
    fn catch_up(&mut self, cpu: impl Simd, inputs: &[impl Steps], position: &Position) {
        for color in Color::BOTH {
            let (top, side) = (self.top, color.index());
            let perspective = self.deltas[top].perspectives[side];
            let mut first = top;
            while !self.deltas[first].is_summed[side]
                && first > 0
                && self.deltas[first - 1].perspectives[side] == perspective
            {
                first -= 1;
            }
            let is_forward = self.deltas[first].is_summed[side];
            if !is_forward {
                self.refresh(cpu, inputs, position, color);
            }
            // After a refresh, the plies since the king's move are summed backward. Their other
            // branches then need no refresh of their own.
            for step in 0..top - first {
                let [from, to] =
                    if is_forward { [first + step, first + step + 1] } else { [top - step, top - step - 1] };
                self.update(cpu, inputs, from, to, color);
            }
        }
    }

    /// Sums the ply `to` from `from`, which is the one before it or the one after.
    #[inline(always)]
    fn update(&mut self, cpu: impl Simd, inputs: &[impl Steps], from: usize, to: usize, color: Color) {
        // A copy of the delta would wait for the stores that have just written its bytes.
        let (blocks, delta) = (self.blocks, &self.deltas[from.max(to)]);
        let place = |ply: usize| (2 * ply + color.index()) * blocks..(2 * ply + color.index() + 1) * blocks;
        let [known, unknown] =
            self.accumulators.get_disjoint_mut([place(from), place(to)]).expect("they are two plies");
        let row = |placed| row(inputs, blocks, delta.perspectives[color.index()], placed);
        let (mut dropped, mut lifted) = (row(delta.dropped), row(delta.lifted));
        let (mut also_dropped, mut also_lifted) = (delta.also_dropped, delta.also_lifted);
        if to < from {
            (dropped, lifted, also_dropped, also_lifted) = (lifted, dropped, also_lifted, also_dropped);
        }
        match (also_dropped, also_lifted) {
            (None, None) => combine(cpu, unknown, known, [dropped], [lifted]),
            (None, Some(victim)) => combine(cpu, unknown, known, [dropped], [lifted, row(victim)]),
            (Some(victim), None) => combine(cpu, unknown, known, [dropped, row(victim)], [lifted]),
            (Some(rook_to), Some(rook_from)) => {
                combine(cpu, unknown, known, [dropped, row(rook_to)], [lifted, row(rook_from)])
            }
        }
        self.deltas[to].is_summed[color.index()] = true;
    }

    #[inline(always)]
    fn refresh(&mut self, cpu: impl Simd, inputs: &[impl Steps], position: &Position, color: Color) {
        let (blocks, delta) = (self.blocks, &mut self.deltas[self.top]);
        delta.is_summed[color.index()] = true;
        let perspective = delta.perspectives[color.index()];
        let entry = &mut self.finny_table[perspective.index()];
        let (mut dropped, mut lifted) = (ArrayVec::<_, 64>::new(), ArrayVec::<_, 64>::new());
        let changed = position.differences(&entry.position);
        for (board, rows) in [(position, &mut dropped), (&entry.position, &mut lifted)] {
            for square in changed & board.occupied() {
                if let Some(piece) = board.piece_at(square) {
                    rows.push(row(inputs, blocks, perspective, (piece, square)));
                }
            }
        }
        entry.position = *position;
        let neurons = &mut self.accumulators[(2 * self.top + color.index()) * blocks..][..blocks];
        revise(cpu, &mut entry.neurons, neurons, &dropped, &lifted);
    }
}

#[inline(always)]
fn row<S>(inputs: &[S], blocks: usize, perspective: Perspective, (piece, square): Placed) -> &[S] {
    &inputs[(perspective.bucket() * ROWS_PER_BUCKET + perspective.row(piece, square)) * blocks..][..blocks]
}
