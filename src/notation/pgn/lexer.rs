//! PGN text as tokens. No text is refused here: what makes no sense becomes a token that says so.

use std::collections::VecDeque;
use std::io;

use super::glyphs::{Nag, split_signs};
use super::tags::Tag;
use crate::files::{TextLines, plain_punctuation};

/// The most text that one game may have.
const MAX_GAME_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Tag(Tag),
    Comment(String),
    /// A move number.
    Number(String),
    /// Any word that is nothing else.
    Move(String),
    NullMove,
    Nag(Nag),
    Open,
    Close,
    Result(&'static str),
    BrokenTag,
    UnclosedComment,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) line: usize,
    pub(super) starts_line: bool,
    /// Bytes of text before it in the file.
    offset: usize,
}

pub(super) struct Lexer {
    lines: TextLines,
    line: String,
    line_number: usize,
    /// How much of `line` has been read.
    column: usize,
    /// Whether backslashes in the tags of `line` may still be escapes.
    has_escapes: bool,
    /// Tokens that are read but not yet taken.
    ahead: VecDeque<Token>,
    /// The text that is read but not yet taken, and its place in the file.
    text: String,
    text_offset: usize,
}

impl Lexer {
    pub(super) fn new(lines: TextLines) -> Self {
        let (line, text, ahead) = Default::default();
        Self { lines, line, line_number: 0, column: 0, has_escapes: true, ahead, text, text_offset: 0 }
    }

    /// The token `distance` places ahead.
    pub(super) fn peek(&mut self, distance: usize) -> io::Result<Option<&Token>> {
        while self.ahead.len() <= distance && self.skip_blanks()? {
            self.read_tokens()?;
        }
        Ok(self.ahead.get(distance))
    }

    /// Takes the next `count` tokens, which have been peeked at, with the text that they came from.
    pub(super) fn take(&mut self, count: usize) -> (Vec<Token>, String) {
        let tokens = self.ahead.drain(..count).collect();
        let length = self.ahead.front().map_or(self.text.len(), |next| next.offset - self.text_offset);
        self.text_offset += length;
        (tokens, self.text.drain(..length).as_str().trim().to_owned())
    }

    fn rest(&self) -> &str {
        &self.line[self.column..]
    }

    fn advance(&mut self, bytes: usize) -> &str {
        let passed = &self.line[self.column..self.column + bytes];
        self.text.push_str(passed);
        self.column += bytes;
        passed
    }

    fn next_line(&mut self) -> io::Result<bool> {
        let Some(line) = self.lines.next().transpose()? else { return Ok(false) };
        (self.line, self.column, self.has_escapes) = (line, 0, true);
        self.line_number += 1;
        self.text.push('\n');
        Ok(true)
    }

    fn check_size(&self) -> io::Result<()> {
        if self.text.len() <= MAX_GAME_BYTES {
            return Ok(());
        }
        let (name, line, limit) = (self.lines.name(), self.line_number, MAX_GAME_BYTES >> 20);
        Err(io::Error::other(format!("{name}, line {line}: a game is longer than {limit} MiB")))
    }

    /// Moves to the next token, and says whether there is one.
    fn skip_blanks(&mut self) -> io::Result<bool> {
        loop {
            self.check_size()?;
            self.advance(self.rest().len() - self.rest().trim_start_matches(is_blank).len());
            if !self.rest().is_empty() {
                return Ok(true);
            }
            if !self.next_line()? {
                return Ok(false);
            }
        }
    }

    /// Reads one piece of text, which can be several tokens (`1.e4!`) or none (`e.p.`).
    fn read_tokens(&mut self) -> io::Result<()> {
        let (line, offset) = (self.line_number, self.text_offset + self.text.len());
        let starts_line = self.line[..self.column].trim_end().is_empty();
        let (length, kinds) = match self.rest().as_bytes()[0] {
            b'{' => (0, vec![self.read_comment()?]),
            b';' => (self.rest().len(), vec![comment(&self.rest()[1..])]),
            b'%' if starts_line => (self.rest().len(), vec![comment(self.rest())]),
            b'[' => match Tag::read(&self.line[self.column..], &mut self.has_escapes) {
                Some((tag, length)) => (length, vec![Kind::Tag(tag)]),
                None => (self.rest().len(), vec![Kind::BrokenTag]),
            },
            b'(' => (1, vec![Kind::Open]),
            b')' => (1, vec![Kind::Close]),
            _ => {
                let word = first_word(self.rest());
                (word.len(), word_tokens(&plain_punctuation(word)))
            }
        };
        self.advance(length);
        self.ahead.extend(kinds.into_iter().map(|kind| Token { kind, line, starts_line, offset }));
        Ok(())
    }

    fn read_comment(&mut self) -> io::Result<Kind> {
        let mut text = String::new();
        self.advance(1);
        loop {
            if let Some(length) = self.rest().find('}') {
                text.push_str(self.advance(length));
                self.advance(1);
                return Ok(comment(&text));
            }
            text.push_str(self.advance(self.rest().len()));
            text.push('\n');
            self.check_size()?;
            // Left open, the comment would swallow the games that follow.
            if !self.next_line()? || starts_game(&self.line) {
                return Ok(Kind::UnclosedComment);
            }
        }
    }
}

fn starts_game(line: &str) -> bool {
    Tag::read(line, &mut true).is_some_and(|(tag, _)| tag.name == "Event")
}

/// Control characters at its ends go with the spaces: at the end of a line they would be taken for padding.
fn comment(text: &str) -> Kind {
    Kind::Comment(text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol.is_control()).to_owned())
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}

fn first_word(text: &str) -> &str {
    let ends_word =
        |&(index, symbol): &(usize, char)| index > 0 && (is_blank(symbol) || "{([;$)".contains(symbol));
    let length = text.char_indices().find(ends_word).map_or(text.len(), |(index, _)| index);
    match text.as_bytes()[length - 1..] {
        // A promotion, as in `e8(Q)`.
        [b'1' | b'8', b'(', b'A'..=b'Z', b')', ..] => &text[..length + 3],
        _ => &text[..length],
    }
}

pub(super) fn read_result(word: &str) -> Option<&'static str> {
    match word {
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "1/2" | "½-½" | "½:½" | "0.5-0.5" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

fn word_tokens(word: &str) -> Vec<Kind> {
    if let Some(result) = read_result(word) {
        return vec![Kind::Result(result)];
    }
    if let Some(number) = word.strip_prefix('$').and_then(|digits| digits.parse().ok()) {
        return vec![Kind::Nag(Nag(number))];
    }
    let (number, rest) = split_number(word);
    let (name, nags) = split_signs(rest);
    let played = match name.trim_end_matches(['+', '#']) {
        "" | "e.p." | "e.p" | "ep" => None,
        "--" | "Z0" | "0000" | "@@@@" => Some(Kind::NullMove),
        "N" => Some(Kind::Nag(Nag::NOVELTY)),
        _ => Some(Kind::Move(name.to_owned())),
    };
    let number = (!number.is_empty()).then(|| Kind::Number(number.to_owned()));
    number.into_iter().chain(played).chain(nags.into_iter().map(Kind::Nag)).collect()
}

/// Splits `12...e5` into `12...` and `e5`.
fn split_number(word: &str) -> (&str, &str) {
    const DOTS: [char; 2] = ['.', '…'];
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    // A word such as `0-0` or `00` is a move.
    let is_numbered = after_digits.starts_with(DOTS) || after_digits.is_empty() && !word.starts_with('0');
    let rest = if is_numbered { after_digits.trim_start_matches(DOTS) } else { word };
    word.split_at(word.len() - rest.len())
}
