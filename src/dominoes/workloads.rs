//! The jobs that `benches/dominoes.rs` times. They are no part of the library's promise.

use super::belief::{Belief, Opponent};
use super::fast;
use super::position::Position;
use super::record::Record;
use super::rng::Rng;
use super::rules::Rules;
use super::solver::{Budget, Method};
use super::style::Greedy;

/// A job that plays each of `hands` different deals out greedily, from the opening double.
pub fn greedy_play_outs(hands: usize) -> impl Fn() -> u32 {
    let mut rng = Rng::new(0, 0);
    let deals: Vec<_> = (0..hands).map(|_| Position::opened(Rules::default(), &mut rng)).collect();
    move || {
        fast(
            #[inline(always)]
            || {
                let mut points = 0;
                for (position, boneyard) in &deals {
                    points += position.play_out(boneyard, &mut Greedy).points;
                }
                points
            },
        )
    }
}

/// A job that draws `deals` deals from the rules' posterior. Panics on a bad record.
pub fn sampling(record: &str, deals: usize) -> impl Fn() -> usize + use<> {
    let record: Record = record.parse().expect("a valid record");
    let reading = record.reading(Opponent::Unread);
    move || Belief::new(&record.view, &reading, deals, 0, || false).worlds.len()
}

/// A job that gives every move `samples` play-outs. Panics on a bad record.
pub fn solving(record: &str, samples: u64) -> impl Fn() -> usize + use<> {
    let record: Record = record.parse().expect("a valid record");
    let reading = record.reading(Opponent::Learn);
    move || record.solver(&reading).advise(Method::Analyse, &Budget::samples(samples), 0).verdicts.len()
}
