//! The record: what one seat has seen of a match, as text.

mod reader;
mod replay;
mod setup;
mod syntax;
#[cfg(test)]
mod tests;
mod writing;

use std::str::FromStr;

use super::belief::{Opponent, OpponentModel};
use super::foul::Foul;
use super::infoset::{Event, InfoSet};
use super::rules::{RulesError, Scores, Seat};
use super::solver::Solver;
pub(crate) use replay::Choice;
pub(crate) use setup::Setup;
use syntax::Statement;
pub(crate) use syntax::{SyntaxError, parse_move};
pub(crate) use writing::{write_hand, write_record};

const MAX_RECORD_BYTES: usize = 4 << 20;
const MAX_STATEMENTS: usize = 200_000;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("line {line}: `{statement}`: {reason}")]
    Statement { line: usize, statement: String, reason: Reason },
    #[error("the record has no `hand`: name the tiles you were dealt, as in `hand 6-6 6-3 3-2 5-0 1-1`")]
    NoHand,
    #[error("a record is at most {} MiB and {MAX_STATEMENTS} statements long", MAX_RECORD_BYTES >> 20)]
    TooLong,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Reason {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Foul(#[from] Foul),
    #[error("this is given once, before the first move")]
    LateSetting,
    #[error("`hand` must come before the first move")]
    MoveBeforeHand,
    #[error("another seat's hand is given next to your own, before the first move")]
    LateHand,
    #[error("a hand is {dealt} tiles as dealt, not {given} (`rules hand={given}` changes that)")]
    HandSize { dealt: u8, given: usize },
    #[error("the hand before this one is not over")]
    HandUnfinished,
    #[error("the last hand cannot be scored: add what each seat `shows`, or give the `score`")]
    ScoreUnknown,
    #[error("a score has {0} numbers here, one for each side")]
    ScoreCount(usize),
    #[error("the score is given between hands, not during one")]
    ScoreMidHand,
    #[error("the match is over at {0} points: `score` starts another, and `rules target=N` a longer one")]
    MatchOver(u32),
    #[error("no deal agrees with this and with the earlier draws and passes")]
    NoDeal,
    #[error("more than one seat can have done this: put the seat first, as in `2 6-6`")]
    SeatUnknown,
}

impl Reason {
    /// Whether the statement may be kept by adding `anyway` to it.
    pub(crate) fn yields_to_anyway(&self) -> bool {
        use Foul::{MustPlay, OtherMustPlay, RuledOut};
        matches!(self, Self::NoDeal | Self::Foul(RuledOut(..) | MustPlay(_) | OtherMustPlay(..)))
    }
}

/// One event of a record.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Entry {
    pub(crate) line: usize,
    /// The hands before this one.
    pub(crate) hand: usize,
    pub(crate) seat: Seat,
    pub(crate) event: Event,
    /// Whether it needed `anyway`.
    pub(crate) anyway: bool,
}

/// A record that the rules allow.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// The hands before the last.
    pub(crate) earlier: Vec<InfoSet>,
    pub(crate) view: InfoSet,
    /// The score as the last hand began.
    pub(crate) scores: Scores,
    /// A name for each seat, or none at all.
    pub(crate) names: Vec<String>,
    /// The line of each `hand`, and what was known before its first move.
    pub(crate) deals: Vec<(usize, InfoSet)>,
    /// Every event, with the passes that were left out filled in.
    pub(crate) log: Vec<Entry>,
    /// A `score` given after the last hand.
    stated_scores: Option<Scores>,
}

impl Record {
    /// What the earlier hands say of the other players.
    pub(crate) fn reading(&self, opponent: Opponent) -> OpponentModel {
        OpponentModel::after(opponent, &self.earlier)
    }

    pub(crate) fn solver<'a>(&'a self, reading: &'a OpponentModel) -> Solver<'a> {
        Solver { view: &self.view, reading, scores: Some(&self.scores) }
    }

    /// The match score at the end of the record, unless its last hand is over and cannot be scored.
    pub(crate) fn scores_now(&self) -> Option<Scores> {
        let is_known = !self.view.board.is_over() || self.view.outcome().is_some();
        self.stated_scores.or(is_known.then(|| self.view.scores()))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        reader::read(&statements(text)?)
    }
}

fn statements(text: &str) -> Result<Vec<Statement<'_>>, RecordError> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLong);
    }
    let mut statements: Vec<_> = syntax::statements(text).take(MAX_STATEMENTS + 1).collect();
    if statements.len() > MAX_STATEMENTS {
        return Err(RecordError::TooLong);
    }
    statements.iter().try_for_each(|statement| at(statement, statement.check_length()))?;
    if matches!(&statements[..], [first, next, ..] if first.line < next.line && first.could_be_title()) {
        statements.remove(0);
    }
    Ok(statements)
}

/// Gives a failure its place.
fn at<T>(statement: &Statement, result: Result<T, impl Into<Reason>>) -> Result<T, RecordError> {
    const QUOTED: usize = 60;
    result.map_err(|reason| {
        let visible = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
        let quote = statement.text.chars().take(QUOTED).map(visible).collect();
        RecordError::Statement { line: statement.line, statement: quote, reason: reason.into() }
    })
}
