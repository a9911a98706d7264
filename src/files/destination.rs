//! The output of a job, claimed before the work starts and held until it ends.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::atomic::{remove_drafts, write_atomically};
use super::lock::Lock;
use super::target::Target;
use super::{Kind, LineLog, failure};

static ANY_CLAIMED: AtomicBool = AtomicBool::new(false);

/// Whether this process has claimed an output, and so has a purpose beyond stdout.
pub(crate) fn has_destination() -> bool {
    ANY_CLAIMED.load(Ordering::Relaxed)
}

/// A path that this run alone may write, for as long as the value lives. Every error names it.
pub(crate) struct Destination {
    /// As the user gave it.
    path: PathBuf,
    kind: Kind,
    /// The real path and its lock. A stream has neither.
    file: Option<(PathBuf, Lock)>,
}

impl Destination {
    /// Locks `path`, proves that its folder can be written, and clears what killed runs left. It
    /// refuses a folder, a read-only file and a file of another kind. A link stands for its target.
    /// The file itself is neither made nor changed.
    pub(crate) fn claim(path: &Path, kind: Kind) -> io::Result<Self> {
        let claim = || {
            let Target::File(real) = Target::of(path)? else { return Ok(None) };
            let lock = Lock::take(&real)?;
            kind.check(&real)?;
            // A lock that a kill left behind opens even where no new file can be made.
            tempfile::tempfile_in(real.parent().unwrap_or(&real))?;
            remove_drafts(&real);
            Ok(Some((real, lock)))
        };
        let file = claim().map_err(|error| failure("write", path, &error))?;
        ANY_CLAIMED.store(true, Ordering::Relaxed);
        Ok(Self { path: path.to_owned(), kind, file })
    }

    /// Claims `PATH` + `suffix`, for a journal or a checkpoint. A stream has no such place.
    pub(crate) fn claim_beside(&self, suffix: &str, kind: Kind) -> io::Result<Option<Self>> {
        let mut path = self.path.clone();
        path.as_mut_os_string().push(suffix);
        // `/dev/fd/3` can lead to a regular file, but its own folder holds none.
        let is_descriptor =
            ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|folder| self.path.starts_with(folder));
        let has_place = !self.is_stream() && !is_descriptor;
        has_place.then(|| Self::claim(&path, kind)).transpose()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// A device, a pipe or stdout: it can be written, but nothing can be resumed from it.
    pub(crate) fn is_stream(&self) -> bool {
        self.file.is_none()
    }

    /// Whether an earlier run left anything here.
    pub(crate) fn has_contents(&self) -> bool {
        self.real_path().and_then(fs::metadata).is_ok_and(|file| file.len() > 0)
    }

    /// Replaces the contents in one step.
    pub(crate) fn replace(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        write_atomically(&self.path, fill)
    }

    /// Opens the file to read and write where it lies, making it if need be.
    pub(crate) fn open_in_place(&self) -> io::Result<File> {
        let open = |real| File::options().read(true).write(true).create(true).truncate(false).open(real);
        self.real_path().and_then(open).map_err(|error| failure("write", &self.path, &error))
    }

    /// Opens the file to add lines to its end.
    pub(crate) fn append_lines(&self) -> io::Result<LineLog> {
        LineLog::resume(self.open_in_place()?, &self.path, &self.kind)
    }

    /// Renames `game.pgn` to the first free `game.N.pgn`, and returns that.
    pub(crate) fn set_aside(&self) -> io::Result<PathBuf> {
        let is_link = self.path.is_symlink();
        set_aside(if is_link { self.real_path()? } else { &self.path })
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

    fn real_path(&self) -> io::Result<&Path> {
        let stream = || io::Error::other("it is no regular file, so a run could not resume from it");
        self.file.as_ref().map(|(real, _)| real.as_path()).ok_or_else(stream)
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().map_or(String::new(), |extension| format!(".{}", extension.display()));
    let mut names = (1..u32::MAX).map(|number| path.with_extension(format!("{number}{extension}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists.into());
    let renamed = free.and_then(|free| fs::rename(path, &free).map(|()| free));
    renamed.map_err(|error| failure("rename", path, &error))
}
