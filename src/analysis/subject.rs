//! The position under analysis, and the file that keeps it with its hash table.

use std::io::{self, Read};
use std::path::Path;

use crate::chess::{Game, Move, Position};
use crate::engine::Engine;
use crate::files::{Format, FormatError, failure, write_atomically};
use crate::notation::{Language, Variant, parse_moves_in, parse_position, shredder_fen, uci_move};

/// The payload is three lines of text (the variant, a FEN, moves) and then the table.
pub(crate) const FORMAT: Format = Format { name: "analysis", magic: *b"IVOIREAN", version: 1 };

/// A position with the moves that led to it, which decide what is a repetition.
#[derive(Debug, PartialEq)]
pub(crate) struct Subject {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
    pub(crate) variant: Variant,
}

impl Subject {
    /// The variant is Chess960 if that is asked for, or if the castling rights need it.
    pub(crate) fn read(
        position: &str,
        moves: &str,
        chess960: bool,
        language: Language,
    ) -> anyhow::Result<Self> {
        let start = parse_position(position, Variant::Chess960)?;
        let moves = parse_moves_in(&start, moves, language)?;
        Ok(Self { start, moves, variant: Variant::chess960_if(chess960 || start.needs_chess960()) })
    }

    pub(crate) fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        self.moves.iter().for_each(|&played| game.play(played));
        game
    }

    /// Fails if saving would, or if it would replace a file of another kind.
    pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
        let check = || {
            let mut start = Vec::new();
            if path.exists() {
                std::fs::File::open(path)?.take(FORMAT.magic.len() as u64).read_to_end(&mut start)?;
            }
            if !FORMAT.magic.starts_with(&start) {
                return Err(FormatError::Foreign(FORMAT.name).into());
            }
            tempfile::tempfile_in(std::path::absolute(path)?.with_file_name("")).map(drop)
        };
        check().map_err(|error| failure("write", path, &error))
    }

    pub(crate) fn save(&self, engine: &Engine, path: &Path) -> io::Result<()> {
        let moves: Vec<_> = self.moves.iter().map(|&played| uci_move(played, Variant::Chess960)).collect();
        let variant = if self.variant == Variant::Chess960 { "chess960" } else { "standard" };
        let text = format!("{variant}\n{}\n{}\n", shredder_fen(&self.start), moves.join(" "));
        write_atomically(path, |out| FORMAT.write(out, &[text.as_bytes(), &engine.table_image()]))
    }

    /// What was saved, and an engine that knows what was known then.
    pub(crate) fn resume(path: &Path) -> io::Result<(Self, Engine)> {
        let mut engine = Engine::new();
        let (subject, restored) = FORMAT.read(path, |payload| {
            let damaged = FormatError::Damaged("its position cannot be read");
            let parts: Vec<_> = payload.splitn(4, |&byte| byte == b'\n').collect();
            let [variant, position, moves, image] = parts[..] else { return Err(damaged) };
            let [position, moves] = [position, moves].map(String::from_utf8_lossy);
            let subject = Self::read(&position, &moves, variant == b"chess960", Language::English);
            Ok((subject.map_err(|_| damaged)?, engine.restore_table(image)))
        })?;
        restored.map_err(|error| failure("read", path, &error))?;
        Ok((subject, engine))
    }
}
