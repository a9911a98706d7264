//! Null-move counting: which of our moves can change the number of the opponent's replies.
//!
//! Many quiet moves cannot: they neither leave nor reach a square that matters to the opponent.
//! The replies are counted once, as if we passed, and that count serves for all such moves.

use super::board::{Boards, CastlingPath};
use super::counting::count_moves;
use super::legality::LegalityMasks;
use super::rays::{
    EAST, NORTH, NORTH_EAST, NORTH_WEST, king_attacks, knight_attacks, rank, sideways, slide, slide_both_ways,
};
use crate::sys::lanes::Lanes;

/// For each kind of piece of ours, the squares that it cannot leave or reach unnoticed.
pub(super) struct Influence<V> {
    pub(super) pawns: V,
    pub(super) knights: V,
    pub(super) diagonal: V,
    pub(super) straight: V,
    pub(super) king: V,
    /// The number of replies to every other move.
    pub(super) replies: V,
}

/// The squares that matter along one axis.
struct Lines<V> {
    to_any_piece: V,
    to_a_slider: V,
}

impl<V: Lanes> Influence<V> {
    /// Lets no move pass unnoticed.
    #[inline(always)]
    pub(super) fn total(boards: &Boards<V>) -> Self {
        let all = boards.ours.splat(u64::MAX);
        Self { pawns: all, knights: all, diagonal: all, straight: all, king: all, replies: !all }
    }

    /// `wings` are the opponent's. Below, the board is turned: "ours" are the replying side's.
    #[inline(always)]
    pub(super) fn new(boards: &Boards<V>, wings: &[CastlingPath; 2]) -> Self {
        let boards = &boards.passed();
        let (king, pawns) = (boards.our_king(), boards.pawns & boards.ours);
        let (mut king_walk, mut castling_paths) = (king_attacks(king) & !boards.ours, king.splat(0));
        for wing in wings {
            // Behind a piece of its own, the castling is impossible whatever the other side does.
            let rook = boards.castling_rooks.within(wing.rook).unless(boards.ours.within(wing.must_be_empty));
            king_walk = king_walk | king.splat(wing.must_be_safe).when(rook);
            castling_paths = castling_paths | king.splat(wing.must_be_empty).when(rook);
        }
        let (file, row) = (
            Lines::new(boards, boards.straight, king_walk, NORTH),
            Lines::new(boards, boards.straight, king_walk, EAST),
        );
        let rising = Lines::new(boards, boards.diagonal, king_walk, NORTH_EAST);
        let falling = Lines::new(boards, boards.diagonal, king_walk, NORTH_WEST);

        let pushes = pawns.shift(NORTH);
        let pawn_squares = pushes | sideways(pushes) | (pushes & boards.empty).within(rank(2)).shift(NORTH);
        let on_lines = file.to_any_piece | row.to_any_piece | rising.to_any_piece | falling.to_any_piece;
        let common = on_lines | pawn_squares | castling_paths | boards.ours;
        let zone = king_walk | king;
        Self {
            pawns: (common | sideways(zone).shift(NORTH)).swap_bytes(),
            knights: (common | knight_attacks(zone)).swap_bytes(),
            diagonal: (common | rising.to_a_slider | falling.to_a_slider).swap_bytes(),
            straight: (common | file.to_a_slider | row.to_a_slider).swap_bytes(),
            king: (common | king_attacks(zone)).swap_bytes(),
            replies: count_moves(boards, &LegalityMasks::new(boards), wings),
        }
    }
}

impl<V: Lanes> Lines<V> {
    /// A piece of any kind matters where it shortens one of the replying side's slides, where it
    /// is in sight of their king, and where it shields that king's walk or a piece that could be
    /// pinned. A slider matters wherever it would attack those.
    #[inline(always)]
    fn new(boards: &Boards<V>, sliders: V, king_walk: V, direction: i32) -> Self {
        let (king, empty, attackers) = (boards.our_king(), boards.empty, sliders & boards.theirs);
        let (ahead, behind) = (slide(king, empty, direction), slide(king, empty, -direction));
        let forth = slide(king_walk | ahead & boards.ours, empty & !king_walk, direction);
        let back = slide(king_walk | behind & boards.ours, empty & !king_walk, -direction);
        let shields = forth & slide(attackers, empty, -direction) | back & slide(attackers, empty, direction);
        Self {
            to_any_piece: slide_both_ways(sliders & boards.ours, empty, direction) | ahead | behind | shields,
            to_a_slider: forth | back,
        }
    }
}
