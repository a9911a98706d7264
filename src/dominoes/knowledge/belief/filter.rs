//! A particle filter that weighs even deals by the choices seen, one seat at a time.
//!
//! Few deals explain three seats' choices at once, but many explain one's. So after each seat the
//! likely deals are copied over the unlikely, and the copies' unread tiles are dealt again.

use arrayvec::ArrayVec;

use super::puzzle::{Puzzle, Solution};
use super::sampler::Sampler;
use super::world::{Run, kish_size, resampled};
use crate::dominoes::game::{MAX_TILES, Rng, Seat, Tile, TileSet};

pub(super) const WORLDS_PER_RUN: usize = 128;
/// Deals are copied once they are worth less than this share of their number.
const UNEVEN: f64 = 0.6;

/// The worlds of one run, starting with number `first`.
pub(super) fn run(sampler: &Sampler, first: usize) -> Run {
    let (view, cohorts) = (sampler.view, sampler.puzzle.room.len());
    let (mut rng, mut solutions) = (Rng::new(sampler.seed, first as u64), Vec::new());
    let numbers = first..sampler.size.min(first + WORLDS_PER_RUN);
    let count = numbers.len();
    sampler.solutions(numbers, &mut rng, &mut |solution| solutions.extend_from_slice(solution));

    let (mut profiles, mut weights) = (vec![sampler.profiles; count], vec![1.0; count]);
    let (seats, mut copying_variance) = (Vec::from_iter(view.others()), 0.0);
    for (read, &seat) in seats.iter().enumerate() {
        for (index, solution) in solutions.chunks(cohorts).enumerate() {
            let (profile, chance) = sampler.read(seat, solution);
            (profiles[index][seat], weights[index]) = (profile, weights[index] * chance);
        }
        let size = kish_size(weights.iter().copied());
        if sampler.is_complete || size > UNEVEN * count as f64 {
            continue;
        }
        let exchanges = exchanges(&sampler.puzzle, &seats[read + 1..]);
        if exchanges.is_empty() {
            continue;
        }
        let parents = resampled(&weights, &mut rng);
        profiles = parents.iter().map(|&parent| profiles[parent]).collect();
        solutions =
            parents.iter().flat_map(|parent| &solutions[parent * cohorts..][..cohorts]).copied().collect();
        for (twins, solution) in parents.windows(2).zip(solutions.chunks_mut(cohorts).skip(1)) {
            if twins[0] == twins[1] {
                exchanges.iter().for_each(|exchange| exchange.deal_again(solution, &mut rng));
            }
        }
        weights = vec![weights.iter().sum::<f64>() / count as f64; count];
        copying_variance += 1.0 / size - 1.0 / count as f64;
    }
    let world = |((solution, profiles), weight)| sampler.world(solution, profiles, weight);
    let worlds: Vec<_> = solutions.chunks(cohorts).zip(profiles).zip(weights).map(world).collect();
    Run { size: 1.0 / (1.0 / kish_size(worlds.iter().map(|world| world.weight)) + copying_variance), worlds }
}

/// Two cohorts, and the tiles that may lie in either.
struct Exchange {
    cohorts: [usize; 2],
    tiles: TileSet,
}

/// An exchange between each cohort of the `unread` seats and the boneyard, or else the largest of them.
fn exchanges(puzzle: &Puzzle, unread: &[Seat]) -> Vec<Exchange> {
    let boneyard = puzzle.cohorts.len();
    let free = (0..boneyard).filter(|&cohort| unread.contains(&puzzle.cohorts[cohort].seat));
    let hub = free.clone().chain([boneyard]).max_by_key(|&cohort| puzzle.room[cohort]).unwrap_or(boneyard);
    let exchange = |cohort: usize| {
        let shared = puzzle.tiles.iter().filter(|(_, homes)| homes >> cohort & homes >> hub & 1 == 1);
        Exchange { cohorts: [cohort, hub], tiles: shared.map(|&(tile, _)| tile).collect() }
    };
    free.chain([boneyard]).filter(|&cohort| cohort != hub && puzzle.room[cohort] > 0).map(exchange).collect()
}

impl Exchange {
    /// Every way to share the tiles between the two is equally likely, so even deals stay even.
    fn deal_again(&self, solution: &mut Solution, rng: &mut Rng) {
        let [one, other] = self.cohorts;
        let both = solution[one] | solution[other];
        let mut pile: ArrayVec<Tile, MAX_TILES> = (both & self.tiles).into_iter().collect();
        let mut kept = solution[one] - self.tiles;
        for _ in 0..(solution[one] & self.tiles).len() {
            kept |= pile.swap_remove(rng.below(pile.len()));
        }
        (solution[one], solution[other]) = (kept, both - kept);
    }
}
