//! Lines of text in UTF-8, Windows Latin-1 or UTF-16, with any line ends.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// The longest line read from a file or from the protocol, in bytes.
const MAX_LINE_BYTES: usize = 16 << 20;
/// The largest file that is read whole rather than streamed.
const MAX_TEXT_BYTES: usize = 1 << 30;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Bytes,
    Utf16 { big_endian: bool },
}

/// Streams the lines of a source, without their ends. After an over-long line, which is an
/// error of kind `InvalidData`, reading can go on with the next.
pub(crate) struct TextLines {
    reader: Box<dyn BufRead + Send>,
    name: String,
    encoding: Option<Encoding>,
    after_carriage_return: bool,
    lines_read: usize,
}

impl TextLines {
    /// Opens a file, or stdin for `-`.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let name = source_name(path);
        if path == Path::new("-") {
            return Ok(Self::new(io::stdin(), name));
        }
        match File::open(path) {
            Ok(file) => Ok(Self::new(file, name)),
            Err(error) => Err(cannot_read(&name, &error)),
        }
    }

    /// Reads from any source; `name` appears in errors.
    pub(crate) fn new(source: impl Read + Send + 'static, name: impl Into<String>) -> Self {
        Self {
            reader: Box::new(BufReader::new(source)),
            name: name.into(),
            encoding: None,
            after_carriage_return: false,
            lines_read: 0,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    fn detect_encoding(&mut self) -> io::Result<Encoding> {
        Ok(match self.reader.fill_buf()? {
            [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Bytes,
        })
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        self.reader.by_ref().bytes().next().transpose()
    }

    fn next_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else {
            return Ok(None);
        };
        let Encoding::Utf16 { big_endian } = encoding else {
            return Ok(Some(first.into()));
        };
        Ok(Some(match self.next_byte()? {
            Some(second) if big_endian => u16::from_be_bytes([first, second]),
            Some(second) => u16::from_le_bytes([first, second]),
            None => char::REPLACEMENT_CHARACTER as u16,
        }))
    }

    fn next_line(&mut self) -> io::Result<Option<String>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.detect_encoding()?,
        };
        self.encoding = Some(encoding);
        let mut units = Vec::new();
        loop {
            let unit = self.next_unit(encoding)?;
            let follows_return = std::mem::replace(&mut self.after_carriage_return, unit == Some(13));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(10) if follows_return => {}
                None | Some(10 | 13) => break,
                Some(_) if units.len() == MAX_LINE_BYTES => {
                    return Err(self.line_too_long(encoding));
                }
                Some(unit) => units.push(unit),
            }
        }
        self.lines_read += 1;
        let line = match encoding {
            Encoding::Bytes => decode_line(&units.iter().map(|&unit| unit as u8).collect::<Vec<_>>()),
            Encoding::Utf16 { .. } => String::from_utf16_lossy(&units),
        };
        // Joined files carry a byte-order mark in the middle, DOS editors end with Ctrl-Z, and some
        // C programs write the zero that ends each string.
        Ok(Some(line.trim_start_matches('\u{FEFF}').trim_end_matches(['\u{1A}', '\0']).to_owned()))
    }

    fn line_too_long(&mut self, encoding: Encoding) -> io::Error {
        // The skip is bounded, because a device such as /dev/zero never ends its line.
        for _ in 0..MAX_LINE_BYTES {
            if !matches!(self.next_unit(encoding), Ok(Some(unit)) if unit != 10) {
                break;
            }
        }
        self.lines_read += 1;
        let message = format!("line {} is longer than {} MiB", self.lines_read, MAX_LINE_BYTES >> 20);
        io::Error::new(io::ErrorKind::InvalidData, message)
    }
}

impl Iterator for TextLines {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().map_err(|error| cannot_read(&self.name, &error)).transpose()
    }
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

/// UTF-8 where the bytes are valid as such, and Windows-1252 (a superset of Latin-1) otherwise.
fn decode_line(bytes: &[u8]) -> String {
    const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    let windows = |&byte: &u8| match byte {
        0x80..=0x9F => WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)).unwrap_or('?'),
        _ => char::from(byte),
    };
    match std::str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).iter().map(windows).collect(),
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: impl Into<Vec<u8>>) -> Vec<String> {
        TextLines::new(io::Cursor::new(bytes.into()), "test").map(Result::unwrap).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let expected = ["déjà – vu", "", "two"];
        assert_eq!(lines("déjà – vu\n\ntwo"), expected);
        assert_eq!(lines("déjà – vu\0\n\ntwo\u{1A}"), expected);
        assert_eq!(lines("\u{FEFF}déjà – vu\r\n\r\ntwo\r\n"), expected);
        assert_eq!(lines(*b"d\xE9j\xE0 \x96 vu\r\rtwo\r"), expected);
        for text in ["\u{FEFF}déjà – vu\r\n\r\ntwo", "déjà – vu\n\ntwo\n"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(lines(text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()), expected);
            }
        }
    }

    #[test]
    fn an_overlong_line_is_refused_and_reading_goes_on() {
        let long = io::repeat(b'x').take(MAX_LINE_BYTES as u64 + 9);
        let mut reader = TextLines::new(long.chain(&b"\nnext"[..]), "test");
        assert!(reader.next().unwrap().unwrap_err().to_string().contains("line 1 is longer"));
        assert_eq!(reader.next().unwrap().unwrap(), "next");
    }

    #[test]
    fn typographic_marks_become_plain() {
        assert_eq!(plain_punctuation("O–O\u{A0}“é”\u{200B}"), "O-O \"é\"");
    }
}
