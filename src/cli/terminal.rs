//! Results on stdout and progress on stderr, with colour and bars only on a terminal.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();

pub(crate) const CHESS960_NOTICE: &str =
    "These castling rights only make sense in Chess960, so its rules are used.";

/// Prints a line of results and evaluates to `io::Result`, where `println!` would panic on a
/// closed pipe. Styles (`anstyle`) are stripped off a terminal and under `NO_COLOR`.
macro_rules! say {
    ($($text:tt)*) => {
        $crate::cli::terminal::say_line(&format!($($text)*))
    };
}

/// Prints a remark or an error on stderr.
macro_rules! note {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let line = $crate::cli::terminal::styled_text(&format!($($text)*));
        // With stderr gone there is nowhere left to complain.
        let _ = writeln!(anstream::stderr().lock(), "{line}");
    }};
}

pub(crate) use {note, say};

static OUTLIVES_STDOUT: AtomicBool = AtomicBool::new(false);
static HAS_COMPLAINED: AtomicBool = AtomicBool::new(false);

/// Lets a validation run on to its exit status when stdout closes, as under `| head -1`. A command
/// that has claimed a file does so without asking.
pub(crate) fn outlive_stdout() {
    OUTLIVES_STDOUT.store(true, Ordering::Relaxed);
}

/// Reports a part of a batch that failed. A closed pipe can then no longer end the run as a success.
pub(crate) fn complain(error: impl std::fmt::Display) {
    HAS_COMPLAINED.store(true, Ordering::Relaxed);
    note!("error: {}", printable(&error.to_string()));
}

pub(super) fn has_complained() -> bool {
    HAS_COMPLAINED.load(Ordering::Relaxed)
}

/// A closed pipe ends only a command whose whole purpose was stdout.
pub(crate) fn stdout_failure(error: io::Error) -> io::Result<()> {
    let has_more_to_do = OUTLIVES_STDOUT.load(Ordering::Relaxed) || crate::files::has_destination();
    if error.kind() == io::ErrorKind::BrokenPipe && has_more_to_do {
        return Ok(());
    }
    Err(crate::files::failure("write", Path::new("stdout"), &error))
}

/// What [`say`] does. Where stdout carries one of the command's files, the line goes to stderr.
pub(crate) fn say_line(line: &str) -> io::Result<()> {
    if crate::files::is_stdout_claimed() {
        note!("{line}");
        return Ok(());
    }
    writeln!(anstream::stdout().lock(), "{}", styled_text(line)).or_else(stdout_failure)
}

/// Prints the text of a file: byte for byte, unless it is to a terminal.
pub(crate) fn say_verbatim(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    let shown = stdout.is_terminal().then(|| printable_lines(&String::from_utf8_lossy(text.as_ref())));
    stdout
        .write_all(shown.as_ref().map_or(text.as_ref(), String::as_bytes))
        .and_then(|()| stdout.flush())
        .or_else(stdout_failure)
}

/// Prints one JSON value on one line.
pub(crate) fn say_json(value: &impl serde::Serialize) -> io::Result<()> {
    say_verbatim(serde_json::to_string(value)? + "\n")
}

/// Text from a user's file, without the control characters that would steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// As [`printable`], for a text that is laid out in lines.
pub(crate) fn printable_lines(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() && !matches!(symbol, '\n' | '\t'), " ")
}

/// As [`printable_lines`], but styles stay. It is the last guard for what goes to a terminal.
pub(crate) fn styled_text(text: &str) -> String {
    const STYLE_START: &str = "\u{1B}[";
    let mut pieces = text.split(STYLE_START);
    let first = printable_lines(pieces.next().unwrap_or_default());
    pieces.fold(first, |shown, piece| {
        let is_style = piece
            .trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';')
            .starts_with('m');
        shown + if is_style { STYLE_START } else { " [" } + &printable_lines(piece)
    })
}

/// A bar counting `total` of `unit`, hidden when stderr is no terminal.
pub(crate) fn progress_bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
