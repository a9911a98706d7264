use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::chess::testing::{KIWIPETE, position, random_game, seeded};
use crate::chess::{Color, Position};
use crate::sys::cpu::{CodePath, Portable, dispatch};
use crate::sys::simd::Block;

/// The definition: every row summed from nothing.
fn plain_score(network: &Network, position: &Position) -> i32 {
    let neurons = [position.turn(), !position.turn()].map(|color: Color| {
        let perspective = network.shape().king_buckets.perspective(color, position.king(color));
        let pieces = position.occupied().into_iter();
        let rows = pieces.map(|square| perspective.row(position.piece_at(square).unwrap(), square));
        let mut sums = vec![Block::ZERO; network.shape().blocks()];
        for row in rows.chain([BIAS_ROW]) {
            let weights = network.row(perspective.bucket() * ROWS_PER_BUCKET + row);
            sums.iter_mut().zip(weights).for_each(|(sum, block)| sum.add(block));
        }
        sums
    });
    network.output(Portable, [&neurons[0], &neurons[1]], output_bucket(position.occupied().len()))
}

#[test]
fn swapping_colours_or_wings_changes_nothing() {
    let score = |fen| plain_score(&Network::embedded(), &position(fen));
    let original = score("1k6/ppp5/8/3q4/8/2N5/5PPP/4R1K1 w - -");
    assert_eq!(original, score("4r1k1/5ppp/2n5/8/3Q4/8/PPP5/1K6 b - -"));
    assert_eq!(original, score("6k1/5ppp/8/4q3/8/5N2/PPP5/1K1R4 w - -"));
    assert!(score("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -") > 2 * UNITS_PER_LOGIT);
}

#[test]
fn a_network_survives_its_file_and_damage_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("copy.net");
    Network::embedded().write(&path).unwrap();
    let scores = [Arc::new(Network::read(&path).unwrap()), Network::embedded()]
        .map(|network| plain_score(&network, &position(KIWIPETE)));
    assert_eq!(scores[0], scores[1]);

    let bytes = std::fs::read(&path).unwrap();
    assert_eq!(Network::embedded().checksum().to_le_bytes(), bytes[12..16]);
    let changed = |index: usize| [&bytes[..index], &[bytes[index] ^ 2], &bytes[index + 1..]].concat();
    for (damaged, cause) in [
        (bytes[..bytes.len() - 1].to_vec(), "truncated"),
        (changed(0), "not an Ivoire network"),
        (changed(8), "format version 3"),
        (changed(5000), "checksum"),
    ] {
        std::fs::write(&path, damaged).unwrap();
        let error = Network::read(&path).err().unwrap().to_string();
        assert!(error.contains(cause) && error.contains("copy.net"), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn lazy_updates_equal_a_fresh_sum_on_every_code_path(game in random_game(), stride in 1..5usize) {
        let network = Network::embedded();
        for path in CodePath::available() {
            let mut evaluator = Evaluator::new(network.clone(), game.len());
            evaluator.reset(&game[0].0);
            for (ply, (position, played)) in game.iter().enumerate() {
                if ply % stride == 0 {
                    let score = dispatch!(path, |cpu| evaluator.evaluate(cpu, position));
                    prop_assert_eq!(score, plain_score(&network, position));
                }
                evaluator.push(position, *played);
            }
            for (position, _) in game.iter().rev() {
                evaluator.pop();
                prop_assert_eq!(evaluator.evaluate(Portable, position), plain_score(&network, position));
            }
        }
    }

    #[test]
    fn a_short_payload_is_refused(width in 0..5000u32, rest in prop::collection::vec(0..40u8, 0..200)) {
        prop_assert!(Network::parse(&[&width.to_le_bytes()[..], &rest].concat()).is_err());
    }
}
