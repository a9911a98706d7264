//! The attacks of whole sets of pieces, by shifts alone.

use crate::sys::lanes::Lanes;

/// Directions, as the change in a square's number. The opposite one is the negative.
pub(super) const NORTH: i32 = 8;
pub(super) const EAST: i32 = 1;
pub(super) const NORTH_EAST: i32 = 9;
pub(super) const NORTH_WEST: i32 = 7;

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_B: u64 = FILE_A << 1;
const FILE_G: u64 = FILE_A << 6;
const FILE_H: u64 = FILE_A << 7;

pub(super) const fn rank(index: u32) -> u64 {
    0xFF << (8 * index)
}

/// Where a step or a knight's jump can land without having wrapped around the board.
#[inline(always)]
const fn landings(direction: i32) -> u64 {
    match direction & 7 {
        1 => !FILE_A,
        2 => !(FILE_A | FILE_B),
        6 => !(FILE_G | FILE_H),
        7 => !FILE_H,
        _ => u64::MAX,
    }
}

#[inline(always)]
pub(super) fn step<V: Lanes>(from: V, direction: i32) -> V {
    from.shift(direction).within(landings(direction))
}

/// The squares in one direction up to the first that is not `empty`, by a Kogge-Stone fill: each
/// round doubles the distance covered. `from` may not be empty squares when going east.
#[inline(always)]
pub(super) fn slide<V: Lanes>(from: V, empty: V, direction: i32) -> V {
    if direction == EAST {
        // A borrow runs east until it meets a piece, or the edge.
        let (stops, from) = (!empty | from.splat(FILE_H), from.within(!FILE_H));
        return ((stops ^ from) - from) ^ stops;
    }
    let open = empty.within(landings(direction));
    let open_for_two = open & open.shift(direction);
    let open_for_four = open_for_two & open_for_two.shift(2 * direction);
    let mut reached = from | open & from.shift(direction);
    reached = reached | open_for_two & reached.shift(2 * direction);
    reached = reached | open_for_four & reached.shift(4 * direction);
    step(reached, direction)
}

#[inline(always)]
pub(super) fn slide_both_ways<V: Lanes>(from: V, empty: V, direction: i32) -> V {
    slide(from, empty, direction) | slide(from, empty, -direction)
}

#[inline(always)]
pub(super) fn sideways<V: Lanes>(from: V) -> V {
    step(from, EAST) | step(from, -EAST)
}

#[inline(always)]
pub(super) fn knight_attacks<V: Lanes>(from: V) -> V {
    let (one_file, two_files) = (sideways(from), step(from, 2 * EAST) | step(from, -2 * EAST));
    one_file.shift(2 * NORTH) | one_file.shift(-2 * NORTH) | two_files.shift(NORTH) | two_files.shift(-NORTH)
}

#[inline(always)]
pub(super) fn king_attacks<V: Lanes>(from: V) -> V {
    let row = from | sideways(from);
    sideways(from) | row.shift(NORTH) | row.shift(-NORTH)
}
