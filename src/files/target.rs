//! What a path to write to really stands for.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Linux gives up on a chain of links at the same length.
const MAX_LINKS: usize = 40;

pub(super) enum Target {
    /// A regular file that may be written, or the place for a new one, by its real path.
    File(PathBuf),
    /// The regular file to which stdout is redirected. A rename would leave stdout behind.
    Stdout,
    /// A device, a pipe or a nameless file.
    Stream,
}

impl Target {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let found = match fs::metadata(path) {
            Ok(found) => found,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return place_of(path).map(Self::File),
            Err(error) => return Err(error),
        };
        if found.is_dir() {
            return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
        }
        if !found.is_file() {
            return Ok(Self::Stream);
        }
        if is_on_stdout(path) {
            return Ok(Self::Stdout);
        }
        // A rename asks only the folder's leave, and the superuser may open anything: ask both ways.
        if found.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(path)?;
        // The link of a descriptor to a nameless file leads nowhere.
        Ok(Some(place_of(path)?).filter(|place| place.is_file()).map_or(Self::Stream, Self::File))
    }
}

/// Where a file is or would be made, at the end of any links. Some drives have no canonical paths.
fn place_of(path: &Path) -> io::Result<PathBuf> {
    let no_folder = || io::Error::new(io::ErrorKind::NotFound, "no such folder");
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(no_folder());
    }
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let end = std::iter::successors(Some(std::path::absolute(path)?), follow).take(MAX_LINKS).last();
    end.filter(|end| end.file_name().is_some() && end.parent().is_some_and(Path::is_dir))
        .ok_or_else(no_folder)
}

/// Whether two paths lead to one file, or to one place for a new file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let is_same = |one: &Path, other: &Path| same_file::is_same_file(one, other).unwrap_or(false);
    // Opening a pipe would wait for its writer.
    if one.is_file() && other.is_file() {
        return is_same(one, other);
    }
    let (false, Ok(one), Ok(other)) = (one.exists(), place_of(one), place_of(other)) else { return false };
    one.file_name() == other.file_name()
        && one.parent().zip(other.parent()).is_some_and(|(a, b)| is_same(a, b))
}

/// Whether stdin is redirected from this file.
pub(crate) fn is_on_stdin(path: &Path) -> bool {
    path.is_file() && is_open_as(Handle::stdin(), path)
}

/// Whether this is the file or the pipe that stdout goes to. A terminal is neither.
pub(super) fn is_on_stdout(path: &Path) -> bool {
    // Opening a pipe would wait for its writer.
    #[cfg(unix)]
    if let Ok(found) = fs::metadata(path) {
        use std::os::unix::fs::{FileTypeExt, MetadataExt};
        let is_same = |stdout: Handle| (stdout.dev(), stdout.ino()) == (found.dev(), found.ino());
        return !found.file_type().is_char_device() && Handle::stdout().is_ok_and(is_same);
    }
    path.is_file() && is_open_as(Handle::stdout(), path)
}

fn is_open_as(stream: io::Result<Handle>, path: &Path) -> bool {
    stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}

/// How the names of a file's lock and drafts begin. A checksum stands for its own name, which
/// may already be as long as a name can be.
pub(super) fn hidden_prefix(path: &Path) -> String {
    format!(".ivoire-{:08x}", crc32fast::hash(path.file_name().unwrap_or_default().as_encoded_bytes()))
}
