//! A network's file: its shape, output biases, input rows and direct rows, from version 2 its head, and
//! from version 3 the head's tactics. It is written in the lowest version that holds it.
//!
//! With a head, the low bytes of all input weights are kept apart from the high ones, after a zigzag
//! code, which compresses a fifth better.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use bytemuck::Pod;

use super::features::OUTPUT_BUCKETS;
use super::head::{Head, Layers};
use super::network::Network;
use super::output::{OUTPUT_ROWS, OUTPUT_SCALE, Output};
use super::shape::Shape;
use super::tactics::TACTICS;
use crate::files::{Format, FormatError};
use crate::sys::simd::Block;

pub(crate) const FORMAT: Format = Format { name: "network", magic: *b"IVOIRENN", version: 3 };
const WITHOUT_TACTICS: Format = Format { version: 2, ..FORMAT };
const SINGLE_LAYER: Format = Format { version: 1, ..FORMAT };
/// Within this, the head's result cannot overflow a score.
const FLOAT_LIMIT: f32 = 8.0;

impl Network {
    /// The network inside the binary.
    pub(crate) fn embedded() -> Arc<Self> {
        static EMBEDDED: OnceLock<Arc<Network>> = OnceLock::new();
        let load = || {
            let (version, payload) = FORMAT.versioned_payload(include_bytes!("../../nets/ivoire.net"))?;
            Self::parse(version, payload)
        };
        EMBEDDED.get_or_init(|| Arc::new(load().expect("nets/ivoire.net is a network"))).clone()
    }

    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        FORMAT.read_versioned(path, Self::parse)
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let inputs = bytemuck::cast_slice(self.inputs());
        match self.output().head {
            None => SINGLE_LAYER.write(out, &self.payload(inputs)),
            Some(ref head) => {
                let format = if head.tactics.is_empty() { WITHOUT_TACTICS } else { FORMAT };
                format.write(out, &self.payload(&byte_planes(bytemuck::cast_slice(inputs))))
            }
        }
    }

    /// Tells networks apart. For a single-layer one it is the CRC-32 that its file states.
    pub(crate) fn checksum(&self) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        self.payload(bytemuck::cast_slice(self.inputs())).iter().for_each(|part| checksum.update(part));
        checksum.finalize()
    }

    fn payload<'a>(&'a self, inputs: &'a [u8]) -> Vec<&'a [u8]> {
        let Output { biases, direct, head } = self.output();
        let mut parts = vec![
            bytemuck::bytes_of(self.shape()),
            bytemuck::bytes_of(biases),
            inputs,
            bytemuck::cast_slice(direct),
        ];
        if let Some(Head { first_weights, layers, tactics }) = head {
            parts.extend([
                bytemuck::cast_slice(first_weights),
                bytemuck::cast_slice(&layers[..]),
                bytemuck::cast_slice(tactics),
            ]);
        }
        parts
    }

    pub(super) fn parse(version: u32, payload: &[u8]) -> Result<Self, FormatError> {
        let (shape, rest) = Shape::split_from(payload)?;
        let (mut rest, blocks, has_head) = (Unread(rest), shape.blocks(), version > SINGLE_LAYER.version);
        let biases = bytemuck::pod_read_unaligned(rest.bytes::<i32>(OUTPUT_BUCKETS)?);
        let inputs = rest.bytes::<Block>(shape.input_rows() * blocks)?;
        let direct = rest.values(OUTPUT_ROWS * blocks)?;
        let head = has_head.then(|| rest.head(blocks, version > WITHOUT_TACTICS.version)).transpose()?;
        if !rest.0.is_empty() {
            return Err(WRONG_SIZE);
        }
        let output = Output { biases, direct, head };
        if !is_in_range(&output) {
            return Err(FormatError::Damaged("an output weight is out of range"));
        }
        let (halves, _) = inputs.as_chunks::<{ Block::LANES }>();
        Ok(Self::new(shape, output, |row, column| match row * blocks + column {
            index if has_head => from_byte_planes(&halves[index], &halves[halves.len() / 2 + index]),
            index => bytemuck::pod_read_unaligned(halves[2 * index..][..2].as_flattened()),
        }))
    }
}

const WRONG_SIZE: FormatError = FormatError::Damaged("its size does not fit its shape");

struct Unread<'a>(&'a [u8]);

impl<'a> Unread<'a> {
    fn bytes<T>(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        self.0.split_off(..count * size_of::<T>()).ok_or(WRONG_SIZE)
    }

    fn values<T: Pod>(&mut self, count: usize) -> Result<Vec<T>, FormatError> {
        self.bytes::<T>(count).map(bytemuck::pod_collect_to_vec)
    }

    fn head(&mut self, blocks: usize, has_tactics: bool) -> Result<Head, FormatError> {
        let first_weights = self.values(OUTPUT_ROWS * Head::quads_per_row(blocks))?;
        let layers = Box::new(bytemuck::pod_read_unaligned(self.bytes::<Layers>(OUTPUT_BUCKETS)?));
        let tactics = self.values(if has_tactics { OUTPUT_BUCKETS * TACTICS } else { 0 })?;
        Ok(Head { first_weights, layers, tactics })
    }
}

fn is_in_range(Output { biases, direct, head }: &Output) -> bool {
    let mut floats = head.iter().flat_map(|head| bytemuck::cast_slice::<Layers, f32>(&head.layers[..]));
    direct.iter().flat_map(|block| block.0).all(|weight| (-OUTPUT_SCALE..=OUTPUT_SCALE).contains(&weight))
        && biases.iter().all(|&bias| i16::try_from(bias).is_ok())
        && floats.all(|weight| weight.abs() <= FLOAT_LIMIT)
}

fn byte_planes(weights: &[i16]) -> Vec<u8> {
    let plane =
        |byte: usize| weights.iter().map(move |&weight| (weight << 1 ^ weight >> 15).to_le_bytes()[byte]);
    plane(0).chain(plane(1)).collect()
}

fn from_byte_planes(low: &[u8; Block::LANES], high: &[u8; Block::LANES]) -> Block {
    let mut block = Block::ZERO;
    for lane in 0..Block::LANES {
        let zigzag = u16::from_le_bytes([low[lane], high[lane]]);
        block.0[lane] = (zigzag >> 1) as i16 ^ -((zigzag & 1) as i16);
    }
    block
}
