//! Advice in words: why a move is good, and when the best cannot be told from its rivals.

use super::narrator::{HAS, Narrator, phrase};
use super::solution::RankedMove;
use crate::dominoes::board::Move;
use crate::dominoes::solver::reason::Fact;
use crate::dominoes::solver::{Advice, Solver};
use crate::notation::Language;

/// More reasons than this for one move are noise.
const MOST_REASONS: usize = 2;

const NUMBERS: [&str; 13] = [
    "blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens",
    "elevens", "twelves",
];
const NOMBRES: [&str; 13] = [
    "blancs", "as", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze",
];

impl Narrator {
    /// What speaks for `play`, the weightiest first.
    pub(crate) fn reasons(&self, solver: &Solver, play: Move) -> Vec<String> {
        solver.reasons(play, 0).into_iter().take(MOST_REASONS).map(|fact| self.fact(fact)).collect()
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
                "il bloque le jeu, et le compte est pour vous à {} %",
                percent(win)
            ),
            Fact::Lacks { seat, number } if language == Language::French => {
                format!("{} n’a aucun {}", self.subject(seat), suit(number).replace("blancs", "blanc"))
            }
            Fact::Lacks { seat, number } => format!("{} no {}", self.does(seat, HAS), suit(number)),
            Fact::LikelyStuck { seat, chance } => phrase!(
                language,
                "{} then has nothing that fits {}% of the time",
                "{} ne pourra pas suivre, à {} %",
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
