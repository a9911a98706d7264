//! Cutting a source at its line ends, which may be LF, CRLF or CR.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, Encoding};

use super::bad_line;

/// The longest line read from a file or from the protocol, in bytes.
pub(super) const MAX_LINE_BYTES: usize = 16 << 20;

pub(super) struct ByteLines<R> {
    source: R,
    /// What the user says the source is in, until the first bytes are read.
    unread: Option<Option<&'static Encoding>>,
    /// For UTF-16, whose line ends are not single bytes: the source is cut after it becomes UTF-8.
    transcoder: Option<Decoder>,
    transcoded: String,
    /// How much of `transcoded` has been taken.
    taken: usize,
    after_carriage_return: bool,
}

impl<R: BufRead> ByteLines<R> {
    pub(super) fn new(source: R, encoding: Option<&'static Encoding>) -> Self {
        let (transcoder, transcoded, taken, after_carriage_return) = Default::default();
        Self { source, unread: Some(encoding), transcoder, transcoded, taken, after_carriage_return }
    }

    pub(super) fn is_transcoded(&self) -> bool {
        self.transcoder.is_some()
    }

    fn fill(&mut self) -> io::Result<&[u8]> {
        if let Some(chosen) = self.unread.take() {
            let encoding = Encoding::for_bom(self.source.fill_buf()?).map(|(marked, _)| marked).or(chosen);
            self.transcoder =
                encoding.filter(|found| !found.is_ascii_compatible()).map(Encoding::new_decoder);
        }
        let Some(transcoder) = &mut self.transcoder else { return self.source.fill_buf() };
        while self.taken == self.transcoded.len()
            && let bytes @ [_, ..] = self.source.fill_buf()?
        {
            (self.transcoded, self.taken) = (String::with_capacity(1 << 16), 0);
            let (_, read, _) = transcoder.decode_to_string(bytes, &mut self.transcoded, false);
            self.source.consume(read);
        }
        Ok(&self.transcoded.as_bytes()[self.taken..])
    }

    fn consume(&mut self, length: usize) {
        if self.is_transcoded() { self.taken += length } else { self.source.consume(length) }
    }

    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        // Looking for the LF at the end of the line before would have kept that line waiting.
        if std::mem::take(&mut self.after_carriage_return) && self.fill()?.starts_with(b"\n") {
            self.consume(1);
        }
        let mut line = Vec::new();
        // An over-long line is passed over, but a device such as /dev/zero never ends its own.
        while line.len() <= 2 * MAX_LINE_BYTES {
            let bytes = self.fill()?;
            if bytes.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let (length, ending) = (end.unwrap_or(bytes.len()), end.map(|end| bytes[end]));
            line.extend_from_slice(&bytes[..length]);
            self.consume(length + usize::from(ending.is_some()));
            if ending.is_some() || length == 0 {
                self.after_carriage_return = ending == Some(b'\r');
                break;
            }
        }
        if line.len() > MAX_LINE_BYTES {
            return Err(bad_line(format!("is longer than {} MiB", MAX_LINE_BYTES >> 20)));
        }
        Ok(Some(without_padding(line)))
    }
}

impl<R: BufRead> Iterator for ByteLines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().transpose()
    }
}

/// Joined files carry a byte-order mark in the middle, DOS editors end with Ctrl-Z, and some C
/// programs write the zero that ends each string.
fn without_padding(mut line: Vec<u8>) -> Vec<u8> {
    const MARK: &[u8] = "\u{FEFF}".as_bytes();
    let marks = line.chunks(MARK.len()).take_while(|&start| start == MARK).count();
    line.drain(..marks * MARK.len());
    while line.pop_if(|last| matches!(last, 0x1A | 0)).is_some() {}
    line
}
