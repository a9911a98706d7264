//! The squares that each side attacks.
//!
//! Each pair of a [`Quartet`] has the mover's word and then the other side's, so `swapped` gives each side
//! its enemy's. The two pairs are equal, unless a name says what each holds.

use super::setwise::{Slides, Tally, east, either_pair, knight_moves, pieces, west};
use crate::chess::{Color, Position, Role};
use crate::sys::quartet::{Quartet, WithQuartet};

pub(super) struct Reach<Q> {
    pub(super) men: Q,
    pub(super) knights: Q,
    pub(super) rooks_and_bishops: Q,
    /// Along ranks and files, and along diagonals.
    pub(super) queens_by_line: Q,
    pub(super) queens: Q,
    pub(super) king: Q,
    /// By each role or a cheaper one.
    pub(super) up_to: [Q; 6],
    /// By two men or more.
    pub(super) twice: Q,
    /// From where a rook would check the enemy's king, and from where a bishop would.
    pub(super) checking_lines: Q,
    /// The men of either side that stand alone between a slider and the enemy's king.
    pub(super) shields: Q,
}

impl<Q: Quartet> Reach<Q> {
    #[inline(always)]
    pub(super) fn of(cpu: impl WithQuartet<Quartet = Q>, position: &Position) -> Self {
        let (ours, theirs) = (position.side(position.turn()).0, position.side(!position.turn()).0);
        let men = cpu.quartet([ours, theirs, ours, theirs]);
        let (pawns, king) = (pieces(position, men, Role::Pawn), pieces(position, men, Role::King));
        let white = men.splat(position.side(Color::White).0);
        let ahead = (pawns & white).up([8; 4]) | (pawns & !white).down([8; 4]);
        let pawns = Tally::of(east(ahead), west(ahead));
        let knights = knight_moves(pieces(position, men, Role::Knight));
        let row = east(king) | west(king) | king;
        let steps = (row | row.up([8; 4]) | row.down([8; 4])) ^ king;

        let sliders = pieces(position, men, Role::Rook).joined(pieces(position, men, Role::Bishop));
        let (starts, empty) =
            ([sliders, pieces(position, men, Role::Queen), king.swapped()], !(men | men.swapped()));
        let Slides { sliders, queens, checking_lines, meetings } = Slides::of(starts, empty);
        let all = pawns.and(knights).and(sliders.and(queens).over_both_pairs());

        let to_knights = pawns.once | knights.once;
        let to_rooks = to_knights | either_pair(sliders.once);
        Self {
            men,
            knights: knights.once,
            rooks_and_bishops: sliders.once,
            queens_by_line: queens.once,
            queens: either_pair(queens.once),
            king: steps,
            up_to: [
                pawns.once,
                to_knights,
                to_knights | sliders.once.crossed().joined(sliders.once),
                to_rooks,
                all.once,
                all.once | steps,
            ],
            twice: all.twice | all.once & steps,
            checking_lines,
            shields: either_pair(meetings) & !empty,
        }
    }

    #[inline(always)]
    pub(super) fn up_to(&self, role: Role) -> Q {
        self.up_to[role.index()]
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Q {
        self.up_to(Role::King)
    }
}
