//! The WDL model: what a lead is worth, as fitted to Ivoire's games against itself by tools/games/wdl.py.

use super::Score;
use crate::chess::Position;

/// The centipawns that win half of the games: on an empty board, and on a full one.
const MIDPOINT: [f64; 2] = [108.0, 90.0];
/// Likewise, the percentage of the midpoint that changes the odds of a win by a factor of e.
const SPREAD: [f64; 2] = [20.0, 41.0];

/// Wins, draws and losses in a thousand games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wdl {
    pub win: u32,
    pub draw: u32,
    pub loss: u32,
}

impl Score {
    /// The chances in a game between equals from `position`.
    pub fn wdl(self, position: &Position) -> Wdl {
        let (win, loss) = match self {
            Self::Mate(moves) if moves > 0 => (1000, 0),
            Self::Mate(_) => (0, 1000),
            Self::Centipawns(score) => {
                let score = f64::from(score);
                (wins_per_mille(score, position), wins_per_mille(-score, position))
            }
        };
        Wdl { win, draw: 1000 - win - loss, loss }
    }
}

/// A logistic curve, whose two numbers run in a straight line with the count of pieces.
fn wins_per_mille(centipawns: f64, position: &Position) -> u32 {
    let fullness = position.occupied().len().min(32) as f64 / 32.0;
    let [midpoint, spread] = [MIDPOINT, SPREAD].map(|[empty, full]| empty + (full - empty) * fullness);
    (1000.0 / (1.0 + ((100.0 - 100.0 * centipawns / midpoint) / spread).exp())).round() as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::testing::position;

    #[test]
    fn a_pawn_wins_about_half_of_the_games_with_half_of_the_pieces() {
        let board = position("r3k3/ppp2ppp/8/8/8/8/PPP2PPP/R3K3 w - - 0 1");
        assert!((450..550).contains(&Score::Centipawns(100).wdl(&board).win));
    }

    #[test]
    fn most_games_are_drawn_from_the_start() {
        let chances = Score::Centipawns(25).wdl(&Position::start());
        assert!((800..900).contains(&chances.draw), "{chances:?}");
    }

    #[test]
    fn chances_rise_with_the_score_and_are_the_same_for_both_sides() {
        for board in [Position::start(), position("4k3/8/8/8/8/8/8/4K3 w - - 0 1")] {
            let chances = |score| Score::Centipawns(score).wdl(&board);
            assert!((-2000..2000).map(|score| chances(score).win).is_sorted());
            assert!((0..2000).all(|score| chances(score).win == chances(-score).loss));
            assert_eq!((chances(i32::MIN).loss, chances(i32::MAX).win), (1000, 1000));
        }
    }
}
