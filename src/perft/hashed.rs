//! The last plies of a perft with a transposition table, breadth first.
//!
//! All the positions of a ply are looked up together, so that their cache misses overlap. Only
//! those that the table lacks go on, and they fill the vectors.

use super::transposition::{MIN_DEPTH, PerftTable};
use super::vector::{self, Castlings, QuadBitboard};
use crate::chess::Position;
use crate::sys::cpu::CodePath;

/// For a depth from [`MIN_DEPTH`] to [`vector::MAX_DEPTH`].
pub(super) fn count(path: CodePath, table: &PerftTable, position: &Position, depth: u32) -> u64 {
    count_each(path, table, &[QuadBitboard::new(position)], &Castlings::new(position), depth)[0]
}

fn count_each(
    path: CodePath,
    table: &PerftTable,
    positions: &[QuadBitboard],
    castlings: &Castlings,
    depth: u32,
) -> Vec<u64> {
    let entries: Vec<_> = positions.iter().map(|&position| table.entry(position, depth)).collect();
    // Hits and misses alternate at random, so they are sorted without a branch.
    let (mut counts, mut misses, mut missed) = (vec![0; entries.len()], vec![0; entries.len()], 0);
    for (index, entry) in entries.iter().enumerate() {
        let known = entry.get();
        (counts[index], misses[missed]) = (known.unwrap_or(0) as u64, index);
        missed += usize::from(known.is_none());
    }
    let unknown: Vec<_> = misses[..missed].iter().map(|&index| positions[index]).collect();
    let found = match depth {
        _ if unknown.is_empty() => return counts,
        MIN_DEPTH => vector::count_each(path, &unknown, castlings, depth),
        _ => sum_children(path, table, &unknown, castlings, depth),
    };
    for (index, count) in misses.into_iter().zip(found) {
        entries[index].put(count.into());
        counts[index] = count;
    }
    counts
}

fn sum_children(
    path: CodePath,
    table: &PerftTable,
    positions: &[QuadBitboard],
    castlings: &Castlings,
    depth: u32,
) -> Vec<u64> {
    let (children, parents) = vector::children(path, positions, castlings);
    let mut sums = vec![0; positions.len()];
    for (parent, count) in
        parents.into_iter().zip(count_each(path, table, &children, &castlings.turned(), depth - 1))
    {
        sums[parent as usize] += count;
    }
    sums
}
