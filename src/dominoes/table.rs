//! A hand with every tile known: dealing it, playing it out and scoring it.

use arrayvec::ArrayVec;

use super::board::{Board, Move};
use super::chance::Dice;
use super::rules::{MAX_PLAYERS, Preset, Rules, Scores, Seat, Side};
use super::tile::{MAX_TILES, Tile, TileSet};

pub(crate) type Hands = [TileSet; MAX_PLAYERS];

/// Who opens a hand.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Lead {
    /// Whoever holds the highest double, with that tile.
    HighestDouble,
    /// This seat, with any tile.
    Seat(Seat),
    /// Not known, as in a record that starts in the middle of a `partners` match.
    Anyone,
}

impl Lead {
    /// The lead in the first hand of a match.
    pub(crate) fn first(rules: &Rules) -> Self {
        match rules.preset {
            Preset::Block => Self::Seat(0),
            Preset::House | Preset::Partners => Self::HighestDouble,
        }
    }

    /// The lead after a hand that `opener` began and in which `closer` played last.
    pub(crate) fn next(rules: &Rules, opener: Seat, closer: Seat, outcome: Outcome) -> Self {
        match outcome.winner {
            _ if rules.preset != Preset::Partners => Self::first(rules),
            None => Self::Seat(opener),
            Some(side) if side == rules.side_of(closer) => Self::Seat(closer),
            Some(_) => Self::Seat(rules.seat_after(closer)),
        }
    }
}

/// How a hand ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Outcome {
    /// Nobody wins a blocked hand with a tie for the fewest pips.
    pub(crate) winner: Option<Side>,
    pub(crate) points: u32,
}

impl Outcome {
    /// Scores a finished hand, given what is left in each hand.
    #[inline(always)]
    pub(crate) fn of(rules: &Rules, hands: &Hands, seat_out: Option<Seat>) -> Self {
        let total = (hands[0] | hands[1] | hands[2] | hands[3]).pips();
        let (winner, own) = match seat_out {
            Some(seat) => (Some(rules.side_of(seat)), 0),
            None => lightest(*rules, hands),
        };
        let points = match (winner, rules.preset) {
            (None, _) => 0,
            (_, Preset::House) => total - own * rules.players() as u32,
            (_, Preset::Block) => total - own,
            (_, Preset::Partners) => total,
        };
        Self { winner, points }
    }

    pub(crate) fn add_to(self, scores: &mut Scores) {
        if let Some(side) = self.winner {
            scores[side] += self.points;
        }
    }

    /// The points of `side`, less the average of the other sides'.
    #[inline(always)]
    pub(crate) fn net_points(self, side: Side, rules: &Rules) -> f64 {
        let share = if self.winner == Some(side) { 1.0 } else { -1.0 / (rules.sides() - 1) as f64 };
        share * f64::from(self.points)
    }
}

/// The one side with the fewest pips, and those pips.
fn lightest(rules: Rules, hands: &Hands) -> (Option<Side>, u32) {
    let mut pips = [0; MAX_PLAYERS];
    for seat in 0..rules.players() {
        pips[rules.side_of(seat)] += hands[seat].pips();
    }
    let fewest = pips.into_iter().take(rules.sides()).min().unwrap_or(0);
    let mut sides = (0..rules.sides()).filter(|&side| pips[side] == fewest);
    (sides.next().filter(|_| sides.next().is_none()), fewest)
}

/// Tiles face down, drawn from the back.
#[derive(Clone)]
pub(crate) struct Pile(ArrayVec<Tile, MAX_TILES>);

impl Pile {
    #[inline(always)]
    pub(crate) fn shuffled(tiles: TileSet, dice: &mut Dice) -> Self {
        let mut pile = ArrayVec::new();
        for tile in tiles {
            pile.push(tile);
        }
        dice.shuffle(&mut pile);
        Self(pile)
    }
}

/// Decides every seat's moves in a play-out, seeing only the board and the mover's own tiles.
pub(crate) trait Players {
    /// A move with one of `playable`, which is not empty, for the seat that holds `hand`.
    fn choose(&mut self, board: &Board, hand: TileSet, playable: TileSet) -> Move;
}

