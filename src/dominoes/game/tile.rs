//! Tiles, and sets of them as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// The highest number on the largest set.
pub(crate) const MAX_PIP: u8 = 12;
/// The tiles in the largest set.
pub(crate) const MAX_TILES: usize = 91;

/// A tile. Tiles are ordered by pips and then by higher half, so the last of a set is the one
/// that a greedy player wants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Tile(u8);

/// Look-up tables, padded to powers of two so that a masked index needs no bounds check.
struct Catalogue {
    halves: [(u8, u8); 128],
    numbers: [Numbers; 128],
    bits: [u128; 128],
    by_halves: [[u8; 16]; 16],
    suits: [u128; 16],
    doubles: u128,
    /// Plane `n` holds the tiles with bit `n` set in their pip count.
    pip_planes: [u128; 5],
}

static CATALOGUE: Catalogue = {
    let mut catalogue = Catalogue {
        halves: [(0, 0); 128],
        numbers: [0; 128],
        bits: [0; 128],
        by_halves: [[0; 16]; 16],
        suits: [0; 16],
        doubles: 0,
        pip_planes: [0; 5],
    };
    let (mut index, mut pips) = (0, 0_usize);
    while index < MAX_TILES {
        let mut high = pips.div_ceil(2);
        while high <= pips && high <= MAX_PIP as usize {
            let (low, bit) = (pips - high, 1 << index);
            catalogue.halves[index] = (high as u8, low as u8);
            catalogue.numbers[index] = 1 << high | 1 << low;
            catalogue.bits[index] = bit;
            catalogue.by_halves[high][low] = index as u8;
            catalogue.by_halves[low][high] = index as u8;
            catalogue.suits[high] |= bit;
            catalogue.suits[low] |= bit;
            catalogue.doubles |= if high == low { bit } else { 0 };
            let mut plane = 0;
            while plane < 5 {
                catalogue.pip_planes[plane] |= if pips >> plane & 1 == 1 { bit } else { 0 };
                plane += 1;
            }
            (index, high) = (index + 1, high + 1);
        }
        pips += 1;
    }
    catalogue
};

/// For each set of numbers, the tiles that show one of them.
static SHOWING: [u128; 2 << MAX_PIP] = {
    let mut showing = [0; 2 << MAX_PIP];
    let mut numbers = 1;
    while numbers < showing.len() {
        let lowest = numbers.trailing_zeros() as usize;
        showing[numbers] = showing[numbers & (numbers - 1)] | CATALOGUE.suits[lowest];
        numbers += 1;
    }
    showing
};

/// A set of the numbers 0 to 12, one bit each.
pub(crate) type Numbers = u32;

impl Tile {
    /// The tile with these halves, in either order. Both are at most [`MAX_PIP`].
    pub(crate) fn new(one: u8, other: u8) -> Self {
        debug_assert!(one.max(other) <= MAX_PIP);
        Self(CATALOGUE.by_halves[usize::from(one)][usize::from(other)])
    }

    /// Its place in the order, below [`MAX_TILES`].
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The higher half, then the lower.
    #[inline(always)]
    pub fn halves(self) -> (u8, u8) {
        CATALOGUE.halves[usize::from(self.0 & 127)]
    }

    #[inline(always)]
    pub(crate) fn pips(self) -> u8 {
        let (high, low) = self.halves();
        high + low
    }

    #[inline(always)]
    pub(crate) fn is_double(self) -> bool {
        let (high, low) = self.halves();
        high == low
    }

    #[inline(always)]
    pub(crate) fn numbers(self) -> Numbers {
        CATALOGUE.numbers[usize::from(self.0 & 127)]
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (high, low) = self.halves();
        f.pad(&format!("{high}-{low}"))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of tiles, which iterates from the heaviest down.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub(crate) struct TileSet(u128);

impl TileSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// Every tile of a double-`max_pip` set.
    pub(crate) fn full(max_pip: u8) -> Self {
        let all = (2 << MAX_PIP) - 1;
        Self::showing(all) - Self::showing(all << (max_pip + 1))
    }

    /// The tiles that show any of `numbers`.
    #[inline(always)]
    pub(crate) fn showing(numbers: Numbers) -> Self {
        Self(SHOWING[numbers as usize % SHOWING.len()])
    }

    #[inline(always)]
    pub(crate) fn doubles(self) -> Self {
        Self(self.0 & CATALOGUE.doubles)
    }

    /// The tiles of this set that come after `tile`.
    pub(crate) fn above(self, tile: Tile) -> Self {
        Self(self.0 & u128::MAX << (tile.0 + 1))
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub(crate) fn contains(self, tile: Tile) -> bool {
        !(self & tile).is_empty()
    }

    #[inline(always)]
    pub(crate) fn heaviest(self) -> Option<Tile> {
        self.0.checked_ilog2().map(|index| Tile(index as u8))
    }

    #[inline(always)]
    pub(crate) fn pips(self) -> u32 {
        let mut pips = 0;
        for (bit, plane) in CATALOGUE.pip_planes.iter().enumerate() {
            pips += (self.0 & plane).count_ones() << bit;
        }
        pips
    }
}

impl From<Tile> for TileSet {
    #[inline(always)]
    fn from(tile: Tile) -> Self {
        Self(CATALOGUE.bits[usize::from(tile.0 & 127)])
    }
}

impl<T: Into<Self>> BitAnd<T> for TileSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> BitOr<T> for TileSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for TileSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for TileSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> SubAssign<T> for TileSet {
    #[inline(always)]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl<T: Into<Self>> FromIterator<T> for TileSet {
    fn from_iter<I: IntoIterator<Item = T>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl IntoIterator for TileSet {
    type Item = Tile;
    type IntoIter = Tiles;

    #[inline(always)]
    fn into_iter(self) -> Tiles {
        Tiles(self)
    }
}

/// The tiles of a set, from the heaviest down.
pub(crate) struct Tiles(TileSet);

impl Iterator for Tiles {
    type Item = Tile;

    #[inline(always)]
    fn next(&mut self) -> Option<Tile> {
        let tile = self.0.heaviest()?;
        self.0 -= tile;
        Some(tile)
    }
}

impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.into_iter().map(|tile| tile.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_have_their_known_sizes_and_pips() {
        for (max_pip, tiles, pips) in [(3, 10, 30), (6, 28, 168), (9, 55, 495), (12, 91, 1092)] {
            let set = TileSet::full(max_pip);
            assert_eq!((set.len(), set.pips()), (tiles, pips));
            assert_eq!(set.doubles().len(), usize::from(max_pip) + 1);
        }
    }

    #[test]
    fn tiles_go_by_pips_and_then_by_the_higher_half() {
        let halves = [(4, 4), (2, 6), (5, 4), (3, 5), (6, 1)];
        let set: TileSet = halves.into_iter().map(|(a, b)| Tile::new(a, b)).collect();
        assert_eq!(set.to_string(), "5-4 6-2 5-3 4-4 6-1");
    }
}
