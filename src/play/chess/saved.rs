//! A game as PGN. The moves are in English, which every program reads, and tags keep the person's
//! language and the opponent.

use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};

use super::{ChessGame, Opponent};
use crate::analysis::position::PositionWithMoves;
use crate::chess::Color;
use crate::engine::Level;
use crate::files::{Destination, TextLines};
use crate::notation::Language;
use crate::notation::pgn::{Line, PgnGame, PgnReader, Tags};

const ENGINE_NAME: &str = "Ivoire";
const LANGUAGE_TAG: &str = "IvoireLanguage";
/// In seconds.
const MOVE_TIME_TAG: &str = "IvoireMoveTime";
const NOT_APPLICABLE: &str = "-";
/// For a game at full strength from a version that did not save the time.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

impl ChessGame {
    pub(crate) fn resume(path: &Path) -> anyhow::Result<Self> {
        let games: Vec<_> = PgnReader::new(TextLines::open(path)?).take(2).collect::<io::Result<_>>()?;
        let name = path.display();
        ensure!(games.len() == 1, "cannot resume {name}: it should hold one game");
        let record = games[0].parse(Language::English).with_context(|| format!("cannot resume {name}"))?;
        ensure!(record.result == "*", "the game in {name} is over: it ended {}", record.result);
        let is_engine = |side: &Color| record.tags.get(&side.to_string()).as_deref() == Some(ENGINE_NAME);
        let engine = Color::BOTH.into_iter().find(is_engine);
        let engine =
            engine.with_context(|| format!("cannot resume {name}: neither player is {ENGINE_NAME}"))?;
        Ok(Self::from_record(record, !engine))
    }

    pub(crate) fn save(&mut self, file: &Destination) -> io::Result<()> {
        let (elo, time) = match self.opponent {
            Opponent::Level(elo) => (elo.to_string(), NOT_APPLICABLE.to_owned()),
            Opponent::FullStrength(time) => (NOT_APPLICABLE.to_owned(), time.as_secs_f64().to_string()),
        };
        let tags = &mut self.record.tags;
        tags.set("Result", self.record.result);
        tags.set(&elo_tag(self.person), &elo);
        tags.set(MOVE_TIME_TAG, &time);
        tags.set(LANGUAGE_TAG, self.language.code());
        file.replace(|out| out.write_all(self.record.to_pgn(Language::English).as_bytes()))
    }
}

pub(super) fn new_record(given: &PositionWithMoves, person: Color) -> PgnGame {
    let (start, variant, main_line) = (given.start, given.variant, Line::of(&given.moves));
    let mut record = PgnGame { tags: Tags::default(), start, variant, main_line, result: "*" };
    record.complete_tags();
    let today = humantime::format_rfc3339(SystemTime::now()).to_string()[..10].replace('-', ".");
    record.tags.set("Event", "Casual game");
    record.tags.set("Date", &today);
    record.tags.set(&person.to_string(), "You");
    record.tags.set(&(!person).to_string(), ENGINE_NAME);
    record
}

/// What the tags say of the opponent and the language, or else the defaults.
pub(super) fn settings(tags: &Tags, person: Color) -> (Opponent, Language) {
    let time =
        tags.get(MOVE_TIME_TAG).and_then(|seconds| Duration::try_from_secs_f64(seconds.parse().ok()?).ok());
    let opponent = match tags.get(&elo_tag(person)).as_deref() {
        Some(NOT_APPLICABLE) => Opponent::FullStrength(time.unwrap_or(DEFAULT_MOVE_TIME)),
        elo => {
            let elo = elo.and_then(|elo| elo.parse().ok()).unwrap_or(Level::DEFAULT_ELO);
            Opponent::Level(elo.clamp(Level::MIN_ELO, Level::MAX_ELO))
        }
    };
    (opponent, tags.get(LANGUAGE_TAG).and_then(|code| Language::from_code(&code)).unwrap_or_default())
}

/// The tag for the rating of the person's opponent.
fn elo_tag(person: Color) -> String {
    format!("{}Elo", !person)
}
