//! Lines of text in any encoding and with any line ends. [`bytes`] cuts a source into lines, and
//! [`decoding`] is the one place where bytes become text.

mod bytes;
mod decoding;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::sync::OnceLock;

use bytes::ByteLines;
use decoding::Decoder;
pub(crate) use encoding_rs::Encoding;

/// The largest file that is read whole rather than streamed.
const MAX_TEXT_BYTES: usize = 1 << 30;
/// How far a file is read ahead for evidence of its encoding, in bytes and in lines.
const EVIDENCE: (usize, usize) = (1 << 20, 1 << 15);
const ZERO_BYTES: &str = "is full of zero bytes. For UTF-16 with no byte-order mark, add \
    --encoding utf-16le (or utf-16be)";

/// How the user wants files read.
#[derive(Clone, Copy)]
pub(crate) struct TextOptions {
    /// `None` leaves it to be guessed.
    pub(crate) encoding: Option<&'static Encoding>,
    /// Told of each guess that the user should check.
    pub(crate) announce: fn(&str),
}

static OPTIONS: OnceLock<TextOptions> = OnceLock::new();

impl TextOptions {
    const QUIET: Self = Self { encoding: None, announce: |_| {} };

    /// Applies these to every file that this process opens. Only the first call counts.
    pub(crate) fn apply(self) {
        OPTIONS.get_or_init(|| self);
    }

    fn applied() -> Self {
        *OPTIONS.get().unwrap_or(&Self::QUIET)
    }
}

/// A file or stdin.
pub(crate) type TextSource = Box<dyn BufRead + Send>;

/// Streams the lines of a source, without their ends. After an over-long or undecodable line,
/// which is an error of kind `InvalidData`, reading can go on with the next.
pub(crate) struct TextLines<R = TextSource> {
    source: ByteLines<R>,
    /// Lines that were read early, as evidence.
    ahead: VecDeque<io::Result<Vec<u8>>>,
    decoder: Decoder,
    name: String,
    announce: fn(&str),
    lines_read: usize,
}

impl TextLines {
    /// Opens a user's file, or stdin for `-`.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let name = source_name(path);
        let source: TextSource = if path == Path::new("-") {
            Box::new(BufReader::new(io::stdin()))
        } else {
            let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
            Box::new(BufReader::with_capacity(1 << 16, file))
        };
        Ok(Self::with_options(source, name, TextOptions::applied()))
    }

    /// Stdin as a conversation, where no line may wait for the next.
    pub(crate) fn typed() -> Self {
        let options = TextOptions { encoding: TextOptions::applied().encoding, ..TextOptions::QUIET };
        let lines = Self::with_options(Box::new(BufReader::new(io::stdin())), "stdin", options);
        Self { decoder: Decoder::for_conversation(options.encoding), ..lines }
    }
}

impl<R: BufRead> TextLines<R> {
    /// Reads from any source; `name` appears in errors.
    pub(crate) fn new(source: R, name: impl Into<String>) -> Self {
        Self::with_options(source, name, TextOptions::QUIET)
    }

    fn with_options(source: R, name: impl Into<String>, options: TextOptions) -> Self {
        Self {
            source: ByteLines::new(source, options.encoding),
            ahead: VecDeque::new(),
            decoder: Decoder::for_file(options.encoding),
            name: name.into(),
            announce: options.announce,
            lines_read: 0,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    fn decode(&mut self, line: Vec<u8>) -> io::Result<String> {
        if self.source.is_transcoded() {
            self.decoder = Decoder::for_file(Some(encoding_rs::UTF_8));
        }
        if self.ahead.is_empty() && self.decoder.needs_evidence(&line) {
            self.read_ahead();
            self.decoder.weigh([&line].into_iter().chain(self.ahead.iter().flatten()));
        }
        let (name, number) = (&self.name, self.lines_read);
        if number == 1 && self.decoder.is_guessing() && 3 * memchr::memchr_iter(0, &line).count() > line.len()
        {
            return Err(bad_line(ZERO_BYTES.to_owned()));
        }
        self.decoder.decode(line, |remark| (self.announce)(&format!("{name}, line {number} {remark}")))
    }

    fn read_ahead(&mut self) {
        let mut bytes = 0;
        while (bytes < EVIDENCE.0 && self.ahead.len() < EVIDENCE.1)
            && let Some(line) = self.source.next()
        {
            bytes += line.as_ref().map_or(EVIDENCE.0, Vec::len);
            self.ahead.push_back(line);
        }
    }
}

impl<R: BufRead> Iterator for TextLines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.ahead.pop_front().or_else(|| self.source.next())?;
        self.lines_read += 1;
        Some(line.and_then(|line| self.decode(line)).map_err(|error| match error.kind() {
            kind @ io::ErrorKind::InvalidData => {
                cannot_read(&self.name, &io::Error::new(kind, format!("line {} {error}", self.lines_read)))
            }
            _ => cannot_read(&self.name, &error),
        }))
    }
}

/// What is wrong with one line. `fault` completes "line 7".
fn bad_line(fault: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, fault)
}

fn cannot_read(name: &str, error: &io::Error) -> io::Error {
    super::failure("read", Path::new(name), error)
}

/// How errors refer to a path that may be `-`.
pub(crate) fn source_name(path: &Path) -> String {
    if path == Path::new("-") { "stdin".to_owned() } else { path.display().to_string() }
}

/// A whole file (stdin for `-`), each line ended by `\n`.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let mut text = String::new();
    for line in TextLines::open(path)? {
        text.push_str(&line?);
        text.push('\n');
        if text.len() > MAX_TEXT_BYTES {
            let cause = io::Error::other(format!("it is larger than {} MiB", MAX_TEXT_BYTES >> 20));
            return Err(cannot_read(&source_name(path), &cause));
        }
    }
    Ok(text)
}

/// Undoes what word processors do to notation: odd spaces, dashes, quotes and invisible marks.
pub(crate) fn plain_punctuation(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |symbol: char| match symbol {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(plain).collect()
}
