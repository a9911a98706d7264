//! Lines typed by a player: with editing and history on a terminal, and plainly from a pipe.

use std::io::{self, IsTerminal};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::terminal::say;
use crate::files::TextLines;

pub(super) enum Prompt {
    Terminal(Box<DefaultEditor>),
    Pipe(Box<TextLines>),
}

impl Prompt {
    pub(super) fn new() -> anyhow::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe(Box::new(TextLines::typed())));
        }
        let config = rustyline::Config::builder().auto_add_history(true).build();
        Ok(Self::Terminal(Box::new(DefaultEditor::with_config(config)?)))
    }

    /// The next line, or `None` at the end of input, Ctrl-D or Ctrl-C.
    pub(super) fn line(&mut self, question: &str) -> anyhow::Result<Option<String>> {
        match self {
            Self::Terminal(editor) => match editor.readline(question) {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                line => Ok(Some(line?)),
            },
            Self::Pipe(lines) => {
                let line = lines.next().transpose()?;
                say!("{question}{:.200}", line.as_deref().unwrap_or_default())?;
                Ok(line)
            }
        }
    }
}
