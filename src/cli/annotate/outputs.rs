//! The files that a run writes, and the care that its input comes to no harm.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::ensure;

use super::journal::Journal;
use crate::analysis::report;
use crate::files::write_atomically;

pub(super) struct Outputs<'a> {
    input: &'a Path,
    input_at_start: Option<(u64, SystemTime)>,
    pub(super) pgn: Option<&'a Path>,
    pub(super) html: Option<&'a Path>,
}

impl<'a> Outputs<'a> {
    pub(super) fn new(
        input: &'a Path,
        pgn: Option<&'a Path>,
        html: Option<&'a Path>,
    ) -> anyhow::Result<Self> {
        let pgn = pgn.filter(|&path| path != Path::new("-"));
        for path in pgn.into_iter().chain(html) {
            ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        }
        if let Some(html) = html {
            ensure!(html != Path::new("-"), "--html needs the name of a file");
            let is_taken = [input].into_iter().chain(pgn).any(|other| real_path(other) == real_path(html));
            ensure!(!is_taken, "--html would overwrite the games in {}: choose another name", html.display());
            ensure!(
                real_path(html).parent().is_some_and(Path::is_dir),
                "cannot write {}: no such folder",
                html.display()
            );
        }
        Ok(Self { input, input_at_start: stamp(input), pgn, html })
    }

    pub(super) fn write(&self, journal: &mut Journal) -> anyhow::Result<()> {
        if let Some(path) = self.html {
            write_atomically(path, |out| {
                out.write_all(report::OPENING.as_bytes())?;
                journal.replay(|entry| {
                    entry.outcome.map_or(Ok(()), |game| out.write_all(game.html.as_bytes()))
                })?;
                out.write_all(report::CLOSING.as_bytes())
            })?;
        }
        let Some(path) = self.pgn else { return Ok(()) };
        let is_input = real_path(path) == real_path(self.input);
        ensure!(
            !is_input || stamp(path) == self.input_at_start,
            "{} changed during the review, so it is left alone: run the command again",
            path.display()
        );
        // Stdin could be coming from the very file that is being replaced.
        let keeps_bad_games = is_input || !self.input.is_file() && path.is_file();
        Ok(write_atomically(path, |out| {
            journal.replay(|entry| match entry.outcome {
                Ok(game) => out.write_all(game.pgn.as_bytes()),
                Err(_) if keeps_bad_games => write!(out, "{}\n\n", entry.source),
                Err(_) => Ok(()),
            })
        })?)
    }
}

/// The same for any two names of a file, whether or not it exists.
fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let absolute = std::path::absolute(path).ok()?;
        Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let file = fs::metadata(path).ok()?;
    Some((file.len(), file.modified().ok()?))
}
