//! Opening names and ECO codes, by position, so that transpositions count. The names are
//! Lichess's (CC0), as the `esca` crate ships them.

use serde::{Deserialize, Serialize};

use crate::chess::Position;
use crate::notation::fen;

/// No named position lies deeper in a game.
const DEEPEST_PLY: usize = 50;
/// Nor has one fewer men, so endings are spared the building of the catalogue.
const FEWEST_MEN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(crate) eco: String,
    /// `Family: Variation, Subvariation`, in English.
    pub(crate) name: String,
}

impl Opening {
    /// The last of a game's positions that has a name, counted from 0, and that name.
    pub(crate) fn last_in(positions: impl IntoIterator<Item = Position>) -> Option<(usize, Self)> {
        let early = positions.into_iter().take(DEEPEST_PLY + 1).enumerate();
        early.filter_map(|(ply, position)| Some((ply, Self::of(&position)?))).last()
    }

    fn of(position: &Position) -> Option<Self> {
        if position.occupied().len() < FEWEST_MEN {
            return None;
        }
        let named = esca::openings::lookup(&esca::Position::from_fen(&fen(position)).ok()?)?;
        Some(Self { eco: named.eco.to_owned(), name: named.name.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::parse_moves;
    use crate::notation::pgn::Line;

    fn after(moves: &str) -> Option<(usize, String)> {
        let start = Position::start();
        let line = Line::of(&parse_moves(&start, moves).unwrap());
        let reached = line.walk(start).map(|(before, ply)| ply.leads_to(&before));
        let (ply, opening) = Opening::last_in([start].into_iter().chain(reached))?;
        Some((ply, format!("{} {}", opening.eco, opening.name)))
    }

    #[test]
    fn a_game_is_named_after_its_last_named_position_however_it_got_there() {
        let ruy_lopez = Some((5, "C60 Ruy Lopez".to_owned()));
        assert_eq!(after("e4 e5 Nf3 Nc6 Bb5"), ruy_lopez);
        assert_eq!(after("Nf3 Nc6 e4 e5 Bb5 Rb8 h4"), ruy_lopez);
        assert_eq!(after(""), None);
    }

    #[test]
    fn a_position_with_an_en_passant_capture_has_its_name() {
        assert_eq!(after("e4 c5 e5 d5").map(|(ply, _)| ply), Some(2));
        assert_eq!(after("d4 d5 c4 e5 dxe5 d4 e4").map(|(ply, _)| ply), Some(7));
    }
}
