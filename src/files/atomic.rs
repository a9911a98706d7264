//! Atomic replacement: a draft is filled beside the file and renamed over it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::target::{Target, hidden_prefix};

/// Replaces `path` in one step, so that a full disk or a kill leaves the old file whole. A link is
/// followed, and a stream is written to. Errors name the path.
pub(crate) fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let write = || match Target::of(path)? {
        Target::File(file) => replace(&file, fill),
        Target::Stdout => pour(io::stdout().lock(), fill),
        Target::Stream => pour(File::options().append(true).open(path)?, fill),
    };
    write().map_err(|error| super::failure("write", path, &error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let prefix = draft_prefix(path);
    let draft = tempfile::Builder::new().prefix(&prefix).make_in(folder, |name| File::create_new(name))?;
    pour(draft.as_file(), fill)?;
    draft.as_file().sync_all()?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}

fn pour(sink: impl Write, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::new(sink);
    fill(&mut writer).and_then(|()| writer.flush())
}

fn draft_prefix(path: &Path) -> String {
    hidden_prefix(path) + "-draft-"
}

/// Removes the drafts of `path` that killed runs left. The caller holds its lock.
pub(super) fn remove_drafts(path: &Path) {
    let prefix = draft_prefix(path);
    for entry in fs::read_dir(path.parent().unwrap_or(path)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            // Litter that cannot be removed is no reason to refuse the work.
            let _ = fs::remove_file(entry.path());
        }
    }
}
