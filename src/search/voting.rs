//! Thread voting: which thread's line is played.

use super::score::{is_decisive, is_loss, is_win};
use super::{Line, Report};

/// What a thread's vote counts for if its score is the lowest, in score units.
const LEAST_VOTE: i32 = 16;

impl Report {
    /// The leader's report, with the line that the threads elect. Each votes for its move, by its
    /// depth and by how far its score is above the lowest. A proven result needs no vote.
    pub(crate) fn with_votes_of(mut self, helpers: impl Iterator<Item = Self>) -> Self {
        let ballot = |report: &Self| match &report.lines[..] {
            [line] if report.depth > 0 => Some((line.clone(), report.depth)),
            _ => None,
        };
        let Some(own) = ballot(&self) else { return self };
        let ballots: Vec<(Line, u32)> = helpers.filter_map(|report| ballot(&report)).chain([own]).collect();
        let lowest = ballots.iter().map(|(line, _)| line.units).filter(|&units| !is_loss(units)).min();
        let weight = |(line, depth): &(Line, u32)| match lowest {
            Some(lowest) if !is_loss(line.units) => (line.units - lowest + LEAST_VOTE) * *depth as i32,
            _ => 0,
        };
        let merit = |ballot: &&(Line, u32)| {
            let (line, depth) = ballot;
            let allies = ballots.iter().filter(|(other, _)| other.moves.first() == line.moves.first());
            let win = if is_win(line.units) { line.units } else { 0 };
            // Among threads that agree on the move, a proof tells most, and then the deepest search.
            (win, allies.map(weight).sum::<i32>(), is_decisive(line.units), *depth)
        };
        // Of equals the last wins, which is the leader.
        if let Some((line, depth)) = ballots.iter().max_by_key(merit) {
            (self.lines, self.depth) = (vec![line.clone()], self.depth.max(*depth));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Position;
    use crate::notation::{parse_move, san};
    use crate::search::score::mated_at;

    /// The elected move and its score. The leader comes first.
    fn elected(threads: &[(&str, i32, u32)]) -> (String, i32) {
        let report = |&(name, units, depth): &(&str, i32, u32)| Report {
            lines: vec![Line {
                moves: vec![parse_move(&Position::start(), name).unwrap()],
                ..Line::without_moves(units)
            }],
            depth,
            selective_depth: depth,
            nodes: 0,
            elapsed: Default::default(),
            tablebase_hits: 0,
            hash_full: 0,
        };
        let result = report(&threads[0]).with_votes_of(threads[1..].iter().map(report));
        (san(&Position::start(), result.best_move().unwrap()), result.lines[0].units)
    }

    #[test]
    fn two_threads_outvote_one_that_is_a_little_more_hopeful() {
        assert_eq!(elected(&[("e4", 35, 20), ("d4", 30, 20), ("d4", 31, 21)]), ("d4".into(), 31));
        assert_eq!(elected(&[("e4", 90, 20), ("d4", 30, 20), ("d4", 31, 21)]), ("e4".into(), 90));
        assert_eq!(elected(&[("e4", 30, 20), ("d4", 30, 20)]), ("e4".into(), 30));
    }

    #[test]
    fn the_fastest_mate_needs_no_vote_and_a_loss_gets_none() {
        let [slow, fast] = [-mated_at(9), -mated_at(5)];
        assert_eq!(elected(&[("e4", slow, 30), ("e4", slow, 30), ("d4", fast, 8)]), ("d4".into(), fast));
        assert_eq!(elected(&[("e4", -fast, 30), ("d4", -900, 12)]), ("d4".into(), -900));
    }
}
