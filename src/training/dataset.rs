//! Many files as one shuffled stream of samples, and a part held out to check the result.

use std::io;
use std::path::PathBuf;

use super::data_file::DataFile;
use super::sample::Sample;
use crate::sys::memory::prefetch;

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
        self.training_parts().map(|part| part.len() as u64).sum()
    }

    pub(crate) fn held_out(&self) -> Vec<Sample> {
        self.files
            .iter()
            .zip(&self.held_out)
            .flat_map(|(file, &count)| &file.samples()[..count])
            .copied()
            .collect()
    }

    fn training_parts(&self) -> impl Iterator<Item = &[Sample]> {
        self.files.iter().zip(&self.held_out).map(|(file, &count)| &file.samples()[count..])
    }

    /// `count` samples of the stream, from the `first` on. The stream strides through all data
    /// by about its golden section, which visits each sample once an epoch and keeps the
    /// positions of one game far apart.
    pub(crate) fn stream(&self, first: u64, count: usize) -> Vec<Sample> {
        const LOOKAHEAD: usize = 24;
        let (parts, len) = (self.training_parts().collect::<Vec<_>>(), self.len());
        let golden = (len as f64 * 0.618_033_988_749_895) as u64;
        let stride = (golden..).find(|&stride| greatest_common_divisor(stride, len) == 1).unwrap_or(1);
        let ends: Vec<u64> = parts
            .iter()
            .scan(0, |end, part| {
                *end += part.len() as u64;
                Some(*end)
            })
            .collect();
        let mut index = (u128::from(first) * u128::from(stride) % u128::from(len)) as u64;
        let mut next = || {
            index = (index + stride) % len;
            let part = ends.partition_point(|&end| end <= index);
            &parts[part][parts[part].len() - (ends[part] - index) as usize]
        };
        let places: Vec<&Sample> = (0..count).map(|_| next()).collect();
        let fetch = |(index, sample): (usize, &&Sample)| {
            prefetch(places[(index + LOOKAHEAD).min(count - 1)]);
            **sample
        };
        places.iter().enumerate().map(fetch).collect()
    }
}

fn greatest_common_divisor(left: u64, right: u64) -> u64 {
    if right == 0 { left } else { greatest_common_divisor(right, left % right) }
}
