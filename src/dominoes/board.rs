//! What everybody at the table can see.

use std::fmt;
use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::rules::{Rules, Seat};
use super::tile::{MAX_TILES, Numbers, Tile, TileSet};

/// A tile, and the number of the end that it goes against. The first tile of a hand has none.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(crate) struct Move {
    pub(crate) tile: Tile,
    pub(crate) end: Option<u8>,
}

pub(crate) type Moves = ArrayVec<Move, { 2 * MAX_TILES }>;

impl Move {
    /// The number that the tile leaves open.
    #[inline(always)]
    pub(crate) fn exposed(self) -> u8 {
        let (high, low) = self.tile.halves();
        high + low - self.end.unwrap_or(high)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.end {
            Some(end) => f.pad(&format!("{}@{end}", self.tile)),
            None => self.tile.fmt(f),
        }
    }
}

/// The open ends. The shape of the layout has no effect on play, so they are only counted.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(crate) struct Ends {
    /// Four bits a number: even a double-twelve set opens at most 14 ends alike.
    counts: u64,
    open: Numbers,
}

impl Ends {
    #[inline(always)]
    pub(crate) fn open(self) -> Numbers {
        self.open
    }

    #[inline(always)]
    pub(crate) fn count(self, number: u8) -> u8 {
        (self.counts >> (4 * (number & 15)) & 15) as u8
    }

    #[inline(always)]
    fn add(&mut self, number: u8, sides: u8) {
        self.counts += u64::from(sides) << (4 * number);
        self.open |= 1 << number;
    }

    #[inline(always)]
    pub(crate) fn after(mut self, play: Move, rules: &Rules) -> Self {
        let (high, low) = play.tile.halves();
        if let Some(end) = play.end {
            self.open ^= Numbers::from(self.count(end) == 1) << end;
            self.counts -= 1 << (4 * end);
            self.add(high + low - end, select_unpredictable(high == low, rules.double_sides, 1));
        } else {
            self.add(high, if high == low { rules.opener_sides - 1 } else { 1 });
            self.add(low, 1);
        }
        self
    }
}

/// Sixteen bits for each seat. Unlike an array, this lets a play-out keep the board in registers.
#[derive(Clone, Copy, PartialEq, Debug)]
struct PerSeat(u64);

impl PerSeat {
    #[inline(always)]
    fn all(value: u8) -> Self {
        Self(u64::from(value) * 0x0001_0001_0001_0001)
    }

    #[inline(always)]
    fn get(self, seat: Seat) -> u32 {
        (self.0 >> (16 * seat)) as u32 & 0xFFFF
    }

    #[inline(always)]
    fn add(&mut self, seat: Seat, change: i32) {
        self.0 = self.0.wrapping_add_signed(i64::from(change) << (16 * seat));
    }

    #[inline(always)]
    fn set(&mut self, seat: Seat, value: u32) {
        self.0 ^= u64::from(self.get(seat) ^ value) << (16 * seat);
    }
}

/// The public state of a hand. It holds nobody's tiles, so whoever is given one cannot peek.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Board {
    pub(crate) rules: Rules,
    pub(crate) ends: Ends,
    pub(crate) unplayed: TileSet,
    /// How many tiles each seat holds.
    held: PerSeat,
    /// The numbers that each seat's last draw, and its passes since, show that it lacks.
    lacks: PerSeat,
    /// How many tiles are left to draw.
    pub(crate) boneyard: u8,
    /// Passes in a row.
    passes: u8,
    pub(crate) turn: Seat,
}

impl Board {
    /// The table just after the deal.
    #[inline(always)]
    pub(crate) fn new(rules: Rules, leader: Seat) -> Self {
        Self {
            rules,
            ends: Ends::default(),
            unplayed: rules.tiles(),
            held: PerSeat::all(rules.hand),
            lacks: PerSeat::all(0),
            boneyard: rules.boneyard(),
            passes: 0,
            turn: leader,
        }
    }

