//! The lines of a game in one order: the main line, then each variation as PGN would write it.

use crate::chess::{Game, Move};
use crate::notation::pgn::{Line, PgnGame, Ply};

/// The main line or a variation, with what led to it.
pub(super) struct Branch<'a> {
    pub(super) line: &'a Line,
    pub(super) start: Game,
    /// The move before its first.
    pub(super) previous: Option<Move>,
    /// The number of the line that it leaves, and of the ply there that it replaces, from 1.
    pub(super) origin: (usize, usize),
}

pub(super) fn branches(game: &PgnGame) -> Vec<Branch<'_>> {
    let mut found = Vec::new();
    let start = Game::new(game.start);
    collect(Branch { line: &game.main_line, start, previous: None, origin: (0, 0) }, &mut found);
    found
}

fn collect<'a>(branch: Branch<'a>, found: &mut Vec<Branch<'a>>) {
    let (number, plies) = (found.len(), &branch.line.plies);
    let (mut game, mut previous) = (branch.start.clone(), branch.previous);
    found.push(branch);
    for (ply, count) in plies.iter().zip(1..) {
        for line in &ply.variations {
            collect(Branch { line, start: game.clone(), previous, origin: (number, count) }, found);
        }
        ply.play_in(&mut game);
        previous = ply.played;
    }
}

/// `None` is a null move.
pub(super) fn play(game: &mut Game, played: Option<Move>) {
    Ply { played, ..Ply::default() }.play_in(game);
}

pub(super) fn is_recapture(previous: Option<Move>, played: Option<Move>) -> bool {
    previous.zip(played).is_some_and(|(first, second)| first.is_capture() && first.to() == second.to())
}
