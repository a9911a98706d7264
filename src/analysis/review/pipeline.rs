//! Reviewing a stream of games on several threads.

use std::io;

use super::{GameSegment, Review};
use crate::analysis::in_order;
use crate::engine::{Engine, Limits};
use crate::notation::Language;
use crate::notation::pgn::{GameText, PgnError, PgnGame};

/// What has just been finished.
pub(crate) enum Progress {
    Plies(usize),
    /// A game as it stands in the input, and its review or why it cannot be read.
    Game(String, Box<Result<Review, PgnError>>),
}

/// A game passes through the workers as its segments, followed by itself.
enum Parcel<T> {
    Segment(T),
    Game(String, Box<Result<PgnGame, PgnError>>),
    Failure(io::Error),
}

/// Reviews the games with a thread for each engine, and gives them back in their order.
pub(crate) fn review_games(
    games: impl Iterator<Item = io::Result<GameText>> + Send + 'static,
    engines: Vec<Engine>,
    limits: &Limits,
    language: Language,
) -> io::Result<impl Iterator<Item = io::Result<Progress>>> {
    let workers = engines.into_iter().map(|mut engine| {
        let limits = limits.clone();
        move |parcel: Parcel<GameSegment>| match parcel {
            Parcel::Segment(segment) => Parcel::Segment(segment.search(&mut engine, &limits)),
            Parcel::Game(source, game) => Parcel::Game(source, game),
            Parcel::Failure(error) => Parcel::Failure(error),
        }
    });
    let parcels = in_order(games.flat_map(move |text| parcels(text, language)), workers.collect())?;
    let mut findings = Vec::new();
    Ok(parcels.map(move |parcel| match parcel {
        Parcel::Segment(found) => {
            let plies = found.len();
            findings.extend(found);
            Ok(Progress::Plies(plies))
        }
        Parcel::Game(source, game) => {
            let review = game.map(|game| Review::new(game, std::mem::take(&mut findings)));
            Ok(Progress::Game(source, Box::new(review)))
        }
        Parcel::Failure(error) => Err(error),
    }))
}

fn parcels(text: io::Result<GameText>, language: Language) -> Vec<Parcel<GameSegment>> {
    let text = match text {
        Ok(text) => text,
        Err(error) => return vec![Parcel::Failure(error)],
    };
    let game = text.parse(language);
    let segments = game.as_ref().map(GameSegment::all_of).unwrap_or_default();
    segments.into_iter().map(Parcel::Segment).chain([Parcel::Game(text.source, Box::new(game))]).collect()
}
