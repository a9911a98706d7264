//! The kinds of positional fact, with the theme and the weight of each.

use crate::chess::{Bitboard, Color, Role};

/// What errors are grouped by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Theme {
    KingShelter,
    KingAttack,
    KingActivity,
    PawnStructure,
    PassedPawn,
    CentralPawns,
    Space,
    OpenLine,
    SeventhRank,
    KnightPlacement,
    BishopPair,
    Development,
    PieceActivity,
    Pressure,
    BadExchange,
    Tempo,
    Undermining,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    ExposedKing,
    UncastledKing,
    StrandedKing,
    KingAttack,
    CentralKing,
    AdvancedKing,
    IsolatedPawn,
    DoubledPawns,
    BackwardPawn,
    PassedPawn,
    CentralPawn,
    AdvancedPawn,
    OpenFile,
    SeventhRank,
    Outpost,
    CentralKnight,
    RimKnight,
    BishopPair,
    Undeveloped,
    PassivePiece,
    ActivePiece,
    BadBishop,
    PinnedPiece,
    WeakPawn,
    Simplified,
    ChasedPiece,
}

/// Each kind's theme, and what one of size 1 is worth to its side in centipawns. The test in
/// `fitting.rs` fits the weights to Ivoire's own scores.
const KINDS: [(Kind, Theme, f64); 26] = [
    (Kind::ExposedKing, Theme::KingShelter, -15.0),
    (Kind::UncastledKing, Theme::KingShelter, -39.0),
    (Kind::StrandedKing, Theme::KingShelter, -24.0),
    (Kind::KingAttack, Theme::KingAttack, 35.0),
    (Kind::CentralKing, Theme::KingActivity, 25.0),
    (Kind::AdvancedKing, Theme::KingActivity, 39.0),
    (Kind::IsolatedPawn, Theme::PawnStructure, -18.0),
    (Kind::DoubledPawns, Theme::PawnStructure, -26.0),
    (Kind::BackwardPawn, Theme::PawnStructure, -9.0),
    (Kind::PassedPawn, Theme::PassedPawn, 27.0),
    (Kind::CentralPawn, Theme::CentralPawns, 27.0),
    (Kind::AdvancedPawn, Theme::Space, 31.0),
    (Kind::OpenFile, Theme::OpenLine, 7.0),
    (Kind::SeventhRank, Theme::SeventhRank, 40.0),
    (Kind::Outpost, Theme::KnightPlacement, 28.0),
    (Kind::CentralKnight, Theme::KnightPlacement, 17.0),
    (Kind::RimKnight, Theme::KnightPlacement, -5.0),
    (Kind::BishopPair, Theme::BishopPair, 50.0),
    (Kind::Undeveloped, Theme::Development, -22.0),
    (Kind::PassivePiece, Theme::PieceActivity, -5.0),
    (Kind::ActivePiece, Theme::PieceActivity, 5.0),
    (Kind::BadBishop, Theme::PieceActivity, -7.0),
    (Kind::PinnedPiece, Theme::Pressure, -26.0),
    (Kind::WeakPawn, Theme::Pressure, -5.0),
    (Kind::Simplified, Theme::BadExchange, 27.0),
    (Kind::ChasedPiece, Theme::Tempo, -62.0),
];

/// A fact about one side's men.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Feature {
    pub(crate) kind: Kind,
    pub(crate) side: Color,
    /// The side's men that it is about.
    pub(crate) men: Bitboard,
    /// The other squares that show it: a gap in the shelter, a file, the attackers of a pawn.
    pub(crate) squares: Bitboard,
    /// For a kind that any piece can have, which one has it.
    pub(crate) role: Option<Role>,
    /// How marked it is, in what its sentence counts: files, attackers, ranks.
    pub(super) degree: i32,
    /// How much it matters, with the material that is left.
    pub(super) size: f64,
}

impl Feature {
    pub(super) fn on(self, squares: Bitboard) -> Self {
        Self { squares, ..self }
    }

    /// A fact that does not matter is kept at no size, so that it is never taken for a difference.
    pub(super) fn matters_if(self, matters: bool) -> Self {
        if matters { self } else { Self { size: 0.0, ..self } }
    }

    pub(super) fn of_degree(self, degree: usize) -> Self {
        Self { degree: degree as i32, ..self }
    }
}

impl Kind {
    #[cfg(test)]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        KINDS.into_iter().map(|(kind, ..)| kind)
    }

    pub(crate) fn theme(self) -> Theme {
        KINDS[self as usize].1
    }

    pub(super) fn weight(self) -> f64 {
        KINDS[self as usize].2
    }

    /// Whether its side is the better for it.
    pub(crate) fn is_asset(self) -> bool {
        self.weight() > 0.0
    }

    pub(crate) fn key(self) -> String {
        camel_case(format!("{self:?}"))
    }
}

impl Theme {
    /// `kingShelter`, in the style of the motifs.
    pub(crate) fn key(self) -> String {
        camel_case(format!("{self:?}"))
    }
}

fn camel_case(mut name: String) -> String {
    name[..1].make_ascii_lowercase();
    name
}
