//! A game of chess between a person and the engine.

mod saved;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use crate::analysis::position::PositionWithMoves;
use crate::chess::{Color, Game, Move, Outcome, Position};
use crate::engine::{Engine, Level, Limits, Line, Score};
use crate::lookup::Tablebase;
use crate::notation::pgn::{self, PgnGame, Ply, result_for};
use crate::notation::{Language, MoveError, parse_move_in};

/// For a hint, and for weighing a draw offer.
const ADVICE_NODES: u64 = 300_000;
/// The engine takes a draw when it is this far behind, in centipawns.
const WORSE: i32 = -50;
/// It takes one with no more than this too, once the game is old or the board nearly empty.
const LEVEL: i32 = 20;
const OLD_GAME_MOVES: u32 = 30;
const FEW_MEN: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    /// A person's level, in Elo.
    Level(u32),
    /// The whole engine, with this long for each move.
    FullStrength(Duration),
}

pub(crate) struct ChessGame {
    record: PgnGame,
    person: Color,
    pub(crate) opponent: Opponent,
    /// The piece letters that the person reads and types.
    pub(crate) language: Language,
    /// With the same seed, a level answers the same moves in the same way.
    pub(crate) seed: u64,
    engine: Engine,
}

impl ChessGame {
    /// A game at the default level, in English.
    pub(crate) fn new(start: &PositionWithMoves, person: Color) -> Self {
        Self::from_record(saved::new_record(start, person), person)
    }

    fn from_record(record: PgnGame, person: Color) -> Self {
        let (opponent, language) = saved::settings(&record.tags, person);
        let mut game = Self { record, person, opponent, language, seed: 0, engine: Engine::new() };
        game.note_outcome();
        game
    }

    pub(crate) fn use_tablebase(&mut self, tablebase: Option<Arc<Tablebase>>) {
        self.engine.tablebase = tablebase;
    }

    pub(crate) fn person(&self) -> Color {
        self.person
    }

    pub(crate) fn position(&self) -> Position {
        *self.game().position()
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.record.main_line.plies.last()?.played
    }

    /// How the game has ended on the board, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    /// As PGN writes it: `*` while the game goes on.
    pub(crate) fn result(&self) -> &'static str {
        self.record.result
    }

    pub(crate) fn moves_so_far(&self) -> String {
        self.record.main_line.to_text(self.record.start, self.language)
    }

    /// Plays the person's move. A small letter that fits no pawn's move is tried as a piece's, so
    /// that `bc4` is `Bc4`.
    pub(crate) fn play(&mut self, typed: &str) -> Result<(), MoveError> {
        let read = |text: &str| parse_move_in(&self.position(), text, self.language);
        let played = read(typed).or_else(|error| match (&error, typed.split_at_checked(1)) {
            (MoveError::Illegal { .. }, Some((first, rest))) => {
                read(&(first.to_uppercase() + rest)).map_err(|other| match other {
                    MoveError::Ambiguous { .. } => other,
                    _ => error,
                })
            }
            _ => Err(error),
        })?;
        self.push(played);
        Ok(())
    }

    /// Lets the engine move. `None` if it has no move.
    pub(crate) fn reply(&mut self) -> Option<Move> {
        let (level, limits) = match self.opponent {
            Opponent::Level(elo) => {
                (Level { is_limited: true, elo, seed: Some(self.seed) }, Limits::default())
            }
            Opponent::FullStrength(time) => (Level::default(), Limits::time(time)),
        };
        self.engine.settings.level = level;
        let played = self.engine.analyse(&self.game(), &limits).best_move()?;
        self.push(played);
        Some(played)
    }

    /// The best line for the side to move, from the engine at full strength.
    pub(crate) fn hint(&mut self) -> Line {
        self.engine.settings.level = Level::default();
        self.engine.analyse(&self.game(), &Limits::nodes(ADVICE_NODES)).lines.swap_remove(0)
    }

    /// Takes back the person's last move and the answer to it, and returns them.
    pub(crate) fn undo(&mut self) -> Option<pgn::Line> {
        let plies = &mut self.record.main_line.plies;
        let kept = plies.len().checked_sub(2)?;
        Some(pgn::Line { plies: plies.split_off(kept), ..pgn::Line::default() })
    }

    pub(crate) fn resign(&mut self) {
        self.record.result = result_for(Some(!self.person));
    }

    /// Offers a draw on the person's turn. Returns whether the engine agrees.
    pub(crate) fn offer_draw(&mut self) -> bool {
        let position = self.position();
        let is_played_out = position.fullmoves() >= OLD_GAME_MOVES || position.occupied().len() <= FEW_MEN;
        let agrees = match self.hint().score {
            Score::Centipawns(persons) => -persons <= if is_played_out { LEVEL } else { WORSE },
            Score::Mate(moves) => moves > 0,
        };
        if agrees {
            self.record.result = result_for(None);
        }
        agrees
    }

    fn game(&self) -> Game {
        let mut game = Game::new(self.record.start);
        self.record.main_line.plies.iter().for_each(|ply| ply.play_in(&mut game));
        game
    }

    fn push(&mut self, played: Move) {
        self.record.main_line.plies.push(Ply { played: Some(played), ..Ply::default() });
        self.note_outcome();
    }

    fn note_outcome(&mut self) {
        if let Some(outcome) = self.outcome() {
            self.record.result = result_for(outcome.winner());
        }
    }
}
