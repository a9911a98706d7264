use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::chess::{Position, Role};
use crate::engine::openings::careful_random_move;
use crate::files::Job;
use crate::nnue::{Evaluator, KingBuckets, Network, UNITS_PER_LOGIT};
use crate::sys::simd::{Block, PACKED_STEP};
use crate::training::data_file::write_example;
use crate::training::dataset::Dataset;
use crate::training::loss::loss;

const SCHEDULE: Schedule = Schedule { steps: 120, batch_size: 256, learning_rate: 0.01, result_weight: 0.0 };

/// Random games, labelled by their material.
fn material_data(folder: &Path) -> Dataset {
    let (mut random, mut samples) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    for _ in 0..400 {
        let next = |position: &Position| Some(position.play(careful_random_move(position, &mut random)?));
        for position in std::iter::successors(Some(Position::start()), next).take(120).step_by(3) {
            let lead = |role: Role| {
                let count = |color| position.pieces(color, role).len() as i32;
                (count(position.turn()) - count(!position.turn())) * role.see_value() / 2
            };
            samples.extend(Sample::new(&position, Role::ALL.into_iter().map(lead).sum()));
        }
    }
    let path = folder.join("material.data");
    write_example(&path, &samples);
    Dataset::open(&[path]).unwrap()
}

fn small_trainer(has_head: bool) -> Trainer {
    Trainer::new(Shape { width: 128, king_buckets: KingBuckets::with_count(4).unwrap() }, has_head, 1)
}

fn miss(trainer: &Trainer, samples: &[Sample]) -> f64 {
    loss(&Arc::new(trainer.network()), samples, 0.0)
}

#[test]
fn it_learns_material_and_the_engine_sees_the_same_scores() {
    let folder = tempfile::tempdir().unwrap();
    let data = material_data(folder.path());
    for mut trainer in [false, true].map(small_trainer) {
        let samples = shuffle::stream(&data.training_parts(), 0, 1000);
        let before = miss(&trainer, &samples);
        trainer.train(&data.training_parts(), &SCHEDULE, SCHEDULE.steps, || {});
        let after = miss(&trainer, &samples);
        assert!(after < before / 3.0, "from {before} to {after}");

        assert_eq!(trainer.network().is_packed(), trainer.has_head());
        let mut evaluator = Evaluator::new(Arc::new(trainer.network()), 0);
        let mut batch = Batch::default();
        batch.fill(samples, &trainer.shape.king_buckets, trainer.has_head());
        for (sample, predicted) in batch.samples().iter().zip(trainer.predict(&batch).1) {
            let score = evaluator.evaluate_afresh(crate::sys::cpu::Portable, &sample.position().unwrap());
            assert!((sigmoid(score as f32 / UNITS_PER_LOGIT as f32) - predicted).abs() < 0.002);
        }
    }
}

#[test]
fn a_network_that_is_widened_or_given_a_head_starts_with_the_same_scores_and_its_new_parts_learn() {
    let folder = tempfile::tempdir().unwrap();
    let data = material_data(folder.path());
    let samples = shuffle::stream(&data.training_parts(), 0, 500);
    for (had_head, width, has_head) in
        [(false, 192, false), (false, 128, true), (false, 320, true), (true, 192, true)]
    {
        let mut narrow = small_trainer(had_head);
        narrow.train(&data.training_parts(), &SCHEDULE, 20, || {});
        // A new head rounds the input weights to coarser steps, so there they start on those.
        let (trained, step) = (narrow.network(), if has_head && !had_head { PACKED_STEP } else { 1 });
        let start = Network::new(narrow.shape, trained.output().clone(), |row, column| {
            Block(trained.row(row)[column].0.map(|weight| weight / step * step))
        });
        let mut wide = Trainer::continuing(&start, width, has_head, 2);
        assert_eq!(miss(&wide, &samples), loss(&Arc::new(start), &samples, 0.0));

        wide.train(&data.training_parts(), &SCHEDULE, 20, || {});
        assert!(miss(&wide, &samples) < miss(&narrow, &samples));
        assert!(wide.slices.last().unwrap().rounded_direct(6).0.iter().any(|&weight| weight != 0));
        let head = wide.network().output().head.clone();
        assert_eq!(head.is_some_and(|head| head.layers[5].output_of_second != [0.0; 32]), has_head);
    }
}

