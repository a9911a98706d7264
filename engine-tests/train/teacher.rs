//! `train label --teacher` and `train distil`, with a Stockfish network that only counts pawns.

use std::fs;

use super::{SMALL_GAMES, Workshop};

/// Stockfish 17.1 prints this as 1.00, give or take its dependence on the material.
const PAWN: i32 = 378 * 16;

/// The narrowest architecture, with every weight zero but the pawns' PSQT.
pub(crate) fn pawn_counter() -> Vec<u8> {
    const WIDTH: usize = 128;
    const ROWS: usize = 32 * 11 * 64;
    let header = [0x7AF3_2F20, 0x1C10_3C92, 0, 0x7F23_4CB8 ^ (2 * WIDTH as u32)];
    let mut file = header.map(u32::to_le_bytes).concat();
    file.resize(file.len() + 2 * WIDTH * (1 + ROWS), 0);
    for row in 0..ROWS {
        file.extend([PAWN, -PAWN].get(row / 64 % 11).unwrap_or(&0).to_le_bytes().repeat(8));
    }
    file.resize(file.len() + 8 * (4 + 16 * (4 + WIDTH) + 32 * (4 + 32) + 4 + 32), 0);
    file
}

fn write_pawn_counter(workshop: &Workshop) {
    fs::write(workshop.path("pawns.nnue"), pawn_counter()).unwrap();
}

#[test]
fn labels_are_the_networks_scores_for_the_side_to_move() {
    let workshop = Workshop::new();
    write_pawn_counter(&workshop);
    workshop.train(&format!("play -o @games --positions 300 --branches 2 {SMALL_GAMES}"));
    workshop.train("label @games -o @labels --teacher @pawns.nnue");
    let (labels, mut uneven) = (workshop.bytes("labels"), 0);
    assert_eq!(labels.len(), workshop.bytes("games").len());
    for sample in labels[32..].chunks(32) {
        let pieces = u64::from_le_bytes(sample[..8].try_into().unwrap()).count_ones() as usize;
        let codes = || sample[8..24].iter().flat_map(|byte| [byte & 15, byte >> 4]).take(pieces);
        let pawns = |color: u8| codes().filter(|&code| code == color).count() as i16;
        let lead = pawns(sample[27]) - pawns(1 - sample[27]);
        assert!((i16::from_le_bytes([sample[24], sample[25]]) - 100 * lead).abs() <= lead.abs());
        uneven += lead.abs();
    }
    assert!(uneven > 10);
}

#[test]
fn distillation_learns_and_resumes_on_any_number_of_threads() {
    let workshop = Workshop::new();
    write_pawn_counter(&workshop);
    let distil = |name: &str, flags: &str| {
        let shape = "--width 64 --king-buckets 1 --batch 32 --learning-rate 0.01";
        format!("distil --teacher @pawns.nnue -o @{name} --buffer 6000 {shape} {flags}")
    };
    let said = workshop.train(&distil("one", "--positions 12000 --threads 1"));
    let held_out = |line: &str| line.split("held out ").nth(1).unwrap()[..8].parse().unwrap();
    let losses: Vec<f64> = said.lines().map(held_out).collect();
    assert!(losses.len() == 3 && losses[2] < losses[0] / 2.0, "{said}");

    workshop.train(&distil("two", "--positions 12000 --threads 2"));
    assert!(workshop.bytes("one") == workshop.bytes("two"));
    assert!(workshop.train(&distil("two", "--positions 18000")).starts_with("from 12000 of 18000"));
    assert!(workshop.bytes("one") != workshop.bytes("two"));
    workshop.assert_refuses(&distil("two", "--positions 18000 --passes 3"), "--passes was 2");
    workshop.assert_refuses(&distil("two", "--positions 18000 --single-layer"), "cannot take the head off");
    workshop.assert_refuses(&distil("one", "--positions 12000 --net @one"), "it is an input");
}

#[test]
fn distillation_starts_games_from_searched_ones_and_reports_the_yardstick() {
    let workshop = Workshop::new();
    write_pawn_counter(&workshop);
    workshop.train(&format!("play -o @games --positions 300 {SMALL_GAMES}"));
    workshop.train("label @games -o @labels --teacher @pawns.nnue");
    let distil = "distil --teacher @pawns.nnue --positions 3000 --width 64 --king-buckets 1 --batch 32";
    let said = workshop.train(&format!("{distil} -o @net --games @games --yardstick @labels"));
    let measured = workshop.train("yardstick @labels --net @net");
    assert!(said.trim_end().ends_with(measured.split(", with").next().unwrap()), "{said}{measured}");

    workshop.train(&format!("{distil} -o @other"));
    assert!(workshop.bytes("net") != workshop.bytes("other"));
    workshop.assert_refuses(&format!("{distil} -o @net --games @labels"), "--games was");
}

#[test]
fn distillation_holds_out_the_first_searched_games() {
    let workshop = Workshop::new();
    write_pawn_counter(&workshop);
    workshop.train(&format!("play -o @games --positions 300 {SMALL_GAMES}"));
    let mut bytes = workshop.bytes("games");
    let samples = bytes[32..].as_chunks_mut::<32>().0;
    let (held_out, last) = (samples.len() / 50, samples[samples.len() - 1]);
    samples[..held_out].fill(last);
    fs::write(workshop.path("altered"), bytes).unwrap();

    let first_lines = ["games", "altered"].map(|games| {
        let run = "distil --teacher @pawns.nnue --positions 12000 --width 64 --king-buckets 1 --single-layer";
        workshop.train(&format!("{run} --games @{games} -o @{games}.net")).lines().next().unwrap().to_owned()
    });
    assert_ne!(first_lines[0], first_lines[1]);
    assert!(workshop.bytes("games.net") == workshop.bytes("altered.net"));
}
