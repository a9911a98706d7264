//! Perft with nothing left out: every move is generated and made as the search does it.

use std::hint::black_box;

use arrayvec::ArrayVec;

use crate::chess::{MAX_MOVES, Move, MoveKinds, Position};
use crate::sys::cpu::{CodePath, Cpu, dispatch};

pub(super) fn count(path: CodePath, position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut leaves = 0;
    for_each_leaf(path, position, depth, |_, leaf| {
        black_box(leaf);
        leaves += 1;
    });
    leaves
}

/// Calls `visit` with the last move and the final position of each line of `depth` plies, from 1.
pub(super) fn for_each_leaf(
    path: CodePath,
    position: &Position,
    depth: u32,
    mut visit: impl FnMut(Move, &Position),
) {
    dispatch!(path, |cpu| walk(cpu, position, depth, &mut visit));
}

fn walk(cpu: impl Cpu, position: &Position, depth: u32, visit: &mut impl FnMut(Move, &Position)) {
    cpu.run(
        #[inline(always)]
        move || {
            let mut moves = ArrayVec::<Move, MAX_MOVES>::new();
            position.generate(MoveKinds::Noisy, |noisy| moves.push(noisy));
            position.generate(MoveKinds::Quiet, |quiet| moves.push(quiet));
            for &played in &moves {
                let mut child = *position;
                child.apply(played);
                if depth == 1 { visit(played, &child) } else { walk(cpu, &child, depth - 1, visit) }
            }
        },
    );
}