#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub(crate) board: Board,
    pub(crate) hands: Hands,
}

impl Table {
    /// Deals, and deals again for as long as a needed double is missing.
    pub(crate) fn deal(rules: Rules, lead: Lead, dice: &mut Dice) -> (Self, Pile) {
        loop {
            let mut pile = Pile::shuffled(rules.tiles(), dice);
            let mut hands = Hands::default();
            for hand in &mut hands[..rules.players()] {
                *hand = pile.0.drain(pile.0.len() - usize::from(rules.hand)..).collect();
            }
            let highest_double = |seat: &Seat| hands[*seat].doubles().heaviest();
            let leader = match lead {
                Lead::Seat(seat) => Some(seat),
                _ => (0..rules.players())
                    .filter(|seat| highest_double(seat).is_some())
                    .max_by_key(highest_double),
            };
            if let Some(leader) = leader {
                return (Self { board: Board::new(rules, leader), hands }, pile);
            }
        }
    }

    /// The first hand of a match, with the opening double played if the rules call for one.
    pub(crate) fn opened(rules: Rules, dice: &mut Dice) -> (Self, Pile) {
        let lead = Lead::first(&rules);
        let (mut table, pile) = Self::deal(rules, lead, dice);
        let double = table.hand().doubles().heaviest();
        if let (Lead::HighestDouble, Some(tile)) = (lead, double) {
            table.play(Move { tile, end: None });
        }
        (table, pile)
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
    pub(crate) fn draw(&mut self, pile: &Pile) -> Tile {
        self.board.draw(1);
        let tile = pile.0[usize::from(self.board.boneyard)];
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
    pub(crate) fn play_out(self, pile: &Pile, players: &mut impl Players) -> Outcome {
        let Self { mut board, mut hands } = self;
        let mut seat_out = board.seat_out();
        while seat_out.is_none() {
            let (seat, fitting) = (board.turn % MAX_PLAYERS, board.fitting());
            let mut hand = hands[seat];
            while (hand & fitting).is_empty() && board.boneyard > 0 {
                board.draw(1);
                hand |= pile.0[usize::from(board.boneyard)];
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

    /// Scores hands of one tile each; `None` stands for an empty hand.
    fn score(rules: &str, tiles: &[Option<(u8, u8)>]) -> (Option<Side>, u32) {
        let rules = rules.parse::<Rules>().unwrap().with_players(tiles.len() as u32).unwrap();
        let mut hands = Hands::default();
        for (hand, tile) in hands.iter_mut().zip(tiles) {
            *hand = tile.iter().map(|&(high, low)| Tile::new(high, low)).collect();
        }
        let outcome = Outcome::of(&rules, &hands, tiles.iter().position(Option::is_none));
        (outcome.winner, outcome.points)
    }

    #[test]
    fn each_preset_scores_in_its_own_way() {
        let [zero, three, also_three, nine] = [(0, 0), (2, 1), (3, 0), (5, 4)].map(Some);
        assert_eq!(score("house", &[nine, None, three]), (Some(1), 12));
        assert_eq!(score("house", &[zero, None]), (Some(1), 0));
        assert_eq!(score("house", &[nine, three, Some((6, 6))]), (Some(1), 6 + 9));
        assert_eq!(score("house", &[three, nine, also_three]), (None, 0));
        assert_eq!(score("block", &[three, nine]), (Some(0), 9));
        assert_eq!(score("partners", &[None, three, nine, zero]), (Some(0), 12));
        assert_eq!(score("partners", &[zero, three, nine, also_three]), (Some(1), 15));
    }

    #[test]
    fn a_deal_without_a_double_is_repeated_and_the_highest_opens() {
        let rules = "house hand=1".parse().unwrap();
        for stream in 0..200 {
            let (table, _) = Table::deal(rules, Lead::HighestDouble, &mut Dice::new(1, stream));
            let highest = (table.hands[0] | table.hands[1]).doubles().heaviest().unwrap();
            assert!(table.hand().contains(highest));
        }
    }
}
