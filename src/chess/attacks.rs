//! The squares that each piece attacks.
//!
//! Sliders use "kindergarten" look-ups: a multiplication gathers one line's occupancy into six
//! bits, which index a 4 KiB table. Magic tables would save a few instructions, but their 800 KiB
//! would push the network's weights out of the cache.

use super::{Bitboard, Color, Role, Square};

const FILE_A: u64 = Bitboard::file(0).0;
const FILE_B: u64 = Bitboard::file(1).0;
/// Multiplying the a-file by this diagonal brings ranks 2 to 7 into the top six bits.
const DIAGONAL_C2_H7: u64 = 0x0080_4020_1008_0400;

type Step = (i8, i8);
const KING_STEPS: [Step; 8] = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];
const KNIGHT_STEPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// `[expression; length]` with the index in scope, at compile time.
macro_rules! table {
    (|$index:ident < $length:literal| $entry:expr) => {{
        let mut table = [{
            let $index = 0;
            $entry
        }; $length];
        let mut $index = 1;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// The squares reached from `from` by repeating `step`, up to the first of `blockers`.
const fn ray(from: usize, step: Step, blockers: u64) -> u64 {
    let (mut file, mut rank) = ((from % 8) as i8 + step.0, (from / 8) as i8 + step.1);
    let mut reached = 0;
    while file >= 0 && file < 8 && rank >= 0 && rank < 8 && reached & blockers == 0 {
        reached |= 1 << (rank * 8 + file);
        (file, rank) = (file + step.0, rank + step.1);
    }
    reached
}

const fn both_ways(from: usize, step: Step, blockers: u64) -> u64 {
    ray(from, step, blockers) | ray(from, (-step.0, -step.1), blockers)
}

const fn leaps(from: usize, steps: &[Step]) -> u64 {
    match steps {
        [] => 0,
        [step, rest @ ..] => ray(from, *step, u64::MAX) | leaps(from, rest),
    }
}

const fn squares_between(from: usize, to: usize) -> u64 {
    let (files, ranks) = ((to % 8) as i8 - (from % 8) as i8, (to / 8) as i8 - (from / 8) as i8);
    if from == to || files != 0 && ranks != 0 && files.abs() != ranks.abs() {
        return 0;
    }
    ray(from, (files.signum(), ranks.signum()), 1 << to) ^ 1 << to
}

const fn file_occupancy_index(on_file_a: u64) -> usize {
    (on_file_a.wrapping_mul(DIAGONAL_C2_H7) >> 58) as usize
}

const fn file_attacks_from(rank: usize) -> [u64; 64] {
    let mut attacks = [0; 64];
    let mut blockers = 0u64;
    loop {
        attacks[file_occupancy_index(blockers)] = both_ways(rank * 8, (0, 1), blockers);
        // Steps through every subset of the a-file.
        blockers = blockers.wrapping_sub(FILE_A) & FILE_A;
        if blockers == 0 {
            return attacks;
        }
    }
}

static KNIGHT: [u64; 64] = table!(|from < 64| leaps(from, &KNIGHT_STEPS));
static KING: [u64; 64] = table!(|from < 64| leaps(from, &KING_STEPS));
static PAWN: [[u64; 64]; 2] = [
    table!(|from < 64| leaps(from, &[(-1, 1), (1, 1)])),
    table!(|from < 64| leaps(from, &[(-1, -1), (1, -1)])),
];
static DIAGONALS: [[u64; 2]; 64] =
    table!(|from < 64| [both_ways(from, (1, 1), 0), both_ways(from, (1, -1), 0)]);
/// By file and occupancy of the six inner files: the attacks along a rank, on all eight ranks.
static ACROSS_FILES: [[u64; 64]; 8] =
    table!(|file < 8| table!(|inner < 64| both_ways(file, (1, 0), (inner as u64) << 1) * FILE_A));
/// By rank and occupancy of the six inner ranks: the attacks along the a-file.
static ALONG_FILE_A: [[u64; 64]; 8] = table!(|rank < 8| file_attacks_from(rank));
static BETWEEN: [[u64; 64]; 64] = table!(|from < 64| table!(|to < 64| squares_between(from, to)));

#[inline(always)]
pub(crate) fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(PAWN[color.index()][from.index()])
}

/// Every square that one of `pawns` attacks.
#[inline(always)]
pub(crate) fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    let ahead = pawns.advanced(color);
    ahead.east() | ahead.west()
}

#[inline(always)]
pub(crate) fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline(always)]
pub(crate) fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline(always)]
pub(crate) fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let by_occupancy = &ACROSS_FILES[usize::from(from.file())];
    let along = |line: u64| by_occupancy[((occupied.0 & line).wrapping_mul(FILE_B) >> 58) as usize] & line;
    let [rising, falling] = DIAGONALS[from.index()];
    Bitboard(along(rising) | along(falling))
}

#[inline(always)]
pub(crate) fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (from.file(), from.rank());
    let inner_files = (occupied.0 >> (8 * rank + 1) & 63) as usize;
    let along_rank = ACROSS_FILES[usize::from(file)][inner_files] & Bitboard::rank(rank).0;
    let along_file = ALONG_FILE_A[usize::from(rank)][file_occupancy_index(occupied.0 >> file & FILE_A)];
    Bitboard(along_rank | along_file << file)
}

/// What a bishop attacks on an empty board.
#[inline(always)]
pub(crate) fn diagonals(from: Square) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()];
    Bitboard(rising | falling)
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub(crate) fn straights(from: Square) -> Bitboard {
    Bitboard::file(from.file()) ^ Bitboard::rank(from.rank())
}

#[inline(always)]
pub(crate) fn of(color: Color, role: Role, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => pawn(color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two that share a line; otherwise none.
#[inline(always)]
pub(crate) fn between(from: Square, to: Square) -> Bitboard {
    Bitboard(BETWEEN[from.index()][to.index()])
}

/// The rank, file or diagonal through two squares that share one.
#[inline(always)]
pub(crate) fn line(from: Square, to: Square) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()].map(Bitboard);
    let through = |line: Bitboard| if line.contains(to) { line } else { Bitboard::EMPTY };
    through(rising)
        | through(falling)
        | through(Bitboard::file(from.file()))
        | through(Bitboard::rank(from.rank()))
        | from.bit()
}
