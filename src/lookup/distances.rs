//! Each move's result and DTZ (plies to the next capture, pawn move or mate), and from those the
//! ranking of the moves at the root.

use std::cmp::Ordering;

use shakmaty_syzygy::MaybeRounded;

use super::tablebase::{TableResult, Tablebase};
use crate::chess::{Game, Move, Outcome};

/// A rounded distance that just meets the fifty-move rule is played out, if it is this short.
const PLIES_PLAYED_OUT: i32 = 6;

/// What a move leads to, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// It allows for the game's fifty-move count.
    pub(crate) result: TableResult,
    /// From before the move, and negative for a loss. `None` without the `.rtbz` table.
    pub(crate) dtz: Option<i32>,
    /// What the fifty-move count will have reached by then, at most.
    final_count: i32,
}

/// Where a move at the root leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing {
    /// `Greater` for a win that the fifty-move rule cannot spoil.
    pub(crate) result: Ordering,
    /// Among moves with one result, the higher is better. Those that tie are left to the search.
    preference: i32,
}

impl Standing {
    /// Above anything that the tables can say.
    pub(crate) const MATE: Self = Self { result: Ordering::Greater, preference: i32::MAX };
}

impl Verdict {
    fn new(side: i32, dtz: Option<i32>, final_count: i32) -> Self {
        let result = match (side, final_count > 100) {
            (1.., false) => TableResult::Win,
            (1.., true) => TableResult::CursedWin,
            (0, _) => TableResult::Draw,
            (_, true) => TableResult::BlessedLoss,
            (_, false) => TableResult::Loss,
        };
        Self { result, dtz: dtz.map(|plies| side * plies), final_count }
    }

    /// With time to spare any win will do, unless the search has been going round in circles.
    pub(crate) fn standing(self, has_repeated: bool, counts_fifty_moves: bool) -> Standing {
        let (side, count) = (self.result.outcome(false) as i32, self.final_count);
        let preference = match count {
            101.. if counts_fifty_moves => side * (10_000 - count),
            _ => -side * count * i32::from(count > 90 || has_repeated),
        };
        Standing { result: self.result.outcome(counts_fifty_moves), preference }
    }
}

impl Tablebase {
    /// Every legal move, best first. `None` if the position or one of the moves has no table.
    pub(crate) fn verdicts(&self, game: &Game) -> Option<Vec<(Move, Verdict)>> {
        let moves = self.covers(game.position()).then(|| game.position().legal_moves())?;
        let verdict = |&played: &Move| Some((played, self.verdict(game, played)?));
        let mut verdicts: Vec<_> = moves.iter().map(verdict).collect::<Option<_>>()?;
        let mates = |played| matches!(after(game, played).outcome(), Some(Outcome::Checkmate { .. }));
        verdicts.sort_by_key(|&(played, verdict)| {
            (std::cmp::Reverse(verdict.result), verdict.dtz, !mates(played))
        });
        Some(verdicts)
    }

    /// `None` if a table is lacking.
    pub(crate) fn verdict(&self, game: &Game, played: Move) -> Option<Verdict> {
        let after = after(game, played);
        let child = after.position();
        match after.outcome() {
            Some(Outcome::Checkmate { .. }) => return Some(Verdict::new(1, Some(1), 0)),
            Some(Outcome::FiftyMoves) | None => {}
            Some(_) => return Some(Verdict::new(0, Some(0), 0)),
        }
        let Some(distance) = (child.halfmoves() > 0).then(|| self.distance(child)).flatten() else {
            let theirs = self.wdl(child)?;
            let is_late = theirs.outcome(true).is_eq() || child.halfmoves() >= 100;
            let (side, delay) = (-(theirs.outcome(false) as i32), if is_late { 101 } else { 0 });
            return Some(Verdict::new(side, (child.halfmoves() == 0).then_some(delay.max(1)), delay));
        };
        let plies = distance.ignore_rounding().0.abs();
        let mut final_count = child.halfmoves() as i32 + plies;
        // A rounded distance may be one short. Counting that ply keeps wins sure.
        if matches!(distance, MaybeRounded::Rounded(_)) {
            let is_close = final_count == 100 && plies <= PLIES_PLAYED_OUT;
            let is_in_time = is_close && self.verdicts(&after)?.first()?.1.result.outcome(true).is_ne();
            final_count += i32::from(!is_in_time);
        }
        Some(Verdict::new(-distance.signum(), Some(plies + 1), final_count))
    }
}

fn after(game: &Game, played: Move) -> Game {
    let mut after = game.clone();
    after.play(played);
    after
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_too_slow_for_the_fifty_move_rule_ranks_just_above_a_draw() {
        let outcomes =
            [(-1, 95), (-1, 99), (-1, 101), (-1, 140), (0, 0), (1, 140), (1, 101), (1, 99), (1, 95)];
        let verdicts = outcomes.map(|(side, count)| Verdict::new(side, None, count));
        let standings =
            |counts_fifty_moves| verdicts.map(|verdict| verdict.standing(false, counts_fifty_moves));
        for rule in [true, false] {
            assert!(standings(rule).is_sorted_by(|worse, better| worse < better));
        }
        assert_eq!(standings(true).map(|standing| standing.result as i32), [-1, -1, 0, 0, 0, 0, 0, 1, 1]);
        assert_eq!(standings(false).map(|standing| standing.result as i32), [-1, -1, -1, -1, 0, 1, 1, 1, 1]);
    }
}
