//! Making every legal move of a vector of positions, into a queue.
//!
//! Each round makes one move in every lane that has one left. Neighbours in a queue are close
//! relatives with much the same moves, so few lanes stand idle.

use super::board::{BISHOP, Boards, CastlingPath, Code, KING, KNIGHT, PAWN, QUEEN, QuadBitboard, ROOK};
use super::influence::Influence;
use super::legality::{LegalityMasks, en_passant_capturer};
use super::rays::{
    EAST, NORTH, NORTH_EAST, NORTH_WEST, knight_attacks, rank, sideways, slide_both_ways, step,
};
use crate::chess::MAX_MOVES;
use crate::sys::lanes::{Lanes, MAX_LANES, WithLanes};

/// The children of one vector, what was left over before them, and room for a last write.
const CAPACITY: usize = MAX_LANES * (MAX_MOVES + 2);

/// QuadBitboard positions, with each of their four words in an array of its own.
#[repr(C, align(64))]
pub(super) struct Queue {
    words: [[u64; CAPACITY]; 4],
    len: usize,
}

impl Queue {
    pub(super) fn new() -> Self {
        Self { words: [[0; CAPACITY]; 4], len: 0 }
    }

    pub(super) fn start_with(&mut self, position: QuadBitboard) {
        self.words.iter_mut().zip(position.0).for_each(|(words, word)| words[0] = word);
        self.len = 1;
    }

    /// How many positions fill whole vectors. With `pad`, empty boards fill up the last.
    #[inline(always)]
    pub(super) fn ready<V: Lanes>(&mut self, pad: bool) -> usize {
        if pad {
            self.words.iter_mut().for_each(|words| words[self.len..][..V::COUNT].fill(0));
            self.len = self.len.next_multiple_of(V::COUNT);
        }
        self.len - self.len % V::COUNT
    }

    #[inline(always)]
    pub(super) fn load<C: WithLanes>(&self, cpu: C, first: usize) -> [C::Lanes; 4] {
        let [marked, diagonal, straight, odd] = &self.words;
        [
            cpu.load(&marked[first..]),
            cpu.load(&diagonal[first..]),
            cpu.load(&straight[first..]),
            cpu.load(&odd[first..]),
        ]
    }

    /// Less than a vector may remain.
    #[inline(always)]
    pub(super) fn drop_first(&mut self, count: usize) {
        self.words.iter_mut().for_each(|words| words.copy_within(count..count + MAX_LANES, 0));
        self.len -= count;
    }
}

struct Expansion<'a, V> {
    boards: &'a Boards<V>,
    words: &'a mut [[u64; CAPACITY]; 4],
    len: usize,
    /// The moves that were counted instead of made.
    unnoticed: V,
}

/// Appends the children to `queue`, except those after moves outside the `influence`, and returns
/// how many each lane has of those.
#[inline(always)]
pub(super) fn expand<V: Lanes>(
    boards: &Boards<V>,
    wings: &[CastlingPath; 2],
    influence: &Influence<V>,
    queue: &mut Queue,
) -> V {
    let masks = &LegalityMasks::new(boards);
    let mut expansion =
        Expansion { boards, words: &mut queue.words, len: queue.len, unnoticed: boards.ours.splat(0) };
    expansion.pawn_moves(masks, influence.pawns);
    expansion.piece_moves(masks, influence);
    expansion.king_moves(masks, influence.king, wings);
    queue.len = expansion.len;
    expansion.unnoticed
}

/// The planes of a piece with `code` on `squares`.
#[inline(always)]
fn planes_of<V: Lanes>(code: Code, squares: V) -> [V; 3] {
    let none = squares.splat(0);
    [
        if code[0] { squares } else { none },
        if code[1] { squares } else { none },
        if code[2] { squares } else { none },
    ]
}

