//! What the skilled style looks at in a move.

use super::weights;
use crate::dominoes::board::{Board, Move};
use crate::dominoes::rules::{Rules, Seat};
use crate::dominoes::tile::{MAX_TILES, Numbers, TileSet};

pub(super) const FEATURES: usize = 16;
/// Our tiles (up to 2, 3, more) by those of the next seat (1, 2, more).
pub(super) const PHASES: usize = 9;

pub(super) type Features = [f32; FEATURES];
pub(super) type Weights = [Features; PHASES];

/// `CHOOSE[n][k]` ways to pick `k` tiles of `n`.
static CHOOSE: [[f32; MAX_TILES + 1]; MAX_TILES + 1] = {
    let mut choose = [[0.0; MAX_TILES + 1]; MAX_TILES + 1];
    let mut n = 0;
    while n <= MAX_TILES {
        choose[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};

#[inline(always)]
fn weights_for(rules: &Rules) -> &'static Weights {
    match (rules.has_partners(), rules.boneyard() > 0, rules.players()) {
        (true, ..) => &weights::PARTNERS,
        (false, false, _) => &weights::BLOCK,
        (false, true, 2) => &weights::HOUSE_FOR_TWO,
        (false, true, _) => &weights::HOUSE_FOR_MORE,
    }
}

/// A rough picture of another hand: so many tiles, any of those it has not been seen to lack.
struct Rival {
    possible: TileSet,
    held: usize,
    chance_of_each_hand: f32,
}

impl Rival {
    #[inline(always)]
    fn at(seat: Seat, board: &Board, unseen: TileSet) -> Self {
        let (possible, held) = (unseen - board.lacks(seat), board.held(seat));
        let chance_of_each_hand = 1.0 / CHOOSE[possible.len()][held].max(1.0);
        Self { possible, held, chance_of_each_hand }
    }

    #[inline(always)]
    fn chance_to_lack(&self, tiles: TileSet) -> f32 {
        CHOOSE[(self.possible - tiles).len()][self.held] * self.chance_of_each_hand
    }
}

/// Scores the moves of one turn.
pub(super) struct Judge<'a> {
    board: &'a Board,
    hand: TileSet,
    unseen: TileSet,
    /// The numbers on at least one of our tiles, and on at least two.
    once: Numbers,
    twice: Numbers,
    next: Rival,
    /// The seat after the next, which is our partner if we have one.
    second: Option<Rival>,
    pub(super) phase: usize,
}

impl<'a> Judge<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, hand: TileSet) -> Self {
        let (mut once, mut twice) = (0, 0);
        for tile in hand {
            twice |= once & tile.numbers();
            once |= tile.numbers();
        }
        let unseen = board.unplayed - hand;
        let next = board.rules.seat_after(board.turn);
        let second = board.rules.seat_after(next);
        Self {
            board,
            hand,
            unseen,
            once,
            twice,
            next: Rival::at(next, board, unseen),
            second: if second == board.turn { None } else { Some(Rival::at(second, board, unseen)) },
            phase: 3 * (hand.len().clamp(2, 4) - 2) + board.held(next).clamp(1, 3) - 1,
        }
    }

    #[inline(always)]
    pub(super) fn score(&self, play: Move) -> f32 {
        self.score_with(weights_for(&self.board.rules), play)
    }

    #[inline(always)]
    pub(super) fn score_with(&self, weights: &Weights, play: Move) -> f32 {
        let (features, weights) = (self.features(play), &weights[self.phase]);
        // Four running sums in a fixed order: vectorised, and the same on every CPU.
        let mut sums = [0.0; 4];
        for index in 0..FEATURES {
            sums[index % 4] += features[index] * weights[index];
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }

    /// The state of things after `play`.
    #[inline(always)]
    pub(super) fn features(&self, play: Move) -> Features {
        let flag = |condition: bool| f32::from(u8::from(condition));
        let count = |tiles: TileSet| tiles.len() as u8 as f32;
        let ends = self.board.ends.after(play, &self.board.rules);
        let (fitting, exposed) = (TileSet::showing(ends.open()), TileSet::showing(1 << play.exposed()));
        let hand = self.hand - play.tile;
        let our_numbers = self.once & !play.tile.numbers() | self.twice;
        let our_ends = our_numbers & ends.open();
        let we_are_stuck = flag(our_ends == 0);
        // One tile cannot close two ends.
        let we_are_safe =
            (our_ends.count_ones() > 1) | (our_ends != 0) & (ends.count(our_ends.trailing_zeros() as u8) > 1);
        let next_is_stuck = self.next.chance_to_lack(fitting);
        let tiles_per_fit = (count(self.unseen) + 1.0) / (count(self.unseen & fitting) + 1.0);
        let likely_draws = tiles_per_fit.min(f32::from(self.board.boneyard)) / 4.0;
        let second_is_stuck = match &self.second {
            Some(second) => second.chance_to_lack(fitting),
            None => next_is_stuck * we_are_stuck,
        };
        [
            f32::from(play.tile.pips()) / 4.0,
            flag(play.tile.is_double()),
            count(hand & fitting).min(4.0),
            count(hand & exposed),
            count((hand & fitting).doubles()),
            our_numbers.count_ones() as f32,
            our_ends.count_ones() as f32,
            flag(we_are_safe),
            we_are_stuck,
            we_are_stuck * likely_draws,
            next_is_stuck,
            next_is_stuck * likely_draws,
            second_is_stuck,
            count(self.unseen & fitting) / 4.0,
            count(self.unseen & exposed) / 4.0,
            count(self.unseen & TileSet::showing(our_numbers)) / 4.0,
        ]
    }
}
