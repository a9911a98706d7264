//! Known wins. A network finds them all about equally won, so these scores show the way: keep the
//! material, push the pawns, and drive the king to where it can be mated (mop-up evaluation).

use super::rook_and_minor::{self, Placing};
use super::{Army, Ending, draws, only};
use crate::chess::{Bitboard, Color, MoveKinds, Position, Role, Square};
use crate::search::score::WINNING_LEAD;

/// Every known win lies above +10, where review counts all scores as equal, so that passing from
/// one to another does not look like a gain or a blunder.
const KNOWN_WIN: i32 = 2200;
const _: () = assert!(KNOWN_WIN >= 10 * WINNING_LEAD);
const PAWN_ADVANCE: i32 = 40;
const TOWARDS_EDGE: i32 = 20;
const TOWARDS_BISHOPS_CORNER: i32 = 120;
const KINGS_APART: i32 = 40;
const MINOR_CUT_OFF: i32 = 20;

/// The attacker's score, if the result is known.
pub(super) fn score(position: &Position, ending: &Ending) -> Option<i32> {
    let Ending { attacker, defender, .. } = ending;
    if defender.is_bare()
        && attacker.pieces().is_empty()
        && let Some(pawn) = only(attacker.pawns)
    {
        return Some(if ending.wins_alone(pawn) { progress(ending) } else { 0 });
    }
    if let Some(minor) = minor_that_loses_to_rook(ending) {
        return Some(progress(ending) + MINOR_CUT_OFF * i32::from(minor.distance(defender.king)));
    }
    if !(if defender.is_bare() { beats_bare_king(ending) } else { queen_wins(ending) }) {
        return None;
    }
    let (mut can_move, mut can_strike) = (ending.is_attackers_turn, false);
    if !ending.is_attackers_turn {
        position
            .generate(MoveKinds::All, |legal| (can_move, can_strike) = (true, can_strike | legal.is_noisy()));
    }
    (!can_strike).then(|| if can_move { progress(ending) } else { 0 })
}

/// Pieces against a bare king, for the side to move, with no regard to tactics.
pub(in crate::search) fn bare_king_score(position: &Position) -> Option<i32> {
    if position.role(Role::Pawn).any() {
        return None;
    }
    let loser = Color::BOTH.into_iter().find(|&color| !position.side(color).has_several())?;
    let ending = Ending::new(position, !loser);
    let score = if ending.attacker.can_force_mate() { progress(&ending) } else { 0 };
    Some(if ending.is_attackers_turn { score } else { -score })
}

fn beats_bare_king(ending: &Ending) -> bool {
    let Ending { attacker, defender, .. } = ending;
    // A spare piece or pawn has waiting moves, so a pawn that cannot be lost is enough.
    let has_spare_moves = attacker.pieces().any()
        || Bitboard::file(attacker.pawns.first().file()) & attacker.pawns != attacker.pawns;
    let is_safe = |pawn: Square| {
        attacker.king.distance(pawn) < defender.king.distance(pawn) && !matches!(pawn.file(), 0 | 7)
    };
    attacker.can_force_mate()
        || draws::winning_chances(ending) == draws::FULL
            && attacker
                .pawns
                .into_iter()
                .any(|pawn| ending.wins_alone(pawn) || has_spare_moves && is_safe(pawn))
}

/// The square of a lone knight or bishop, if a lone rook wins against it.
fn minor_that_loses_to_rook(ending: &Ending) -> Option<Square> {
    let Ending { attacker, defender, .. } = ending;
    let rook = only(attacker.pieces() | attacker.pawns).filter(|_| attacker.rooks.any())?;
    let minor =
        only(defender.pieces() | defender.pawns).filter(|_| (defender.knights | defender.bishops).any())?;
    let role = if defender.knights.any() { Role::Knight } else { Role::Bishop };
    let placing = Placing { attacker: attacker.king, defender: defender.king, minor };
    rook_and_minor::is_won(role, placing, rook, ending.is_attackers_turn).then_some(minor)
}

/// A queen beats one lesser piece, and any pawn but a rook's or a bishop's that is nearly home.
fn queen_wins(Ending { attacker, defender, .. }: &Ending) -> bool {
    let Some(man) = only(defender.pieces() | defender.pawns) else { return false };
    let is_stopped = (attacker.queens | attacker.king.bit())
        .into_iter()
        .any(|guard| guard.file() == man.file() && guard < man);
    let may_draw =
        defender.pawns.any() && man.rank() <= 2 && matches!(man.file(), 0 | 2 | 5 | 7) && !is_stopped;
    attacker.queens.any() && defender.queens.is_empty() && !may_draw
}

fn progress(Ending { attacker, defender, .. }: &Ending) -> i32 {
    let ranks = |army: &Army| army.pawns.into_iter().map(|pawn| i32::from(pawn.rank())).sum::<i32>();
    let lead = KNOWN_WIN + 2 * (attacker.material() - defender.material()) + PAWN_ADVANCE * ranks(attacker);
    let kings_apart = i32::from(attacker.king.distance(defender.king));
    if !attacker.can_force_mate() {
        return lead;
    }
    let hunted = defender.king;
    let is_bishop_and_knight = (attacker.rooks | attacker.queens | attacker.pawns).is_empty()
        && attacker.bishops.any()
        && !attacker.has_bishop_pair();
    let cornered = if is_bishop_and_knight {
        // A lone bishop mates only in the corners of its own colour.
        let is_dark = (attacker.bishops & Bitboard::DARK_SQUARES).any();
        let file = if is_dark { hunted.file() } else { 7 - hunted.file() };
        TOWARDS_BISHOPS_CORNER * i32::from((file + hunted.rank()).abs_diff(7))
    } else {
        let from_centre = |line: u8| i32::from((2 * line).abs_diff(7));
        TOWARDS_EDGE * (from_centre(hunted.file()) + from_centre(hunted.rank()))
    };
    lead + cornered - KINGS_APART * kings_apart
}
