//! Polyglot books: entries of a key, a move and a weight, sorted by key.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use rand::Rng;
use rand::seq::IndexedRandom;
use shakmaty::Position as _;
use shakmaty::zobrist::Zobrist64;

use crate::chess::{Move, Position};
use crate::files;

const ENTRY_BYTES: u64 = 16;
/// Enough to tell a book from other files, without reading all of a large one.
const ENTRIES_CHECKED: u64 = 256;

pub(crate) struct Book {
    path: PathBuf,
    file: File,
    entries: u64,
}

struct Entry {
    key: u64,
    played: u16,
    weight: u16,
}

impl Book {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let open = || {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            let book = Self { path: path.to_owned(), file, entries: length / ENTRY_BYTES };
            let keys = (0..book.entries.min(ENTRIES_CHECKED)).map(|index| Ok(book.entry(index)?.key));
            if length == 0 || length % ENTRY_BYTES != 0 || !keys.collect::<io::Result<Vec<_>>>()?.is_sorted()
            {
                return Err(io::Error::other("it is not a Polyglot book, or it is truncated"));
            }
            Ok(book)
        };
        open().map_err(|error| files::failure("read", path, &error))
    }

    /// One of the book's legal moves, with a chance in proportion to its weight.
    pub(crate) fn choose(&self, position: &Position, random: &mut impl Rng) -> io::Result<Option<Move>> {
        let choices = self.moves(position).map_err(|error| files::failure("read", &self.path, &error))?;
        Ok(choices.choose_weighted(random, |choice| u64::from(choice.1)).ok().map(|choice| choice.0))
    }

    fn moves(&self, position: &Position) -> io::Result<Vec<(Move, u16)>> {
        let Some(Zobrist64(key)) = super::to_shakmaty(position)
            .map(|theirs| theirs.zobrist_hash(shakmaty::EnPassantMode::PseudoLegal))
        else {
            return Ok(Vec::new());
        };
        let (mut first, mut end) = (0, self.entries);
        while first < end {
            let middle = first.midpoint(end);
            if self.entry(middle)?.key < key { first = middle + 1 } else { end = middle }
        }
        let (legal, mut moves) = (position.legal_moves(), Vec::new());
        for index in (first..self.entries).take(ENTRIES_CHECKED as usize) {
            let entry = self.entry(index)?;
            if entry.key != key {
                break;
            }
            // Polyglot lays out the squares as we do, with castling as king takes rook too.
            let code =
                |legal: Move| legal.squares_index() | legal.promotion().map_or(0, |role| role.index() << 12);
            moves.extend(
                legal
                    .iter()
                    .find(|&&legal| code(legal) == usize::from(entry.played))
                    .map(|&legal| (legal, entry.weight)),
            );
        }
        Ok(moves)
    }

    fn entry(&self, index: u64) -> io::Result<Entry> {
        let (mut file, mut bytes) = (&self.file, [0; ENTRY_BYTES as usize]);
        file.seek(SeekFrom::Start(index * ENTRY_BYTES))?;
        file.read_exact(&mut bytes)?;
        let bits = u128::from_be_bytes(bytes);
        Ok(Entry { key: (bits >> 64) as u64, played: (bits >> 48) as u16, weight: (bits >> 32) as u16 })
    }
}
