//! Shuffling without moving anything: a stride through all samples by about their golden section
//! visits each once an epoch, and keeps the positions of one game far apart.

use crate::sys::memory::prefetch;
use crate::training::sample::Sample;

const LOOKAHEAD: usize = 24;

/// `count` samples of the endless shuffled stream of `parts`, from the `first` on.
pub(super) fn stream(parts: &[&[Sample]], first: u64, count: usize) -> Vec<Sample> {
    let mut len = 0;
    let end_of = |part: &&[Sample]| {
        len += part.len() as u64;
        len
    };
    let ends: Vec<u64> = parts.iter().map(end_of).collect();
    let golden = (len as f64 * 0.618_033_988_749_895) as u64;
    let stride = (golden..).find(|&stride| greatest_common_divisor(stride, len) == 1).unwrap_or(1);
    let mut index = (u128::from(first) * u128::from(stride) % u128::from(len)) as u64;
    let mut next = || {
        index = (index + stride) % len;
        let part = ends.partition_point(|&end| end <= index);
        &parts[part][parts[part].len() - (ends[part] - index) as usize]
    };
    let places: Vec<&Sample> = (0..count).map(|_| next()).collect();
    let fetch = |(index, sample): (usize, &&Sample)| {
        prefetch(places[(index + LOOKAHEAD).min(count - 1)]);
        **sample
    };
    places.iter().enumerate().map(fetch).collect()
}

fn greatest_common_divisor(left: u64, right: u64) -> u64 {
    if right == 0 { left } else { greatest_common_divisor(right, left % right) }
}
