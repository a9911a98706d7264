//! Why an error is one: what its refutation wins, or what the better move would have won.

use serde::{Deserialize, Serialize};

use super::finding::Finding;
use crate::analysis::tactics::{Step, Tactic};
use crate::chess::{Game, Move, Outcome, Position};
use crate::engine::Score;

const LEAST_CENTIPAWNS_A_PAWN: i32 = 25;

/// Which fact explains an error best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    AllowedTactic,
    MissedTactic,
    AllowedDraw,
    /// No error: mate comes as soon whatever the move.
    UnavoidableMate,
    /// No tactic was found.
    Positional,
    /// The lines to read it from are missing, as in a journal of format 1.
    Unknown,
}

pub(super) struct Diagnosis {
    pub(super) cause: Cause,
    /// What the refutation achieves.
    pub(super) allowed: Option<Tactic>,
    /// What the best line achieves.
    pub(super) missed: Option<Tactic>,
    /// How the refutation draws, and its steps until then.
    pub(super) draw: Option<(Outcome, Vec<Step>)>,
}

impl Diagnosis {
    pub(super) fn of(game: &Game, played: Move, finding: &Finding) -> Self {
        let (allowed, missed) =
            (allowed(game.position(), played, finding), missed(game.position(), played, finding));
        let draw = draw(game, played, finding);
        let is_losing = finding.played.rank() < 0;
        let cause = match (&allowed, &missed) {
            _ if draw.is_some() => Cause::AllowedDraw,
            (Some(_), _) if finding.played == finding.best => Cause::UnavoidableMate,
            (Some(allowed), Some(missed))
                if allowed.gain() >= missed.gain() || is_losing && allowed.gain() > 1 =>
            {
                Cause::AllowedTactic
            }
            (_, Some(_)) => Cause::MissedTactic,
            (Some(_), None) => Cause::AllowedTactic,
            (None, None) if finding.refutation.is_empty() || matches!(finding.played, Score::Mate(_)) => {
                Cause::Unknown
            }
            (None, None) => Cause::Positional,
        };
        Self { cause, allowed, missed, draw }
    }
}

/// Material that the best move would have lost as well explains nothing.
fn allowed(before: &Position, played: Move, finding: &Finding) -> Option<Tactic> {
    if matches!(finding.played, Score::Mate(..0)) {
        return Tactic::mate(&before.play(played), &finding.refutation);
    }
    let (&best, after_best) = finding.line.split_first()?;
    let tactic = material_after(before, played, best, &finding.refutation)?;
    let inevitable = material_after(before, best, played, after_best).map_or(0, |tactic| tactic.gain());
    shows_in_score(tactic.gain() - inevitable, finding).then_some(tactic)
}

/// What the opponent wins by `line` after `played`. The move's own capture is set against that,
/// unless `other` would have made it too and it is not simply taken back.
fn material_after(before: &Position, played: Move, other: Move, line: &[Move]) -> Option<Tactic> {
    let after = before.play(played);
    let is_taken_back = line.first()?.to() == played.to();
    let was_due = other.to() == played.to() || played.promotion().is_some();
    Tactic::material(&after, line, if was_due && !is_taken_back { &after } else { before })
}

/// Nor does material explain much if the move played wins half as much.
fn missed(before: &Position, played: Move, finding: &Finding) -> Option<Tactic> {
    if matches!(finding.best, Score::Mate(1..)) {
        return Tactic::mate(before, &finding.line);
    }
    let tactic = Tactic::material(before, &finding.line, before)?;
    let own = Tactic::material(before, &[&[played], &finding.refutation[..]].concat(), before);
    let own = own.map_or(0, |own| own.gain());
    (tactic.gain() > 2 * own && shows_in_score(tactic.gain() - own, finding)).then_some(tactic)
}

/// Material that the scores hardly notice is a sacrifice, and not the reason.
fn shows_in_score(pawns: i32, finding: &Finding) -> bool {
    pawns > 0 && finding.best.rank() - finding.played.rank() >= LEAST_CENTIPAWNS_A_PAWN * pawns
}

/// The search takes a position that comes twice for a draw, and so does this.
fn draw(game: &Game, played: Move, finding: &Finding) -> Option<(Outcome, Vec<Step>)> {
    if finding.played.rank().abs() > 1 {
        return None;
    }
    let mut game = game.clone();
    game.play(played);
    let mut steps = Step::all_of(game.position(), &finding.refutation);
    for length in 0..=steps.len() {
        let repeats = length > 0 && game.earlier_keys().contains(&game.position().key());
        if let Some(outcome) = game.outcome().or(repeats.then_some(Outcome::Repetition)) {
            steps.truncate(length);
            return outcome.winner().is_none().then_some((outcome, steps));
        }
        game.play(steps.get(length)?.played);
    }
    None
}
