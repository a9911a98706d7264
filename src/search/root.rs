//! The moves at the root, and what each iteration finds out about them.

use super::Job;
use super::score::INFINITE;
use crate::chess::Move;
use crate::lookup::Standing;

#[derive(Clone)]
pub(super) struct RootMove {
    pub(super) played: Move,
    /// `-INFINITE` if it is only known to be worse than the best.
    pub(super) score: i32,
    /// A running mean of its scores, on which windows are centred.
    pub(super) average: Option<i32>,
    pub(super) continuation: Vec<Move>,
    pub(super) nodes: u64,
    /// What the tablebases say. It outranks the score.
    pub(super) standing: Option<Standing>,
}

pub(super) struct Root {
    /// Best first, as far as is known.
    pub(super) moves: Vec<RootMove>,
    /// The depth of the iteration under way.
    pub(super) depth: i32,
    /// The line being searched. The moves before it have their lines, and are left out.
    pub(super) line: usize,
    /// A move that failed high in this iteration. It is the one to play if time runs out.
    pub(super) unconfirmed: Option<RootMove>,
}

impl Root {
    pub(super) fn new(job: &Job) -> Self {
        let legal = job.game.position().legal_moves();
        let is_restricted = job.limits.moves.iter().any(|asked| legal.contains(asked));
        let unsearched = |&played| RootMove {
            played,
            score: -INFINITE,
            average: None,
            continuation: Vec::new(),
            nodes: 0,
            standing: None,
        };
        let mut moves = Vec::with_capacity(legal.len());
        moves.extend(
            legal.iter().filter(|legal| !is_restricted || job.limits.moves.contains(legal)).map(unsearched),
        );
        rank_by_tablebase(job, &mut moves);
        Self { moves, depth: 0, line: 0, unconfirmed: None }
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.moves.first().is_some_and(|first| first.standing.is_some())
    }

    /// The move's entry, unless this line leaves it out.
    pub(super) fn candidate(&mut self, played: Move) -> Option<&mut RootMove> {
        let standing = self.moves[self.line].standing;
        self.moves[self.line..]
            .iter_mut()
            .find(|candidate| candidate.played == played && candidate.standing == standing)
    }

    /// Notes the result of searching a move: a score and a line if it is the best so far.
    pub(super) fn record(&mut self, played: Move, nodes: u64, found: Option<(i32, &[Move])>) {
        let Some(candidate) = self.candidate(played) else { return };
        candidate.nodes += nodes;
        if let Some((score, continuation)) = found {
            candidate.score = score;
            candidate.average = Some(candidate.average.map_or(score, |average| (average + score) / 2));
            continuation.clone_into(&mut candidate.continuation);
        }
    }

    pub(super) fn forget_scores(&mut self) {
        self.moves[self.line..].iter_mut().for_each(|candidate| candidate.score = -INFINITE);
    }

    /// Brings the best candidate to the head of this line. The others keep their order.
    pub(super) fn promote_best(&mut self) {
        let candidates = &mut self.moves[self.line..];
        let best = (0..candidates.len()).min_by_key(|&index| -candidates[index].score).unwrap_or(0);
        candidates[..=best].rotate_right(1);
    }
}

/// Gives every move its standing and sorts by that, unless the tables lack one of them.
fn rank_by_tablebase(job: &Job, moves: &mut [RootMove]) -> Option<()> {
    let tablebase = job.tablebase.filter(|tablebase| tablebase.covers(job.game.position()))?;
    let standings: Option<Vec<_>> =
        moves.iter().map(|found| tablebase.standing(job.game, found.played)).collect();
    moves.iter_mut().zip(standings?).for_each(|(found, standing)| found.standing = Some(standing));
    moves.sort_by_key(|found| std::cmp::Reverse(found.standing));
    job.count_tablebase_hits(moves.len() as u64);
    Some(())
}
