//! Games by a player that does not search, and so is several times as fast as a search of depth 1.
//! A move still costs more than a label, so most plies give their position and a side line's too.
//!
//! It satisfices: it tries a few moves at random, plays out the captures that each allows, and takes
//! the one that the network likes best. It looks further only while all of them lose ground.

use std::sync::Arc;

use arrayvec::ArrayVec;
use rand::Rng;

use super::side_lines::{quiet_side_line, winning_capture};
use crate::chess::{MAX_MOVES, Move, Position};
use crate::nnue::{Evaluator, Network};
use crate::search::UNITS_PER_PAWN;
use crate::sys::cpu::on_chosen_path;
use crate::sys::simd::Simd;

/// A move, and the captures after it.
const MAX_LINE: usize = 8;
/// From this lead a side grows careless and the other careful, which keeps games even for longer.
const LEAD: i32 = 3 * UNITS_PER_PAWN / 2;
/// A game ends once a side has led by its limit for this long.
const DECIDED_PLIES: u32 = 4;
/// A game that shuffles for this long adds nothing new.
const MAX_SHUFFLING_PLIES: u32 = 24;
/// A score this far from even has little left to teach, as the expected result hardly moves with it.
pub(super) const LOPSIDED_CENTIPAWNS: i32 = 250;
/// The chance that such a ply's positions are taken. All those of other plies are.
const LOPSIDED_SAMPLED: f64 = 0.6;

/// When a game ends at the latest.
#[derive(Clone, Copy)]
pub(super) struct Length {
    pub(super) plies: u32,
    pub(super) winning_pawns: i32,
}

#[derive(Clone, Copy)]
struct Care {
    /// The moves that are always tried.
    moves: usize,
    /// The loss of score that it puts up with.
    slack: i32,
}

impl Care {
    fn at(score: i32) -> Self {
        match score {
            LEAD.. => Self { moves: 3, slack: UNITS_PER_PAWN },
            _ => Self { moves: 8, slack: UNITS_PER_PAWN * 2 / 5 },
        }
    }
}

pub(super) struct SparringPartner(Evaluator);

impl SparringPartner {
    pub(super) fn new(network: Arc<Network>) -> Self {
        Self(Evaluator::new(network, MAX_LINE))
    }

    /// Plays both sides until the game has run its `length`, and adds quiet positions to `seen`.
    pub(super) fn play(
        &mut self,
        start: Position,
        length: Length,
        random: &mut impl Rng,
        seen: &mut Vec<Position>,
    ) {
        on_chosen_path!(|cpu| self.play_on(cpu, start, length, random, seen));
    }

    #[inline(always)]
    fn play_on(
        &mut self,
        cpu: impl Simd,
        mut position: Position,
        length: Length,
        random: &mut impl Rng,
        seen: &mut Vec<Position>,
    ) {
        let (mut expected, mut decided_plies) = (None, 0);
        for ply in 0..length.plies {
            if decided_plies >= DECIDED_PLIES
                || position.halfmoves().min(ply) >= MAX_SHUFFLING_PLIES
                || position.has_insufficient_material()
            {
                return;
            }
            let Some((played, score)) = self.choose(cpu, &position, expected, random) else { return };
            let is_lopsided = score.abs() >= LOPSIDED_CENTIPAWNS * UNITS_PER_PAWN / 100;
            if !is_lopsided || random.random_bool(LOPSIDED_SAMPLED) {
                seen.extend((!position.in_check() && !played.is_noisy()).then_some(position));
                seen.extend(quiet_side_line(&position, random));
            }
            let is_decided = score.abs() >= length.winning_pawns * UNITS_PER_PAWN;
            decided_plies = if is_decided { decided_plies + 1 } else { 0 };
            position.apply(played);
            expected = Some(-score);
        }
    }

    /// A move and its score, given the score that the opponent's last move seemed to leave us.
    #[inline(always)]
    fn choose(
        &mut self,
        cpu: impl Simd,
        position: &Position,
        expected: Option<i32>,
        random: &mut impl Rng,
    ) -> Option<(Move, i32)> {
        let mut moves: ArrayVec<Move, MAX_MOVES> = position.legal_moves().iter().copied().collect();
        let care = Care::at(expected.unwrap_or(0));
        let enough = expected.map_or(i32::MAX, |expected| expected - care.slack);
        let (mut first, mut best, mut tried) = (winning_capture(position), None::<(Move, i32)>, 0);
        self.0.reset(position);
        while !moves.is_empty() && (tried < care.moves || best.is_none_or(|(_, score)| score < enough)) {
            let played =
                first.take().unwrap_or_else(|| moves.swap_remove(random.random_range(0..moves.len())));
            if best.is_none() || position.see(played, 0) {
                let score = self.score(cpu, position, played);
                best = best.filter(|&(_, best)| best >= score).or(Some((played, score)));
                tried += 1;
            }
        }
        best
    }

    /// What `played` leaves its player, once the captures are over.
    #[inline(always)]
    fn score(&mut self, cpu: impl Simd, start: &Position, played: Move) -> i32 {
        let (mut position, mut next, mut plies) = (*start, Some(played), 0);
        while let Some(played) = next.filter(|_| plies < MAX_LINE) {
            self.0.push(&position, played);
            position.apply(played);
            (next, plies) = (winning_capture(&position), plies + 1);
        }
        let score = self.0.evaluate(cpu, &position);
        (0..plies).for_each(|_| self.0.pop());
        if position.turn() == start.turn() { score } else { -score }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::chess::testing::position;
    use crate::notation::san;
    use crate::sys::cpu::Portable;

    #[test]
    fn it_takes_a_free_queen_and_saves_its_own() {
        let mut partner = SparringPartner::new(Network::embedded());
        let mut chosen = |fen, seed| {
            let (position, mut random) = (position(fen), Xoshiro256PlusPlus::seed_from_u64(seed));
            san(&position, partner.choose(Portable, &position, Some(0), &mut random).unwrap().0)
        };
        for seed in 0..20 {
            assert_eq!(chosen("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq -", seed), "Nxh4");
            assert!(
                chosen("rnbqkb1r/pppp1ppp/5n2/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq -", seed).starts_with('Q')
            );
        }
    }

    #[test]
    fn its_games_last_and_give_positions_out_of_check() {
        let (mut partner, mut seen) = (SparringPartner::new(Network::embedded()), Vec::new());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let length = Length { plies: u32::MAX, winning_pawns: 5 };
        (0..20).for_each(|_| partner.play(Position::start(), length, &mut random, &mut seen));
        assert!(seen.len() > 20 * 35, "{}", seen.len());
        assert!(seen.iter().all(|position| !position.in_check()));
    }
}
