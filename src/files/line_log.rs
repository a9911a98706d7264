//! An append-only file of lines, which costs the same to extend however long it is.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Kind, failure};

pub(crate) struct LineLog {
    file: File,
    path: PathBuf,
    /// The length of the whole lines.
    end: u64,
}

impl LineLog {
    /// A last line with no end is cut off if a crash could have left it, and is ended otherwise.
    pub(super) fn resume(file: File, path: &Path, kind: &Kind) -> io::Result<Self> {
        let mut log = Self { file, path: path.to_owned(), end: 0 };
        let unended = log.find_end().map_err(|error| failure("read", path, &error))?;
        if kind.could_start(&unended) {
            log.trim()?;
        } else if !unended.is_empty() {
            log.end += unended.len() as u64;
            log.append("\n")?;
        }
        Ok(log)
    }

    /// Moves `end` past the whole lines, and returns the rest.
    fn find_end(&mut self) -> io::Result<Vec<u8>> {
        let (mut reader, mut line) = (BufReader::new(&self.file), Vec::new());
        while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            self.end += line.len() as u64;
            line.clear();
        }
        Ok(line)
    }

    /// Adds whole lines, ends included: all of them or, on a full disk, none.
    pub(crate) fn append(&mut self, lines: &str) -> io::Result<()> {
        let written =
            self.file.seek(SeekFrom::Start(self.end)).and_then(|_| self.file.write_all(lines.as_bytes()));
        if let Err(error) = written {
            self.trim()?;
            return Err(failure("write", &self.path, &error));
        }
        self.end += lines.len() as u64;
        Ok(())
    }

    /// Cuts off whatever follows the whole lines.
    fn trim(&self) -> io::Result<()> {
        self.file.set_len(self.end).map_err(|error| failure("write", &self.path, &error))
    }
}
