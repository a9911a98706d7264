//! Exact values, once nothing is left to draw and every possible deal can be listed.

use super::stakes::{Payoff, Stakes};
use super::{Budget, Method};
use crate::dominoes::belief::{Belief, World};
use crate::dominoes::board::{Board, Move};
use crate::dominoes::infoset::InfoSet;
use crate::dominoes::outcome::Outcome;
use crate::dominoes::position::Position;
use crate::dominoes::tile::TileSet;

/// The effort allowed for each sample of the budget, in minimax nodes, and in all.
const EFFORT_PER_SAMPLE: u64 = 64;
const MAX_EFFORT: u64 = 1 << 26;
/// With every tile known an analysis should be exact, however few samples were asked for.
const EFFORT_TO_ANALYSE: u64 = 1 << 22;
/// The effort of following one world through one move.
const EFFORT_PER_WORLD: u64 = 16;
/// With more worlds than this the search would run out of effort, or of memory.
const MAX_WORLDS: usize = 2048;

/// The payoff of each of `moves`, or `None` if the position is too large for the budget.
pub(super) fn solve(
    view: &InfoSet,
    moves: &[Move],
    belief: &Belief,
    stakes: &Stakes,
    method: Method,
    budget: &Budget,
) -> Option<Vec<Payoff>> {
    let worlds = &belief.worlds;
    if method == Method::Flat || view.board.boneyard > 0 || !belief.is_complete || worlds.len() > MAX_WORLDS {
        return None;
    }
    let hands = worlds[0].hands;
    let is_open_duel = view.rules().sides() == 2 && worlds.iter().all(|world| world.hands == hands);
    let expect_best_play = is_open_duel && !view.others().all(|seat| belief.profile(seat).is_naive());
    let least = if expect_best_play && method == Method::Analyse { EFFORT_TO_ANALYSE } else { 0 };
    let effort = budget.samples.saturating_mul(EFFORT_PER_SAMPLE).clamp(least, MAX_EFFORT);
    let mut search = Search { view, stakes, budget, effort };
    let value = |&play: &Move| {
        if expect_best_play {
            let mut position = Position { board: view.board, hands };
            position.play(play);
            search.minimax(position, f64::MIN, f64::MAX)
        } else {
            search.after(view.board, worlds, play)
        }
    };
    moves.iter().map(value).collect()
}

struct Search<'a> {
    view: &'a InfoSet,
    stakes: &'a Stakes,
    budget: &'a Budget<'a>,
    effort: u64,
}

impl Search<'_> {
    /// Gives up when the effort or half of the time is gone, which leaves the rest for sampling.
    fn spend(&mut self, effort: u64) -> Option<()> {
        let before = self.effort;
        self.effort = before.checked_sub(effort)?;
        let look_at_clock = before >> 12 != self.effort >> 12;
        (!look_at_clock || self.budget.spent() < 0.5).then_some(())
    }

    /// Alpha-beta with every tile known and both sides at their best.
    fn minimax(&mut self, mut position: Position, mut alpha: f64, mut beta: f64) -> Option<Payoff> {
        self.spend(1)?;
        if position.advance(&[], |_, _| ()).is_none() {
            return Some(self.stakes.payoff(Outcome::of(&position.board, &position.hands)));
        }
        let is_ours = position.board.rules.side_of(position.board.turn) == self.stakes.side;
        let sign = if is_ours { 1.0 } else { -1.0 };
        let mut best: Option<Payoff> = None;
        for play in position.board.moves(position.hand()) {
            let mut after = position;
            after.play(play);
            let payoff = self.minimax(after, alpha, beta)?;
            if best.is_none_or(|best| sign * payoff.worth > sign * best.worth) {
                best = Some(payoff);
            }
            (alpha, beta) =
                if is_ours { (alpha.max(payoff.worth), beta) } else { (alpha, beta.min(payoff.worth)) };
            if alpha >= beta {
                break;
            }
        }
        best
    }

    /// Our best reply to the others' habits, summed over `worlds` by weight. We pick one move
    /// for all the worlds that look alike to us, so the value assumes no peeking.
    fn expectimax(&mut self, board: Board, worlds: &[World]) -> Option<Payoff> {
        let (seat, mut sum) = (board.turn, Payoff::default());
        if board.is_over() {
            for world in worlds {
                let outcome = Outcome::of(&board, &world.hands);
                sum.add(self.stakes.payoff(outcome), world.weight);
            }
            return Some(sum);
        }
        let tiles: TileSet = worlds.iter().map(|world| world.hands[seat]).collect();
        for (index, play) in board.moves(tiles).into_iter().enumerate() {
            let payoff = self.after(board, worlds, play)?;
            if seat != self.view.seat {
                sum.add(payoff, 1.0);
            } else if index == 0 || payoff.worth > sum.worth {
                sum = payoff;
            }
        }
        let is_stuck = |world: &&World| (world.hands[seat] & board.fitting()).is_empty();
        let stuck: Vec<World> = worlds.iter().filter(is_stuck).cloned().collect();
        if !stuck.is_empty() {
            let mut board = board;
            board.pass();
            sum.add(self.expectimax(board, &stuck)?, 1.0);
        }
        Some(sum)
    }

    /// Follows `play` in the worlds where it can be made.
    fn after(&mut self, mut board: Board, worlds: &[World], play: Move) -> Option<Payoff> {
        let seat = board.turn;
        let holds = |world: &&World| world.hands[seat].contains(play.tile);
        let mut worlds: Vec<World> = worlds.iter().filter(holds).cloned().collect();
        self.spend(EFFORT_PER_WORLD * worlds.len() as u64)?;
        for world in &mut worlds {
            if seat != self.view.seat {
                world.weight *= world.profiles[seat].observe(&board, world.hands[seat], play);
            }
            world.hands[seat] -= play.tile;
        }
        // A line that takes several lapses of a strict player cannot move the sum.
        worlds.retain(|world| world.weight > 1e-12);
        board.play(play);
        self.expectimax(board, &worlds)
    }
}
