//! The output of a job, claimed before the work starts and held until it ends.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::atomic::{Readers, Staged};
use super::lock::Lock;
use super::target::is_on_stdout;
use super::{Kind, LineLog, Preferences, failure};

static ANY_CLAIMED: AtomicBool = AtomicBool::new(false);
static STDOUT_CLAIMED: AtomicBool = AtomicBool::new(false);

/// Whether this process has claimed an output, and so has a purpose beyond stdout.
pub(crate) fn has_destination() -> bool {
    ANY_CLAIMED.load(Ordering::Relaxed)
}

/// Whether an output goes to stdout, so that anything else printed there would spoil it.
pub(crate) fn is_stdout_claimed() -> bool {
    STDOUT_CLAIMED.load(Ordering::Relaxed)
}

/// What is in an output's place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Found {
    /// Nothing, or what the command may go on with.
    Own,
    /// As much, but a text whose encoding is a guess. A copy is kept when it is replaced.
    Guessed,
    /// What `--force` gave up. It counts as nothing, but stays until there is something to write.
    Foreign,
}

/// A path that this run alone may write, for as long as the value lives. Every error names it.
pub(crate) struct Destination {
    /// As the user gave it.
    path: PathBuf,
    kind: Kind,
    /// The real path and its lock. A stream has neither.
    file: Option<(PathBuf, Lock)>,
    found: Mutex<Found>,
    readers: Readers,
}

impl Destination {
    pub(super) fn new(
        path: &Path,
        kind: Kind,
        file: Option<(PathBuf, Lock)>,
        found: Found,
        readers: Readers,
    ) -> Self {
        ANY_CLAIMED.store(true, Ordering::Relaxed);
        STDOUT_CLAIMED.fetch_or(is_on_stdout(path), Ordering::Relaxed);
        Self { path: path.to_owned(), kind, file, found: Mutex::new(found), readers }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// `PATH` + `suffix`, if a file can be there.
    pub(crate) fn beside(&self, suffix: &str) -> Option<PathBuf> {
        let mut path = self.path.clone();
        path.as_mut_os_string().push(suffix);
        // `/dev/fd/3` can lead to a regular file, but its own folder holds none.
        let is_descriptor =
            ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|folder| self.path.starts_with(folder));
        (!self.is_stream() && !is_descriptor).then_some(path)
    }

    /// A device, a pipe or stdout: it can be written, but nothing can be resumed from it.
    pub(crate) fn is_stream(&self) -> bool {
        self.file.is_none()
    }

    /// Whether an earlier run left anything here.
    pub(crate) fn has_contents(&self) -> bool {
        *self.found() != Found::Foreign
            && self.real_path().and_then(fs::metadata).is_ok_and(|file| file.len() > 0)
    }

    /// Replaces the contents in one step.
    pub(crate) fn replace(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        self.stage(fill)?.commit()
    }

    /// Does all of a replacement that is likely to fail, so that several outputs can change together.
    pub(crate) fn stage(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Staged> {
        let staged = Staged::new(&self.path, self.readers, fill)?;
        let mut found = self.found();
        if *found == Found::Guessed {
            let copy = self.free_name()?;
            fs::copy(&self.path, &copy).map_err(|error| failure("write", &copy, &error))?;
            let (name, copy) = (self.path.display(), copy.display());
            (Preferences::applied().warn)(&format!(
                "{name} is now in UTF-8, and is kept as it was in {copy}"
            ));
        }
        *found = Found::Own;
        Ok(staged)
    }

    /// Opens the file to read and write where it lies, making it if need be.
    pub(crate) fn open_in_place(&self) -> io::Result<File> {
        if *self.found() == Found::Foreign {
            self.replace(|_| Ok(()))?;
        }
        let open = |real| self.readers.options().create(true).truncate(false).open(real);
        self.real_path().and_then(open).map_err(|error| failure("write", &self.path, &error))
    }

    /// Opens the file to add lines to its end.
    pub(crate) fn append_lines(&self) -> io::Result<LineLog> {
        LineLog::resume(self.open_in_place()?, &self.path, &self.kind)
    }

    /// Renames `game.pgn` to the first free `game.N.pgn`, and returns that.
    pub(crate) fn set_aside(&self) -> io::Result<PathBuf> {
        let free = self.free_name()?;
        fs::rename(self.own_name()?, &free).map_err(|error| failure("rename", &self.path, &error))?;
        *self.found() = Found::Own;
        Ok(free)
    }

    /// Brings back a file that was set aside, if `is_wanted` knows one. Nothing may be here.
    pub(crate) fn bring_back(&self, is_wanted: impl Fn(&Path) -> bool) -> io::Result<()> {
        const MOST_SEARCHED: usize = 100;
        let Some(kept) = self.numbered_names()?.take(MOST_SEARCHED).find(|kept| is_wanted(kept)) else {
            return Ok(());
        };
        fs::rename(&kept, self.own_name()?).map_err(|error| failure("rename", &kept, &error))?;
        *self.found() = Found::Own;
        Ok(())
    }

    /// Removes the file, if there is one.
    pub(crate) fn remove(self) -> io::Result<()> {
        match &self.file {
            Some((real, _)) if real.exists() => {
                fs::remove_file(real).map_err(|error| failure("remove", &self.path, &error))
            }
            _ => Ok(()),
        }
    }

    fn found(&self) -> MutexGuard<'_, Found> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn real_path(&self) -> io::Result<&Path> {
        let stream = || io::Error::other("it is no regular file, so a run could not resume from it");
        self.file.as_ref().map(|(real, _)| real.as_path()).ok_or_else(stream)
    }

    /// The user's spelling, unless that is a link's.
    fn own_name(&self) -> io::Result<&Path> {
        if self.path.is_symlink() { self.real_path() } else { Ok(&self.path) }
    }

    fn numbered_names(&self) -> io::Result<impl Iterator<Item = PathBuf>> {
        let path = self.own_name()?;
        let extension =
            path.extension().map_or(String::new(), |extension| format!(".{}", extension.display()));
        Ok((1..u32::MAX).map(move |number| path.with_extension(format!("{number}{extension}"))))
    }

    fn free_name(&self) -> io::Result<PathBuf> {
        let free = self.numbered_names()?.find(|name| name.symlink_metadata().is_err());
        free.ok_or_else(|| failure("rename", &self.path, &io::ErrorKind::AlreadyExists.into()))
    }
}
