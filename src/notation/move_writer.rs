//! Writing moves in UCI's coordinates and in standard algebraic notation.

use super::{Language, Variant};
use crate::chess::{Move, Position, Role};

/// A move as UCI writes it: `e2e4`, `e7e8q`, and castling as the variant has it.
pub fn uci_move(played: Move, variant: Variant) -> String {
    let from = played.from();
    // From other squares `e1g1` style could be taken for a plain king move.
    let orthodox = played.is_castle() && from.file() == 4 && matches!(played.to().file(), 0 | 7);
    let to = if orthodox && variant == Variant::Standard { played.castled_squares().0 } else { played.to() };
    let mut text = format!("{from}{to}");
    text.extend(played.promotion().map(|role| role.letter().to_ascii_lowercase()));
    text
}

/// A legal move in standard algebraic notation, such as `Nbd2` or `exd8=Q#`.
pub fn san(position: &Position, played: Move) -> String {
    san_in(position, played, Language::English)
}

pub(crate) fn san_in(position: &Position, played: Move, language: Language) -> String {
    let mut text = String::new();
    if played.is_castle() {
        text.push_str(if played.to() > played.from() { "O-O" } else { "O-O-O" });
    } else {
        match position.mover(played).role() {
            Role::Pawn => text.extend(played.is_capture().then(|| played.from().file_letter())),
            role => {
                text.push(language.letter(role));
                text.push_str(&disambiguation(position, played));
            }
        }
        text.extend(played.is_capture().then_some('x'));
        text.extend([played.to().file_letter(), played.to().rank_digit()]);
        if let Some(role) = played.promotion() {
            text.extend(['=', language.letter(role)]);
        }
    }
    let next = position.play(played);
    if next.in_check() {
        text.push(if next.legal_moves().is_empty() { '#' } else { '+' });
    }
    text
}

/// As little of the origin as sets the move apart from those of like pieces.
fn disambiguation(position: &Position, played: Move) -> String {
    let (from, moves) = (played.from(), position.legal_moves());
    let is_rival = |other: &&Move| {
        other.to() == played.to() && other.from() != from && position.mover(**other) == position.mover(played)
    };
    let rivals = || moves.iter().filter(is_rival).map(|rival| rival.from());
    if rivals().next().is_none() {
        String::new()
    } else if rivals().all(|rival| rival.file() != from.file()) {
        from.file_letter().into()
    } else if rivals().all(|rival| rival.rank() != from.rank()) {
        from.rank_digit().into()
    } else {
        from.to_string()
    }
}
