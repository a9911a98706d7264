//! Finding the one position where another move generator goes wrong.

mod rival;
mod traits;

use std::collections::BTreeMap;

pub(crate) use rival::{Protocol, Rival};
pub(crate) use traits::of_legal;

use super::Counter;
use crate::chess::{Move, Position};
use crate::notation::uci_move;
use crate::peer::PeerError;

/// A move as UCI writes it, and what is special about it.
pub(crate) type Described = (String, Vec<&'static str>);

pub(crate) struct Finding {
    /// From the root to `position`.
    pub(crate) moves: Vec<Move>,
    pub(crate) position: Position,
    pub(crate) fault: Fault,
}

pub(crate) enum Fault {
    /// Its moves differ from ours. An engine that gives only totals may leave both lists empty.
    Moves {
        missing: Vec<Described>,
        extra: Vec<Described>,
        their_count: u128,
        /// If it is right about the same position from a FEN: the move that it plays wrongly, by
        /// its place in [`Finding::moves`].
        misplayed: Option<usize>,
    },
    /// Asked from the position before, it counts otherwise than when asked from here.
    Inconsistent {
        depth: u32,
        ours: u128,
        theirs: u128,
    },
    Failure(PeerError),
}

/// Compares at rising depths, so that the nearest fault is found. `None` if all counts agree.
pub(crate) fn compare(
    counter: &Counter,
    rival: &mut Rival,
    root: &Position,
    depth: u32,
) -> anyhow::Result<Option<Finding>> {
    let mut descent = Descent { counter, rival, positions: vec![*root], moves: Vec::new() };
    for depth in 1..=depth {
        let fault = match descent.descend(depth) {
            Ok(None) => continue,
            Ok(Some(fault)) => fault,
            Err(error) => Fault::Failure(error.downcast()?),
        };
        return Ok(Some(Finding { position: descent.position(), moves: descent.moves, fault }));
    }
    Ok(None)
}

/// The legal moves that an answer lacks, and those that it should not have, each with whether it
/// is a repeat.
type Difference = (Vec<Move>, Vec<(String, bool)>);

struct Descent<'a> {
    counter: &'a Counter<'a>,
    rival: &'a mut Rival,
    /// The root, and the position after each of `moves`.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Descent<'_> {
    fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    fn descend(&mut self, depth: u32) -> anyhow::Result<Option<Fault>> {
        let position = self.position();
        let ours = self.counter.divide(&position, depth, || {})?;
        let theirs = self.rival.count(&self.positions[0], &self.moves, depth)?;
        if let Some(fault) = self.compare_moves(&theirs, depth)? {
            return Ok(Some(fault));
        }
        let our_total = super::total(&ours, depth)?;
        if theirs.by_move.is_none() && theirs.total == our_total {
            return Ok(None);
        }
        for (played, our_count) in ours {
            self.moves.push(played);
            self.positions.push(position.play(played));
            let their_count = match &theirs.by_move {
                Some(counts) => counts
                    .iter()
                    .find(|(name, _)| *name == uci_move(played, self.rival.variant))
                    .map_or(0, |found| found.1),
                None => self.rival.count(&self.positions[0], &self.moves, depth - 1)?.total,
            };
            if their_count != our_count {
                let below = if depth > 1 { self.descend(depth - 1)? } else { None };
                return Ok(below.or(Some(Fault::Inconsistent {
                    depth: depth - 1,
                    ours: our_count,
                    theirs: their_count,
                })));
            }
            self.moves.pop();
            self.positions.pop();
        }
        Ok((theirs.total != our_total).then_some(Fault::Inconsistent {
            depth,
            ours: our_total,
            theirs: theirs.total,
        }))
    }

    fn compare_moves(&mut self, theirs: &rival::Answer, depth: u32) -> anyhow::Result<Option<Fault>> {
        let Some((missing, extra)) = self.difference(theirs, depth) else {
            return Ok(None);
        };
        // The latest position from which the fault still shows is the one before the bad move.
        let mut misplayed = None;
        for start in (1..=self.moves.len()).rev() {
            let afresh = self.rival.count(&self.positions[start], &self.moves[start..], 1)?;
            if self.difference(&afresh, 1).is_some() {
                break;
            }
            misplayed = Some(start - 1);
        }
        let (position, variant) = (self.position(), self.rival.variant);
        let missing = if theirs.by_move.is_some() { missing } else { self.unplayable_moves(theirs.total) };
        Ok(Some(Fault::Moves {
            missing: missing
                .into_iter()
                .map(|legal| (uci_move(legal, variant), traits::of_legal(&position, legal)))
                .collect(),
            extra: extra
                .into_iter()
                .map(|(name, is_repeat)| (name.clone(), traits::of_extra(&position, &name, is_repeat)))
                .collect(),
            their_count: theirs.by_move.as_ref().map_or(theirs.total, |counts| counts.len() as u128),
            misplayed,
        }))
    }

    /// `None` if the answer's moves seem right.
    fn difference(&self, theirs: &rival::Answer, depth: u32) -> Option<Difference> {
        let legal = self.position().legal_moves();
        let Some(counts) = &theirs.by_move else {
            return (depth == 1 && theirs.total != legal.len() as u128).then(Default::default);
        };
        let mut unseen: BTreeMap<_, _> =
            legal.iter().map(|&legal| (uci_move(legal, self.rival.variant), Some(legal))).collect();
        let mut extra = Vec::new();
        for (name, _) in counts {
            match unseen.get_mut(name).map(Option::take) {
                Some(Some(_)) => {}
                known => extra.push((name.clone(), known.is_some())),
            }
        }
        let missing: Vec<Move> = unseen.into_values().flatten().collect();
        (!missing.is_empty() || !extra.is_empty()).then_some((missing, extra))
    }

    /// An engine that gives only totals cannot play a move that it lacks, so its count after that
    /// move differs from its count for the resulting FEN. They are named if that explains the total.
    fn unplayable_moves(&mut self, their_count: u128) -> Vec<Move> {
        let (position, legal) = (self.position(), self.position().legal_moves());
        let mut is_unplayable = |&played: &Move| {
            let after_move = self.rival.count(&self.positions[0], &[&self.moves[..], &[played]].concat(), 2);
            let from_fen = self.rival.count(&position.play(played), &[], 2);
            after_move.ok().map(|answer| answer.total) != from_fen.ok().map(|answer| answer.total)
        };
        let suspects: Vec<Move> = legal.iter().copied().filter(|played| is_unplayable(played)).collect();
        if (legal.len() - suspects.len()) as u128 == their_count { suspects } else { Vec::new() }
    }
}
