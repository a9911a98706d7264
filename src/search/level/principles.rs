//! How people open. They have seen the first moves many times, so they err less there, and they go
//! by the rules that every primer gives: take the centre, develop, castle.

use crate::chess::{Move, Position, Role};

/// With this many men still where they began, a position is wholly familiar; with that many, not at all.
const MEN_AT_HOME: (f64, f64) = (26.0, 16.0);
/// What a rule is worth to a player, in centipawns.
const RULE: f64 = 30.0;

/// From 1 in the first moves to 0 once the pieces are out. It goes by the board, as a move number
/// means nothing in a position that was set up.
pub(super) fn familiarity(position: &Position) -> f64 {
    let at_home = position.occupied() & !position.differences(&Position::start());
    ((at_home.len() as f64 - MEN_AT_HOME.1) / (MEN_AT_HOME.0 - MEN_AT_HOME.1)).clamp(0.0, 1.0)
}

/// How much the rules like a move, in centipawns.
pub(super) fn approval(position: &Position, candidate: Move) -> f64 {
    let side = position.turn();
    let (from, to) = (candidate.from().relative_to(side), candidate.to().relative_to(side));
    let rules_kept = match (position.mover(candidate).role(), to.file_letter()) {
        _ if candidate.is_castle() => 1.0,
        _ if candidate.is_capture() => 0.5,
        (Role::Pawn, 'd' | 'e') => {
            if to.rank() == 3 {
                1.0
            } else {
                0.5
            }
        }
        (Role::Pawn, 'c') => 0.5,
        (Role::Pawn, _) | (Role::Knight, 'a' | 'h') => -1.0,
        (Role::Knight | Role::Bishop, _) if from.rank() == 0 => 0.5,
        (Role::Knight | Role::Bishop, _) if to.rank() == 0 => -1.0,
        (Role::Knight | Role::Bishop | Role::Queen, _) => 0.0,
        (Role::Rook | Role::King, _) => -2.0,
    };
    RULE * rules_kept * familiarity(position)
}
