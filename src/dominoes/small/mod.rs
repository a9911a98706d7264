//! Games small enough to write out whole: two players, no drawing, and a few tiles each.
//!
//! Such a game is held in sequence form. A sequence is one player's own moves so far, and each
//! way that a deal can end is a payoff to one pair of sequences. That makes both an equilibrium
//! and an exact best response a few passes over flat arrays.

mod best_response;
mod equilibrium;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;

use super::board::{Board, Move};
use super::lead::Lead;
use super::outcome::Outcome;
use super::position::{Hands, Position};
use super::rng::Rng;
use super::rules::{Rules, Seat};
use super::tile::{Tile, TileSet};
pub(crate) use best_response::exploitability;
pub(crate) use equilibrium::Equilibrium;

/// These keep a game within about 100 MiB and a second.
const MAX_DEALS: f64 = 120_000.0;
const MAX_HAND: u8 = 5;
const MAX_ENDINGS: usize = 1 << 21;

/// A node of the public tree: the plays so far. The root is 0.
type History = u32;

/// An information set at which a player has a choice.
struct Decision {
    /// The sequence that leads to it, and one for each move. Sequence 0 is the empty one.
    parent: usize,
    moves: Range<usize>,
    /// One way to reach it.
    history: History,
    hands: [TileSet; 2],
}

/// One way that a deal can end.
struct Ending {
    sequences: [u32; 2],
    /// For seat 0.
    points: i16,
    winner: Option<u8>,
}

struct SmallGame {
    rules: Rules,
    lead: Lead,
    deals: usize,
    /// The history and the play that lead to each history, and the way back.
    plays: Vec<(History, Move)>,
    histories: HashMap<(History, u32), History>,
    /// Each seat's decisions, every one after those that lead to it, and where to find them.
    decisions: [Vec<Decision>; 2],
    places: [HashMap<(History, TileSet), usize>; 2],
    endings: Vec<Ending>,
}

/// A play as one number.
fn code(seat: Seat, play: Move) -> u32 {
    let (high, low) = play.tile.halves();
    u32::from_le_bytes([high, low, play.exposed(), seat as u8 | u8::from(play.is_on_double()) << 1])
}

/// Every set of `size` of `tiles`.
fn hands_from(mut tiles: TileSet, size: u8) -> Vec<TileSet> {
    if size == 0 {
        return vec![TileSet::EMPTY];
    }
    let all = tiles;
    let with = |tile: Tile| {
        tiles -= tile;
        hands_from(tiles, size - 1).into_iter().map(move |rest| rest | tile)
    };
    all.into_iter().flat_map(with).collect()
}

impl SmallGame {
    fn fits(rules: &Rules) -> bool {
        let (tiles, hand) = (rules.tiles().len() as u8, rules.hand);
        let deals: f64 = (0..2 * hand.min(MAX_HAND))
            .map(|dealt| f64::from(tiles - dealt) / f64::from(dealt % hand + 1))
            .product();
        rules.players() == 2
            && rules.boneyard() == 0
            && !rules.scores_in_play()
            && hand <= MAX_HAND
            && deals <= MAX_DEALS
    }

    /// The game under a lead by rank or by a known seat. `None` if it is too large, or if `hurry`.
    fn new(rules: Rules, lead: Lead, hurry: &dyn Fn() -> bool) -> Option<Self> {
        Self::fits(&rules).then_some(())?;
        let (histories, decisions, places, endings) = Default::default();
        let mut game = Self {
            rules,
            lead,
            deals: 0,
            plays: vec![Default::default()],
            histories,
            decisions,
            places,
            endings,
        };
        for first in hands_from(rules.tiles(), rules.hand) {
            for second in hands_from(rules.tiles() - first, rules.hand) {
                if let Some(position) = game.start([first, second]) {
                    game.deals += 1;
                    game.follow(position, [first, second], 0, [0; 2]);
                }
            }
            (game.endings.len() <= MAX_ENDINGS && !hurry()).then_some(())?;
        }
        Some(game)
    }

