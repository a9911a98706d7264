//! Reading text as people save it, and writing files that a crash cannot damage.

mod atomic;
mod binary;
mod text;

pub(crate) use atomic::{set_aside, write_atomically};
pub(crate) use binary::Format;
pub use binary::FormatError;
pub(crate) use text::{TextLines, plain_punctuation, read_text, source_name};

/// `error` with the deed and the path that it befell: "cannot read x.net: ...".
pub(crate) fn failure(deed: &str, path: &std::path::Path, error: &std::io::Error) -> std::io::Error {
    std::io::Error::new(error.kind(), format!("cannot {deed} {}: {error}", path.display()))
}
