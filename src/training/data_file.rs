//! Files of samples: a header, then samples that are only ever appended.
//!
//! The header's count is rewritten after each batch. Bytes past it are a batch that a kill
//! interrupted, and are dropped; too few bytes mean that the file was truncated.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use bytemuck::{Pod, Zeroable};

use super::sample::Sample;
use crate::files::{self, Claim, Destination, Format, FormatError, Job, Kind};
use crate::sys::memory::map_file;

/// Version 2 marks the side lines that wait for their labels.
const FORMAT: Format = Format { name: "training data", magic: *b"IVOIREDT", version: 2 };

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

    pub(crate) fn checksum(&self) -> u32 {
        Sample::checksum(self.samples())
    }

    /// Fails if the file has side lines that wait for their labels.
    pub(crate) fn check_labelled(&self) -> io::Result<()> {
        let Some(index) = self.samples().iter().position(|sample| !sample.is_labelled()) else {
            return Ok(());
        };
        let cause =
            format!("sample {} is a side line with no score of its own: run `train label` first", index + 1);
        Err(files::failure("use", &self.path, &io::Error::new(io::ErrorKind::InvalidData, cause)))
    }

    /// The error for the sample at `index`, which is no position.
    pub(crate) fn damage_at(&self, index: usize) -> io::Error {
        let cause = format!("it is damaged: sample {} is no legal position", index + 1);
        files::failure("read", &self.path, &io::Error::new(io::ErrorKind::InvalidData, cause))
    }
}

/// Which job fills a file. A header has room for only its checksum.
pub(crate) struct Author<'a> {
    pub(crate) job: Job,
    /// What the job is made of, for the message that refuses another's file.
    pub(crate) settings: &'static str,
    /// How the first release described the same job. Its files resume by that.
    pub(crate) released_job: Option<String>,
    /// The file that it reads, a sample for each unit of progress. Those read so far are part of
    /// the checksum, so the input may grow but not change.
    pub(crate) input: Option<&'a DataFile>,
}

impl<'a> Author<'a> {
    fn samples(&self) -> &'a [Sample] {
        self.input.map_or(&[], DataFile::samples)
    }

    /// The checksum of the job once it has made this much progress.
    fn checksum(&self, progress: u64) -> crc32fast::Hasher {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(self.job.to_string().as_bytes());
        checksum.update(read_between(self.samples(), 0, progress));
        checksum
    }

    /// The header of the file at `path`, if this author began it.
    fn own_header(&self, path: &Path) -> Result<Header, String> {
        let header =
            File::open(path).and_then(|file| Header::read(&file)).map_err(|error| error.to_string())?;
        let released = self.released_job.as_ref().map(|job| crc32fast::hash(job.as_bytes()));
        let is_own = [Some(self.checksum(header.progress).finalize()), released].contains(&Some(header.job));
        if is_own { Ok(header) } else { Err(format!("it was begun with other settings ({})", self.settings)) }
    }
}

fn read_between(input: &[Sample], first: u64, end: u64) -> &[u8] {
    bytemuck::cast_slice(input.get(first as usize..end as usize).unwrap_or_default())
}

pub(crate) struct DataWriter<'a> {
    destination: Destination,
    file: File,
    header: Header,
    input: &'a [Sample],
    checksum: crc32fast::Hasher,
}

impl<'a> DataWriter<'a> {
    /// Starts a file, or goes on with one that the same author left.
    pub(crate) fn resume(path: &Path, author: &Author<'a>) -> io::Result<Self> {
        let mut header = Header::zeroed();
        let claim = Claim::new(path, Kind::Binary(FORMAT)).apart_from(author.input.map(|input| &input.path));
        let destination = claim.own_if(|path| author.own_header(path).map(|own| header = own)).take()?;
        let (file, checksum) = (destination.open_in_place()?, author.checksum(header.progress));
        let header = Header { magic: FORMAT.magic, version: FORMAT.version, ..header };
        let mut writer = Self { destination, file, header, input: author.samples(), checksum };
        writer.append(&[], 0)?;
        Ok(writer)
    }

    pub(crate) fn samples(&self) -> u64 {
        self.header.samples
    }

    pub(crate) fn progress(&self) -> u64 {
        self.header.progress
    }

    /// Adds the samples that came of `work` more units of the job. They count only once they are written.
    pub(crate) fn append(&mut self, samples: &[Sample], work: u64) -> io::Result<()> {
        let (mut checksum, progress) = (self.checksum.clone(), self.header.progress + work);
        checksum.update(read_between(self.input, self.header.progress, progress));
        let (job, count) = (checksum.clone().finalize(), self.header.samples + samples.len() as u64);
        let header = Header { job, samples: count, progress, ..self.header };
        let parts =
            [(self.header.file_length(), bytemuck::cast_slice(samples)), (0, bytemuck::bytes_of(&header))];
        let written = parts.into_iter().try_for_each(|(offset, bytes)| {
            self.file.seek(SeekFrom::Start(offset))?;
            self.file.write_all(bytes)
        });
        written.map_err(|error| files::failure("write", self.destination.path(), &error))?;
        (self.header, self.checksum) = (header, checksum);
        Ok(())
    }
}

#[cfg(any(test, fuzzing))]
pub(crate) fn write_example(path: &Path, samples: &[Sample]) {
    let author = Author { job: Job::new("example"), settings: "", released_job: None, input: None };
    DataWriter::resume(path, &author).unwrap().append(samples, 1).unwrap();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Position;

    #[test]
    fn samples_that_could_not_be_written_do_not_count() {
        let folder = tempfile::tempdir().unwrap();
        let (path, sample) = (folder.path().join("data"), Sample::new(&Position::start(), 0).unwrap());
        let author = Author { job: Job::new("test"), settings: "", released_job: None, input: None };
        let mut writer = DataWriter::resume(&path, &author).unwrap();
        writer.append(&[sample], 1).unwrap();
        writer.file = File::open(&path).unwrap();
        assert!(writer.append(&[sample; 5], 5).is_err());
        assert_eq!((writer.samples(), writer.progress()), (1, 1));
    }
}
