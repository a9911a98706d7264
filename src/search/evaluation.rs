//! The static evaluation: the NNUE's score, scaled, and adjusted by correction history.

use super::node::Node;
use super::score::{MAX_EVAL, is_decisive};
use super::transposition::Entry;
use super::tunables as tune;
use super::worker::Search;
use crate::chess::{Bitboard, Color, Position, Role, Square};
use crate::sys::simd::Simd;

/// Leaves room for scaling and corrections below the proven wins.
const MAX_RAW_EVAL: i32 = 20_000;

impl Search<'_> {
    /// Fills in the node's evaluations. There are none in check.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, cpu: impl Simd, node: &mut Node) {
        let position = node.position;
        if position.in_check() {
            self.stack[node.ply].eval = None;
            return;
        }
        let correction = self.histories.correction(position, node.continuations);
        if node.is_in_table {
            node.raw_eval = node.entry.raw_eval;
        } else {
            node.raw_eval = match bare_king_score(position) {
                Some(score) => score,
                None => scale_by_material(self.evaluator.evaluate(cpu, position), position),
            }
            .clamp(-MAX_RAW_EVAL, MAX_RAW_EVAL);
            let entry = Entry { raw_eval: node.raw_eval, was_pv: node.was_pv, ..Entry::NOTHING };
            self.table.store(node.key, node.ply, entry);
        }
        // Fifty-move damping: an advantage fades as the fifty moves run out.
        let patience = tune::fifty_move_damping() - position.halfmoves().min(100) as i32;
        node.eval =
            (node.raw_eval * patience / tune::fifty_move_damping() + correction).clamp(-MAX_EVAL, MAX_EVAL);
        node.doubt = correction.abs();
        let Entry { score, bound, .. } = node.entry;
        node.estimate =
            if bound.settles(score, node.eval) && !is_decisive(score) { score } else { node.eval };
        self.stack[node.ply].eval = Some(node.eval);
    }
}

#[inline(always)]
fn piece_material(position: &Position) -> i32 {
    let value = |role: Role| position.role(role).len() as i32 * role.exchange_value();
    value(Role::Knight) + value(Role::Bishop) + value(Role::Rook) + value(Role::Queen)
}

/// Material scaling: the same edge is worth more with pieces on the board, so the better side keeps them on.
#[inline(always)]
fn scale_by_material(score: i32, position: &Position) -> i32 {
    let scale = tune::material_scale_base() + piece_material(position) / tune::material_scale_divisor();
    score * scale / 1024
}

/// Pieces against a bare king. The network finds all such positions equally won, so this score
/// shows the way: drive the king to a corner where it can be mated, and bring one's own near.
#[inline(always)]
pub(super) fn bare_king_score(position: &Position) -> Option<i32> {
    const KNOWN_WIN: i32 = 6000;
    if position.role(Role::Pawn).any() {
        return None;
    }
    let loser = Color::BOTH.into_iter().find(|&color| !position.side(color).has_several())?;
    let bishops = position.role(Role::Bishop);
    let (hunted, hunter) = (position.king(loser), position.king(!loser));
    let cornered = if position.straight_sliders().any() || bishops.has_several() {
        let from_centre = |line: u8| i32::from((2 * line).abs_diff(7));
        20 * (from_centre(hunted.file()) + from_centre(hunted.rank()))
    } else if bishops.any() {
        // A lone bishop mates only in the corners of its own colour.
        let as_if_dark = if (bishops & Bitboard::DARK_SQUARES).any() {
            hunted
        } else {
            Square::new(hunted.index() as u8 ^ 7)
        };
        160 * i32::from((as_if_dark.file() + as_if_dark.rank()).abs_diff(7))
    } else if position.role(Role::Knight).len() < 3 {
        return Some(0);
    } else {
        0
    };
    let score = KNOWN_WIN + 2 * piece_material(position) + cornered - 40 * i32::from(hunter.distance(hunted));
    Some(if position.turn() == loser { -score } else { score })
}
