//! A hand with every tile known: dealing it, playing it out and scoring it.

use arrayvec::ArrayVec;

use super::board::{Board, Move};
use super::lead::Lead;
use super::outcome::Outcome;
use super::rng::Rng;
use super::rules::{MAX_PLAYERS, Rules, Seat};
use super::tile::{MAX_TILES, Tile, TileSet};

pub(crate) type Hands = [TileSet; MAX_PLAYERS];

/// Tiles face down, drawn from the back.
#[derive(Clone)]
pub(crate) struct Boneyard(ArrayVec<Tile, MAX_TILES>);

impl Boneyard {
    #[inline(always)]
    pub(crate) fn shuffled(tiles: TileSet, rng: &mut Rng) -> Self {
        let mut boneyard = ArrayVec::new();
        for tile in tiles {
            boneyard.push(tile);
        }
        rng.shuffle(&mut boneyard);
        Self(boneyard)
    }
}

/// Decides every seat's moves in a play-out, seeing only the board and the mover's own tiles.
pub(crate) trait Players {
    /// A move with one of `playable`, which is not empty, for the seat that holds `hand`.
    fn choose(&mut self, board: &Board, hand: TileSet, playable: TileSet) -> Move;
}

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) hands: Hands,
}

impl Position {
    /// Deals, and deals again for as long as a needed double is missing.
    pub(crate) fn deal(rules: Rules, lead: Lead, rng: &mut Rng) -> (Self, Boneyard) {
        loop {
            let mut boneyard = Boneyard::shuffled(rules.tiles(), rng);
            let mut hands = Hands::default();
            for hand in &mut hands[..rules.players()] {
                *hand = boneyard.0.drain(boneyard.0.len() - usize::from(rules.hand)..).collect();
            }
            let highest_double = |seat: &Seat| hands[*seat].doubles().heaviest();
            let leader = match lead {
                Lead::Seat(seat) => Some(seat),
                _ => (0..rules.players())
                    .filter(|seat| highest_double(seat).is_some())
                    .max_by_key(highest_double),
            };
            if let Some(leader) = leader {
                return (Self { board: Board::new(rules, leader), hands }, boneyard);
            }
        }
    }

    /// The first hand of a match, with the opening double played if the rules call for one.
    pub(crate) fn opened(rules: Rules, rng: &mut Rng) -> (Self, Boneyard) {
        let lead = Lead::first(&rules);
        let (mut position, boneyard) = Self::deal(rules, lead, rng);
        let double = position.hand().doubles().heaviest();
        if let (Lead::HighestDouble, Some(tile)) = (lead, double) {
            position.play(Move { tile, end: None });
        }
        (position, boneyard)
    }

    /// The tiles of the seat to move.
    #[inline(always)]
    pub(crate) fn hand(&self) -> TileSet {
        self.hands[self.board.turn]
    }

    #[inline(always)]
    pub(crate) fn playable(&self) -> TileSet {
        self.hand() & self.board.fitting()
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, play: Move) {
        self.hands[self.board.turn] -= play.tile;
        self.board.play(play);
    }

    #[inline(always)]
    pub(crate) fn draw(&mut self, boneyard: &Boneyard) -> Tile {
        self.board.draw(1);
        let tile = boneyard.0[usize::from(self.board.boneyard)];
        self.hands[self.board.turn] |= tile;
        tile
    }

    /// The result, once the hand is over.
    #[inline(always)]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let seat_out = self.board.seat_out();
        if seat_out.is_none() && !self.board.is_blocked() {
            return None;
        }
        Some(Outcome::of(&self.board.rules, &self.hands, seat_out))
    }

    /// Plays to the end of the hand.
    #[inline(always)]
    pub(crate) fn play_out(self, boneyard: &Boneyard, players: &mut impl Players) -> Outcome {
        let Self { mut board, mut hands } = self;
        let mut seat_out = board.seat_out();
        while seat_out.is_none() {
            let (seat, fitting) = (board.turn % MAX_PLAYERS, board.fitting());
            let mut hand = hands[seat];
            while (hand & fitting).is_empty() && board.boneyard > 0 {
                board.draw(1);
                hand |= boneyard.0[usize::from(board.boneyard)];
            }
            if (hand & fitting).is_empty() {
                hands[seat] = hand;
                board.pass();
                if board.is_blocked() {
                    break;
                }
            } else {
                let play = players.choose(&board, hand, hand & fitting);
                hands[seat] = hand - play.tile;
                board.play(play);
                // Counted from the board, so that the processor knows the answer early.
                seat_out = (board.held(seat) == 0).then_some(seat);
            }
        }
        Outcome::of(&board.rules, &hands, seat_out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deal_without_a_double_is_repeated_and_the_highest_opens() {
        let rules = "house hand=1".parse().unwrap();
        for stream in 0..200 {
            let (position, _) = Position::deal(rules, Lead::HighestDouble, &mut Rng::new(1, stream));
            let highest = (position.hands[0] | position.hands[1]).doubles().heaviest().unwrap();
            assert!(position.hand().contains(highest));
        }
    }
}
