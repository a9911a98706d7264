//! A match on disk: the player's own record, under a comment with the seed of the deals.

use std::fs;
use std::path::Path;

use anyhow::Context;

use super::Match;
use crate::dominoes::policy::Policy;
use crate::dominoes::record::Record;
use crate::dominoes::series::Series;
use crate::files::{read_text, source_name, write_atomically};

const HEADER: &str = "# ivoire domino play, format 1:";

/// The text of a record, and what it says.
pub(crate) fn read_record(path: &Path) -> anyhow::Result<(String, Record)> {
    let text = read_text(path)?;
    let record = text.parse().with_context(|| source_name(path))?;
    Ok((text, record))
}

impl Match {
    pub(crate) fn save(&self, path: &Path) -> std::io::Result<()> {
        let header = format!("{HEADER} seed {} against {}", self.series.seed, self.against.name());
        write_atomically(path, |file| write!(file, "{header}\n{}", self.record()))
    }

    /// The match in `path`, or `None` if there is nothing there to lose.
    pub(crate) fn load(path: &Path) -> anyhow::Result<Option<Self>> {
        if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Ok(None);
        }
        let (text, record) = read_record(path)?;
        let header = text.lines().find_map(|line| {
            let words: Vec<_> = line.trim().strip_prefix(HEADER)?.split_whitespace().collect();
            let ["seed", seed, "against", against] = words[..] else { return None };
            Some((seed.parse().ok()?, Policy::NAMES.into_iter().find(|(name, _)| *name == against)?.1))
        });
        let (seed, against) = header
            .with_context(|| format!("{} has no line `{HEADER} seed N against POLICY`", path.display()))?;
        let views = || record.earlier.iter().chain([&record.view]);
        let plays = views().flat_map(|view| view.layout.iter().map(|&(_, play)| play));
        let seat = record.view.seat;
        let same_deals = |series: &Series| {
            series.games.iter().zip(views()).all(|(game, view)| game.view(seat).dealt == view.dealt)
        };
        let series = Series::replay(*record.view.rules(), seed, plays).filter(same_deals);
        let series = series
            .with_context(|| format!("the moves in {} do not fit the deals of its seed", path.display()))?;
        Ok(Some(Self { series, seat, against }))
    }
}
