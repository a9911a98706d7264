//! The letters that stand for pieces in algebraic notation.

use crate::chess::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    French,
}

impl Language {
    pub(crate) fn letter(self, role: Role) -> char {
        match self {
            Self::English => role.letter(),
            Self::French => b"PCFTDR"[role.index()] as char,
        }
    }

    /// Reads an upper-case letter of this language, or a figurine of either colour.
    pub(crate) fn role(self, symbol: char) -> Option<Role> {
        const FIGURINES: [&str; 6] = ["♙♟", "♘♞", "♗♝", "♖♜", "♕♛", "♔♚"];
        Role::ALL
            .into_iter()
            .find(|&role| self.letter(role) == symbol || FIGURINES[role.index()].contains(symbol))
    }
}