impl<V: Lanes> Expansion<'_, V> {
    /// Appends the lanes where `moved` is not empty, with `cleared` emptied and `placed` put down.
    #[inline(always)]
    fn push(&mut self, moved: V, cleared: V, placed: [V; 3], en_passant: V) {
        // Never lower in fact, but it spares four checks of bounds.
        let (len, planes) = (self.len.min(CAPACITY - MAX_LANES), self.boards.planes);
        self.len =
            len + (self.boards.theirs & !cleared | en_passant).compress(moved, &mut self.words[0][len..]);
        for plane in 0..3 {
            (planes[plane] & !cleared | placed[plane]).compress(moved, &mut self.words[plane + 1][len..]);
        }
    }

    /// Counts the `targets` that are `unnoticed`, and returns the others.
    #[inline(always)]
    fn noticed(&mut self, targets: V, unnoticed: V) -> V {
        self.unnoticed = self.unnoticed + (targets & unnoticed).partial_count().finish_count();
        targets & !unnoticed
    }

    /// Moves one piece a lane to each of its targets. `kind` is all ones in the piece's planes.
    #[inline(always)]
    fn move_piece(&mut self, from: V, targets: V, influence: V, kind: [V; 3]) {
        let mut targets = self.noticed(targets, (!influence).unless(from & influence));
        // A king that moves turns its castling rooks into plain ones.
        let demoted = (self.boards.castling_rooks & self.boards.ours).when(from & self.boards.kings);
        while targets.any() {
            let to = targets.lowest_bit();
            targets = targets ^ to;
            self.push(
                to,
                from | to | demoted,
                [to & kind[0], to & kind[1] | demoted, to & kind[2]],
                to.splat(0),
            );
        }
    }

    #[inline(always)]
    fn piece_moves(&mut self, masks: &LegalityMasks<V>, influence: &Influence<V>) {
        let Boards { ours, empty, knights, diagonal, straight, .. } = *self.boards;
        let all = ours.splat(u64::MAX);
        let mut knights = knights & masks.unpinned;
        while knights.any() {
            let from = knights.lowest_bit();
            knights = knights ^ from;
            self.move_piece(
                from,
                knight_attacks(from) & masks.landings,
                influence.knights,
                planes_of(KNIGHT, all),
            );
        }
        let mut sliders = ours & (diagonal | straight);
        while sliders.any() {
            let from = sliders.lowest_bit();
            sliders = sliders ^ from;
            let (bishop, rook) = (from & diagonal, from & straight);
            let reach = slide_both_ways(rook & masks.free_north, empty, NORTH)
                | slide_both_ways(rook & masks.free_east, empty, EAST)
                | slide_both_ways(bishop & masks.free_north_east, empty, NORTH_EAST)
                | slide_both_ways(bishop & masks.free_north_west, empty, NORTH_WEST);
            let kind = [all.when(bishop), all.when(rook), !all];
            let influence = influence.diagonal & kind[0] | influence.straight & kind[1];
            self.move_piece(from, reach & masks.landings, influence, kind);
        }
    }

    #[inline(always)]
    fn king_moves(&mut self, masks: &LegalityMasks<V>, influence: V, wings: &[CastlingPath; 2]) {
        let (king, rooks) = (self.boards.our_king(), self.boards.castling_rooks & self.boards.ours);
        self.move_piece(
            king,
            masks.king_targets(self.boards),
            influence,
            planes_of(KING, king.splat(u64::MAX)),
        );
        for wing in wings {
            let rook = masks.castler(self.boards, wing);
            if rook.any() {
                let (king_to, rooks_after) =
                    (king.splat(wing.king_to), rooks ^ rook | king.splat(wing.rook_to));
                self.push(rook, king | rooks, [king.splat(0), king_to | rooks_after, king_to], king.splat(0));
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, masks: &LegalityMasks<V>, influence: V) {
        let (boards, targets) = (self.boards, masks.pawn_targets(self.boards));
        let beside_their_pawns = sideways(boards.pawns & boards.theirs);
        let single = self.noticed(targets.single, (!(influence | influence.shift(NORTH))).within(!rank(7)));
        let mut double =
            self.noticed(targets.double, !(influence | influence.shift(2 * NORTH) | beside_their_pawns));
        while double.any() {
            let to = double.lowest_bit();
            double = double ^ to;
            self.push(to, to.shift(-2 * NORTH), planes_of(PAWN, to), (to & beside_their_pawns).shift(-NORTH));
        }
        self.step_pawns(single, NORTH);
        self.step_pawns(targets.north_east, NORTH_EAST);
        self.step_pawns(targets.north_west, NORTH_WEST);
        if boards.en_passant.any() {
            self.take_en_passant(NORTH_EAST);
            self.take_en_passant(NORTH_WEST);
        }
    }

    #[inline(always)]
    fn step_pawns(&mut self, targets: V, direction: i32) {
        let (mut steps, mut promotions) = (targets.within(!rank(7)), targets.within(rank(7)));
        while steps.any() {
            let to = steps.lowest_bit();
            steps = steps ^ to;
            self.push(to, to | to.shift(-direction), planes_of(PAWN, to), to.splat(0));
        }
        while promotions.any() {
            let to = promotions.lowest_bit();
            promotions = promotions ^ to;
            for code in [QUEEN, ROOK, BISHOP, KNIGHT] {
                self.push(to, to | to.shift(-direction), planes_of(code, to), to.splat(0));
            }
        }
    }

    #[inline(always)]
    fn take_en_passant(&mut self, direction: i32) {
        let (from, to) = (en_passant_capturer(self.boards, direction), self.boards.en_passant);
        self.push(from, from | step(to, -NORTH), planes_of(PAWN, to), to.splat(0));
    }
}
