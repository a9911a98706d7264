//! Rules of thumb that pick a move at a glance: baselines, opponent models and play-outs alike.

mod skill;
mod training;
mod weights;

use std::hint::select_unpredictable;

use super::board::{Board, Move};
use super::position::Players;
use super::rng::Rng;
use super::tile::TileSet;
use skill::Judge;
pub(crate) use training::{FAMILIES, train};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Style {
    /// Any playable tile, evenly.
    Random,
    /// The most pips; ties to the higher half; on the higher end.
    Greedy,
    /// Pips + 6 x own tiles still playable - 3 x numbers open + 4 for a double; ties as greedy.
    Heuristic,
    /// The highest double, or else as greedy.
    DoublesFirst,
    /// The most points at once, or else as greedy.
    Scorer,
    /// A weighted sum of what good players look at, with the weights learnt by self-play.
    Skilled,
}

impl Style {
    /// This style's move with one of `playable`, for the seat to move, which holds `hand`.
    #[inline(always)]
    pub(crate) fn choose(self, board: &Board, hand: TileSet, playable: TileSet, rng: &mut Rng) -> Move {
        if self == Self::Random {
            let tile = playable.into_iter().nth(rng.below(playable.len())).unwrap_or_default();
            let placings = board.moves(tile.into());
            let last = placings.len() - 1;
            return placings[if last == 0 { 0 } else { last - rng.below(placings.len()) }];
        }
        self.favourite(board, hand, playable)
    }

    #[inline(always)]
    fn favourite(self, board: &Board, hand: TileSet, playable: TileSet) -> Move {
        let heaviest = Greedy.choose(board, hand, playable);
        match self {
            Self::Random | Self::Greedy => heaviest,
            _ if is_forced(board, playable) => heaviest,
            Self::DoublesFirst => {
                board.higher_placing(playable.doubles().heaviest().unwrap_or(heaviest.tile))
            }
            Self::Heuristic => best(
                board,
                playable,
                #[inline(always)]
                |play| heuristic(board, hand, play),
            ),
            Self::Scorer => best(
                board,
                playable,
                #[inline(always)]
                |play| board.points_for(play, board.ends.after(play, &board.rules), hand.len() == 1) as f32,
            ),
            Self::Skilled => {
                let judge = Judge::new(board, hand);
                best(
                    board,
                    playable,
                    #[inline(always)]
                    |play| judge.score(play),
                )
            }
        }
    }

    /// The chance that a player of this style makes `play`.
    #[inline(always)]
    pub(crate) fn chance(self, board: &Board, hand: TileSet, play: Move) -> f64 {
        let playable = hand & board.fitting();
        match self {
            Self::Random => {
                let mut placings = 0;
                board.for_each_move(play.tile.into(), |_| placings += 1);
                1.0 / (playable.len() * placings) as f64
            }
            // No two good players agree on close calls, so the scores are read as odds.
            Self::Skilled => {
                let judge = Judge::new(board, hand);
                let (chosen, mut odds) = (judge.score(play), 0.0);
                board.for_each_move(
                    playable,
                    #[inline(always)]
                    |other| {
                        odds += if other == play { 1.0 } else { (judge.score(other) - chosen).exp() };
                    },
                );
                f64::from(1.0 / odds)
            }
            _ => f64::from(u8::from(self.favourite(board, hand, playable) == play)),
        }
    }
}

/// Whether there is only one way to play one of `playable`.
#[inline(always)]
pub(crate) fn is_forced(board: &Board, playable: TileSet) -> bool {
    playable.len() == 1
        && board.next_placing(board.higher_placing(playable.heaviest().unwrap_or_default())).is_none()
}

/// The move with the highest score; ties go as a greedy player would settle them.
#[inline(always)]
fn best(board: &Board, playable: TileSet, score: impl Fn(Move) -> f32) -> Move {
    let (mut best, mut highest) = (Move::default(), f32::MIN);
    board.for_each_move(
        playable,
        #[inline(always)]
        |play| {
            let score = score(play);
            best = select_unpredictable(score > highest, play, best);
            highest = highest.max(score);
        },
    );
    best
}

#[inline(always)]
fn heuristic(board: &Board, hand: TileSet, play: Move) -> f32 {
    let open = board.ends.after(play, &board.rules).open();
    let still_playable = ((hand - play.tile) & TileSet::showing(open)).len() as i32;
    let (pips, double) = (i32::from(play.tile.pips()), i32::from(play.tile.is_double()));
    (pips + 6 * still_playable - 3 * open.count_ones() as i32 + 4 * double) as f32
}

/// A whole table of greedy players.
pub(crate) struct Greedy;

impl Players for Greedy {
    #[inline(always)]
    fn choose(&mut self, board: &Board, _hand: TileSet, playable: TileSet) -> Move {
        board.higher_placing(playable.heaviest().unwrap_or_default())
    }
}
