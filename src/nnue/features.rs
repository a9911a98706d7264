//! The network's inputs: which row of weights a piece on a square stands for.

use bytemuck::{Pod, Zeroable};

use crate::chess::{Color, Piece, Square};

pub(crate) const ROWS_PER_BUCKET: usize = Piece::COUNT * 64;
/// No pawn ever stands on a1, so that row of each bucket holds the biases.
pub(crate) const BIAS_ROW: usize = 0;
pub(crate) const OUTPUT_BUCKETS: usize = 8;

/// Which output weights judge a position with this many pieces, kings included.
#[inline(always)]
pub(crate) fn output_bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(2) / 4).min(OUTPUT_BUCKETS - 1)
}

/// The set of rows in use for each square of one's own king, mirrored onto files a to d.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct KingBuckets([[u8; 4]; 8]);

impl KingBuckets {
    /// The layouts that the trainer offers. They are finest where kings spend the middlegame.
    pub(crate) fn with_count(count: usize) -> Option<Self> {
        let (first, second, middle, far) = match count {
            1 => ([0; 4], [0; 4], 0, 0),
            4 => ([0, 0, 1, 1], [2; 4], 3, 3),
            8 => ([0, 1, 2, 3], [4, 4, 5, 5], 6, 7),
            12 => ([0, 1, 2, 3], [4, 5, 6, 7], 8, 10),
            _ => return None,
        };
        let wings_apart = u8::from(count == 12);
        let [middle, far] = [middle, far].map(|wing| [wing, wing, wing + wings_apart, wing + wings_apart]);
        Some(Self([first, second, middle, middle, far, far, far, far]))
    }

    pub(crate) fn count(&self) -> usize {
        1 + usize::from(self.0.into_iter().flatten().max().unwrap_or(0))
    }

    #[inline(always)]
    pub(crate) fn perspective(&self, color: Color, king: Square) -> Perspective {
        let flip = (56 * color as u8) | if king.file() > 3 { 7 } else { 0 };
        let king = Square::new(king.index() as u8 ^ flip);
        Perspective {
            bucket: self.0[usize::from(king.rank())][usize::from(king.file() & 3)].into(),
            mask: (color as u16) << 6 | u16::from(flip),
        }
    }
}

/// How one side sees the board: its own pieces as White's, and its king on the queen's wing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Perspective {
    bucket: u16,
    /// Swaps colours and flips the board, by exclusive or with a piece's and square's number.
    mask: u16,
}

impl Perspective {
    #[inline(always)]
    pub(crate) fn bucket(self) -> usize {
        self.bucket.into()
    }

    /// The row within the bucket.
    #[inline(always)]
    pub(crate) fn row(self, piece: Piece, square: Square) -> usize {
        (piece.index() * 64 + square.index()) ^ usize::from(self.mask)
    }

    /// Numbers the perspectives from 0: there are four to a bucket, by colour and wing.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.bucket() * 4 + usize::from(self.mask >> 5 & 2 | self.mask & 1)
    }
}
