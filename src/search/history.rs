//! History heuristics: which moves tend to be good. Each thread has its own.

use bytemuck::Zeroable;

use super::tunables as tune;
use crate::chess::{Bitboard, Color, Move, Piece, Position, Role};
use crate::sys::memory::prefetch;

pub(super) const PIECE_SQUARES: usize = Piece::COUNT * 64;
const PAWN_STRUCTURES: usize = 256;
const LIMIT: i32 = 16_384;

/// History gravity: a score that saturates at `limit`, so that recent results outweigh old ones.
#[inline(always)]
pub(super) fn with_gravity(score: i32, bonus: i32, limit: i32) -> i16 {
    let bonus = bonus.clamp(-limit / 4, limit / 4);
    (score + bonus - score * bonus.abs() / limit) as i16
}

#[derive(Clone, Copy, Zeroable)]
#[repr(transparent)]
pub(super) struct MoveHistory(i16);

impl MoveHistory {
    #[inline(always)]
    pub(super) fn get(self) -> i32 {
        self.0.into()
    }

    #[inline(always)]
    pub(super) fn add(&mut self, bonus: i32) {
        self.0 = with_gravity(self.get(), bonus, LIMIT);
    }
}

/// What is known of a quiet move by its squares alone.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Butterfly {
    pub(super) history: MoveHistory,
    swing: i16,
}

impl Butterfly {
    /// What the move has lately added to the evaluation, beyond what is usual, in eighths. The
    /// positions of a search are so alike that this is a fair guess at what it will add next.
    #[inline(always)]
    pub(super) fn swing(self) -> i32 {
        self.swing.into()
    }

    /// Notes that the move added `gain` to its side's evaluation.
    #[inline(always)]
    pub(super) fn note_swing(&mut self, gain: i32) {
        let latest = 8 * (gain.clamp(-tune::swing_limit(), tune::swing_limit()) + tune::usual_swing());
        self.swing = ((self.swing() + 3 * latest) >> 2) as i16;
    }
}

/// A move as what the next ones follow: its piece, its target and whether it was noisy. The
/// default stands for no move, and shares its number with a pawn's move to a1.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ContinuationKey(u16);

