//! Where training games start.

use std::path::{Path, PathBuf};

use rand::Rng;

use crate::chess::{Color, Piece, Position, Role, Setup};
use crate::engine::openings::{random_opening, read_book};
use crate::files;

const EXTENSIONS: &[&str] = &["epd", "fen", "pgn"];

/// Books that take equal shares of the games. An empty one stands for random openings.
pub(crate) struct Books(Vec<Vec<Position>>);

impl Books {
    /// Reads each path but `random`. A folder or an archive is one book.
    pub(crate) fn read(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let book = |path: &PathBuf| {
            let mut book = Vec::new();
            if path != Path::new("random") {
                for lines in files::texts(files::find(std::slice::from_ref(path), EXTENSIONS)?, EXTENSIONS) {
                    book.extend(read_book(lines?)?);
                }
            }
            Ok(book)
        };
        paths.iter().map(book).collect::<Result<_, _>>().map(Self)
    }

    /// Tells sets of books apart by their positions.
    pub(crate) fn checksum(&self) -> u32 {
        let keys = self.0.iter().flat_map(|book| book.iter().map(Position::key).chain([0]));
        crc32fast::hash(bytemuck::cast_slice(&keys.collect::<Vec<u64>>()))
    }

    pub(super) fn opening(&self, random: &mut impl Rng) -> Position {
        random_opening(&self.0[random.random_range(0..self.0.len())], true, random)
    }
}

/// Kings, up to two pieces and up to five pawns a side, strewn over the board. The sides have
/// about the same numbers of each, so that the result is often in doubt.
pub(super) fn random_ending(random: &mut impl Rng) -> Position {
    const PIECES: [Role; 6] = [Role::Knight, Role::Bishop, Role::Bishop, Role::Rook, Role::Rook, Role::Queen];
    let (pieces, pawns) = (random.random_range(0..=2usize), random.random_range(0..=4usize));
    loop {
        let mut setup = Setup { turn: Color::BOTH[random.random_range(0..2)], ..Setup::EMPTY };
        for color in Color::BOTH {
            let mut roles = vec![Role::Pawn; pawns + usize::from(random.random_ratio(1, 3))];
            let pieces = pieces.saturating_sub(usize::from(random.random_ratio(1, 6)));
            roles.extend((0..pieces).map(|_| PIECES[random.random_range(0..PIECES.len())]));
            roles.push(Role::King);
            for role in roles {
                // Pawns are most often near home.
                let advance = random.random_range(1..7).min(random.random_range(2..9));
                let rank = if role == Role::Pawn { advance } else { random.random_range(0..8) };
                let square = 8 * (rank ^ usize::from(color.back_rank())) + random.random_range(0..8);
                setup.board[square] = Some(Piece::new(color, role));
            }
        }
        if let Ok(position) = setup.position() {
            return position;
        }
    }
}
