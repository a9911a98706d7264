//! Replacing a file in one step.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// Fills a temporary file beside `path` and renames it into place, so that a full disk or a
/// kill leaves the old file whole. Errors name the path.
pub(crate) fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    replace(path, fill).map_err(|error| super::failure("write", path, &error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        // Renaming over a device or a pipe would destroy it.
        let mut writer = BufWriter::new(fs::File::create(path)?);
        return fill(&mut writer).and_then(|()| writer.flush());
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut draft =
        tempfile::Builder::new().prefix(".ivoire-").make_in(folder, |name| fs::File::create_new(name))?;
    let mut writer = BufWriter::new(draft.as_file_mut());
    fill(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    if let Some(file) = existing {
        draft.as_file().set_permissions(file.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}

/// Renames `game.pgn` to the first free `game.N.pgn`.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().map_or(String::new(), |extension| format!(".{}", extension.display()));
    let mut names = (1..u32::MAX).map(|number| path.with_extension(format!("{number}{extension}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists.into());
    let renamed = free.and_then(|free| fs::rename(path, &free).map(|()| free));
    renamed.map_err(|error| super::failure("rename", path, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("notes");
        write_atomically(&path, |out| out.write_all(b"old")).unwrap();
        let error = write_atomically(&path, |out| {
            out.write_all(b"half")?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(error.unwrap_err().to_string().contains("notes"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
