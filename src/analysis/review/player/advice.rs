//! The kinds of error that a player makes, and which of them cost the most.

use serde::Serialize;

use super::{Dossier, Faults, Phase};
use crate::analysis::phrase;
use crate::notation::Language;

/// Each kind of tactic: its theme, its name, and the habit that guards against it.
#[rustfmt::skip]
const TACTICS: [(&str, [&str; 2], [&str; 2]); 10] = [
    ("backRankMate", ["back-rank mates", "mats du couloir"], [
        "Give your king a flight square before your rooks leave the first rank.",
        "Donnez une case de fuite à votre roi avant que vos tours quittent la première rangée."]),
    ("mate", ["mates", "mats"], [
        "Before each move, go through every check that your opponent would have.",
        "Avant chaque coup, passez en revue tous les échecs que votre adversaire aurait."]),
    ("promotion", ["promotions", "promotions"], [
        "Count the moves that each passed pawn needs, and decide which piece stops it.",
        "Comptez les coups qu’il faut à chaque pion passé, et décidez quelle pièce l’arrête."]),
    ("fork", ["forks", "fourchettes"], [
        "Look for squares from which one enemy man would attack two of yours.",
        "Cherchez les cases d’où une pièce adverse en attaquerait deux des vôtres."]),
    ("skewer", ["skewers", "enfilades"], [
        "Keep your king and queen off open lines that have a piece behind them.",
        "Évitez d’aligner votre roi ou votre dame avec une autre pièce sur une ligne ouverte."]),
    ("discoveredAttack", ["discovered attacks", "attaques à la découverte"], [
        "See what each enemy bishop, rook and queen would hit if the man in front of it moved.",
        "Regardez ce que viserait chaque fou, tour ou dame adverse si la pièce devant bougeait."]),
    ("trappedPiece", ["trapped pieces", "pièces enfermées"], [
        "Before a piece goes far, find its way back.",
        "Avant d’envoyer une pièce au loin, trouvez-lui un chemin de retour."]),
    ("pin", ["pins", "clouages"], [
        "Break a pin early, and never count on a pinned man as a defender.",
        "Déclouez tôt, et ne comptez jamais sur une pièce clouée pour défendre."]),
    ("hangingPiece", ["hanging pieces", "pièces en prise"], [
        "Before each move, ask what your opponent could simply take after it.",
        "Avant chaque coup, demandez-vous ce que votre adversaire pourrait prendre ensuite."]),
    ("material", ["other wins of material", "autres gains de matériel"], [
        "Follow each series of captures to its end, and count what is left.",
        "Suivez chaque série de prises jusqu’au bout, et comptez ce qui reste."]),
];

/// A tactic is an index into [`TACTICS`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Allowed(usize),
    Missed(usize),
    Draw,
    Positional(Phase),
    TimeTrouble,
}

#[derive(Serialize)]
pub(crate) struct Advice {
    key: String,
    pub(crate) name: String,
    pub(crate) text: &'static str,
    #[serde(flatten)]
    pub(crate) faults: Faults,
}

/// The topics that cost the most. Time trouble counts for what it costs above the player's other
/// moves, which are not free of errors either.
pub(super) fn three_things(dossier: &Dossier, language: Language) -> Vec<Advice> {
    let (all, hurried) = (&dossier.all.counts, &dossier.in_time_trouble.counts);
    let usual = (all.points_lost - hurried.points_lost) / (all.moves - hurried.moves).max(1) as f64;
    let excess = hurried.points_lost - usual * hurried.moves as f64;
    let mut costs: Vec<_> =
        dossier.by_topic.iter().map(|(&topic, faults)| (faults.counts.points_lost, topic, faults)).collect();
    costs.extend((excess > 0.0).then_some((excess, Topic::TimeTrouble, &dossier.in_time_trouble)));
    costs.sort_by(|first, second| second.0.total_cmp(&first.0));
    let advice = |(_, topic, faults): (f64, Topic, &Faults)| Advice {
        key: topic.key(),
        name: topic.name(language),
        text: topic.habit(language),
        faults: faults.clone(),
    };
    costs.into_iter().take(3).map(advice).collect()
}

