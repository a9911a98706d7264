//! Results on stdout and progress on stderr, with colour and bars only on a terminal.

use std::io::{self, Write};
use std::path::Path;

use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();

pub(crate) const CHESS960_NOTICE: &str =
    "These castling rights only make sense in Chess960, so its rules are used.";

/// Prints a line of results and evaluates to `io::Result`, where `println!` would panic on a
/// closed pipe. Styles (`anstyle`) are stripped off a terminal and under `NO_COLOR`.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        writeln!(anstream::stdout().lock(), $($text)*).map_err($crate::cli::terminal::stdout_failure)
    }};
}

/// Prints a remark or an error on stderr.
macro_rules! note {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        // With stderr gone there is nowhere left to complain.
        let _ = writeln!(anstream::stderr().lock(), $($text)*);
    }};
}

pub(crate) use {note, say};

pub(crate) fn stdout_failure(error: io::Error) -> io::Error {
    crate::files::failure("write", Path::new("stdout"), &error)
}

/// Prints the text of a file, byte for byte.
pub(crate) fn say_verbatim(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()).map_err(stdout_failure)
}

/// Prints one JSON value on one line.
pub(crate) fn say_json(value: &impl serde::Serialize) -> io::Result<()> {
    say!("{}", serde_json::to_string(value)?)
}

/// Text from a user's file, without the control characters that would steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A bar counting `total` of `unit`, hidden when stderr is no terminal.
pub(crate) fn progress_bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
