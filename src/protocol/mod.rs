//! The stdin/stdout loop, which speaks UCI or, after the line `domino`, dominoes.

mod domino;
mod output;
mod queue;
mod uci;

use std::io;

pub(crate) use output::Output;
pub(crate) use uci::Command;
#[cfg(any(test, fuzzing))]
pub(crate) use uci::plain_name;

/// Answers `lines` until `quit` or their end.
pub(crate) fn run(lines: impl Iterator<Item = io::Result<String>>, output: &Output) -> io::Result<()> {
    let mut chess = uci::Session::new(output.clone())?;
    let mut dominoes: Option<domino::Session> = None;
    for line in lines {
        let command = match &line {
            Ok(line) => {
                output.heard(line);
                Command::parse(line)
            }
            // Only the line is lost. It may have been a position, so the old one must go too.
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                Some(Command::Position(Err(error.to_string())))
            }
            Err(_) => break,
        };
        if command == Some(Command::Quit) || output.is_closed() {
            dominoes.take().into_iter().for_each(domino::Session::quit);
            chess.stop();
            break;
        }
        match command {
            Some(Command::Uci) => dominoes.take().into_iter().for_each(domino::Session::finish),
            Some(Command::Domino) if dominoes.is_none() => {
                chess.finish();
                dominoes = Some(domino::Session::new(output.clone())?);
            }
            _ => {}
        }
        match (&mut dominoes, command) {
            (Some(session), _) => session.handle(line.as_deref().unwrap_or("position")),
            (None, Some(command)) => chess.handle(command),
            (None, None) => {}
        }
    }
    dominoes.into_iter().for_each(domino::Session::finish);
    chess.finish();
    Ok(())
}
