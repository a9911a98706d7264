//! The score of a hand.

use super::position::Hands;
use super::rules::{MAX_PLAYERS, Preset, Rules, Scores, Seat, Side};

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::tile::Tile;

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
}
