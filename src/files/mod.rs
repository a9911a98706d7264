//! Reading text as people save it, and writing files that a crash cannot damage.

mod atomic;
mod text;

pub(crate) use atomic::write_atomically;
pub(crate) use text::{TextLines, decode_line, plain_punctuation, read_text, source_name};
