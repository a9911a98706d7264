//! From a wrong count to the one position where the engine is wrong, and the proof of it.

use std::time::Duration;

use super::Examiner;
use super::breakdown::Breakdown;
use super::comparison::Fault;
use super::question::Question;
use super::verdict::Verdict;
use crate::chess::Move;
use crate::peer::PeerError;

/// An engine that does not finish a larger count may only be slow.
const MAX_NODES_OF_A_HANG: u128 = 20_000;
/// How long each of the many questions may take that narrow a hang down.
const PATIENCE_WITH_A_HANG: Duration = Duration::from_secs(2);

/// A question, and what is wrong with the engine's answer.
pub(super) struct Finding {
    pub(super) question: Question,
    /// How many of its moves can be put into the FEN with the fault still showing. If one is left,
    /// that is the move which the engine plays wrongly.
    pub(super) harmless_plies: usize,
    pub(super) fault: Fault,
}

impl Finding {
    /// The question that shows the fault with the fewest moves.
    pub(super) fn proof(&self) -> Question {
        self.question.skipping(self.harmless_plies)
    }
}

impl Examiner<'_> {
    /// Follows up the latest question. Every FEN of the verdict has shown the fault in a new process.
    pub(super) fn investigate(&mut self, question: Question, fault: Fault) -> anyhow::Result<Verdict> {
        let as_found = Finding { question, harmless_plies: 0, fault };
        let question = &as_found.question;
        if matches!(as_found.fault, Fault::Breakdown(Breakdown { error: PeerError::Hung(_), .. })) {
            if self.counter.count(&question.end().position, question.depth)? > MAX_NODES_OF_A_HANG {
                return Ok(Verdict::new(&as_found, &self.engine));
            }
            self.engine.patience = self.engine.patience.min(PATIENCE_WITH_A_HANG);
        }
        let earlier: Vec<Question> = self.asked.iter().skip(1).cloned().collect();
        if self.test_afresh(question)?.is_none() {
            let cause = self.find_cause(question, earlier)?;
            return Ok(Verdict::of_leftover_state(&as_found, cause.as_ref(), &self.engine));
        }
        for restarts_each_time in [false, true] {
            self.restarts_each_time = restarts_each_time;
            if let Some(verdict) = self.narrow_down(question)? {
                return Ok(verdict);
            }
        }
        Ok(Verdict::new(&as_found, &self.engine))
    }

    /// `None` if what it comes to does not show in a new process.
    fn narrow_down(&mut self, question: &Question) -> anyhow::Result<Option<Verdict>> {
        let Some(fault) = self.test(question)? else { return Ok(None) };
        let found = self.bisect(question.clone(), fault)?;
        let Some(found) = self.confirm(found)? else { return Ok(None) };
        let mut verdict = Verdict::new(&found, &self.engine);
        if let Some(shrunk) = self.shrink(&found)? {
            let Some(shrunk) = self.confirm(shrunk)? else { return Ok(None) };
            verdict.shrunk = Some(Box::new(Verdict::new(&shrunk, &self.engine)));
        }
        Ok(Some(verdict))
    }

    /// The finding with the fault as a new process shows it.
    fn confirm(&mut self, finding: Finding) -> anyhow::Result<Option<Finding>> {
        let proof = finding.proof();
        let Some(mut fault) = self.test_afresh(&proof)? else { return Ok(None) };
        if let Fault::Moves { missing, extra, their_count } = &mut fault
            && missing.is_empty()
            && extra.is_empty()
        {
            *missing = self.unplayable_moves(&proof, *their_count);
        }
        Ok(Some(Finding { fault, ..finding }))
    }

    /// Goes down to the least depth at which the engine is wrong, then gives it as few moves as will do.
    pub(super) fn bisect(&mut self, mut question: Question, mut fault: Fault) -> anyhow::Result<Finding> {
        while let Some(nearer) = self.first_fault(nearer_questions(&question, &fault))? {
            (question, fault) = nearer;
        }
        let plies = question.moves.len();
        if !self.engine.takes_moves() {
            return Ok(Finding { question, harmless_plies: plies, fault });
        }
        let found = match self.first_fault((1..=plies).rev().map(|plies| question.skipping(plies)))? {
            Some((proof, fault)) => Finding { harmless_plies: plies - proof.moves.len(), question, fault },
            None => Finding { question, harmless_plies: 0, fault },
        };
        // A move that the engine does not generate seems misplayed too, so that is ruled out.
        for harmless_plies in found.harmless_plies..plies {
            let moves = found.question.moves[..harmless_plies].to_vec();
            let question = Question { moves, depth: 1, ..found.question };
            if let Some(fault) = self.test(&question.skipping(harmless_plies))? {
                return Ok(Finding { question, harmless_plies, fault });
            }
        }
        Ok(found)
    }

    fn first_fault(
        &mut self,
        questions: impl IntoIterator<Item = Question>,
    ) -> anyhow::Result<Option<(Question, Fault)>> {
        for question in questions {
            if let Some(fault) = self.test(&question)? {
                return Ok(Some((question, fault)));
            }
        }
        Ok(None)
    }

    /// The earlier question after which a new process gets `question` wrong.
    fn find_cause(
        &mut self,
        question: &Question,
        earlier: Vec<Question>,
    ) -> anyhow::Result<Option<Question>> {
        for cause in earlier {
            if self.test_afresh(&cause)?.is_none() && self.test(question)?.is_some() {
                return Ok(Some(cause));
            }
        }
        Ok(None)
    }

    /// An engine that gives only totals cannot play a move that it lacks, so its count after that
    /// move differs from its count for the resulting FEN. They are named if that explains the total.
    fn unplayable_moves(&mut self, question: &Question, their_count: u128) -> Vec<Move> {
        let legal = question.end().position.legal_moves();
        let mut is_unplayable = |&played: &Move| {
            let after_move = question.at_depth(3).below(played);
            let from_fen = after_move.skipping(after_move.moves.len());
            let [after_move, from_fen] =
                [after_move, from_fen].map(|question| self.engine.ask(&question).ok());
            after_move != from_fen
        };
        let suspects: Vec<Move> = legal.iter().copied().filter(|played| is_unplayable(played)).collect();
        if (legal.len() - suspects.len()) as u128 == their_count { suspects } else { Vec::new() }
    }
}

/// The same position at each lesser depth, then those after the moves whose counts may be wrong.
fn nearer_questions(question: &Question, fault: &Fault) -> Vec<Question> {
    let suspects: Vec<Move> = match fault {
        _ if question.depth == 1 => Vec::new(),
        Fault::Miscount(miscount) if !miscount.rows.is_empty() => {
            miscount.rows.iter().filter(|(_, ours, theirs)| ours != theirs).map(|row| row.0).collect()
        }
        _ => question.end().position.legal_moves().to_vec(),
    };
    let shallower = (1..question.depth).map(|depth| question.at_depth(depth));
    shallower.chain(suspects.into_iter().map(|played| question.below(played))).collect()
}
