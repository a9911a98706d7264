//! A whole solution, in a problemist's terms: keys, threats, variations, duals and tries.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Interrupted, Problem, Prover};
use crate::chess::{Move, Position};

/// The defences to this many of the attacker's moves are all given. Later play gets its main line
/// alone, or a long mate would fill thousands of lines.
const MOVES_IN_FULL: u32 = 3;

/// How much of a solution to work out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The keys with their main lines, and the tries.
    Keys,
    /// Their threats and variations too.
    Variations,
}

#[derive(Debug, Default)]
pub(crate) struct Solution {
    /// Every first move that mates in time, shortest first. More than one is a cook.
    pub(crate) keys: Vec<Attack>,
    pub(crate) tries: Vec<Try>,
    /// Every first move has been examined for mates of up to this length.
    pub(crate) examined: u32,
    /// False if the work was stopped.
    pub(crate) is_complete: bool,
    pub(crate) nodes: u64,
}

/// A move that forces mate.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attack {
    /// The move itself, then the longest resistance up to the mate.
    pub(crate) line: Vec<Move>,
    /// The shortest mates that would follow if the defender could pass.
    pub(crate) threats: Vec<Vec<Move>>,
    /// Nothing is threatened, but every move loses.
    pub(crate) is_zugzwang: bool,
    /// The defences that parry every threat.
    pub(crate) variations: Vec<Variation>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variation {
    pub(crate) defence: Move,
    pub(crate) reply: Attack,
    /// Other replies that mate as soon.
    pub(crate) duals: Vec<Move>,
}

/// A first move that fails to just one of the defender's moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    pub(crate) played: Move,
    pub(crate) refutation: Move,
}

impl Attack {
    fn of(line: Vec<Move>) -> Self {
        Self { line, threats: Vec::new(), is_zugzwang: false, variations: Vec::new() }
    }

    pub(crate) fn played(&self) -> Move {
        self.line[0]
    }

    /// In the attacker's moves.
    pub(crate) fn length(&self) -> u32 {
        self.line.len().div_ceil(2) as u32
    }
}

/// Solves "mate in at most `limit`", with the first moves shared out among rayon's threads.
pub(crate) fn solve(
    problem: &Problem,
    position: &Position,
    limit: u32,
    wanted: Wanted,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> Solution {
    let team = Team { problem, should_stop, nodes: 0.into(), was_stopped: false.into() };
    let (mut solution, mut others) = (Solution::default(), position.legal_moves().to_vec());
    while solution.examined < limit && !team.was_stopped.load(Relaxed) {
        let length = solution.examined + 1;
        let keys = team.each(&others, |prover, &first| {
            let is_key = prover.mates_with(position, first, length)?;
            is_key.then(|| prover.main_line(position, first, length).map(Attack::of)).transpose()
        });
        others.retain(|&first| keys.iter().all(|key| key.played() != first));
        solution.keys.extend(keys);
        solution.examined += u32::from(!team.was_stopped.load(Relaxed));
    }
    if wanted == Wanted::Variations {
        let develop = |prover: &mut Prover, key: &Attack| prover.develop(position, key.clone(), 1).map(Some);
        for developed in team.each(&solution.keys, develop) {
            solution
                .keys
                .iter_mut()
                .filter(|key| key.line == developed.line)
                .for_each(|key| *key = developed.clone());
        }
    }
    if limit > 1 {
        solution.tries = team.each(&others, |prover, &first| prover.as_try(position, first, limit));
    }
    Solution { is_complete: !team.was_stopped.into_inner(), nodes: team.nodes.into_inner(), ..solution }
}

struct Team<'a> {
    problem: &'a Problem,
    should_stop: &'a (dyn Fn() -> bool + Sync),
    nodes: AtomicU64,
    was_stopped: AtomicBool,
}

impl Team<'_> {
    /// What `work` finds for each item, in their order. Work that was stopped finds nothing.
    fn each<Item: Sync, Found: Send>(
        &self,
        items: &[Item],
        work: impl Fn(&mut Prover, &Item) -> Result<Option<Found>, Interrupted> + Sync,
    ) -> Vec<Found> {
        let attempt = |item| {
            let should_stop = &mut |_| (self.should_stop)();
            let mut prover = Prover::new(self.problem, u64::MAX, should_stop);
            let found = work(&mut prover, item);
            self.nodes.fetch_add(prover.nodes(), Relaxed);
            self.was_stopped.fetch_or(found.is_err(), Relaxed);
            found.ok().flatten()
        };
        items.par_iter().with_max_len(1).filter_map(attempt).collect()
    }
}

impl Prover<'_> {
    /// Adds the threats and the variations to the attacker's move of this `number`.
    fn develop(
        &mut self,
        position: &Position,
        mut attack: Attack,
        number: u32,
    ) -> Result<Attack, Interrupted> {
        let (after, moves_left) = (position.play(attack.played()), attack.length() - 1);
        if moves_left == 0 || number > MOVES_IN_FULL {
            return Ok(attack);
        }
        let (mut threats, mut threat_length) = (Vec::new(), 0);
        if !after.in_check() {
            let mut passed = after;
            passed.pass();
            (threats, threat_length) = self.shortest_mates(&passed, moves_left)?;
            let lines = threats.iter().map(|&threat| self.main_line(&passed, threat, threat_length));
            attack.threats = lines.collect::<Result<_, _>>()?;
            attack.is_zugzwang = threats.is_empty();
        }
        for &defence in after.legal_moves().iter() {
            let position = after.play(defence);
            let (replies, length) = self.shortest_mates(&position, moves_left)?;
            if let [reply, duals @ ..] = &replies[..]
                && !self.allows_any(&position, &threats, threat_length)?
            {
                let reply = Attack::of(self.main_line(&position, *reply, length)?);
                let reply = self.develop(&position, reply, number + 1)?;
                attack.variations.push(Variation { defence, reply, duals: duals.to_vec() });
            }
        }
        attack.variations.sort_by_key(|variation| std::cmp::Reverse(variation.reply.length()));
        Ok(attack)
    }

    /// Every move that starts a shortest mate within `limit`, and the length of those mates.
    fn shortest_mates(&mut self, position: &Position, limit: u32) -> Result<(Vec<Move>, u32), Interrupted> {
        let Some((length, _)) = self.shortest_mate(position, limit)? else { return Ok((Vec::new(), 0)) };
        let mut moves = Vec::new();
        for &attack in position.legal_moves().iter() {
            if self.mates_with(position, attack, length)? {
                moves.push(attack);
            }
        }
        Ok((moves, length))
    }

    /// A threat is still the same move if it now captures what has stepped in its way.
    fn allows_any(
        &mut self,
        position: &Position,
        threats: &[Move],
        length: u32,
    ) -> Result<bool, Interrupted> {
        let identity = |played: Move| (played.squares_index(), played.promotion());
        for &attack in position.legal_moves().iter() {
            let is_threat = threats.iter().any(|&threat| identity(threat) == identity(attack));
            if is_threat && self.mates_with(position, attack, length)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A move that leaves only one reply is no try: there is nothing for a solver to overlook.
    fn as_try(&mut self, position: &Position, played: Move, limit: u32) -> Result<Option<Try>, Interrupted> {
        let after = position.play(played);
        let (defences, mut refutation) = (after.legal_moves(), None);
        for &defence in defences.iter() {
            let holds = self.shortest_mate(&after.play(defence), limit - 1)?.is_none();
            if holds && refutation.replace(defence).is_some() {
                return Ok(None);
            }
        }
        Ok(refutation.filter(|_| defences.len() > 1).map(|refutation| Try { played, refutation }))
    }
}
