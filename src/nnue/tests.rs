use std::sync::Arc;

use proptest::prelude::*;

use super::testing::{packed, random_network};
use super::*;
use crate::chess::Position;
use crate::chess::testing::{KIWIPETE, position, random_game, seeded};
use crate::sys::cpu::{CodePath, Portable, dispatch};

fn plain_score(network: &Network, position: &Position) -> i32 {
    let [ours, theirs] = [position.turn(), !position.turn()].map(|color| network.neurons(position, color));
    let (output, bucket) = (network.output(), output_bucket(position.occupied().len()));
    let tactics = output.weigh_tactics(Portable, position, bucket);
    output.score(Portable, [&ours, &theirs], bucket, &tactics, &mut output.product_buffer())
}

#[test]
fn swapping_colours_or_wings_changes_nothing() {
    for network in [Network::embedded(), Arc::new(random_network(64, 1))] {
        let score = |fen| plain_score(&network, &position(fen));
        let original = score("1k6/ppp5/8/3q4/8/2N5/5PPP/4R1K1 w - -");
        assert_eq!(original, score("4r1k1/5ppp/2n5/8/3Q4/8/PPP5/1K6 b - -"));
        assert_eq!(original, score("6k1/5ppp/8/4q3/8/5N2/PPP5/1K1R4 w - -"));
        // A bishop changes its shade in a mirror.
        let original = score("1k6/ppp5/5b2/3q4/8/2N5/5PPP/4R1K1 w - -");
        assert_eq!(original, score("4r1k1/5ppp/2n5/8/3Q4/5B2/PPP5/1K6 b - -"));
        assert_eq!(original, score("6k1/5ppp/2b5/4q3/8/5N2/PPP5/1K1R4 w - -"));
    }
    let queen_odds = position("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -");
    assert!(plain_score(&Network::embedded(), &queen_odds) > 2 * UNITS_PER_LOGIT);
}

#[test]
fn a_network_survives_its_file_and_damage_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("copy.net");
    let (network, mut bytes) = (random_network(192, 1), Vec::new());
    let with_head = |head| {
        let output = Output { head, ..network.output().clone() };
        Network::new(*network.shape(), output, |row, column| network.row(row)[column])
    };
    let without_tactics =
        with_head(network.output().head.clone().map(|head| Head { tactics: Vec::new(), ..head }));
    let single_layer = with_head(None);
    for simpler in [&without_tactics, &single_layer] {
        assert_ne!(plain_score(&network, &position(KIWIPETE)), plain_score(simpler, &position(KIWIPETE)));
    }
    for (network, version) in [(&network, 3), (&without_tactics, 2), (&single_layer, 1)] {
        bytes.clear();
        network.write(&mut bytes).unwrap();
        std::fs::write(&path, &bytes).unwrap();
        assert_eq!((Network::read(&path).unwrap().checksum(), bytes[8]), (network.checksum(), version));
    }
    assert_eq!(single_layer.checksum().to_le_bytes(), bytes[12..16]);
    let changed = |index: usize| [&bytes[..index], &[bytes[index] ^ 5], &bytes[index + 1..]].concat();
    for (damaged, cause) in [
        (bytes[..bytes.len() - 1].to_vec(), "truncated"),
        (changed(0), "not an Ivoire network"),
        (changed(8), "format version 4"),
        (changed(5000), "checksum"),
    ] {
        std::fs::write(&path, damaged).unwrap();
        let error = Network::read(&path).err().unwrap().to_string();
        assert!(error.contains(cause) && error.contains("copy.net"), "{error}");
    }
}

#[test]
fn a_head_that_is_not_a_number_is_refused() {
    let (network, mut file) = (random_network(64, 1), tempfile::NamedTempFile::new().unwrap());
    let mut output = network.output().clone();
    output.head.as_mut().unwrap().layers[7].output_of_second[31] = f32::NAN;
    Network::new(*network.shape(), output, |row, _| network.row(row)[0]).write(&mut file).unwrap();
    assert!(Network::read(file.path()).err().unwrap().to_string().contains("out of range"));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn lazy_updates_equal_a_fresh_sum_on_every_code_path(game in random_game(), stride in 1..5usize, kind in 0..3) {
        let network = match kind {
            0 => Network::embedded(),
            1 => Arc::new(random_network(192, 1)),
            _ => Arc::new(packed(&random_network(192, 1))),
        };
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
        prop_assert!(Network::parse(2, &[&width.to_le_bytes()[..], &rest].concat()).is_err());
    }
}
