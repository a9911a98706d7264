//! The file that keeps an analysis: its position, its network's checksum and its hash table.

use std::io;
use std::path::Path;

use super::PositionWithMoves;
use crate::engine::Engine;
use crate::files::{Claim, Destination, Format, FormatError, Kind, failure};
use crate::notation::{Language, Variant, shredder_fen, uci_move};

/// The payload is the network's checksum (4 bytes, from version 2), three lines of text (the
/// variant, a FEN, moves) and then the table.
pub(crate) const FORMAT: Format = Format { name: "analysis", magic: *b"IVOIREAN", version: 2 };
/// The checksum of the only network that wrote version 1.
const FIRST_NETWORK: u32 = 0xE184_EE1B;

/// What was saved, and an engine that knows what was known then.
pub(crate) struct Resumed {
    pub(crate) position: PositionWithMoves,
    pub(crate) engine: Engine,
    /// If so, the table's scores are that network's opinions and not the engine's own.
    pub(crate) is_from_other_network: bool,
}

pub(crate) fn save(position: &PositionWithMoves, engine: &Engine, file: &Destination) -> io::Result<()> {
    let moves: Vec<_> = position.moves.iter().map(|&played| uci_move(played, Variant::Chess960)).collect();
    let variant = if position.variant == Variant::Chess960 { "chess960" } else { "standard" };
    let text = format!("{variant}\n{}\n{}\n", shredder_fen(&position.start), moves.join(" "));
    let network = engine.network_checksum().to_le_bytes();
    file.replace(|out| FORMAT.write(out, &[&network, text.as_bytes(), &engine.table_image()]))
}

pub(crate) fn resume(path: &Path) -> io::Result<Resumed> {
    let mut engine = Engine::new();
    let (network, position, restored) = read(path, |image| engine.restore_table(image))?;
    restored.map_err(|error| failure("read", path, &error))?;
    Ok(Resumed { position, is_from_other_network: network != engine.network_checksum(), engine })
}

/// Claims the file for the analysis of `position`, which may replace only another of the same.
pub(crate) fn claim(path: &Path, position: &PositionWithMoves) -> io::Result<Destination> {
    let is_same_position = |earlier: &Path| {
        let (_, saved, ()) = read(earlier, |_| ()).map_err(|error| error.to_string())?;
        let is_same = saved.game().position().key() == position.game().position().key();
        is_same.then_some(()).ok_or_else(|| "it holds the analysis of another position".to_owned())
    };
    Claim::new(path, Kind::Binary(FORMAT)).own_if(is_same_position).take()
}

/// The network's checksum, the position, and what `take_table` makes of the table.
fn read<T>(path: &Path, take_table: impl FnOnce(&[u8]) -> T) -> io::Result<(u32, PositionWithMoves, T)> {
    FORMAT.read_versioned(path, |version, payload| {
        let damaged = || FormatError::Damaged("its position cannot be read");
        let (network, rest) = match version {
            1 => (&FIRST_NETWORK.to_le_bytes(), payload),
            _ => payload.split_first_chunk().ok_or_else(damaged)?,
        };
        let parts: Vec<_> = rest.splitn(4, |&byte| byte == b'\n').collect();
        let [variant, fen, moves, image] = parts[..] else { return Err(damaged()) };
        let [fen, moves] = [fen, moves].map(String::from_utf8_lossy);
        let position = PositionWithMoves::read(&fen, &moves, variant == b"chess960", Language::English);
        Ok((u32::from_le_bytes(*network), position.map_err(|_| damaged())?, take_table(image)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_analysis_knows_its_network() {
        let folder = tempfile::tempdir().unwrap();
        let file = Destination::claim(&folder.path().join("saved"), Kind::Binary(FORMAT)).unwrap();
        let position = PositionWithMoves::read("startpos", "e4", false, Language::English).unwrap();
        save(&position, &Engine::with_hash(1).unwrap(), &file).unwrap();
        let resumed = resume(file.path()).unwrap();
        assert_eq!((resumed.position, resumed.is_from_other_network), (position, false));

        let mut payload = FORMAT.versioned_payload(&std::fs::read(file.path()).unwrap()).unwrap().1.to_vec();
        payload[0] ^= 1;
        file.replace(|out| FORMAT.write(out, &[&payload])).unwrap();
        assert!(resume(file.path()).unwrap().is_from_other_network);
    }
}
