//! Where training games start.

use std::path::{Path, PathBuf};

use rand::Rng;
use rand::seq::IndexedRandom;

use super::sample::Sample;
use super::sparring::LOPSIDED_CENTIPAWNS;
use crate::chess::{Color, Piece, Position, Role, Setup};
use crate::engine::openings::{random_opening, read_book};
use crate::files;

const EXTENSIONS: &[&str] = &["epd", "fen", "pgn"];
/// With more men than this, the pawns stand as in no ending.
const MOST_MEN_TO_TRADE: usize = 22;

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

/// Any of `searched`. Half of the lopsided ones are drawn again.
pub(super) fn searched_position(searched: &[Sample], random: &mut impl Rng) -> Option<Position> {
    let first = searched.choose(random)?;
    let is_redrawn = first.centipawns().abs() >= LOPSIDED_CENTIPAWNS && random.random_bool(0.5);
    if is_redrawn { searched.choose(random)? } else { first }.position()
}

/// `position` once its pieces are traded like for like: all of them, or all but the rooks or the minor pieces.
/// `None` if it is too early in the game, or if that leaves the waiting king in check.
pub(super) fn traded_down(position: &Position, random: &mut impl Rng) -> Option<Position> {
    if position.occupied().len() > MOST_MEN_TO_TRADE {
        return None;
    }
    let Setup { board, turn, .. } = position.setup();
    let mut setup = Setup { board, turn, ..Setup::EMPTY };
    let minors = position.role(Role::Knight) | position.role(Role::Bishop);
    let (queens, rooks) = (position.role(Role::Queen), position.role(Role::Rook));
    let choices: [&[_]; 3] = [&[queens, rooks, minors], &[queens, rooks], &[queens, minors]];
    for &kind in *choices.choose(random)? {
        let [white, black] = Color::BOTH.map(|color| kind & position.side(color));
        for (white, black) in white.into_iter().zip(black) {
            (setup.board[white.index()], setup.board[black.index()]) = (None, None);
        }
    }
    setup.position().ok()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::chess::testing::position;
    use crate::notation::fen;

    fn endings_of(start: &str) -> BTreeSet<String> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let endings = (0..50).filter_map(|_| traded_down(&position(start), &mut random));
        endings.map(|ending| fen(&ending)).collect()
    }

    #[test]
    fn trades_are_even_and_leave_the_pawns() {
        let endings = [
            "6k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1",
            "6k1/5ppp/2n5/8/8/4B3/5PPP/4R1K1 b - - 0 1",
            "4r1k1/5ppp/8/8/8/8/5PPP/R3R1K1 b - - 0 1",
        ];
        let found = endings_of("3qr1k1/5ppp/2n5/8/8/4B3/5PPP/R2QR1K1 b - -");
        assert_eq!(found, endings.map(String::from).into());
    }

    #[test]
    fn no_ending_comes_from_an_opening_or_exposes_the_waiting_king() {
        assert!(endings_of("startpos").is_empty());
        assert!(endings_of("4k3/4q3/8/8/8/8/8/Q3R2K w - -").is_empty());
    }

    #[test]
    fn lopsided_positions_start_fewer_games() {
        let (even, lopsided) = (position("startpos"), position("4k3/8/8/8/8/8/8/Q3K3 w - -"));
        let searched = [Sample::new(&even, 20).unwrap(), Sample::new(&lopsided, -900).unwrap()];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let starts =
            (0..4000).filter(|_| searched_position(&searched, &mut random) == Some(lopsided)).count();
        assert!((1400..1600).contains(&starts), "{starts}");
    }
}
