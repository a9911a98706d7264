//! The trainer's whole state in a file, so that a run goes on exactly where it stopped.

use std::io;
use std::path::Path;

use super::Trainer;
use super::adam::Weights;
use crate::files::{Format, FormatError, write_atomically};
use crate::nnue::Shape;

/// The payload is the shape, the steps done, the output biases, then each slice's weights.
const FORMAT: Format = Format { name: "checkpoint", magic: *b"IVOIRECK", version: 1 };

impl Trainer {
    pub(crate) fn save(&self, path: &Path) -> io::Result<()> {
        let steps = self.steps_done.to_le_bytes();
        let mut parts =
            vec![bytemuck::bytes_of(&self.shape), &steps, bytemuck::bytes_of(&self.output_biases)];
        parts.extend(self.slices.iter().map(|slice| bytemuck::cast_slice::<Weights, u8>(&slice.weights)));
        write_atomically(path, |out| FORMAT.write(out, &parts))
    }

    pub(crate) fn load(path: &Path) -> io::Result<Self> {
        FORMAT.read(path, |payload| {
            let wrong_size = || FormatError::Damaged("its size does not fit its shape");
            let (shape, mut rest) = Shape::split_from(payload)?;
            let mut trainer = Self::new(shape, 0);
            let mut parts = vec![
                bytemuck::bytes_of_mut(&mut trainer.steps_done),
                bytemuck::bytes_of_mut(&mut trainer.output_biases),
            ];
            parts.extend(
                trainer
                    .slices
                    .iter_mut()
                    .map(|slice| bytemuck::cast_slice_mut::<Weights, u8>(&mut slice.weights)),
            );
            for part in parts {
                part.copy_from_slice(rest.split_off(..part.len()).ok_or_else(wrong_size)?);
            }
            if rest.is_empty() { Ok(trainer) } else { Err(wrong_size()) }
        })
    }
}
