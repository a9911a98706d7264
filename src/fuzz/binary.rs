//! The readers of binary files. Random bytes never have the right length and checksum, so for
//! formats with those the input is the start of the payload, and is completed and sealed.

use std::io::Write;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::NamedTempFile;

use super::{KIWIPETE, Reader, kiwipete};
use crate::analysis::position::saved::{self, Resumed};
use crate::chess::{Game, Position};
use crate::engine::{Engine, Limits};
use crate::files::Format;
use crate::lookup::Book;
use crate::nnue::{self, Head, KingBuckets, Layers, OUTPUT_BUCKETS, OUTPUT_ROWS, Shape};
use crate::search::TranspositionTable;
use crate::sys::simd::{Block, QuadWeights};
use crate::training::data_file::{DataFile, write_example};
use crate::training::dataset::Dataset;
use crate::training::sample::Sample;
use crate::training::trainer::{Schedule, Trainer};

const SMALLEST_WIDTH: u32 = Block::LANES as u32;

fn file_of(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn sealed(format: &Format, parts: &[&[u8]]) -> NamedTempFile {
    let mut file = file_of(&[]);
    format.write(&mut file, parts).unwrap();
    file
}

fn repeated(pattern: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = pattern.repeat(length.div_ceil(pattern.len().max(1)));
    bytes.truncate(length);
    bytes
}

fn smallest_shape() -> Shape {
    Shape { width: SMALLEST_WIDTH, king_buckets: KingBuckets::with_count(1).unwrap() }
}

fn assert_plays_legally(engine: &mut Engine, game: &Game) {
    let (mut position, report) = (*game.position(), engine.analyse(game, &Limits::nodes(400)));
    assert_eq!(report.best_move().is_none(), position.legal_moves().is_empty());
    for &played in &report.lines[0].moves {
        assert!(position.is_legal(played));
        position = position.play(played);
    }
}

/// The engine plays with a network, whatever its weights.
pub const NETWORK: Reader = Reader {
    examples: || {
        let biases = [-300i32; OUTPUT_BUCKETS];
        let start = [bytemuck::bytes_of(&smallest_shape()), bytemuck::bytes_of(&biases)].concat();
        [[40i16, -128, 3], [128; 3]].map(|weights| [&start, bytemuck::bytes_of(&weights)].concat()).into()
    },
    read: |bytes| {
        let _unsealed = nnue::FORMAT.versioned_payload(bytes);
        let start = size_of::<Shape>() + size_of::<[i32; OUTPUT_BUCKETS]>();
        let (start, pattern) = bytes.split_at(start.min(bytes.len()));
        let shape = Shape::split_from(start).map_or(smallest_shape(), |(shape, _)| shape);
        let rows = (shape.input_rows() + OUTPUT_ROWS) * shape.blocks() * size_of::<Block>();
        let head = OUTPUT_ROWS * Head::quads_per_row(shape.blocks()) * size_of::<QuadWeights>()
            + OUTPUT_BUCKETS * size_of::<Layers>();
        let plays = |(version, length): (u32, usize)| {
            let format = Format { version, ..nnue::FORMAT };
            let (file, mut engine) =
                (sealed(&format, &[start, &repeated(pattern, length.min(1 << 20))]), Engine::new());
            let loaded = engine.load_network(Some(file.path()));
            loaded.map(|()| assert_plays_legally(&mut engine, &Game::new(kiwipete()))).is_ok()
        };
        [(1, rows), (2, rows + head)].map(plays).contains(&true)
    },
};

/// A sample is a position or is known to be damaged, and the trainer takes either.
pub const TRAINING_DATA: Reader = Reader {
    examples: || {
        let samples = [Position::start(), kiwipete()].map(|position| Sample::new(&position, 25).unwrap());
        let file = file_of(&[]);
        write_example(file.path(), &samples.repeat(25));
        vec![std::fs::read(file.path()).unwrap()]
    },
    read: |bytes| {
        let file = file_of(bytes);
        let Ok(data) = DataFile::open(file.path()) else { return false };
        for position in data.samples().iter().filter_map(Sample::position) {
            assert_eq!(Sample::new(&position, 0).unwrap().position(), Some(position));
        }
        let schedule = Schedule { steps: 1, batch_size: 64, learning_rate: 0.001, result_weight: 0.5 };
        let learn = |data: Dataset| {
            assert!(
                Trainer::new(smallest_shape(), true, 0).train(&data.training_parts(), &schedule, 1, || {})
                    <= 1.0
            )
        };
        Dataset::open(&[data.path]).map(learn).is_ok()
    },
};

/// A book gives a legal move or none.
pub const BOOK: Reader = Reader {
    examples: || {
        const START_KEY: u128 = 0x463B_9618_1691_FC9C;
        let entry = |from: u128, to: u128| (START_KEY << 64 | from << 54 | to << 48 | 1 << 32).to_be_bytes();
        vec![[entry(12, 28), entry(11, 27), entry(4, 7)].concat()]
    },
    read: |bytes| {
        let (file, start) = (file_of(bytes), Position::start());
        let Ok(book) = Book::open(file.path()) else { return false };
        let chosen = book.choose(&start, &mut Xoshiro256PlusPlus::seed_from_u64(0)).unwrap();
        chosen.inspect(|&played| assert!(start.is_legal(played))).is_some()
    },
};

/// A search goes on from a saved analysis, whatever its hash table says of the positions it meets.
pub const SAVED_ANALYSIS: Reader = Reader {
    examples: || {
        vec![[format!("standard\n{KIWIPETE}\ne1h1 h3g2\n").as_bytes(), &[7, 9, 50, 0, 9, 0, 30, 3]].concat()]
    },
    read: |bytes| {
        let pattern = bytes.splitn(4, |&byte| byte == b'\n').nth(3).unwrap_or_default();
        let text = &bytes[..bytes.len() - pattern.len()];
        let resume = |image: &[u8]| saved::resume(sealed(&saved::FORMAT, &[&[0; 4], text, image]).path());
        let Ok(Resumed { position, mut engine, .. }) = resume(&TranspositionTable::new(1).unwrap().image())
        else {
            return false;
        };
        // A search leaves the right tags, so that the next one finds the damage.
        assert_plays_legally(&mut engine, &position.game());
        let mut image = engine.table_image();
        let damage = repeated(pattern, image.len());
        for index in (1..image.len()).filter(|index| (index - 1) % 32 >= 8) {
            image[index] ^= damage.get(index - 1).unwrap_or(&0);
        }
        engine.restore_table(&image).unwrap();
        assert_plays_legally(&mut engine, &position.game());
        true
    },
};
