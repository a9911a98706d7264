//! Finding where one game ends and the next begins, without playing a move, so that a bad game
//! spoils no other.

use std::io::{self, BufRead};

use super::lexer::{Kind, Lexer, Token};
use crate::files::{TextLines, TextSource};

/// One game, not yet checked. [`GameText::parse`] plays it through.
pub(crate) struct GameText {
    pub(super) tokens: Vec<Token>,
    /// The game as it stands in the file.
    pub(crate) source: String,
}

/// Streams the games of a file. It ends after an error, which is one of reading and not of chess.
pub(crate) struct PgnReader<R = TextSource> {
    lexer: Option<Lexer<R>>,
}

impl<R: BufRead> PgnReader<R> {
    pub(crate) fn new(lines: TextLines<R>) -> Self {
        Self { lexer: Some(Lexer::new(lines)) }
    }
}

impl<R: BufRead> Iterator for PgnReader<R> {
    type Item = io::Result<GameText>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = next_game(self.lexer.as_mut()?).transpose();
        if !matches!(game, Some(Ok(_))) {
            self.lexer = None;
        }
        game
    }
}

fn next_game(lexer: &mut Lexer<impl BufRead>) -> io::Result<Option<GameText>> {
    while lexer.peek(0)?.is_some() {
        let length = game_length(lexer)?;
        let (tokens, source) = lexer.take(length);
        // A result that is written twice is not another game.
        if !tokens.iter().all(|token| matches!(token.kind, Kind::Result(_))) {
            return Ok(Some(GameText { tokens, source }));
        }
    }
    Ok(None)
}

/// How many of the tokens ahead make up a game: at least one.
fn game_length(lexer: &mut Lexer<impl BufRead>) -> io::Result<usize> {
    let (mut length, mut nesting, mut plies) = (0, 0usize, 0);
    let (mut has_event, mut past_tags) = (false, false);
    while let Some(token) = lexer.peek(length)? {
        match &token.kind {
            Kind::Tag(_) if past_tags => break,
            Kind::BrokenTag if past_tags && token.starts_line => break,
            Kind::Tag(tag) if tag.is("Event") && has_event => break,
            Kind::Tag(tag) => has_event |= tag.is("Event"),
            // It may be what is left of an `Event` tag.
            Kind::BrokenTag => has_event = true,
            // Games with neither tags nor results are told apart by their numbering.
            Kind::Number(number) if number == "1." && token.starts_line && nesting == 0 && plies > 1 => break,
            Kind::Result(_) if nesting == 0 => {
                let line = token.line;
                return with_last_comments(lexer, length + 1, line);
            }
            Kind::Comment(_) | Kind::Prose(_) => {}
            kind => {
                past_tags = true;
                match kind {
                    Kind::Open => nesting += 1,
                    Kind::Close => nesting = nesting.saturating_sub(1),
                    Kind::Move(_) | Kind::NullMove if nesting == 0 => plies += 1,
                    _ => {}
                }
            }
        }
        length += 1;
    }
    Ok(length)
}

/// Comments after a result belong to its game if they share its line, or if no game follows.
fn with_last_comments(
    lexer: &mut Lexer<impl BufRead>,
    length: usize,
    result_line: usize,
) -> io::Result<usize> {
    let (mut on_that_line, mut all) = (length, length);
    while let Some(token) = lexer.peek(all)? {
        if !token.kind.is_comment() {
            return Ok(on_that_line);
        }
        on_that_line += usize::from(token.line == result_line);
        all += 1;
    }
    Ok(all)
}
