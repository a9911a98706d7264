//! The file that keeps an analysis: its position and its hash table.

use std::io;
use std::path::Path;

use super::PositionWithMoves;
use crate::engine::Engine;
use crate::files::{Destination, Format, FormatError, failure};
use crate::notation::{Language, Variant, shredder_fen, uci_move};

/// The payload is three lines of text (the variant, a FEN, moves) and then the table.
pub(crate) const FORMAT: Format = Format { name: "analysis", magic: *b"IVOIREAN", version: 1 };

/// What was saved, and an engine that knows what was known then.
pub(crate) struct Resumed {
    pub(crate) position: PositionWithMoves,
    pub(crate) engine: Engine,
}

pub(crate) fn save(position: &PositionWithMoves, engine: &Engine, file: &Destination) -> io::Result<()> {
    let moves: Vec<_> = position.moves.iter().map(|&played| uci_move(played, Variant::Chess960)).collect();
    let variant = if position.variant == Variant::Chess960 { "chess960" } else { "standard" };
    let text = format!("{variant}\n{}\n{}\n", shredder_fen(&position.start), moves.join(" "));
    file.replace(|out| FORMAT.write(out, &[text.as_bytes(), &engine.table_image()]))
}

pub(crate) fn resume(path: &Path) -> io::Result<Resumed> {
    let mut engine = Engine::new();
    let (position, restored) = FORMAT.read(path, |payload| {
        let damaged = || FormatError::Damaged("its position cannot be read");
        let parts: Vec<_> = payload.splitn(4, |&byte| byte == b'\n').collect();
        let [variant, fen, moves, image] = parts[..] else { return Err(damaged()) };
        let [fen, moves] = [fen, moves].map(String::from_utf8_lossy);
        let position = PositionWithMoves::read(&fen, &moves, variant == b"chess960", Language::English);
        Ok((position.map_err(|_| damaged())?, engine.restore_table(image)))
    })?;
    restored.map_err(|error| failure("read", path, &error))?;
    Ok(Resumed { position, engine })
}