/// The kind of a tactic with these themes, of which the first is the chief one.
fn tactic(themes: &[String]) -> usize {
    let is_chief = |key| {
        themes.first().is_some_and(|theme| theme == key || key == "mate" && theme.starts_with("mateIn"))
    };
    TACTICS.iter().position(|&(key, ..)| is_chief(key)).unwrap_or(TACTICS.len() - 1)
}

impl Topic {
    pub(super) fn allowed(themes: &[String]) -> Self {
        Self::Allowed(tactic(themes))
    }

    pub(super) fn missed(themes: &[String]) -> Self {
        Self::Missed(tactic(themes))
    }

    pub(super) fn key(self) -> String {
        match self {
            Self::Allowed(kind) => format!("allowed:{}", TACTICS[kind].0),
            Self::Missed(kind) => format!("missed:{}", TACTICS[kind].0),
            Self::Draw => "allowed:draw".to_owned(),
            Self::Positional(phase) => format!("positional:{}", phase.name(Language::English)),
            Self::TimeTrouble => "clock".to_owned(),
        }
    }

    pub(super) fn name(self, language: Language) -> String {
        let named = |kind: usize| TACTICS[kind].1[language.pick(0, 1)];
        match self {
            Self::Allowed(kind) if TACTICS[kind].0 == "hangingPiece" => {
                phrase!(language, "Leaving pieces hanging", "Laisser des pièces en prise")
            }
            Self::Allowed(kind) => {
                let name = named(kind);
                phrase!(language, "Allowing {name}", "Tactiques subies : {name}")
            }
            Self::Missed(kind) => {
                let name = named(kind);
                phrase!(language, "Overlooking {name}", "Tactiques manquées : {name}")
            }
            Self::Draw => phrase!(language, "Allowing draws", "Nulles concédées"),
            Self::Positional(phase) => {
                let phase = phase.name(language);
                phrase!(language, "Positional errors in the {phase}", "Erreurs positionnelles : {phase}")
            }
            Self::TimeTrouble => {
                phrase!(language, "Errors with under 30 seconds left", "Erreurs à moins de 30 secondes")
            }
        }
    }

    fn habit(self, language: Language) -> &'static str {
        match self {
            Self::Allowed(kind) => TACTICS[kind].2[language.pick(0, 1)],
            Self::Missed(_) => language.pick(
                "After each of your opponent’s moves, go through your own checks, captures and threats.",
                "Après chaque coup adverse, passez en revue vos échecs, vos prises et vos menaces.",
            ),
            Self::Draw => language.pick(
                "When you are ahead, watch for stalemate and for checks that never end.",
                "Quand vous avez l’avantage, méfiez-vous du pat et des échecs sans fin.",
            ),
            Self::Positional(Phase::Opening) => language.pick(
                "Replay the better lines of these games, and learn the plans of the openings that you meet most.",
                "Rejouez les meilleures suites de ces parties, et apprenez les plans de vos ouvertures habituelles.",
            ),
            Self::Positional(Phase::Middlegame) => language.pick(
                "Ask what your opponent wants and which of your pieces does least, then compare with the better move.",
                "Cherchez le plan adverse et votre pièce la moins active, puis comparez avec le meilleur coup.",
            ),
            Self::Positional(Phase::Endgame) => language.pick(
                "Replay these endings against the engine, with an eye on king activity and passed pawns.",
                "Rejouez ces finales contre le moteur, en veillant à l’activité du roi et aux pions passés.",
            ),
            Self::TimeTrouble => language.pick(
                "You lose more on each move when short of time: play the quiet moves faster.",
                "Vous perdez davantage à chaque coup en manque de temps : jouez plus vite les coups calmes.",
            ),
        }
    }
}
