//! The files that a run writes, and the care that its input comes to no harm. Each is gathered in a
//! nameless file, and replaces its destination only at the end.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::ensure;

use super::Arguments;
use crate::analysis::report;
use crate::analysis::review::Finished;
use crate::analysis::review::player::PlayerReport;
use crate::chess::Color;
use crate::files::{Destination, Kind, failure, is_same_file};
use crate::notation::Language;

/// The input may be replaced whatever its name.
const ANY_TEXT: Kind = Kind::Text { name: "a text", extensions: &[], marks: &[""] };

pub(super) struct Outputs<'a> {
    input: &'a Path,
    input_at_start: Option<(u64, SystemTime)>,
    language: Language,
    /// Whether the annotated games replace their only copy.
    keeps_bad_games: bool,
    pgn: Option<Draft>,
    html: Option<Draft>,
    puzzles: Option<Draft>,
}

struct Draft {
    destination: Destination,
    text: BufWriter<File>,
}

impl<'a> Outputs<'a> {
    pub(super) fn claim(arguments: &'a Arguments) -> anyhow::Result<Self> {
        let (input, pgn) = (arguments.games.as_path(), arguments.pgn_file());
        let mut taken: Vec<_> = [input].into_iter().chain(pgn).collect();
        for (flag, path) in [("--puzzles", &arguments.puzzles), ("--html", &arguments.html)] {
            let Some(path) = path else { continue };
            ensure!(path != Path::new("-"), "{flag} needs the name of a file");
            let is_taken = taken.iter().any(|other| is_same_file(other, path));
            ensure!(!is_taken, "{flag} would overwrite the games in {}: choose another name", path.display());
            taken.push(path);
        }
        let is_input = pgn.is_some_and(|path| is_same_file(path, input));
        let draft = |path: Option<&Path>, kind| path.map(|path| Draft::new(path, kind)).transpose();
        let mut outputs = Self {
            input,
            input_at_start: stamp(input),
            language: arguments.letters.language,
            // Stdin could be coming from the very file that is being replaced.
            keeps_bad_games: is_input || !input.is_file() && pgn.is_some_and(Path::is_file),
            pgn: draft(pgn, if is_input { ANY_TEXT } else { Kind::PGN })?,
            html: draft(arguments.html.as_deref(), Kind::HTML)?,
            puzzles: draft(arguments.puzzles.as_deref(), Kind::PGN)?,
        };
        Draft::add(&mut outputs.html, || Ok(report::opening(arguments.letters.language)))?;
        Ok(outputs)
    }

    pub(super) fn destinations(&self) -> Vec<&Destination> {
        [&self.pgn, &self.html, &self.puzzles].into_iter().flatten().map(|draft| &draft.destination).collect()
    }

    /// The errors of `drilled` become puzzles.
    pub(super) fn add(
        &mut self,
        Finished { source, review, .. }: &Finished,
        drilled: &[Color],
    ) -> io::Result<()> {
        let language = self.language;
        match review {
            Ok(review) => {
                Draft::add(&mut self.pgn, || Ok(review.annotated(language).to_pgn(language)))?;
                Draft::add(&mut self.html, || report::game(&review.record))?;
                Draft::add(&mut self.puzzles, || {
                    Ok(review
                        .puzzles(drilled, language)
                        .iter()
                        .map(|puzzle| puzzle.to_pgn(language))
                        .collect())
                })
            }
            Err(error) => {
                if self.keeps_bad_games {
                    Draft::add(&mut self.pgn, || Ok(format!("{source}\n\n")))?;
                }
                Draft::add(&mut self.html, || report::unreadable_game(&error.to_string(), source))
            }
        }
    }

    pub(super) fn finish(mut self, player: Option<&PlayerReport>) -> anyhow::Result<()> {
        Draft::add(&mut self.html, || {
            Ok(player.map(report::player).transpose()?.unwrap_or_default() + report::CLOSING)
        })?;
        [self.html, self.puzzles].into_iter().flatten().try_for_each(Draft::finish)?;
        let Some(pgn) = self.pgn else { return Ok(()) };
        let path = pgn.destination.path();
        ensure!(
            !is_same_file(path, self.input) || stamp(path) == self.input_at_start,
            "{} changed during the review, so it is left alone: run the command again",
            path.display()
        );
        Ok(pgn.finish()?)
    }
}

impl Draft {
    fn new(path: &Path, kind: Kind) -> io::Result<Self> {
        let destination = Destination::claim(path, kind)?;
        Ok(Self { destination, text: BufWriter::new(tempfile::tempfile().map_err(scratch_failure)?) })
    }

    /// The text is only made for a file that is wanted.
    fn add(draft: &mut Option<Self>, text: impl FnOnce() -> serde_json::Result<String>) -> io::Result<()> {
        let Some(draft) = draft else { return Ok(()) };
        draft.text.write_all(text()?.as_bytes()).map_err(scratch_failure)
    }

    fn finish(mut self) -> io::Result<()> {
        self.text.rewind().map_err(scratch_failure)?;
        self.destination.replace(|out| io::copy(self.text.get_mut(), out).map(drop))
    }
}

fn scratch_failure(error: io::Error) -> io::Error {
    failure("write in", &std::env::temp_dir(), &error)
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let file = fs::metadata(path).ok()?;
    Some((file.len(), file.modified().ok()?))
}
