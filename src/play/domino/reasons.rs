//! Advice in words: why a move is good, and when the best cannot be told from its rivals.

use super::narrator::{HAS, Narrator, phrase};
use super::solution::RankedMove;
use crate::dominoes::solver::reason::Fact;
use crate::dominoes::solver::{Advice, MoveValue, Solver};
use crate::notation::Language;

/// More reasons than this for one move are noise.
const MOST_REASONS: usize = 2;
/// Reasons take time, and nobody asks why the worst of many moves is good.
const MOVES_EXPLAINED: usize = 6;

const NUMBERS: [&str; 13] = [
    "blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens",
    "elevens", "twelves",
];
const NOMBRES: [&str; 13] = [
    "blancs", "as", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze",
];

impl Narrator {
    /// What speaks for the move of rank `rank` in `advice`, the weightiest first. Where no fact at the
    /// table explains the best move, its lead over the next one is given.
    pub(crate) fn reasons(&self, solver: &Solver, advice: &Advice, rank: usize) -> Vec<String> {
        let facts =
            if rank < MOVES_EXPLAINED { solver.reasons(advice.verdicts[rank].play, 0) } else { Vec::new() };
        match &advice.verdicts[..] {
            [best, next, ..] if rank == 0 && facts.is_empty() && !next.is_close => {
                vec![self.lead(best, next, advice)]
            }
            _ => facts.into_iter().take(MOST_REASONS).map(|fact| self.fact(fact)).collect(),
        }
    }

    fn lead(&self, best: &MoveValue, next: &MoveValue, advice: &Advice) -> String {
        let (language, rival) = (self.language, self.play(next.play));
        if advice.is_for_the_match {
            let [ours, theirs] = [best, next]
                .map(|value| self.figure(format!("{:.1}", 100.0 * value.payoff.worth.clamp(0.0, 1.0))));
            return phrase!(
                language,
                "it wins the match {ours}% of the time, against {theirs}% for {rival}",
                "il gagne la partie à {ours}\u{a0}%, contre {theirs}\u{a0}% pour {rival}"
            );
        }
        let gain = self.figure(format!("{:.1}", next.loss));
        phrase!(language, "it gains {gain} points on {rival}", "il rapporte {gain} de plus que {rival}")
    }

    /// The best move and why, with the rivals that are too close to call.
    pub(crate) fn recommendation(&self, moves: &[RankedMove]) -> Option<String> {
        let RankedMove { play, samples, reasons, .. } = moves.first()?;
        let (language, best) = (self.language, self.play(*play));
        let reason = reasons.first().map(|reason| phrase!(language, ": {reason}", " : {reason}"));
        let mut text = phrase!(language, "Play {best}{}.", "Jouez {best}{}.", reason.unwrap_or_default());
        let rivals: Vec<_> =
            moves.iter().filter(|rival| rival.too_close).map(|rival| self.play(rival.play)).collect();
        let rivals = match &rivals[..] {
            [] => return Some(text),
            [_] | [_, _] => rivals.join(&phrase!(language, " and ", " et ")),
            _ => phrase!(language, "{} other moves", "{} autres coups", rivals.len()),
        };
        text += &if *samples == 0 {
            phrase!(language, " Just as good: {rivals}.", " Aussi bon : {rivals}.")
        } else {
            phrase!(language, " Too close to call with {rivals}.", " Trop serré pour trancher avec {rivals}.")
        };
        Some(text)
    }

    /// How the figures of `advice` were found.
    pub(crate) fn method(&self, advice: &Advice) -> Option<String> {
        let (language, samples) = (self.language, advice.verdicts.first()?.samples);
        Some(if advice.is_exact() {
            phrase!(
                language,
                "The rest of the hand is solved exactly.",
                "La fin de la manche est résolue exactement."
            )
        } else {
            phrase!(
                language,
                "Each move was played out on {samples} deals.",
                "Chaque coup a été joué sur {samples} donnes."
            )
        })
    }

    fn fact(&self, fact: Fact) -> String {
        let language = self.language;
        let suit =
            |number: u8| (if language == Language::French { NOMBRES } else { NUMBERS })[usize::from(number)];
        let percent = |chance: f64| (100.0 * chance).round();
        match fact {
            Fact::OnlyMove => phrase!(language, "it is the only move", "c’est le seul coup"),
            Fact::GoesOut => phrase!(language, "it goes out", "c’est votre dernier domino"),
            Fact::Scores { points } => phrase!(language, "it scores {points}", "il marque {points}"),
            Fact::Blocks { win } => phrase!(
                language,
                "it blocks the hand, and the count is yours {}% of the time",
                "il bloque le jeu, et le compte est pour vous à {}\u{a0}%",
                percent(win)
            ),
            Fact::Lacks { seat, number } if language == Language::French => {
                format!("{} n’a aucun {}", self.subject(seat), suit(number).replace("blancs", "blanc"))
            }
            Fact::Lacks { seat, number } => format!("{} no {}", self.does(seat, HAS), suit(number)),
            Fact::LikelyStuck { seat, chance } => phrase!(
                language,
                "{} then has nothing that fits {}% of the time",
                "{} ne pourra pas suivre, à {}\u{a0}%",
                self.subject(seat),
                percent(chance)
            ),
            Fact::PartnersNumber { seat, number } => phrase!(
                language,
                "it opens {}, as {} did",
                "il ouvre les {}, que {} a amenés",
                suit(number),
                self.subject(seat)
            ),
            Fact::CoversTheirs { seat, number } => phrase!(
                language,
                "it covers the {} that {} opened",
                "il ferme les {}, que {} a ouverts",
                suit(number),
                self.subject(seat)
            ),
            Fact::Controls { number, tiles } => phrase!(
                language,
                "it leaves {} open, and you hold {tiles} more",
                "il laisse les {} ouverts, et il vous en reste {tiles}",
                suit(number)
            ),
            Fact::KeepsReply => {
                phrase!(language, "you keep a reply to every end", "vous gardez une réponse à chaque bout")
            }
            Fact::ShedsDouble => {
                phrase!(language, "it gets rid of a double", "il vous débarrasse d’un double")
            }
            Fact::ShedsPips { pips } => {
                phrase!(language, "it sheds {pips} pips", "il vous allège de {pips} points")
            }
        }
    }
}