#[test]
fn the_inputs_learn_through_the_head_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (data, mut trainer) = (material_data(folder.path()), small_trainer(true));
    let samples = shuffle::stream(&data.training_parts(), 0, 500);
    let before = miss(&trainer, &samples);
    for _ in 0..SCHEDULE.steps {
        trainer.train(&data.training_parts(), &SCHEDULE, 1, || {});
        trainer.slices.iter_mut().for_each(|slice| slice.direct.fill(Weights::ZERO));
    }
    let after = miss(&trainer, &samples);
    assert!(after < before / 3.0, "from {before} to {after}");
}

#[test]
fn the_tactics_learn_what_the_neurons_cannot_and_a_network_hands_them_on() {
    let folder = tempfile::tempdir().unwrap();
    let by_pins =
        |sample: &Sample| sample.with_score(if sample.position().unwrap().pinned().any() { -200 } else { 0 });
    let samples: Vec<_> = material_data(folder.path()).files()[0].samples().iter().map(by_pins).collect();
    let ((unseen, seen), mut trainer) = (samples.split_at(3000), small_trainer(true));
    trainer.train(&[seen], &SCHEDULE, SCHEDULE.steps, || {});
    let learnt = miss(&trainer, unseen);
    assert_eq!(miss(&Trainer::continuing(&trainer.network(), 128, true, 2), unseen), learnt);
    trainer.head.as_mut().unwrap().tactics = TacticWeights::new(&[]);
    assert!(learnt < miss(&trainer, unseen) / 4.0, "{learnt} and {}", miss(&trainer, unseen));
}

#[test]
fn thinning_out_drops_many_slopes_and_keeps_their_sum() {
    let mut slopes = [0.1f32, -0.2, 0.3, 3.0].repeat(20_000);
    thin_out(&mut slopes, 1);
    let sum_of = |first: usize| slopes[first..].iter().step_by(4).sum::<f32>();
    for (first, share) in [(0, 0.1), (1, -0.2), (2, 0.3)] {
        assert!((3.0 * sum_of(first) / sum_of(3) / share - 1.0).abs() < 0.07);
    }
    assert!(slopes.iter().filter(|&&slope| slope == 0.0).count() > 45_000);
}

#[test]
fn neither_a_checkpoint_nor_the_number_of_threads_changes_the_result() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (material_data(folder.path()), folder.path().join("checkpoint"));
    let train = |trainer: &mut Trainer, threads, steps| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| trainer.train(&data.training_parts(), &SCHEDULE, steps, || {}));
        trainer
            .save(&mut std::fs::File::create(&path).unwrap(), &Provenance::new(Job::new("test"), &[]))
            .unwrap();
        std::fs::read(&path).unwrap()
    };
    let unbroken = train(&mut small_trainer(true), 1, 6);
    train(&mut small_trainer(true), 3, 2);
    assert!(unbroken == train(&mut Trainer::load(&path).unwrap().0, 2, 4));
}

#[test]
fn an_epoch_visits_every_training_sample_once() {
    let folder = tempfile::tempdir().unwrap();
    let data = material_data(folder.path());
    let sorted = |samples: &[Sample]| {
        let mut bytes = bytemuck::cast_slice::<Sample, [u8; 32]>(samples).to_vec();
        bytes.sort_unstable();
        bytes
    };
    let seen = [data.held_out(), shuffle::stream(&data.training_parts(), 777, data.len() as usize)].concat();
    assert!(sorted(&seen) == sorted(data.files()[0].samples()));
}
