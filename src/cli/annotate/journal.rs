//! The file in which a run keeps each finished game, so that it can resume. The outputs are put
//! together from it at the end, and until then no other file is touched.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::products::Products;

/// The first line is this, then the settings. Each further line is an [`Entry`] in JSON.
const HEADER: &str = "ivoire annotate progress, format 1:";

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    /// The game as it stands in the input.
    pub(super) source: String,
    /// Its review, or why it cannot be read.
    pub(super) outcome: Result<Products, String>,
}

pub(super) struct Journal {
    file: BufReader<File>,
    /// `None` for a nameless file.
    path: Option<PathBuf>,
    header: String,
    /// Where the entries that are known to be good end.
    end: u64,
}

impl Journal {
    /// Opens `OUTPUT.progress`. What it holds is dropped unless the settings are the same.
    pub(super) fn beside(output: &Path, settings: &str) -> anyhow::Result<Self> {
        let header = format!("{HEADER} {settings}\n");
        let end = header.len() as u64;
        // A device such as /dev/stdout is no place to keep a file.
        let is_device = fs::metadata(output).is_ok_and(|file| !file.is_file()) || output.starts_with("/dev");
        let path = (!is_device).then(|| {
            let mut name = output.as_os_str().to_owned();
            name.push(".progress");
            PathBuf::from(name)
        });
        let file = match &path {
            Some(path) => lock(path).with_context(|| format!("cannot write {}", output.display()))?,
            None => tempfile::tempfile()?,
        };
        let mut journal = Self { file: BufReader::new(file), path, header, end };
        let mut found = Vec::new();
        (&mut journal.file).take(end).read_to_end(&mut found)?;
        let is_ours = HEADER.bytes().zip(&found).all(|(ours, &theirs)| ours == theirs);
        ensure!(is_ours, "{}.progress is in the way: move it, or choose another output", output.display());
        if found != journal.header.as_bytes() {
            journal.write_at(0, &journal.header.clone())?;
        }
        Ok(journal)
    }

    /// The next entry of an earlier run, if that is about the game `source`.
    pub(super) fn recall(&mut self, source: &str) -> Option<Entry> {
        let (entry, length) = self.read_entry().ok().flatten().filter(|(entry, _)| entry.source == source)?;
        self.end += length;
        Some(entry)
    }

    /// Adds an entry after the last one that was recalled or recorded.
    pub(super) fn record(&mut self, entry: &Entry) -> io::Result<()> {
        let line = serde_json::to_string(entry)? + "\n";
        self.write_at(self.end, &line)?;
        self.end += line.len() as u64;
        Ok(())
    }

    /// Goes through this run's entries from the first.
    pub(super) fn replay(&mut self, mut visit: impl FnMut(Entry) -> io::Result<()>) -> io::Result<()> {
        let mut place = self.file.seek(io::SeekFrom::Start(self.header.len() as u64))?;
        while place < self.end {
            let (entry, length) = self.read_entry()?.ok_or(io::ErrorKind::UnexpectedEof)?;
            visit(entry)?;
            place += length;
        }
        Ok(())
    }

    pub(super) fn remove(self) -> io::Result<()> {
        drop(self.file);
        self.path.map_or(Ok(()), fs::remove_file)
    }

    /// An entry and its length. A line that a kill cut short is none.
    fn read_entry(&mut self) -> io::Result<Option<(Entry, u64)>> {
        let mut line = String::new();
        self.file.read_line(&mut line)?;
        Ok(line
            .ends_with('\n')
            .then(|| serde_json::from_str(&line))
            .transpose()?
            .zip(Some(line.len() as u64)))
    }

    /// Makes `text` the end of the file.
    fn write_at(&mut self, place: u64, text: &str) -> io::Result<()> {
        self.file.seek(io::SeekFrom::Start(place))?;
        let file = self.file.get_mut();
        let written = file.set_len(place).and_then(|()| file.write_all(text.as_bytes()));
        let path = self.path.as_deref().unwrap_or(Path::new("a temporary file"));
        written.map_err(|error| crate::files::failure("write", path, &error))
    }
}

fn lock(path: &Path) -> anyhow::Result<File> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // A file system that has no locks is no reason to refuse the work.
    ensure!(!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)), "another run is writing it");
    Ok(file)
}
