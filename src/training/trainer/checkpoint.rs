//! The trainer's whole state in a file, so that a run goes on exactly where it stopped.

use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Trainer;
use super::slice::Slice;
use crate::files::{Format, FormatError, Job};
use crate::nnue::Shape;
use crate::training::data_file::DataFile;
use crate::training::sample::Sample;

/// The payload is the shape, from version 3 a byte that says whether there is a head, the steps done,
/// the output biases, each slice's weights, the head's floats, from version 4 its tactics, and from version 2 the [`Provenance`] as JSON.
pub(crate) const CHECKPOINT: Format = Format { name: "checkpoint", magic: *b"IVOIRECK", version: 4 };

/// What a run is, so that no other resumes it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Provenance {
    job: Job,
    /// The count and the checksum of each data file's samples.
    data: Vec<(usize, u32)>,
    /// The checksum of the network that the run wrote last. A kill may leave that beside the checkpoint.
    #[serde(default)]
    pub(crate) earlier_network: Option<u32>,
}

fn fingerprint(samples: &[Sample]) -> (usize, u32) {
    (samples.len(), Sample::checksum(samples))
}

impl Provenance {
    pub(crate) fn new(job: Job, data: &[DataFile]) -> Self {
        Self {
            job,
            data: data.iter().map(|file| fingerprint(file.samples())).collect(),
            earlier_network: None,
        }
    }

    /// Passes if this run, on `data`, may go on from the checkpoint of `begun`, and says whether data
    /// has been added since. None may have been taken away or changed.
    pub(crate) fn check_resumes(&self, begun: &Self, data: &[DataFile]) -> Result<bool, String> {
        self.job.check_resumes(&begun.job).map_err(|other| other.to_string())?;
        let is_kept = |old: &(usize, u32)| {
            let starts_with_old =
                |file: &DataFile| file.samples().get(..old.0).map(fingerprint) == Some(*old);
            self.data.contains(old) || data.iter().any(starts_with_old)
        };
        let Some(lost) = begun.data.iter().position(|old| !is_kept(old)) else {
            return Ok(self.data != begun.data);
        };
        Err(format!(
            "it was begun with other data (its file {} held {} positions)",
            lost + 1,
            begun.data[lost].0
        ))
    }
}

impl Trainer {
    pub(crate) fn save(&mut self, out: &mut dyn Write, provenance: &Provenance) -> io::Result<()> {
        let (shape, has_head, provenance) =
            (self.shape, [self.has_head().into()], serde_json::to_vec(provenance)?);
        let mut parts = vec![bytemuck::bytes_of(&shape), &has_head];
        parts.extend(self.state(CHECKPOINT.version).into_iter().map(|part| &*part));
        parts.push(&provenance);
        CHECKPOINT.write(out, &parts)
    }

    /// A checkpoint of version 1 has no provenance.
    pub(crate) fn load(path: &Path) -> io::Result<(Self, Option<Provenance>)> {
        CHECKPOINT.read_versioned(path, |version, payload| {
            let wrong_size = || FormatError::Damaged("its size does not fit its shape");
            let (shape, mut rest) = Shape::split_from(payload)?;
            let has_head = version >= 3 && *rest.split_off_first().ok_or_else(wrong_size)? != 0;
            let mut trainer = Self::new(shape, has_head, 0);
            for part in trainer.state(version) {
                part.copy_from_slice(rest.split_off(..part.len()).ok_or_else(wrong_size)?);
            }
            match version {
                1 if rest.is_empty() => Ok((trainer, None)),
                _ => Ok((trainer, Some(serde_json::from_slice(rest).map_err(|_| wrong_size())?))),
            }
        })
    }

    /// All that training changes, as far as a checkpoint of `version` has it.
    fn state(&mut self, version: u32) -> Vec<&mut [u8]> {
        let mut weights = vec![std::slice::from_mut(&mut self.output_biases)];
        weights.extend(self.slices.iter_mut().flat_map(Slice::parts));
        if let Some(head) = &mut self.head {
            weights.extend(head.layers.iter_mut().map(|layers| &mut layers.0[..]));
            if version >= 4 {
                weights.extend(head.tactics.0.parts());
            }
        }
        let weights = weights.into_iter().map(bytemuck::cast_slice_mut);
        [bytemuck::bytes_of_mut(&mut self.steps_done)].into_iter().chain(weights).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nnue::Network;
    use crate::nnue::testing::{packed, random_network};

    #[test]
    fn a_checkpoint_from_before_the_tactics_gives_its_network() {
        let random = packed(&random_network(64, 1));
        let (shape, mut output) = (*random.shape(), random.output().clone());
        let head = output.head.as_mut().unwrap();
        head.tactics.clear();
        head.first_weights.fill(bytemuck::Zeroable::zeroed());
        let network = Network::new(shape, output, |row, _| random.row(row)[0]);

        let (mut trainer, mut file) =
            (Trainer::continuing(&network, 64, true, 1), tempfile::NamedTempFile::new().unwrap());
        let provenance = serde_json::to_vec(&Provenance::new(Job::new("test"), &[])).unwrap();
        let mut parts = vec![bytemuck::bytes_of(&shape), &[1]];
        parts.extend(trainer.state(3).into_iter().map(|part| &*part));
        parts.push(&provenance);
        Format { version: 3, ..CHECKPOINT }.write(&mut file, &parts).unwrap();
        assert_eq!(Trainer::load(file.path()).unwrap().0.network().checksum(), network.checksum());
    }
}
