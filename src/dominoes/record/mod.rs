//! The record: what one seat has seen of a match, as text.

mod syntax;
#[cfg(test)]
mod tests;
mod writing;

use std::str::FromStr;

use super::belief::{self, Opponent, OpponentModel};
use super::foul::Foul;
use super::infoset::{Event, InfoSet};
use super::lead::Lead;
use super::rules::{Preset, Rules, RulesError, Scores, Seat};
use super::solver::Solver;
use super::tile::TileSet;
pub(crate) use syntax::parse_move;
use syntax::{Statement, SyntaxError};
pub(crate) use writing::{runs, write_record};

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
}

/// A record that the rules allow.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// The hands before the last.
    pub(crate) earlier: Vec<InfoSet>,
    pub(crate) view: InfoSet,
    /// The score as the last hand began.
    pub(crate) scores: Scores,
}

impl Record {
    /// What the earlier hands say of the other players.
    pub(crate) fn reading(&self, opponent: Opponent) -> OpponentModel {
        OpponentModel::after(opponent, &self.earlier)
    }

    pub(crate) fn solver<'a>(&'a self, reading: &'a OpponentModel) -> Solver<'a> {
        Solver { view: &self.view, reading, scores: Some(&self.scores) }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLong);
        }
        let statements: Vec<_> = syntax::statements(text).take(MAX_STATEMENTS + 1).collect();
        if statements.len() > MAX_STATEMENTS {
            return Err(RecordError::TooLong);
        }
        let mut reader = Reader::new(&statements)?;
        for (index, statement) in statements.iter().enumerate() {
            at(statement, reader.read(statement, &statements[index + 1..]))?;
        }
        reader.record.ok_or(RecordError::NoHand)
    }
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

struct Reader {
    rules: Rules,
    seat: Seat,
    /// A `score` that waits for its `hand`.
    stated_scores: Option<Scores>,
    record: Option<Record>,
}

impl Reader {
    /// Reads the settings first, so that they can come in any order.
    fn new(statements: &[Statement]) -> Result<Self, RecordError> {
        statements.iter().try_for_each(|statement| at(statement, statement.check_length()))?;
        let first_move = statements.iter().position(Statement::is_action).unwrap_or(statements.len());
        let setting = |name: &str| {
            let mut given = statements.iter().enumerate().filter(|(_, statement)| statement.head == name);
            let first = given.next();
            match first.filter(|&(index, _)| index > first_move).or_else(|| given.next()) {
                Some((_, late)) => at(late, Err(Reason::LateSetting)),
                None => Ok(first.map(|(_, statement)| statement)),
            }
        };
        let (mut rules, mut seat) = (Rules::default(), 0);
        if let Some(given) = setting("rules")? {
            rules = at(given, given.rest.parse::<Rules>())?;
        }
        if let Some(given) = setting("players")? {
            rules = at(given, rules.with_players(at(given, syntax::number(&given.rest))?))?;
        }
        if let Some(given) = setting("seat")? {
            seat = at(given, syntax::seat(&given.rest, &rules))?;
        }
        Ok(Self { rules, seat, stated_scores: None, record: None })
    }

    fn read(&mut self, statement: &Statement, later: &[Statement]) -> Result<(), Reason> {
        match statement.head.as_str() {
            "rules" | "players" | "seat" => Ok(()),
            "score" => self.score(&statement.rest),
            "hand" => self.hand(&statement.rest, later),
            _ if statement.is_action() => self.action(statement),
            _ => Err(SyntaxError::UnknownStatement.into()),
        }
    }

