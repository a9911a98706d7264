use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::sys::cpu::{CodePath, dispatch};

fn random_blocks(random: &mut impl Rng, count: usize, limit: i16) -> Vec<Block> {
    (0..count).map(|_| Block(std::array::from_fn(|_| random.random_range(-limit..=limit)))).collect()
}

#[test]
fn every_instruction_set_gives_the_same_sparse_product() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (len, active_percent) in [(1, 0), (6, 20), (33, 100), (70, 5)] {
        let weights: Vec<_> = (0..len * Bytes::QUADS).map(|_| QuadWeights(random.random())).collect();
        let mut input =
            |_| u8::from(random.random_ratio(active_percent, 100)) * random.random_range(0..=PRODUCT_LIMIT);
        let inputs: Vec<_> = (0..len).map(|_| Bytes(std::array::from_fn(&mut input))).collect();
        let term = |output: usize, input: usize| {
            i32::from(inputs[input / 64].0[input % 64]) * i32::from(weights[input / 4].0[output][input % 4])
        };
        let dense: [i32; _] =
            std::array::from_fn(|output| (0..len * 64).map(|input| term(output, input)).sum());
        for path in CodePath::available() {
            assert_eq!(dispatch!(path, |cpu| cpu.sparse_product(&inputs, &weights)), dense, "{path:?}");
            #[cfg(target_arch = "x86_64")]
            if let CodePath::Avx512(cpu, _) = path {
                assert_eq!(cpu.sparse_product_without_vnni(&inputs, &weights), dense);
            }
        }
    }
}

#[test]
fn every_instruction_set_gives_the_same_pairwise_products() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let [neurons, weights] = [400, 128].map(|limit| random_blocks(&mut random, 5, limit));
    let clipped = |block: &Block, lane: usize| i32::from(block.0[lane].clamp(0, ACTIVATION_LIMIT));
    let of_block =
        |block| (0..32).map(move |lane| (clipped(block, lane) * clipped(block, 32 + lane) / 512) as u8);
    let expected: Vec<u8> = neurons.iter().flat_map(of_block).chain([0; 32]).collect();
    assert!(expected.contains(&PRODUCT_LIMIT));
    for path in CodePath::available() {
        let mut products = [Bytes::zeroed(); 3];
        let sum = dispatch!(path, |cpu| cpu.squared_dot_and_products(&neurons, &weights, &mut products));
        assert_eq!(sum, plain_squared_dot(&neurons, &weights), "{path:?}");
        assert_eq!(bytemuck::cast_slice::<Bytes, u8>(&products), expected, "{path:?}");
    }
}

#[test]
fn every_instruction_set_gives_the_same_squared_dot() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut blocks = |limit: i16| random_blocks(&mut random, 24, limit);
    let overflowing = (vec![Block([300; 64]); 24], vec![Block([128; 64]); 24]);
    for (neurons, weights) in [(blocks(400), blocks(128)), (blocks(i16::MAX), blocks(128)), overflowing] {
        for path in CodePath::available() {
            let sum = dispatch!(path, |cpu| cpu.squared_dot(&neurons, &weights));
            assert_eq!(sum, plain_squared_dot(&neurons, &weights), "{path:?}");
        }
    }
}
