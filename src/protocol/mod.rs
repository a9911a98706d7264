//! The stdin/stdout loop.

mod domino;
mod output;

pub(crate) use output::Output;

/// Answers `lines` until `quit` or their end.
pub(crate) fn run(lines: impl Iterator<Item = std::io::Result<String>>, output: &Output) {
    let mut dominoes: Option<domino::Session> = None;
    for line in lines.map_while(Result::ok) {
        match (line.trim(), &mut dominoes) {
            (command, _) if command == "quit" || output.is_closed() => {
                return dominoes.into_iter().for_each(domino::Session::quit);
            }
            ("uci", _) => dominoes.take().into_iter().for_each(domino::Session::finish),
            // The session greets in answer to this line.
            ("domino", None) => dominoes.insert(domino::Session::new(output.clone())).handle("domino"),
            (line, Some(session)) => session.handle(line),
            ("isready", None) => output.line("readyok"),
            _ => {}
        }
    }
    dominoes.into_iter().for_each(domino::Session::finish);
}
