//! Files of samples: a header, then samples that are only ever appended.
//!
//! The header's count is rewritten after each batch. Bytes past it are a batch that a kill
//! interrupted, and are dropped; too few bytes mean that the file was truncated.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use bytemuck::{Pod, Zeroable};

use super::sample::Sample;
use crate::files::{self, Format, FormatError};
use crate::sys::memory::map_file;

const FORMAT: Format = Format { name: "training data", magic: *b"IVOIREDT", version: 1 };

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    /// A checksum of the job that fills the file, so that only the same job resumes it.
    job: u32,
    samples: u64,
    /// How far that job has come, in its own units: games played, or positions read.
    progress: u64,
}

impl Header {
    fn read(mut file: &File) -> io::Result<Self> {
        let mut bytes = Vec::new();
        (&mut file).take(size_of::<Self>() as u64).read_to_end(&mut bytes)?;
        FORMAT.check_start(&bytes, size_of::<Self>())?;
        let header: Self = bytemuck::pod_read_unaligned(&bytes);
        let (found, expected) = (file.metadata()?.len(), header.file_length());
        if found < expected { Err(FormatError::Truncated { found, expected }.into()) } else { Ok(header) }
    }

    fn file_length(&self) -> u64 {
        self.samples.saturating_mul(size_of::<Sample>() as u64).saturating_add(size_of::<Self>() as u64)
    }
}

/// The samples that a file held when it was opened.
pub(crate) struct DataFile {
    pub(crate) path: PathBuf,
    pub(crate) job: u32,
    bytes: memmap2::Mmap,
}

impl DataFile {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let open = || {
            let file = File::open(path)?;
            let header = Header::read(&file)?;
            Ok(Self {
                path: path.to_owned(),
                job: header.job,
                bytes: map_file(&file, header.file_length() as usize)?,
            })
        };
        open().map_err(|error| files::failure("read", path, &error))
    }

    #[inline(always)]
    pub(crate) fn samples(&self) -> &[Sample] {
        bytemuck::cast_slice(&self.bytes[size_of::<Header>()..])
    }

    /// The error for the sample at `index`, which is no position.
    pub(crate) fn damage_at(&self, index: usize) -> io::Error {
        let cause = format!("it is damaged: sample {} is no legal position", index + 1);
        files::failure("read", &self.path, &io::Error::new(io::ErrorKind::InvalidData, cause))
    }
}

pub(crate) struct DataWriter {
    path: PathBuf,
    file: File,
    header: Header,
}

impl DataWriter {
    /// Starts a file, or goes on with one that the same `job` left. Any text that determines the
    /// contents will do for `job`.
    pub(crate) fn resume(path: &Path, job: &str) -> io::Result<Self> {
        let job = crc32fast::hash(job.as_bytes());
        let open = || {
            let file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
            let header = match file.metadata()?.len() {
                0 => Header { magic: FORMAT.magic, version: FORMAT.version, job, samples: 0, progress: 0 },
                _ => Header::read(&file)?,
            };
            if header.job != job {
                return Err(io::Error::other(
                    "it was begun with other settings: repeat those, or name a new file",
                ));
            }
            Ok(Self { path: path.to_owned(), file, header })
        };
        let mut writer = open().map_err(|error| files::failure("write", path, &error))?;
        writer.append(&[], 0)?;
        Ok(writer)
    }

    pub(crate) fn samples(&self) -> u64 {
        self.header.samples
    }

    pub(crate) fn progress(&self) -> u64 {
        self.header.progress
    }

    /// Adds the samples that came of `work` more units of the job.
    pub(crate) fn append(&mut self, samples: &[Sample], work: u64) -> io::Result<()> {
        let end = self.header.file_length();
        self.header.samples += samples.len() as u64;
        self.header.progress += work;
        let parts = [(end, bytemuck::cast_slice(samples)), (0, bytemuck::bytes_of(&self.header))];
        let written = parts.into_iter().try_for_each(|(offset, bytes)| {
            self.file.seek(SeekFrom::Start(offset))?;
            self.file.write_all(bytes)
        });
        written.map_err(|error| files::failure("write", &self.path, &error))
    }
}
