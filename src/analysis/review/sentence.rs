//! A diagnosis as one sentence, in English or French. Its only full stop is its last character, by
//! which a later review finds where it ends; so moves go without their numbers.

use super::diagnosis::{Cause, Diagnosis};
use crate::analysis::phrase;
use crate::analysis::tactics::{Man, Motif, Pattern, Payoff, Step, Tactic, Trade};
use crate::chess::{Outcome, Role};
use crate::notation::{Language, san_in};

/// A longer line is named by its first move alone.
const LONGEST_QUOTE: usize = 11;

pub(super) struct Sentence<'a> {
    pub(super) language: Language,
    /// The error and the better move, in SAN.
    pub(super) played: &'a str,
    pub(super) best: &'a str,
    pub(super) best_is_recapture: bool,
}

impl Sentence<'_> {
    pub(super) fn of(&self, diagnosis: &Diagnosis) -> String {
        let Self { language, played, best, .. } = *self;
        let predicate = match diagnosis {
            Diagnosis { cause: Cause::AllowedTactic, allowed: Some(tactic), .. } => {
                self.allows(&tactic.payoff) + &self.means(tactic)
            }
            Diagnosis { cause: Cause::MissedTactic, missed: Some(tactic), .. } => {
                self.misses(&tactic.payoff) + &self.means(tactic)
            }
            Diagnosis {
                cause: Cause::UnavoidableMate,
                allowed: Some(tactic @ Tactic { payoff: Payoff::Mate { moves, is_back_rank }, .. }),
                ..
            } => {
                let mate = self.mate(*moves, *is_back_rank);
                phrase!(language, "cannot prevent {mate}", "ne peut empêcher {mate}") + &self.means(tactic)
            }
            Diagnosis { cause: Cause::Unknown, .. } => {
                phrase!(language, "is worse than {best}", "est moins bon que {best}")
            }
            Diagnosis { draw: Some((outcome, steps)), .. } => self.draws(*outcome, steps),
            _ => phrase!(
                language,
                "leaves a worse position than {best}, though no simple tactic shows it",
                "laisse une moins bonne position que {best}, sans tactique simple pour le montrer"
            ),
        };
        format!("{played} {predicate}.")
    }

    fn allows(&self, payoff: &Payoff) -> String {
        let language = self.language;
        match payoff {
            &Payoff::Mate { moves, is_back_rank } => {
                let mate = self.mate(moves, is_back_rank);
                phrase!(language, "allows {mate}", "permet {mate}")
            }
            Payoff::Material(trade) => {
                let trade = self.trade(trade);
                phrase!(language, "loses {trade}", "perd {trade}")
            }
            Payoff::Promotion { .. } => {
                phrase!(language, "lets a pawn promote", "permet la promotion d’un pion")
            }
        }
    }

    fn misses(&self, payoff: &Payoff) -> String {
        let language = self.language;
        match payoff {
            &Payoff::Mate { moves, is_back_rank } => {
                let mate = self.mate(moves, is_back_rank);
                phrase!(language, "misses {mate}", "manque {mate}")
            }
            Payoff::Material(trade) => {
                let trade = self.trade(trade);
                let win = if self.best_is_recapture { ["win back", "regagner"] } else { ["win", "gagner"] };
                let win = language.pick(win[0], win[1]);
                phrase!(language, "misses the chance to {win} {trade}", "manque l’occasion de {win} {trade}")
            }
            Payoff::Promotion { .. } => {
                phrase!(
                    language,
                    "misses the chance to promote a pawn",
                    "manque l’occasion de promouvoir un pion"
                )
            }
        }
    }

    fn draws(&self, outcome: Outcome, steps: &[Step]) -> String {
        let language = self.language;
        let rule = match outcome {
            Outcome::Stalemate => language.pick("stalemate", "pat"),
            Outcome::InsufficientMaterial => language.pick("insufficient material", "manque de matériel"),
            Outcome::FiftyMoves => language.pick("the fifty-move rule", "la règle des cinquante coups"),
            _ => language.pick("repetition", "répétition"),
        };
        match steps {
            [] => phrase!(language, "draws the game by {rule}", "annule la partie par {rule}"),
            _ => {
                phrase!(language, "allows a draw by {rule}", "permet la nulle par {rule}")
                    + &self.quote(steps)
            }
        }
    }

    /// How the tactic works: by its chief motif, or else by its moves.
    fn means(&self, tactic: &Tactic) -> String {
        let (Payoff::Material(_), Some(motif)) = (&tactic.payoff, tactic.motifs.first()) else {
            return self.quote(&tactic.steps);
        };
        let Motif { step, pattern } = motif;
        let (lead_in, key) = (self.moves(&tactic.steps[..*step]), self.moves(&tactic.steps[*step..=*step]));
        let does = self.pattern(pattern);
        match step {
            0 => phrase!(self.language, ": {key} {does}", " : {key} {does}"),
            _ => {
                phrase!(self.language, ": after {lead_in}, {key} {does}", " : après {lead_in}, {key} {does}")
            }
        }
    }

    fn pattern(&self, pattern: &Pattern) -> String {
        let language = self.language;
        let pair = |first: Man, second: Man| (self.man(first), self.man(second));
        match *pattern {
            Pattern::Hanging(Man { role, square }) => {
                let (the, name) = (self.articles(role).0, self.name(role));
                phrase!(
                    language,
                    "takes {the} hanging {name} on {square}",
                    "capture {the} {name} en prise en {square}"
                )
            }
            Pattern::Fork(first, second) => {
                let (first, second) = pair(first, second);
                phrase!(language, "forks {first} and {second}", "prend en fourchette {first} et {second}")
            }
            Pattern::Skewer { front, behind } => {
                let (front, behind) = pair(front, behind);
                phrase!(language, "skewers {front} and {behind}", "prend en enfilade {front} et {behind}")
            }
            Pattern::Discovered { attacker, target: Man { role: Role::King, .. } } => {
                let attacker = self.man(attacker);
                phrase!(
                    language,
                    "gives a discovered check with {attacker}",
                    "donne un échec à la découverte avec {attacker}"
                )
            }
            Pattern::Discovered { attacker, target } => {
                let (attacker, target) = pair(attacker, target);
                phrase!(
                    language,
                    "makes a discovered attack on {target} with {attacker}",
                    "attaque à la découverte {target} avec {attacker}"
                )
            }
            Pattern::Trapped(man) => {
                let man = self.man(man);
                phrase!(
                    language,
                    "traps {man}, which has no safe square",
                    "enferme {man}, qui n’a plus de case sûre"
                )
            }
            Pattern::Pin { pinned, behind, is_new: true } => {
                let (pinned, behind) = pair(pinned, behind);
                phrase!(language, "pins {pinned} to {behind}", "cloue {pinned} sur {behind}")
            }
            Pattern::Pin { pinned, behind, .. } => {
                let (pinned, behind) = pair(pinned, behind);
                phrase!(
                    language,
                    "exploits the pin of {pinned} to {behind}",
                    "exploite le clouage de {pinned} sur {behind}"
                )
                .replace(" de le ", " du ")
            }
        }
    }

    fn quote(&self, steps: &[Step]) -> String {
        if steps.len() > LONGEST_QUOTE {
            let first = self.moves(&steps[..1]);
            return phrase!(self.language, ", starting with {first}", ", en commençant par {first}");
        }
        self.language.pick(": ", " : ").to_owned() + &self.moves(steps)
    }

    fn moves(&self, steps: &[Step]) -> String {
        steps
            .iter()
            .map(|step| san_in(&step.before, step.played, self.language))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn mate(&self, moves: usize, is_back_rank: bool) -> String {
        match is_back_rank {
            true => phrase!(self.language, "a back-rank mate in {moves}", "un mat du couloir en {moves}"),
            false => phrase!(self.language, "mate in {moves}", "un mat en {moves}"),
        }
    }

    fn trade(&self, trade: &Trade) -> String {
        let (taken, given) = (self.list(&trade.taken), self.list(&trade.given));
        if given.is_empty() {
            taken
        } else {
            phrase!(self.language, "{taken} for {given}", "{taken} contre {given}")
        }
    }

    /// `the queen, a rook and 2 pawns`.
    fn list(&self, men: &[(Role, u32)]) -> String {
        let counted = |&(role, count): &(Role, u32)| match (count, self.articles(role)) {
            (1, (the, a)) => format!("{} {}", if role == Role::Queen { the } else { a }, self.name(role)),
            _ => format!("{count} {}s", self.name(role)),
        };
        let mut names: Vec<_> = men.iter().map(counted).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { names.join(", ") + self.language.pick(" and ", " et ") + &last }
    }

    fn man(&self, Man { role, square }: Man) -> String {
        let (the, name) = (self.articles(role).0, self.name(role));
        phrase!(self.language, "{the} {name} on {square}", "{the} {name} en {square}")
    }

    fn name(&self, role: Role) -> &'static str {
        let english = ["pawn", "knight", "bishop", "rook", "queen", "king"];
        let french = ["pion", "cavalier", "fou", "tour", "dame", "roi"];
        self.language.pick(english, french)[role.index()]
    }

    /// The definite and the indefinite.
    fn articles(&self, role: Role) -> (&'static str, &'static str) {
        let french = if matches!(role, Role::Rook | Role::Queen) { ("la", "une") } else { ("le", "un") };
        self.language.pick(("the", "a"), french)
    }
}