impl ContinuationKey {
    #[inline(always)]
    pub(super) fn of(position: &Position, played: Move) -> Self {
        Self((piece_square(position, played) * 2) as u16 | u16::from(played.is_noisy()))
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub(super) fn piece_square(self) -> usize {
        self.index() / 2
    }
}

/// The moves made one, two and four plies ago.
pub(super) type ContinuationKeys = [ContinuationKey; 3];

#[inline(always)]
fn piece_square(position: &Position, played: Move) -> usize {
    position.mover(played).index() * 64 + played.to().index()
}

#[derive(Zeroable)]
pub(super) struct Histories {
    /// Butterfly history: by side, by whether each square is attacked, and by the squares.
    quiet: [[[Butterfly; 4096]; 4]; 2],
    /// Capture history: by piece and target, victim, and whether the target is defended.
    noisy: [[[MoveHistory; 2]; 8]; PIECE_SQUARES],
    /// Continuation history: by an earlier move, and by piece and target.
    continuation: [[MoveHistory; PIECE_SQUARES]; 2 * PIECE_SQUARES],
    /// Pawn history: by pawn structure, and by piece and target.
    by_pawns: [[MoveHistory; PIECE_SQUARES]; PAWN_STRUCTURES],
}

/// The parts of the histories that order one position's quiet moves. They include weaker
/// evidence than [`Histories::quiet_merit`] does.
pub(super) struct QuietOrder<'a> {
    threats: Bitboard,
    by_squares: &'a [[Butterfly; 4096]; 4],
    by_continuation: [&'a [MoveHistory; PIECE_SQUARES]; 3],
    by_pawns: &'a [MoveHistory; PIECE_SQUARES],
}

impl QuietOrder<'_> {
    /// Starts loading the entries for the pieces of `turn`, which fill two cache lines each.
    #[inline(always)]
    pub(super) fn prefetch(&self, turn: Color) {
        let [first, second, third] = self.by_continuation;
        for table in [first, second, third, self.by_pawns] {
            for role in Role::ALL {
                let start = Piece::new(turn, role).index() * 64;
                prefetch(&table[start]);
                prefetch(&table[start + 32]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn merit(&self, piece: Piece, played: Move) -> i32 {
        let (target, [last, own_last, earlier]) =
            (piece.index() * 64 + played.to().index(), self.by_continuation);
        let butterfly = self.by_squares[attacked_ends(self.threats, played)][played.squares_index()];
        let sixteenths = butterfly.history.get() * tune::butterfly_order_weight()
            + own_last[target].get() * tune::own_last_order_weight()
            + earlier[target].get() * tune::earlier_order_weight()
            + self.by_pawns[target].get() * tune::pawn_order_weight();
        last[target].get() + (sixteenths >> 4) + butterfly.swing() * tune::swing_order_weight()
    }
}

/// Whether each of the move's squares is attacked, as two bits.
#[inline(always)]
fn attacked_ends(threats: Bitboard, played: Move) -> usize {
    usize::from(threats.contains(played.from())) * 2 + usize::from(threats.contains(played.to()))
}

impl Histories {
    /// History ageing: what the squares were worth a move ago is weaker evidence now.
    pub(super) fn grow_older(&mut self) {
        for Butterfly { history, .. } in self.quiet.as_flattened_mut().as_flattened_mut() {
            history.0 -= history.0 / 4;
        }
    }

    #[inline(always)]
    pub(super) fn quiet(&mut self, turn: Color, threats: Bitboard, played: Move) -> &mut Butterfly {
        &mut self.quiet[turn.index()][attacked_ends(threats, played)][played.squares_index()]
    }

    #[inline(always)]
    pub(super) fn noisy(&mut self, position: &Position, threats: Bitboard, played: Move) -> &mut MoveHistory {
        let victim = position.piece_at(played.to()).map_or(6, |piece| piece.role().index());
        &mut self.noisy[piece_square(position, played)][victim][usize::from(threats.contains(played.to()))]
    }

    /// How well a quiet move has done, on its own and after the last two moves.
    #[inline(always)]
    pub(super) fn quiet_merit(
        &mut self,
        position: &Position,
        threats: Bitboard,
        after: ContinuationKeys,
        played: Move,
    ) -> i32 {
        let target = piece_square(position, played);
        self.quiet(position.turn(), threats, played).history.get() / 2
            + self.continuation[after[0].index()][target].get()
            + self.continuation[after[1].index()][target].get()
    }

    #[inline(always)]
    pub(super) fn quiet_order(
        &self,
        position: &Position,
        threats: Bitboard,
        after: ContinuationKeys,
    ) -> QuietOrder<'_> {
        QuietOrder {
            threats,
            by_squares: &self.quiet[position.turn().index()],
            by_continuation: after.map(|key| &self.continuation[key.index()]),
            by_pawns: &self.by_pawns[position.keys().pawns() as usize % PAWN_STRUCTURES],
        }
    }

    #[inline(always)]
    pub(super) fn reward_quiet(
        &mut self,
        position: &Position,
        threats: Bitboard,
        after: ContinuationKeys,
        played: Move,
        bonus: i32,
    ) {
        let made = ContinuationKey::of(position, played);
        self.quiet(position.turn(), threats, played).history.add(bonus);
        self.by_pawns[position.keys().pawns() as usize % PAWN_STRUCTURES][made.piece_square()].add(bonus);
        self.reward_continuation(after, made, bonus);
    }

    #[inline(always)]
    pub(super) fn reward_continuation(&mut self, after: ContinuationKeys, made: ContinuationKey, bonus: i32) {
        for continuation in after {
            if continuation != ContinuationKey::default() {
                self.continuation[continuation.index()][made.piece_square()].add(bonus);
            }
        }
    }
}
