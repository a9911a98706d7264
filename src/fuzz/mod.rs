//! Every reader of outside input, with what must hold for whatever it accepts. The seeded tests
//! here and the cargo-fuzz targets in `fuzz/` both feed them damaged examples.

mod binary;
mod protocol;
mod text;

use std::path::Path;

use crate::chess::Position;
use crate::files::TextLines;
use crate::notation::{Variant, parse_position};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

pub use binary::{BOOK, NETWORK, SAVED_ANALYSIS, TRAINING_DATA};
pub use protocol::PROTOCOL;
pub use text::{DOMINO_RECORD, EPD, FEN, PGN, SAN};

pub struct Reader {
    /// Inputs that are accepted.
    examples: fn() -> Vec<Vec<u8>>,
    /// Whether the input is accepted. It panics if that breaks a promise.
    pub read: fn(&[u8]) -> bool,
}

impl Reader {
    /// Gives a fuzzer its first inputs.
    pub fn write_examples(&self, folder: &Path) {
        std::fs::create_dir_all(folder).unwrap();
        for (number, example) in (self.examples)().iter().enumerate() {
            std::fs::write(folder.join(format!("example-{number}")), example).unwrap();
        }
    }
}

fn texts(examples: &[&str]) -> Vec<Vec<u8>> {
    examples.iter().map(|example| example.as_bytes().to_vec()).collect()
}

fn lines(bytes: &[u8]) -> TextLines<&[u8]> {
    TextLines::new(bytes, "input")
}

fn kiwipete() -> Position {
    parse_position(KIWIPETE, Variant::Standard).unwrap()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::chess::testing::seeded;

    /// Each edit replaces a few bytes by a random one, or by a stretch from elsewhere in the example.
    fn damage(reader: &Reader, cases: u32) {
        let examples = (reader.examples)();
        for example in &examples {
            assert!((reader.read)(example), "refused: {}", String::from_utf8_lossy(example));
        }
        let edit = (any::<[Index; 2]>(), 0..4usize, 0..6usize, any::<Option<u8>>());
        let inputs = (select(examples), prop::collection::vec(edit, 1..4)).prop_map(|(mut bytes, edits)| {
            for (places, cut, copied, byte) in edits {
                let [to, from] = places.map(|place| place.index(bytes.len() + 1));
                let stretch = bytes[from..].iter().copied().take(copied);
                let inserted: Vec<u8> = byte.map_or_else(|| stretch.collect(), |byte| vec![byte]);
                bytes.splice(to..bytes.len().min(to + cut), inserted);
            }
            bytes
        });
        let read = |bytes: Vec<u8>| {
            (reader.read)(&bytes);
            Ok(())
        };
        TestRunner::new(seeded(cases)).run(&inputs, read).unwrap();
    }

    #[test]
    fn damaged_text_is_refused_or_keeps_its_promises() {
        for (reader, cases) in [(FEN, 2000), (EPD, 2000), (SAN, 2000), (PGN, 1000), (DOMINO_RECORD, 300)] {
            damage(&reader, cases);
        }
    }

    #[test]
    fn damaged_files_are_refused_or_usable() {
        for (reader, cases) in [(NETWORK, 40), (TRAINING_DATA, 100), (BOOK, 200), (SAVED_ANALYSIS, 12)] {
            damage(&reader, cases);
        }
    }

    #[test]
    fn a_damaged_conversation_gets_its_answers() {
        damage(&PROTOCOL, 60);
    }
}
