//! Many files as one set of samples, and a part held out to check the result.

use std::io;
use std::path::PathBuf;

use super::data_file::DataFile;
use super::sample::Sample;

const MAX_HELD_OUT: usize = 1 << 18;

pub(crate) struct Dataset {
    files: Vec<DataFile>,
    /// How many samples at the start of each file are held out. They are whole games apart from
    /// the rest, and stay the same as a file grows.
    held_out: Vec<usize>,
}

impl Dataset {
    pub(crate) fn open(paths: &[PathBuf]) -> io::Result<Self> {
        let files = paths.iter().map(|path| DataFile::open(path)).collect::<io::Result<Vec<_>>>()?;
        let share = |file: &DataFile| (file.samples().len() / 50).min(MAX_HELD_OUT / files.len());
        let dataset = Self { held_out: files.iter().map(share).collect(), files };
        if dataset.held_out.iter().all(|&count| count == 0) {
            return Err(io::Error::other("there is too little data: one file at least needs 50 positions"));
        }
        Ok(dataset)
    }

    pub(crate) fn files(&self) -> &[DataFile] {
        &self.files
    }

    /// The number of samples to train on.
    pub(crate) fn len(&self) -> u64 {
        self.training_parts().iter().map(|part| part.len() as u64).sum()
    }

    pub(crate) fn held_out(&self) -> Vec<Sample> {
        self.files
            .iter()
            .zip(&self.held_out)
            .flat_map(|(file, &count)| &file.samples()[..count])
            .copied()
            .collect()
    }

    /// The samples to train on.
    pub(crate) fn training_parts(&self) -> Vec<&[Sample]> {
        self.files.iter().zip(&self.held_out).map(|(file, &count)| &file.samples()[count..]).collect()
    }
}
