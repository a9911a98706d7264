//! The envelope of binary files that are read whole: a name, a version, a length and a checksum.

use std::io::{self, Read, Write};
use std::path::Path;

/// Bytes before the payload: the magic (8), version (4), CRC-32 of the payload (4), its length (8).
const HEADER_BYTES: usize = 24;

/// Why bytes are not a file of the format that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    #[error("it is not an Ivoire {0} file")]
    Foreign(&'static str),
    #[error("it has format version {found}, and this Ivoire reads up to version {known}: upgrade Ivoire")]
    Newer { found: u32, known: u32 },
    #[error("it is truncated: {found} bytes of {expected}")]
    Truncated { found: u64, expected: u64 },
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
}

#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub(crate) name: &'static str,
    pub(crate) magic: [u8; 8],
    /// The version that is written, and the newest that is read.
    pub(crate) version: u32,
}

impl Format {
    /// Checks the magic and the version that start every binary file, and that a header of
    /// `header_bytes` is all there. Returns the file's version.
    pub(crate) fn check_start(&self, bytes: &[u8], header_bytes: usize) -> Result<u32, FormatError> {
        if !self.magic.starts_with(&bytes[..bytes.len().min(self.magic.len())]) {
            return Err(FormatError::Foreign(self.name));
        }
        if bytes.len() < header_bytes {
            return Err(FormatError::Truncated { found: bytes.len() as u64, expected: header_bytes as u64 });
        }
        match u32::from_le_bytes(bytemuck::pod_read_unaligned(&bytes[8..12])) {
            0 => Err(FormatError::Damaged("its version is 0")),
            found if found > self.version => Err(FormatError::Newer { found, known: self.version }),
            found => Ok(found),
        }
    }

    /// Writes the header, then `parts` one after another as the payload.
    pub(crate) fn write(&self, out: &mut dyn Write, parts: &[&[u8]]) -> io::Result<()> {
        let mut checksum = crc32fast::Hasher::new();
        parts.iter().for_each(|part| checksum.update(part));
        let length: u64 = parts.iter().map(|part| part.len() as u64).sum();
        let header = [
            &self.magic[..],
            &self.version.to_le_bytes(),
            &checksum.finalize().to_le_bytes(),
            &length.to_le_bytes(),
        ];
        header.iter().chain(parts).try_for_each(|part| out.write_all(part))
    }

    /// The version and the payload of a whole file.
    pub(crate) fn versioned_payload<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), FormatError> {
        let version = self.check_start(bytes, HEADER_BYTES)?;
        let (found, expected) = (bytes.len() as u64, stated_length(bytes));
        if found < expected {
            return Err(FormatError::Truncated { found, expected });
        }
        let payload = &bytes[HEADER_BYTES..];
        if found > expected || crc32fast::hash(payload).to_le_bytes() != bytes[12..16] {
            return Err(FormatError::Damaged("its checksum is wrong"));
        }
        Ok((version, payload))
    }

    /// Reads a file and hands its version and its payload to `parse`. Errors name the path.
    pub(crate) fn read_versioned<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(u32, &[u8]) -> Result<T, FormatError>,
    ) -> io::Result<T> {
        let read = || {
            // The header comes first, so that a huge or endless foreign file is refused at once.
            let (mut file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
            (&mut file).take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
            self.check_start(&bytes, HEADER_BYTES)?;
            file.take(stated_length(&bytes)).read_to_end(&mut bytes)?;
            let (version, payload) = self.versioned_payload(&bytes)?;
            Ok(parse(version, payload)?)
        };
        read().map_err(|error| super::failure("read", path, &error))
    }
}

fn stated_length(header: &[u8]) -> u64 {
    u64::from_le_bytes(bytemuck::pod_read_unaligned(&header[16..HEADER_BYTES]))
        .saturating_add(HEADER_BYTES as u64)
}

impl From<FormatError> for io::Error {
    fn from(error: FormatError) -> Self {
        Self::new(io::ErrorKind::InvalidData, error)
    }
}

// Payloads are arrays of numbers as they lie in memory.
const _: () = assert!(cfg!(target_endian = "little"), "Ivoire's binary formats are little-endian");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_learns_an_older_version_and_refuses_a_newer() {
        let version = |version| Format { name: "test", magic: *b"IVOIRETS", version };
        let mut file = tempfile::NamedTempFile::new().unwrap();
        version(2).write(&mut file, &[b"pay", b"load"]).unwrap();
        let read =
            |format: Format| format.read_versioned(file.path(), |found, bytes| Ok((found, bytes.to_vec())));
        assert_eq!(read(version(3)).unwrap(), (2, b"payload".to_vec()));
        assert!(read(version(1)).unwrap_err().to_string().contains("upgrade Ivoire"));
    }
}
