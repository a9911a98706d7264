//! Bytes become text here, by `encoding_rs`, in the encoding that the user or `chardetng` names.
//!
//! It goes by lines, because people join files in UTF-8 to files in an older encoding.

use std::io;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::bad_line;

pub(super) struct Decoder {
    /// The user's word, which holds for every line.
    chosen: Option<&'static Encoding>,
    /// The encoding of the lines that are not UTF-8.
    legacy: &'static Encoding,
    /// It has seen those lines. A conversation has none.
    detector: Option<Box<EncodingDetector>>,
    /// The last encoding that the user knows of.
    announced: &'static Encoding,
    has_warned: bool,
}

impl Decoder {
    pub(super) fn for_file(chosen: Option<&'static Encoding>) -> Self {
        let detector = chosen.is_none().then(|| Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)));
        Self { detector, ..Self::for_conversation(chosen) }
    }

    /// One line is too little for a guess, and what old GUIs send is Latin-1.
    pub(super) fn for_conversation(chosen: Option<&'static Encoding>) -> Self {
        let announced = chosen.unwrap_or(WINDOWS_1252);
        Self { chosen, legacy: WINDOWS_1252, detector: None, announced, has_warned: false }
    }

    pub(super) fn is_guessing(&self) -> bool {
        self.detector.is_some()
    }

    pub(super) fn needs_evidence(&self, line: &[u8]) -> bool {
        self.is_guessing() && str::from_utf8(line).is_err()
    }

    pub(super) fn weigh<'a>(&mut self, lines: impl Iterator<Item = &'a Vec<u8>>) {
        let Some(detector) = &mut self.detector else { return };
        for line in lines.filter(|line| str::from_utf8(line).is_err()) {
            detector.feed(line, false);
            detector.feed(b"\n", false);
        }
        self.legacy = detector.guess(None, Utf8Detection::Deny);
    }

    /// A remark, like an error, completes "line 7".
    pub(super) fn decode(&mut self, line: Vec<u8>, mut remark: impl FnMut(String)) -> io::Result<String> {
        let (line, encoding) = match (String::from_utf8(line), self.chosen) {
            (Ok(text), chosen) if chosen.is_none_or(|chosen| chosen == UTF_8 || text.is_ascii()) => {
                return Ok(text);
            }
            (line, chosen) => (
                line.map_or_else(|error| error.into_bytes(), String::into_bytes),
                chosen.unwrap_or(self.legacy),
            ),
        };
        let name = encoding.name();
        if std::mem::replace(&mut self.announced, encoding) != encoding {
            remark(format!("is not UTF-8, and is read as {name}. If that is wrong, add --encoding"));
        }
        if !self.has_warned && spoils_utf8(encoding, &line) {
            self.has_warned = true;
            remark(format!("is read as {name}, but holds letters in UTF-8: check its accents"));
        }
        let text = encoding.decode_without_bom_handling_and_without_replacement(&line);
        Ok(text
            .ok_or_else(|| bad_line(format!("is not valid {name}: name the right --encoding")))?
            .into_owned())
    }
}

/// In other scripts, a pair of letters is often well-formed UTF-8 by chance.
fn spoils_utf8(encoding: &'static Encoding, line: &[u8]) -> bool {
    let mut stretches = line.utf8_chunks().map(|chunk| chunk.valid()).filter(|text| !text.is_ascii());
    stretches.any(|text| encoding == WINDOWS_1252 || text.len() == line.len())
}