    fn score(&mut self, text: &str) -> Result<(), Reason> {
        let words = text.split([' ', '-', ':']).filter(|word| !word.is_empty());
        let mut numbers = words.map(syntax::number).collect::<Result<Vec<_>, _>>()?;
        let sides = self.rules.sides();
        if text.starts_with('-') || text.contains(" -") && !text.contains(" - ") {
            return Err(SyntaxError::NoNumber(text.to_owned()).into());
        } else if numbers.len() == self.rules.players() && numbers.ends_with(&numbers[..sides]) {
            // Partners may each give their team's score.
            numbers.truncate(sides);
        } else if numbers.len() != sides {
            return Err(Reason::ScoreCount(sides));
        }
        let mut scores = Scores::default();
        scores[..sides].copy_from_slice(&numbers);
        match &mut self.record {
            Some(record) if record.view.board.is_bare() => {
                record.scores = still_playing(&self.rules, scores)?;
            }
            Some(record) => {
                conclude(&mut record.view).or(Err(Reason::ScoreMidHand))?;
                self.stated_scores = Some(scores);
            }
            None => self.stated_scores = Some(scores),
        }
        Ok(())
    }

    fn hand(&mut self, text: &str, later: &[Statement]) -> Result<(), Reason> {
        let hand: TileSet = syntax::tiles(text, &self.rules)?.into_iter().collect();
        if hand.len() != usize::from(self.rules.hand) {
            return Err(Reason::HandSize { dealt: self.rules.hand, given: hand.len() });
        }
        let mut preamble = later.iter().take_while(|later| !later.is_action() && later.head != "hand");
        let score_follows = preamble.find(|later| later.head == "score");
        let (mut earlier, mut scores, mut lead) = (Vec::new(), self.stated_scores.take(), None);
        if let Some(mut last) = self.record.take() {
            conclude(&mut last.view).or(Err(Reason::HandUnfinished))?;
            if scores.is_none() && score_follows.is_none() {
                last.view.outcome().ok_or(Reason::ScoreUnknown)?.add_to(&mut last.scores);
                (scores, lead) = (Some(last.scores), last.view.next_lead());
            }
            earlier = last.earlier;
            earlier.push(last.view);
        }
        let scores = still_playing(&self.rules, scores.unwrap_or_default())?;
        let is_first = scores == Scores::default()
            && score_follows.is_none_or(|score| !score.rest.contains(|digit| matches!(digit, '1'..='9')));
        let lead = lead.unwrap_or_else(|| self.guess_lead(hand, is_first, later));
        self.record = Some(Record { earlier, view: InfoSet::new(self.rules, lead, self.seat, hand), scores });
        Ok(())
    }

    /// Under `partners` only the first hand of a match must open with the top double. Where the
    /// record does not say who won the hand before, we accept any opening.
    fn guess_lead(&self, hand: TileSet, is_first: bool, later: &[Statement]) -> Lead {
        let top: TileSet = self.rules.tiles().heaviest().into_iter().collect();
        let opening = later.iter().find(|statement| statement.is_action());
        let top_opens = match opening.and_then(|opening| opening.events(false, &self.rules).ok()).as_deref() {
            Some([Event::Play(play)]) => top.contains(play.tile),
            _ => !(hand & top).is_empty(),
        };
        if self.rules.preset == Preset::Partners && !(is_first && top_opens) {
            Lead::Anyone
        } else {
            Lead::first(&self.rules)
        }
    }

    fn action(&mut self, statement: &Statement) -> Result<(), Reason> {
        let view = &mut self.record.as_mut().ok_or(Reason::MoveBeforeHand)?.view;
        let seat = syntax::seat(&statement.head, &self.rules)?;
        for event in statement.events(seat == self.seat, &self.rules)? {
            if let Event::Show(_) = event {
                view.conclude()?;
            }
            view.observe(seat, event)?;
        }
        belief::is_possible(view).then_some(()).ok_or(Reason::NoDeal)
    }
}

fn conclude(view: &mut InfoSet) -> Result<(), Reason> {
    view.conclude()?;
    belief::is_possible(view).then_some(()).ok_or(Reason::NoDeal)
}

fn still_playing(rules: &Rules, scores: Scores) -> Result<Scores, Reason> {
    rules.champion(&scores).map_or(Ok(scores), |_| Err(Reason::MatchOver(rules.target)))
}