    /// How many tiles `seat` holds.
    #[inline(always)]
    pub(crate) fn held(&self, seat: Seat) -> usize {
        self.held.get(seat) as usize
    }

    /// The tiles that `seat` has lately been seen to lack.
    #[inline(always)]
    pub(crate) fn lacks(&self, seat: Seat) -> TileSet {
        TileSet::showing(self.lacks.get(seat))
    }

    /// Whether the first tile is yet to be played.
    #[inline(always)]
    pub(crate) fn is_bare(&self) -> bool {
        self.ends.open == 0
    }

    #[inline(always)]
    pub(crate) fn is_blocked(&self) -> bool {
        usize::from(self.passes) == self.rules.players()
    }

    /// The seat that has played its last tile.
    #[inline(always)]
    pub(crate) fn seat_out(&self) -> Option<Seat> {
        (0..self.rules.players()).find(|&seat| self.held(seat) == 0)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_blocked() || self.seat_out().is_some()
    }

    /// Every tile that matches an open end.
    #[inline(always)]
    pub(crate) fn fitting(&self) -> TileSet {
        // With no end open, every tile fits.
        TileSet::showing(self.ends.open | Numbers::from(self.is_bare()).wrapping_neg())
    }

    /// `tile`, which must fit, on the higher end that it matches.
    #[inline(always)]
    pub(crate) fn higher_placing(&self, tile: Tile) -> Move {
        let end = (tile.numbers() & self.ends.open).checked_ilog2();
        Move { tile, end: end.map(|end| end as u8) }
    }

    /// `tile` on its lower half, if it is no double and both halves fit.
    #[inline(always)]
    pub(crate) fn lower_placing(&self, tile: Tile) -> Option<Move> {
        let end = Some(tile.halves().1);
        ((tile.numbers() & self.ends.open).count_ones() == 2).then_some(Move { tile, end })
    }

    /// Every way to play one of `tiles`, in the order in which a greedy player likes them.
    pub(crate) fn moves(&self, tiles: TileSet) -> Moves {
        let mut moves = Moves::new();
        self.for_each_move(tiles & self.fitting(), |play| moves.push(play));
        moves
    }

    /// Visits the moves of tiles that are known to fit, in the same order.
    #[inline(always)]
    pub(crate) fn for_each_move(&self, playable: TileSet, mut visit: impl FnMut(Move)) {
        for tile in playable {
            visit(self.higher_placing(tile));
            if let Some(lower) = self.lower_placing(tile) {
                visit(lower);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, play: Move) {
        self.ends = self.ends.after(play, &self.rules);
        self.unplayed -= play.tile;
        self.held.add(self.turn, -1);
        self.passes = 0;
        self.turn = self.rules.seat_after(self.turn);
    }

    #[inline(always)]
    pub(crate) fn draw(&mut self, count: u8) {
        self.lacks.set(self.turn, self.ends.open);
        self.held.add(self.turn, count.into());
        self.boneyard -= count;
    }

    #[inline(always)]
    pub(crate) fn pass(&mut self) {
        self.lacks.set(self.turn, self.lacks.get(self.turn) | self.ends.open);
        self.passes += 1;
        self.turn = self.rules.seat_after(self.turn);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The open ends after 5-5, 5-2@5 and 2-2@2.
    fn ends_under(rules: &str) -> (u8, u8) {
        let mut board = Board::new(rules.parse().unwrap(), 0);
        for (high, low) in [(5, 5), (5, 2), (2, 2)] {
            board.play(board.higher_placing(Tile::new(high, low)));
        }
        assert_eq!(board.ends.open(), 1 << 5 | 1 << 2);
        (board.ends.count(5), board.ends.count(2))
    }

    #[test]
    fn doubles_branch_as_the_rules_say() {
        assert_eq!(ends_under("house"), (3, 3));
        assert_eq!(ends_under("house opener-sides=2 double-sides=2"), (1, 2));
        assert_eq!(ends_under("block"), (1, 1));
    }
}
