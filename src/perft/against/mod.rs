//! Finding where another move generator goes wrong.
//!
//! `discovery` learns how to talk to the engine. A `Question` comes from the user or the `hunt`.
//! A wrong answer is followed down to one position (`bisection`), cut to its essentials (`shrinking`),
//! and told in the words of the `rules` as a [`Verdict`].

mod bisection;
mod breakdown;
mod comparison;
mod dialect;
mod discovery;
mod engine;
mod explanation;
mod features;
mod hunt;
mod layout;
mod lines;
mod question;
mod retraction;
mod rules;
mod shrinking;
mod sketch;
mod themes;
mod tokens;
mod verdict;

use std::collections::VecDeque;
use std::time::Duration;

use comparison::{Fault, compare};
pub(crate) use discovery::Protocol;
use engine::EngineUnderTest;
pub(crate) use hunt::{Hunt, HuntLimits};
pub(crate) use question::{FenPosition, Question};
pub(crate) use verdict::Verdict;

use super::Counter;
use crate::peer::PeerError;

/// How far back the cause is sought of a fault that a new process does not have.
const QUESTIONS_REMEMBERED: usize = 16;

/// Puts questions to one engine, and checks its answers against our own counts.
pub(crate) struct Examiner<'a> {
    counter: Counter<'a>,
    engine: EngineUnderTest,
    /// The latest comes first.
    asked: VecDeque<Question>,
    /// For an engine whose answers depend on what it was asked before.
    restarts_each_time: bool,
}

impl<'a> Examiner<'a> {
    /// An engine that cannot be started is an error. One that answers in no known way gets a verdict.
    pub(crate) fn connect(
        counter: Counter<'a>,
        command: &str,
        protocol: &Protocol,
        patience: Duration,
    ) -> Result<Result<Self, Verdict>, PeerError> {
        match EngineUnderTest::connect(command, protocol, patience) {
            Ok(engine) => Ok(Ok(Self { counter, engine, asked: VecDeque::new(), restarts_each_time: false })),
            Err(breakdown) if matches!(breakdown.error, PeerError::Start { .. }) => Err(breakdown.error),
            Err(breakdown) => Ok(Err(Verdict::of_unknown_dialect(&breakdown))),
        }
    }

    /// How the engine is asked and what it answers, in a sentence.
    pub(crate) fn dialect(&self) -> String {
        self.engine.description()
    }

    /// Compares at rising depths, so that the nearest fault is found. `None` if all counts agree.
    pub(crate) fn examine(&mut self, question: &Question) -> anyhow::Result<Option<Verdict>> {
        for question in (1..=question.depth).map(|depth| question.at_depth(depth)) {
            if let Some(fault) = self.test(&question)? {
                return self.investigate(question, fault).map(Some);
            }
        }
        Ok(None)
    }

    /// What is wrong with the engine's answer to one question.
    fn test(&mut self, question: &Question) -> anyhow::Result<Option<Fault>> {
        let ours = self.counter.divide(&question.end().position, question.depth, || {})?;
        if self.restarts_each_time {
            self.engine.restart();
        }
        self.asked.truncate(QUESTIONS_REMEMBERED);
        self.asked.push_front(question.clone());
        match self.engine.ask(question) {
            Ok(theirs) => Ok(compare(question, &ours, theirs)?),
            Err(breakdown) if matches!(breakdown.error, PeerError::Start { .. }) => {
                Err(breakdown.error.into())
            }
            Err(breakdown) => Ok(Some(Fault::Breakdown(breakdown))),
        }
    }

    /// The same of a new process, as when a person pastes the question.
    fn test_afresh(&mut self, question: &Question) -> anyhow::Result<Option<Fault>> {
        self.engine.restart();
        self.test(question)
    }
}
