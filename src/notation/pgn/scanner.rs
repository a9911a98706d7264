//! A cursor over the lines of a file, which keeps the text of the game that it is in.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use crate::files::TextLines;

/// The most text that one game may have.
const MAX_GAME_BYTES: usize = 4 << 20;
/// How far past its own line the cursor looks to settle what a brace means.
const MAX_LOOKAHEAD_BYTES: usize = 64 << 10;

pub(super) struct Scanner<R> {
    lines: TextLines<R>,
    /// Lines that were looked at but not yet reached.
    upcoming: VecDeque<String>,
    line: String,
    pub(super) line_number: usize,
    /// How much of `line` has been read.
    column: usize,
    /// The text that is read but not yet taken, and its place in the file.
    text: String,
    text_offset: usize,
}

impl<R: BufRead> Scanner<R> {
    pub(super) fn new(lines: TextLines<R>) -> Self {
        let (upcoming, line, text) = Default::default();
        Self { lines, upcoming, line, line_number: 0, column: 0, text, text_offset: 0 }
    }

    /// What is left of the line.
    pub(super) fn rest(&self) -> &str {
        &self.line[self.column..]
    }

    pub(super) fn starts_line(&self) -> bool {
        self.line[..self.column].trim_end().is_empty()
    }

    /// Bytes of text before the cursor in the file.
    pub(super) fn offset(&self) -> usize {
        self.text_offset + self.text.len()
    }

    pub(super) fn advance(&mut self, bytes: usize) -> &str {
        let passed = &self.line[self.column..self.column + bytes];
        self.text.push_str(passed);
        self.column += bytes;
        passed
    }

    /// Moves to the start of the next line, and says whether there is one.
    pub(super) fn next_line(&mut self) -> io::Result<bool> {
        self.check_size()?;
        let line = self.upcoming.pop_front().map(Ok).or_else(|| self.lines.next());
        let Some(line) = line.transpose()? else { return Ok(false) };
        (self.line, self.column) = (line, 0);
        self.line_number += 1;
        self.text.push('\n');
        Ok(true)
    }

    pub(super) fn check_size(&self) -> io::Result<()> {
        if self.text.len() <= MAX_GAME_BYTES {
            return Ok(());
        }
        let (name, line, limit) = (self.lines.name(), self.line_number, MAX_GAME_BYTES >> 20);
        Err(io::Error::other(format!("{name}, line {line}: a game is longer than {limit} MiB")))
    }

    /// Shows `judge` the rest of the line and then the next lines, until it has a verdict. Returns
    /// that, or `false` if there was none, and the number of the last line shown.
    pub(super) fn look_ahead(
        &mut self,
        mut judge: impl FnMut(&str) -> Option<bool>,
    ) -> io::Result<(bool, usize)> {
        let (mut verdict, mut shown, mut bytes) = (judge(self.rest()), 0, 0);
        while verdict.is_none() && bytes < MAX_LOOKAHEAD_BYTES {
            if shown == self.upcoming.len() {
                self.upcoming.extend(self.lines.next().transpose()?);
            }
            let Some(line) = self.upcoming.get(shown) else { break };
            (verdict, shown, bytes) = (judge(line), shown + 1, bytes + line.len() + 1);
        }
        Ok((verdict == Some(true), self.line_number + shown))
    }

    /// Takes the text that has been read, up to the offset `end`.
    pub(super) fn take_text(&mut self, end: usize) -> String {
        let length = end - std::mem::replace(&mut self.text_offset, end);
        self.text.drain(..length).as_str().trim().to_owned()
    }
}
