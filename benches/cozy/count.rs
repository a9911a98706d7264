use cozy_chess::Board;

/// Perft with bulk counting, to a depth of 1 or more.
pub fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
        return nodes;
    }
    board.generate_moves(|moves| {
        for played in moves {
            let mut child = board.clone();
            child.play_unchecked(played);
            nodes += cozy_perft(&child, depth - 1);
        }
        false
    });
    nodes
}
