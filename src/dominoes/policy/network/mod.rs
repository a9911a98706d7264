//! The policy network, which scores a move from what its player can see.
//!
//! Its inputs are one-hot, so the first layer is a sum of rows, as in NNUE. One hidden layer of
//! ReLUs gives the move's log-odds. It works in integers, and so alike on every processor.

mod family;
mod inputs;
mod lesson;
mod training;

use std::io::{self, Write};
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use crate::dominoes::game::{Board, Move, Rules, TileSet, fast};
use crate::files::{Format, FormatError};
pub(crate) use family::Family;
use inputs::{INPUTS, Inputs, Perspective};
pub(crate) use training::{Course, TEMPERATURE};

const HIDDEN: usize = 64;
const HIDDEN_IN_VERSION_1: usize = 32;
/// The integers that stand for 1 in the first layer and in the second.
const HIDDEN_ONE: f32 = 512.0;
const OUTPUT_ONE: f32 = 256.0;

/// The payload is the [`Weights`] of each family in turn.
pub(crate) const FORMAT: Format = Format { name: "domino network", magic: *b"IVOIREDN", version: 2 };

static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("../../../../nets/dominoes.net"))
        .expect("the built-in network is whole")
});

/// One value for each hidden neuron.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Row([i16; HIDDEN]);

impl Row {
    #[inline(always)]
    fn output(&self, weights: &Self) -> f32 {
        let mut sum = 0_i32;
        for neuron in 0..HIDDEN {
            sum = sum.wrapping_add(i32::from(self.0[neuron].max(0)) * i32::from(weights.0[neuron]));
        }
        sum as f32 / (HIDDEN_ONE * OUTPUT_ONE)
    }
}

/// A row for each input, and last the output layer.
type Weights = [Row; INPUTS + 1];

/// The hidden layer before its ReLU. Each row is added as its input is set, so the sum stays in registers.
#[derive(Clone, Copy)]
struct Accumulator<'a> {
    weights: &'a Weights,
    sum: Row,
}

impl<'a> Accumulator<'a> {
    #[inline(always)]
    fn new(weights: &'a Weights) -> Self {
        Self { weights, sum: Row::zeroed() }
    }
}

impl Inputs for Accumulator<'_> {
    #[inline(always)]
    fn set(&mut self, input: usize) {
        let row = &self.weights[input];
        for neuron in 0..HIDDEN {
            self.sum.0[neuron] = self.sum.0[neuron].wrapping_add(row.0[neuron]);
        }
    }
}

/// Weights for each family of rules.
pub(crate) struct Network(Vec<Row>);

impl Network {
    fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let (version, payload) = FORMAT.versioned_payload(bytes)?;
        Self::from_payload(version, payload)
    }

    pub(crate) fn from_payload(version: u32, payload: &[u8]) -> Result<Self, FormatError> {
        let row_bytes = size_of::<i16>() * if version == 1 { HIDDEN_IN_VERSION_1 } else { HIDDEN };
        let mut rows = vec![Row::zeroed(); Family::ALL.len() * (INPUTS + 1)];
        if payload.len() != rows.len() * row_bytes {
            return Err(FormatError::Damaged("it has the wrong number of weights"));
        }
        // The neurons that a narrower network lacks stay silent.
        for (row, stored) in rows.iter_mut().zip(payload.chunks(row_bytes)) {
            bytemuck::bytes_of_mut(row)[..row_bytes].copy_from_slice(stored);
        }
        Ok(Self(rows))
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        FORMAT.write(out, &[bytemuck::cast_slice(&self.0)])
    }

    #[inline(always)]
    fn weights(&self, rules: &Rules) -> &Weights {
        &self.0.as_chunks().0[Family::of(rules) as usize]
    }
}

/// Visits each move of the seat that holds `hand`, with its log-odds up to a constant.
#[inline(always)]
pub(crate) fn scores(board: &Board, hand: TileSet, visit: &mut dyn FnMut(Move, f32)) {
    visit_scores(BUILT_IN.weights(&board.rules), board, hand, visit);
}

/// The move with the highest odds, for a hand that has one.
#[inline(always)]
pub(crate) fn favourite(board: &Board, hand: TileSet) -> Move {
    favourite_of(BUILT_IN.weights(&board.rules), board, hand)
}

#[inline(always)]
fn favourite_of(weights: &Weights, board: &Board, hand: TileSet) -> Move {
    let (mut best, mut highest) = (Move::default(), f32::MIN);
    visit_scores(weights, board, hand, &mut |play, score| {
        best = std::hint::select_unpredictable(score > highest, play, best);
        highest = highest.max(score);
    });
    best
}

/// The forward pass. It is large, so it is compiled once for each instruction set, and called.
#[inline(never)]
fn visit_scores(weights: &Weights, board: &Board, hand: TileSet, visit: &mut dyn FnMut(Move, f32)) {
    fast(
        #[inline(always)]
        || {
            let (perspective, mut shared) = (Perspective::new(board, hand), Accumulator::new(weights));
            perspective.shared_inputs(&mut shared);
            board.for_each_move(
                hand & board.fitting(),
                #[inline(always)]
                |play| {
                    let mut hidden = shared;
                    perspective.move_inputs(play, &mut hidden);
                    visit(play, hidden.sum.output(&weights[INPUTS]));
                },
            );
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::game::Tile;

    #[test]
    fn a_network_of_version_1_gives_the_scores_that_it_gave() {
        let file = include_bytes!("../../../../engine-tests/released/files/485fbfa/dominoes.net");
        let network = Network::from_bytes(file).unwrap();
        let hand = [Tile::new(6, 1), Tile::new(4, 4), Tile::new(3, 1)].into_iter().collect();
        for (rules, released) in [
            ("house", [7.395012, 6.4931946]),
            ("cuban", [0.85961914, -1.3689346]),
            ("fives", [-6.388695, 5.092476]),
        ] {
            let (mut board, mut scores) = (Board::new(rules.parse().unwrap(), 0), Vec::new());
            board.play(board.higher_placing(Tile::new(6, 4)));
            visit_scores(network.weights(&board.rules), &board, hand, &mut |_, score| scores.push(score));
            assert_eq!(scores, released, "{rules}");
        }
    }

    #[test]
    fn the_file_is_written_as_it_was_read_and_damage_is_refused() {
        let mut bytes = Vec::new();
        BUILT_IN.write(&mut bytes).unwrap();
        assert!(bytes == include_bytes!("../../../../nets/dominoes.net"));
        assert!(matches!(Network::from_bytes(&bytes[..1000]), Err(FormatError::Truncated { .. })));
        bytes[8] += 1;
        assert!(matches!(Network::from_bytes(&bytes), Err(FormatError::Newer { .. })));
    }
}
