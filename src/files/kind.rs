//! Telling by its first bytes whether a file may be overwritten with another.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Format, TextLines};

const SAMPLE_BYTES: u64 = 16 << 10;
/// How the magic of each of Ivoire's binary formats begins.
const OUR_MAGIC: &[u8] = b"IVOIRE";

/// What an output holds.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Binary(Format),
    /// A text is of this kind if its name has one of the `extensions`, or if one of its first
    /// lines starts with one of the `marks`, in any letter case. `name` completes "it is not".
    Text {
        name: &'static str,
        extensions: &'static [&'static str],
        marks: &'static [&'static str],
    },
}

impl Kind {
    pub(crate) const PGN: Self = Self::Text {
        name: "a PGN file",
        extensions: &["pgn"],
        marks: &["[Event ", "[White ", "[Result ", "[FEN "],
    };
    pub(crate) const HTML: Self =
        Self::Text { name: "a web page", extensions: &["html", "htm"], marks: &["<!doctype html", "<html"] };

    /// Passes if there is nothing at `path` to lose, or something of this kind.
    pub(super) fn check(&self, path: &Path) -> io::Result<()> {
        let mut start = Vec::new();
        if path.exists() {
            File::open(path)?.take(SAMPLE_BYTES).read_to_end(&mut start)?;
        }
        let (fits, name) = match *self {
            Self::Binary(Format { name, magic, .. }) => (
                magic.iter().zip(&start).all(|(ours, found)| ours == found),
                format!("an Ivoire {name} file"),
            ),
            Self::Text { name, extensions, marks } => {
                let is_named =
                    |ours: &&str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ours));
                let fits = extensions.iter().any(is_named) || has_mark(&start, marks);
                (fits && !start.starts_with(OUR_MAGIC), name.to_owned())
            }
        };
        if fits || start.trim_ascii().is_empty() {
            return Ok(());
        }
        let cause = format!("it is not {name}: move it, or choose another name");
        Err(io::Error::new(io::ErrorKind::AlreadyExists, cause))
    }

    /// Whether `line` could be the start of a line of this kind that a crash cut short.
    pub(super) fn could_start(&self, line: &[u8]) -> bool {
        let Self::Text { marks, .. } = self else { return false };
        marks.iter().any(|mark| mark.bytes().zip(line).all(|(ours, &found)| ours == found))
    }
}

fn has_mark(start: &[u8], marks: &[&str]) -> bool {
    let mut lines = TextLines::new(start, "").flatten();
    lines.any(|line| {
        marks.iter().any(|mark| line.trim_start().to_lowercase().starts_with(&mark.to_lowercase()))
    })
}
