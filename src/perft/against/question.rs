//! What the other engine is asked: a position as it really arises, moves to play, and a depth.

use crate::chess::{Move, MoveKind, Piece, Position, Role, Setup, Square};
use crate::notation::{Variant, fen, parse_position, shredder_fen, uci_move};
use crate::perft::counter::Counter;

/// A position with the en passant square of its FEN. A [`Position`] forgets that square unless the
/// capture is legal, and whether it is legal is just what many generators get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FenPosition {
    pub(crate) position: Position,
    /// The square that a pawn has just passed over.
    pub(super) passed: Option<Square>,
}

impl FenPosition {
    /// `position` with the en passant square of `text`, which it was read from.
    pub(crate) fn as_given(position: &Position, text: &str) -> Self {
        let field = text
            .split(|symbol: char| symbol.is_whitespace() || symbol == ';')
            .filter(|word| !word.is_empty())
            .nth(3);
        let square = field.and_then(|field| Square::parse(&field.to_ascii_lowercase()));
        Self::new(*position, position.en_passant().or(square))
    }

    pub(super) fn from_setup(setup: &Setup) -> Option<Self> {
        Some(Self::new(setup.position().ok()?, setup.en_passant))
    }

    fn new(position: Position, passed: Option<Square>) -> Self {
        let us = position.turn();
        let is_behind_a_pawn = |square: &Square| {
            square.relative_to(us).rank() == 5
                && position.piece_at(*square).is_none()
                && position.piece_at(square.offset(-us.pawn_step())) == Some(Piece::new(!us, Role::Pawn))
        };
        Self { position, passed: passed.filter(is_behind_a_pawn) }
    }

    pub(crate) fn play(&self, played: Move) -> Self {
        let passed = played.from().offset(self.position.turn().pawn_step());
        Self {
            position: self.position.play(played),
            passed: (played.kind() == MoveKind::DOUBLE_PUSH).then_some(passed),
        }
    }

    /// The move counters start afresh.
    pub(super) fn setup(&self) -> Setup {
        Setup { en_passant: self.passed, halfmoves: 0, fullmoves: 1, ..self.position.setup() }
    }

    /// Chess960's rights are written as files, which every engine that plays it reads.
    pub(super) fn fen(&self, variant: Variant) -> String {
        let text =
            if variant == Variant::Chess960 { shredder_fen(&self.position) } else { fen(&self.position) };
        let mut fields: Vec<String> = text.split(' ').map(str::to_owned).collect();
        fields[3] = self.passed.map_or("-".to_owned(), |square| square.to_string());
        fields.join(" ")
    }
}

/// The perft of the position after `moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(super) start: FenPosition,
    pub(super) moves: Vec<Move>,
    pub(super) depth: u32,
    pub(super) variant: Variant,
}

impl Question {
    pub(crate) fn new(start: FenPosition, depth: u32, variant: Variant) -> Self {
        Self { start, moves: Vec::new(), depth, variant }
    }

    /// A question of our own about a position of standard chess.
    pub(super) fn fixed(fen: &str, depth: u32) -> Self {
        let position = parse_position(fen, Variant::Standard).expect("our own FENs are sound");
        Self::new(FenPosition::as_given(&position, fen), depth, Variant::Standard)
    }

    /// The right answer, or the largest number if there is none.
    pub(super) fn nodes(&self) -> u128 {
        Counter::default().count(&self.end().position, self.depth).unwrap_or(u128::MAX)
    }

    /// The position after the first `plies` moves.
    pub(super) fn after(&self, plies: usize) -> FenPosition {
        self.moves[..plies].iter().fold(self.start, |position, &played| position.play(played))
    }

    pub(super) fn end(&self) -> FenPosition {
        self.after(self.moves.len())
    }

    pub(super) fn at_depth(&self, depth: u32) -> Self {
        Self { depth, ..self.clone() }
    }

    /// The part of this count that lies below one more move.
    pub(super) fn below(&self, played: Move) -> Self {
        Self { moves: [&self.moves[..], &[played]].concat(), depth: self.depth - 1, ..*self }
    }

    /// The same count, with the first `plies` moves already in the FEN.
    pub(super) fn skipping(&self, plies: usize) -> Self {
        Self { start: self.after(plies), moves: self.moves[plies..].to_vec(), ..*self }
    }

    pub(super) fn fen(&self) -> String {
        self.start.fen(self.variant)
    }

    pub(super) fn move_names(&self) -> Vec<String> {
        self.moves.iter().map(|&played| uci_move(played, self.variant)).collect()
    }
}