    /// The position after a deal, unless that would be repeated.
    fn start(&self, [first, second]: [TileSet; 2]) -> Option<Position> {
        let hands: Hands = [first, second, TileSet::EMPTY, TileSet::EMPTY];
        let leader = self.lead.leader(&self.rules, &hands, &mut Rng::new(0, 0))?;
        Some(Position { board: Board::new(self.rules, leader), hands })
    }

    fn follow(&mut self, mut position: Position, hands: [TileSet; 2], history: History, sequences: [u32; 2]) {
        let Some(playable) = position.advance(&[], |_, _| ()) else {
            let outcome = Outcome::of(&position.board, &position.hands);
            let (points, winner) =
                (outcome.net_points(0, &self.rules) as i16, outcome.winner.map(|side| side as u8));
            return self.endings.push(Ending { sequences, points, winner });
        };
        let forced = self.lead.forced_tile(playable).filter(|_| position.board.is_bare());
        let (seat, moves) =
            (position.board.turn, position.board.moves(forced.map_or(playable, TileSet::from)));
        let first = (moves.len() > 1).then(|| {
            let (next, decisions) = (self.sequences(seat), &mut self.decisions[seat]);
            let place = *self.places[seat].entry((history, hands[seat])).or_insert_with(|| {
                decisions.push(Decision {
                    parent: sequences[seat] as usize,
                    moves: next..next + moves.len(),
                    history,
                    hands,
                });
                decisions.len() - 1
            });
            decisions[place].moves.start
        });
        for (index, &play) in moves.iter().enumerate() {
            let (mut after, mut sequences) = (position, sequences);
            after.play(play);
            sequences[seat] = first.map_or(sequences[seat], |first| (first + index) as u32);
            let later = *self.histories.entry((history, code(seat, play))).or_insert_with(|| {
                self.plays.push((history, play));
                self.plays.len() as History - 1
            });
            self.follow(after, hands, later, sequences);
        }
    }

    fn sequences(&self, seat: Seat) -> usize {
        self.decisions[seat].last().map_or(1, |decision| decision.moves.end)
    }

    /// The realisation plan of a strategy: the chance that `seat` follows each of its sequences.
    fn plan(&self, seat: Seat, strategy: &[f32]) -> Vec<f32> {
        let mut plan = vec![1.0; self.sequences(seat)];
        for Decision { parent, moves, .. } in &self.decisions[seat] {
            moves.clone().for_each(|sequence| plan[sequence] = plan[*parent] * strategy[sequence]);
        }
        plan
    }

    /// For each sequence of `seat`, the sum of `measure` over the endings with no later choice,
    /// weighted by the other seat's plan.
    fn payoffs(&self, seat: Seat, other_plan: &[f32], measure: impl Fn(&Ending) -> f32) -> Vec<f32> {
        let mut payoffs = vec![0.0; self.sequences(seat)];
        for ending in &self.endings {
            payoffs[ending.sequences[seat] as usize] +=
                measure(ending) * other_plan[ending.sequences[1 - seat] as usize];
        }
        payoffs
    }

    fn points(&self, seat: Seat, other_plan: &[f32]) -> Vec<f32> {
        let sign = if seat == 0 { 1.0 } else { -1.0 };
        self.payoffs(seat, other_plan, |ending| sign * f32::from(ending.points))
    }

    /// Turns `payoffs` into counterfactual values, adding to each sequence what follows it.
    fn back_up(&self, seat: Seat, strategy: &[f32], mut payoffs: Vec<f32>) -> Vec<f32> {
        for Decision { parent, moves, .. } in self.decisions[seat].iter().rev() {
            payoffs[*parent] +=
                moves.clone().map(|sequence| strategy[sequence] * payoffs[sequence]).sum::<f32>();
        }
        payoffs
    }
}
