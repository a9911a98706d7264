//! Playing through the tokens of one game.

use super::lexer::{Kind, Token, read_result};
use super::{GameText, Line, PgnGame, Ply, Tags, move_number};
use crate::chess::Position;
use crate::notation::{FenError, Language, MoveError, Variant, parse_move_in, parse_position};

/// More than the longest game that the rules allow.
pub(super) const MAX_PLIES: usize = 20_000;
pub(super) const MAX_NESTING: usize = 100;

/// Why a game cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub(crate) struct PgnError {
    line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum Fault {
    #[error("move {number} {cause}")]
    Move { number: String, cause: MoveError },
    #[error("{0}. The game makes sense with French piece letters: add `--language fr`")]
    French(Box<Fault>),
    #[error("move {0} a side in check cannot play a null move")]
    PassInCheck(String),
    #[error("the FEN tag: {0}")]
    Fen(FenError),
    #[error("the variant `{0:.40}` is neither chess nor Chess960")]
    Variant(String),
    #[error("a tag should look like [Name \"value\"]")]
    BrokenTag,
    #[error("the comment that opens here has no `}}`")]
    UnclosedComment,
    #[error("the variation that opens here has no `)`")]
    UnclosedVariation,
    #[error("this `)` closes no variation")]
    StrayClose,
    #[error("a variation must follow the move that it replaces")]
    StrayOpen,
    #[error("variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("a line of play is longer than {MAX_PLIES} half-moves")]
    TooLong,
}

impl Fault {
    fn at(self, token: &Token) -> PgnError {
        PgnError { line: token.line, fault: self }
    }
}

impl GameText {
    /// Plays the game through. English is the standard, so it is understood in any `language`.
    pub(crate) fn parse(&self, language: Language) -> Result<PgnGame, PgnError> {
        self.parse_in(language).or_else(|error| match language {
            Language::French => self.parse_in(Language::English).map_err(|_| error),
            Language::English if self.parse_in(Language::French).is_ok() => {
                Err(PgnError { fault: Fault::French(Box::new(error.fault)), ..error })
            }
            Language::English => Err(error),
        })
    }

    fn parse_in(&self, language: Language) -> Result<PgnGame, PgnError> {
        let (start, variant) = self.set_up()?;
        let mut parser = Parser { tokens: self.tokens.iter(), language, tags: Tags::default(), result: None };
        let main_line = parser.line(start, None, 0)?;
        let result = parser.result.or_else(|| read_result(&parser.tags.get("Result")?)).unwrap_or("*");
        Ok(PgnGame { tags: parser.tags, start, variant, main_line, result })
    }

    fn tag(&self, name: &str) -> Option<(&str, &Token)> {
        self.tokens.iter().find_map(|token| match &token.kind {
            Kind::Tag(tag) if tag.name.eq_ignore_ascii_case(name) => Some((tag.spelling.trim(), token)),
            _ => None,
        })
    }

    fn set_up(&self) -> Result<(Position, Variant), PgnError> {
        const STANDARD: [&str; 8] =
            ["", "?", "standard", "chess", "normal", "classical", "from position", "odds"];
        let mut is_chess960 = false;
        if let Some((name, token)) = self.tag("Variant") {
            let lower = name.to_lowercase();
            is_chess960 = ["960", "fischer", "freestyle"].iter().any(|part| lower.contains(part));
            if !is_chess960 && !STANDARD.contains(&lower.as_str()) {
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

struct Parser<'a> {
    tokens: std::slice::Iter<'a, Token>,
    language: Language,
    tags: Tags,
    result: Option<&'static str>,
}

impl Parser<'_> {
    /// Reads the main line, or the variation that `opener` began.
    fn line(&mut self, start: Position, opener: Option<&Token>, nesting: usize) -> Result<Line, PgnError> {
        let mut line = Line::default();
        let (mut before_last, mut position) = (start, start);
        // Glyphs such as "better is" can come before the first move.
        let mut early_nags = Vec::new();
        while let Some(token) = self.tokens.next() {
            match &token.kind {
                Kind::Move(_) | Kind::NullMove if line.plies.len() == MAX_PLIES => {
                    return Err(Fault::TooLong.at(token));
                }
                Kind::Move(_) | Kind::NullMove => {
                    let ply = Ply { nags: std::mem::take(&mut early_nags), ..self.ply(&position, token)? };
                    (before_last, position) = (position, ply.leads_to(&position));
                    line.plies.push(ply);
                }
                Kind::Nag(nag) => {
                    line.plies.last_mut().map_or(&mut early_nags, |ply| &mut ply.nags).push(*nag)
                }
                Kind::Comment(text) => line.last_comments().extend((!text.is_empty()).then(|| text.clone())),
                Kind::Open if line.plies.is_empty() => return Err(Fault::StrayOpen.at(token)),
                Kind::Open if nesting == MAX_NESTING => return Err(Fault::TooDeep.at(token)),
                Kind::Open => line.add_variation(self.line(before_last, Some(token), nesting + 1)?),
                Kind::Close if opener.is_some() => return Ok(line),
                Kind::Close => return Err(Fault::StrayClose.at(token)),
                Kind::Tag(tag) => self.tags.0.push(tag.clone()),
                Kind::Result(result) if opener.is_none() => self.result = Some(result),
                // PGN gives a variation no result, but it is worth keeping.
                Kind::Result(result) => line.last_comments().push((*result).to_owned()),
                Kind::Number(_) => {}
                Kind::BrokenTag => return Err(Fault::BrokenTag.at(token)),
                Kind::UnclosedComment => return Err(Fault::UnclosedComment.at(token)),
            }
        }
        opener.map_or(Ok(line), |opener| Err(Fault::UnclosedVariation.at(opener)))
    }

    fn ply(&self, position: &Position, token: &Token) -> Result<Ply, PgnError> {
        let played = match &token.kind {
            Kind::Move(text) => {
                // No move is this long, and the error quotes it.
                let text: String = text.chars().take(40).collect();
                let fault = |cause| Fault::Move { number: move_number(position), cause }.at(token);
                Some(parse_move_in(position, &text, self.language).map_err(fault)?)
            }
            _ if position.in_check() => return Err(Fault::PassInCheck(move_number(position)).at(token)),
            _ => None,
        };
        Ok(Ply { played, ..Ply::default() })
    }
}

impl Line {
    /// Where a comment goes that follows all that the line has so far.
    fn last_comments(&mut self) -> &mut Vec<String> {
        let Some(ply) = self.plies.last_mut() else { return &mut self.foreword };
        ply.variations.last_mut().map_or(&mut ply.comments, |variation| &mut variation.afterword)
    }

    /// Adds an alternative to the last move. One with no moves is only its comments.
    fn add_variation(&mut self, variation: Self) {
        match self.plies.last_mut() {
            Some(ply) if !variation.plies.is_empty() => ply.variations.push(variation),
            _ => self.last_comments().extend(variation.foreword),
        }
    }
}
