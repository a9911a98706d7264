//! Reading text as people save it, and writing files that a crash or a second run cannot damage.
//!
//! A command takes a [`Claim`] on each output before it starts, and writes through the
//! [`Destination`] that it gets. A resumable one stores a [`Job`] with its results, so that it
//! resumes no other's.

#[cfg(feature = "terminal")]
mod atomic;
mod binary;
#[cfg(feature = "terminal")]
mod claim;
#[cfg(feature = "terminal")]
mod destination;
#[cfg(feature = "terminal")]
mod inputs;
#[cfg(feature = "terminal")]
mod job;
mod kind;
#[cfg(feature = "terminal")]
mod line_log;
#[cfg(feature = "terminal")]
mod lock;
mod names;
mod preferences;
#[cfg(feature = "terminal")]
mod save_file;
#[cfg(feature = "terminal")]
mod target;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "terminal")]
mod unpacking;

pub(crate) use binary::Format;
pub use binary::FormatError;
pub(crate) use kind::Kind;
pub(crate) use names::{fits, is_stdin, source_name};
pub(crate) use preferences::Preferences;
#[cfg(feature = "web")]
pub(crate) use text::decode;
pub(crate) use text::{Encoding, TextLines, TextSource, TextStyle, plain_punctuation};
#[cfg(feature = "terminal")]
pub(crate) use {
    atomic::Staged,
    claim::Claim,
    destination::{Destination, has_destination, is_stdout_claimed},
    inputs::{find, texts},
    job::Job,
    line_log::LineLog,
    save_file::SaveFile,
    target::{is_on_stdin, is_same_file},
};

/// For a fault of a nameless file in the system's folder for them.
pub(crate) fn scratch_failure(error: std::io::Error) -> std::io::Error {
    failure("write in", &std::env::temp_dir(), &error)
}

/// `error` with the deed and the path that it befell: "cannot read x.net: ...".
pub(crate) fn failure(deed: &str, path: &std::path::Path, error: &std::io::Error) -> std::io::Error {
    std::io::Error::new(error.kind(), format!("cannot {deed} {}: {error}", path.display()))
}
