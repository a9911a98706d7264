//! What a game's text means as a whole: its language, its start and its result.

use super::faults::Fault;
use super::lexer::{Kind, Token};
use super::parser::{Movetext, Rigour};
use super::words::read_result;
use super::{DOUBLE_FORFEIT, GameText, PgnError, PgnGame, Salvaged};
use crate::chess::Position;
use crate::files::plain_punctuation;
use crate::notation::{Language, Variant, parse_position};

/// What sites and programs put in the `Variant` tag of ordinary chess, without spaces.
const STANDARD_VARIANTS: &str = "standard chess standardchess normal regular orthodox classic classical \
    fromposition setup odds thematic bullet blitz rapid correspondence";

impl GameText {
    /// Plays the whole game through. English is the standard, so it is understood in any `language`.
    pub(crate) fn parse(&self, language: Language) -> Result<PgnGame, PgnError> {
        self.read(language, Rigour::Refuse).map(|read| read.game)
    }

    pub(super) fn read(&self, language: Language, rigour: Rigour) -> Result<Salvaged, PgnError> {
        let error = match self.read_in(language, rigour) {
            Err(error) if error.is_of_a_move() => error,
            read => return read,
        };
        self.read_in(Language::English, rigour).map_err(|_| {
            match language.others_that_fit(|other| self.read_in(other, rigour).is_ok()) {
                Some(others) => PgnError { fault: Fault::Language(Box::new(error.fault), others), ..error },
                None => error,
            }
        })
    }

    fn read_in(&self, language: Language, rigour: Rigour) -> Result<Salvaged, PgnError> {
        if self.tokens.iter().all(|token| token.kind.is_comment())
            && let Some(token @ Token { kind: Kind::Prose(text), .. }) =
                self.tokens.iter().find(|token| matches!(token.kind, Kind::Prose(_)))
        {
            return Err(Fault::NoGame(text.clone()).at(token));
        }
        let (start, variant) = self.set_up()?;
        let Movetext { tags, main_line, result, warnings } = self.play(start, language, rigour)?;
        let declared = self.tag("Result").map(|(result, _)| plain_punctuation(result));
        let result = match (result, declared.as_deref()) {
            (None | Some("*"), Some("0-0" | "0:0" | "-:-")) => DOUBLE_FORFEIT,
            (written, declared) => written.or_else(|| read_result(declared?)).unwrap_or("*"),
        };
        let game = PgnGame { tags, start, variant, main_line, result };
        Ok(Salvaged { game, warnings })
    }

    /// The place of a last word that repeats the `Result` tag, as `0-0` does: it is no move.
    pub(super) fn odd_result(&self) -> Option<usize> {
        let last = self.tokens.iter().rposition(|token| !token.kind.is_comment())?;
        let Kind::Move(word) = &self.tokens[last].kind else { return None };
        (*word == plain_punctuation(self.tag("Result")?.0)).then_some(last)
    }

    fn tag(&self, name: &str) -> Option<(&str, &Token)> {
        self.tokens.iter().find_map(|token| match &token.kind {
            Kind::Tag(tag) if tag.is(name) => Some((tag.spelling.trim(), token)),
            _ => None,
        })
    }

    fn set_up(&self) -> Result<(Position, Variant), PgnError> {
        let mut is_chess960 = false;
        if let Some((name, token)) = self.tag("Variant") {
            let lower = name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "");
            is_chess960 = ["960", "fischer", "freestyle", "frc"].iter().any(|part| lower.contains(part));
            if !is_chess960
                && !STANDARD_VARIANTS.split(' ').any(|standard| standard == lower)
                && !lower.is_empty()
            {
                return Err(Fault::Variant(name.to_owned()).at(token));
            }
        }
        let start = match self.tag("FEN").filter(|(fen, _)| !fen.is_empty()) {
            Some((fen, token)) => {
                parse_position(fen, Variant::Chess960).map_err(|cause| Fault::Fen(cause).at(token))?
            }
            None => Position::start(),
        };
        Ok((start, Variant::chess960_if(is_chess960 || start.needs_chess960())))
    }
}
