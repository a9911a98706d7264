//! Moves of whole sets of men at once, by shifts and without a branch.

use crate::chess::{Bitboard, Position, Role};
use crate::sys::quartet::Quartet;

const OFF_FILE_A: u64 = !Bitboard::file(0).0;
const OFF_FILE_H: u64 = !Bitboard::file(7).0;

/// Squares that are reached at least once, and at least twice.
#[derive(Clone, Copy)]
pub(super) struct Tally<Q> {
    pub(super) once: Q,
    pub(super) twice: Q,
}

impl<Q: Quartet> Tally<Q> {
    #[inline(always)]
    pub(super) fn of(one: Q, other: Q) -> Self {
        Self { once: one | other, twice: one & other }
    }

    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self { once: self.once | other.once, twice: self.twice | other.twice | self.once & other.once }
    }

    #[inline(always)]
    pub(super) fn over_both_pairs(self) -> Self {
        self.and(Self { once: self.once.crossed(), twice: self.twice.crossed() })
    }
}

/// Along ranks and files in the first pair, and along diagonals in the second.
pub(super) struct Slides<Q> {
    pub(super) sliders: Tally<Q>,
    pub(super) queens: Tally<Q>,
    pub(super) checking_lines: Q,
    /// Where a slider's ray meets one that comes from the enemy's king.
    pub(super) meetings: Q,
}

impl<Q: Quartet> Slides<Q> {
    /// `starts` are the rooks and bishops, the queens, and the enemy's king.
    #[inline(always)]
    pub(super) fn of(starts: [Q; 3], empty: Q) -> Self {
        let first = Self::along(starts, empty, [8, 9], [!0, OFF_FILE_A], [!0, OFF_FILE_H]);
        let second = Self::along(starts, empty, [1, 7], [OFF_FILE_A, OFF_FILE_H], [OFF_FILE_H, OFF_FILE_A]);
        Self {
            sliders: first.sliders.and(second.sliders),
            queens: first.queens.and(second.queens),
            checking_lines: first.checking_lines | second.checking_lines,
            meetings: first.meetings | second.meetings,
        }
    }

    /// Both ways along one line. Each pair has its own `step`, and the squares that it can land on.
    #[inline(always)]
    fn along(starts: [Q; 3], empty: Q, step: [u64; 2], above: [u64; 2], below: [u64; 2]) -> Self {
        let ups = rays::<Q, true>(starts, empty, step, by_pair(empty, above));
        let downs = rays::<Q, false>(starts, empty, step, by_pair(empty, below));
        Self {
            sliders: Tally::of(ups[0], downs[0]),
            queens: Tally::of(ups[1], downs[1]),
            checking_lines: ups[2] | downs[2],
            meetings: (ups[0] | ups[1]) & downs[2] | (downs[0] | downs[1]) & ups[2],
        }
    }
}

/// A Kogge-Stone fill from each of `starts`, up to the first man in the way.
#[inline(always)]
fn rays<Q: Quartet, const UP: bool>(mut starts: [Q; 3], empty: Q, step: [u64; 2], landings: Q) -> [Q; 3] {
    let open = empty & landings;
    let open_for_two = open & moved::<Q, UP>(open, step, 1);
    let open_for_four = open_for_two & moved::<Q, UP>(open_for_two, step, 2);
    for start in &mut starts {
        let mut ray = *start;
        ray = ray | open & moved::<Q, UP>(ray, step, 1);
        ray = ray | open_for_two & moved::<Q, UP>(ray, step, 2);
        ray = ray | open_for_four & moved::<Q, UP>(ray, step, 4);
        *start = landings & moved::<Q, UP>(ray, step, 1);
    }
    starts
}

#[inline(always)]
fn moved<Q: Quartet, const UP: bool>(squares: Q, [first, second]: [u64; 2], steps: u64) -> Q {
    let bits = [steps * first, steps * first, steps * second, steps * second];
    if UP { squares.up(bits) } else { squares.down(bits) }
}

/// The first pair makes the tall moves and the second the wide ones, and then they share them.
#[inline(always)]
pub(super) fn knight_moves<Q: Quartet>(from: Q) -> Tally<Q> {
    let (files, ranks) = ([1, 1, 2, 2], [16, 16, 8, 8]);
    let east = from.up(files) & by_pair(from, [OFF_FILE_A, OFF_FILE_A & OFF_FILE_A << 1]);
    let west = from.down(files) & by_pair(from, [OFF_FILE_H, OFF_FILE_H & OFF_FILE_H >> 1]);
    let Tally { once, twice } = Tally::of(east, west);
    let north = Tally { once: once.up(ranks), twice: twice.up(ranks) };
    north.and(Tally { once: once.down(ranks), twice: twice.down(ranks) }).over_both_pairs()
}

/// Those of `men` that have `role`.
#[inline(always)]
pub(super) fn pieces<Q: Quartet>(position: &Position, men: Q, role: Role) -> Q {
    men & men.splat(position.role(role).0)
}

#[inline(always)]
pub(super) fn by_pair<Q: Quartet>(any: Q, [first, second]: [u64; 2]) -> Q {
    any.of([first, first, second, second])
}

#[inline(always)]
pub(super) fn either_pair<Q: Quartet>(squares: Q) -> Q {
    squares | squares.crossed()
}

#[inline(always)]
pub(super) fn east<Q: Quartet>(squares: Q) -> Q {
    squares.up([1; 4]) & squares.splat(OFF_FILE_A)
}

#[inline(always)]
pub(super) fn west<Q: Quartet>(squares: Q) -> Q {
    squares.down([1; 4]) & squares.splat(OFF_FILE_H)
}
