//! The stdin/stdout loop.

mod output;

pub(crate) use output::Output;

/// Answers `lines` until `quit` or their end.
pub(crate) fn run(lines: impl Iterator<Item = std::io::Result<String>>, output: &Output) {
    for line in lines.map_while(Result::ok) {
        match line.trim() {
            "isready" => output.line("readyok"),
            "quit" => return,
            _ if output.is_closed() => return,
            _ => {}
        }
    }
}
