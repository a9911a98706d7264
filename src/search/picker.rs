//! Move ordering by staged generation: the hash move, good captures (by victim, history and SEE),
//! quiet moves (by history and tactics), then bad captures.

use arrayvec::ArrayVec;

use super::history::Histories;
use super::node::Node;
use super::quiet_tactics::QuietTactics;
use super::tunables as tune;
use crate::chess::{MAX_MOVES, Move, MoveKinds, Role};

/// Entries compared at a time.
const VECTOR: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    ListNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

pub(super) struct MovePicker {
    stage: Stage,
    hash_move: Option<Move>,
    /// The exchange that a noisy move must win to be handed out at all. Without one, those that
    /// lose material come last.
    threshold: Option<i32>,
    wants_quiets: bool,
    /// A rank in the upper half and a move in the lower, so that the best is the largest.
    /// Padding fills up the last vector.
    ranked: ArrayVec<i32, { MAX_MOVES + VECTOR }>,
    left: usize,
    last_taken: i32,
    bad_noisy: ArrayVec<Move, MAX_MOVES>,
    next_bad: usize,
}

impl MovePicker {
    /// Every legal move, or with a threshold the noisy ones that win it. The hash move must be legal.
    #[inline(always)]
    pub(super) fn new(hash_move: Option<Move>, threshold: Option<i32>) -> Self {
        Self {
            stage: Stage::HashMove,
            hash_move,
            threshold,
            wants_quiets: threshold.is_none(),
            ranked: ArrayVec::new(),
            left: 0,
            last_taken: 0,
            bad_noisy: ArrayVec::new(),
            next_bad: 0,
        }
    }

    #[inline(always)]
    pub(super) fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node, histories: &mut Histories) -> Option<Move> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::ListNoisy;
            if self.hash_move.is_some() {
                return self.hash_move;
            }
        }
        if self.stage == Stage::ListNoisy {
            self.stage = Stage::GoodNoisy;
            if self.wants_quiets {
                histories
                    .quiet_order(node.position, node.threats(), node.continuations)
                    .prefetch(node.position.turn());
            }
            self.list_noisy(node, histories);
        }
        if self.stage == Stage::GoodNoisy {
            while let Some((noisy, rank)) = self.take_best() {
                if node.position.see(noisy, self.threshold.unwrap_or(-rank / 8)) {
                    return Some(noisy);
                }
                if self.threshold.is_none() {
                    self.bad_noisy.push(noisy);
                }
            }
            self.stage = Stage::Quiet;
            if self.wants_quiets {
                self.list_quiets(node, histories);
            }
        }
        if self.stage == Stage::Quiet {
            if self.wants_quiets
                && let Some((quiet, _)) = self.take_best()
            {
                return Some(quiet);
            }
            self.stage = Stage::BadNoisy;
        }
        self.next_bad += 1;
        self.bad_noisy.get(self.next_bad - 1).copied()
    }

    /// What gave the last move its place. The hash move has none.
    #[inline(always)]
    pub(super) fn merit(&self) -> i32 {
        (self.last_taken >> 16) << 3
    }

    /// The move that will most likely come next, if it is listed already.
    #[inline(always)]
    pub(super) fn upcoming(&mut self) -> Option<Move> {
        if self.stage == Stage::Quiet && !self.wants_quiets {
            return None;
        }
        let place = (self.left, self.last_taken);
        let upcoming = self.take_best();
        (self.left, self.last_taken) = place;
        Some(upcoming?.0)
    }

    #[inline(always)]
    fn list_noisy(&mut self, node: &Node, histories: &mut Histories) {
        let position = node.position;
        self.list(node, MoveKinds::Noisy);
        // Quiescence maps the threats only now, and only where there is an order to find.
        let is_unmapped = node.threats().is_empty() && self.left > 1;
        let threats = if is_unmapped { position.threats() } else { node.threats() };
        for entry in &mut self.ranked[..self.left] {
            let Some(noisy) = Move::from_bits(*entry as u16) else { continue };
            let gain = position.victim(noisy).map_or(0, Role::see_value)
                + if noisy.promotion() == Some(Role::Queen) { Role::Rook.see_value() } else { 0 };
            let history = histories.noisy(position, threats, noisy).get();
            *entry |= rank(gain * tune::victim_order_weight() + history);
        }
    }

    #[inline(always)]
    fn list_quiets(&mut self, node: &Node, histories: &mut Histories) {
        let position = node.position;
        self.list(node, MoveKinds::Quiet);
        let tactics = QuietTactics::new(node);
        let (order, danger) =
            (histories.quiet_order(position, node.threats(), node.continuations), tactics.danger(position));
        for entry in &mut self.ranked[..self.left] {
            let Some(quiet) = Move::from_bits(*entry as u16) else { continue };
            let piece = position.mover(quiet);
            *entry |= rank(
                order.merit(piece, quiet) + tactics.merit(piece.role(), quiet) - danger
                    + i32::from(Some(quiet) == node.killer) * tune::killer_order_bonus(),
            );
        }
    }

    #[inline(always)]
    fn list(&mut self, node: &Node, kinds: MoveKinds) {
        self.ranked.clear();
        node.position.generate_under(
            node.threats(),
            kinds,
            #[inline(always)]
            |legal| self.ranked.push(legal.bits().into()),
        );
        (self.left, self.last_taken) = (self.ranked.len(), i32::MAX);
        self.ranked.try_extend_from_slice(&[i32::MIN; VECTOR - 1]).expect("there is room for the padding");
    }

    /// The largest entry below the last one taken. Most nodes need only a few moves, so this beats
    /// sorting, and it compiles to vector code without a branch or a store.
    #[inline(always)]
    fn take_best(&mut self) -> Option<(Move, i32)> {
        while self.left > 0 {
            let mut best = [i32::MIN; VECTOR];
            for entries in self.ranked.as_chunks::<VECTOR>().0 {
                for lane in 0..VECTOR {
                    best[lane] = best[lane].max(if entries[lane] < self.last_taken {
                        entries[lane]
                    } else {
                        i32::MIN
                    });
                }
            }
            (self.left, self.last_taken) = (self.left - 1, best.into_iter().fold(i32::MIN, i32::max));
            let picked = Move::from_bits(self.last_taken as u16);
            if picked != self.hash_move {
                return Some((picked?, self.last_taken >> 16));
            }
        }
        None
    }
}

/// An eighth of `merit`, in the upper half.
#[inline(always)]
fn rank(merit: i32) -> i32 {
    (merit >> 3) << 16
}
