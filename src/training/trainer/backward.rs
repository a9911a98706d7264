//! The backward pass through one slice, and the optimiser's step for its weights.

use bytemuck::Zeroable;

use super::adam::{Adam, Lanes};
use super::batch::{Batch, Half};
use super::layers::Slopes;
use super::schedule::Optimisers;
use super::scratch::Scratch;
use super::slice::{FIRST_LIMIT, Factorised, INPUT_LIMIT, LANES, PRODUCTS, Slice, rounded};
use crate::nnue::{FIRST_NEURONS, OUTPUT_BUCKETS, OUTPUT_ROWS, ROWS_PER_BUCKET};
use crate::sys::cpu::on_chosen_path;
use crate::sys::memory::prefetch;
use crate::sys::simd::{ACTIVATION_LIMIT, Block, Simd};

/// The inputs' gradients are summed in 16 bits, which halves the traffic. At this scale rounding is
/// far below the noise of a batch, and [`LESSONS_PER_FLUSH`] of them seldom saturate.
const GRADIENT_SCALE: f32 = 0.4;
const LESSONS_PER_FLUSH: usize = 2048;
/// Lessons of one output row that are taken together, so that their sums stay in registers.
const GROUP: usize = 32;

/// A half that is learnt from.
pub(super) struct Lesson {
    pub(super) slopes: Slopes,
    pub(super) half: Half,
    /// The half's number in its batch.
    pub(super) number: u32,
}

/// Learns from the batch that went forward last. `lessons` are by king bucket.
pub(super) fn learn(slice: &mut Slice, batch: &Batch, lessons: &[Vec<Lesson>], optimisers: &Optimisers) {
    Scratch::with(|scratch| {
        on_chosen_path!(|cpu| {
            let mut outputs = OutputRows::of(cpu, slice);
            scratch.rows[..ROWS_PER_BUCKET].fill(Block::ZERO);
            for (bucket, lessons) in lessons.iter().enumerate() {
                sum_gradients(cpu, slice, batch, lessons, &mut outputs, scratch);
                update_bucket(cpu, &mut slice.inputs, bucket, &optimisers.buckets, scratch);
            }
            for (row, gradient) in slice.inputs.shared.iter_mut().zip(&mut scratch.shared_gradients) {
                optimisers.factoriser.update(row, &std::mem::replace(gradient, [0.0; LANES]), INPUT_LIMIT);
            }
            outputs.update(cpu, slice, optimisers);
        });
    });
}

#[inline(always)]
fn sum_gradients(
    cpu: impl Simd,
    slice: &Slice,
    batch: &Batch,
    lessons: &[Lesson],
    outputs: &mut OutputRows,
    scratch: &mut Scratch,
) {
    let (activations, has_head) = (&slice.activations[..], slice.first.is_some());
    let (mut products, mut done, mut unflushed) = ([[0.0; PRODUCTS]; GROUP], 0, 0);
    for run in lessons.chunk_by(|one, next| one.half.output_row == next.half.output_row) {
        let output = &mut outputs.rows[usize::from(run[0].half.output_row)];
        for group in run.chunks(GROUP) {
            for (lesson, products) in group.iter().zip(&mut products) {
                lessons.get(done + 12).inspect(|ahead| prefetch(&activations[ahead.number as usize]));
                done += 1;
                let neurons = &activations[lesson.number as usize];
                let gradient = output.backward(
                    cpu,
                    neurons,
                    &lesson.slopes,
                    has_head.then_some(products),
                    &outputs.scales,
                );
                for &row in batch.rows(&lesson.half) {
                    scratch.row(row).merge(&gradient, i16::saturating_add);
                }
            }
            if has_head {
                output.add_first_gradients(cpu, group, &products);
            }
            unflushed += group.len();
            if unflushed >= LESSONS_PER_FLUSH {
                for (sums, gradient) in scratch.rows.iter_mut().zip(&mut scratch.bucket_gradients) {
                    *gradient = flushed(sums, gradient);
                }
                unflushed = 0;
            }
        }
    }
}

/// Leaves the bucket's sums at zero for the next.
#[inline(always)]
fn update_bucket(cpu: impl Simd, inputs: &mut Factorised, bucket: usize, adam: &Adam, scratch: &mut Scratch) {
    let rows = inputs.rows_of(bucket);
    let own = &mut inputs.own[rows];
    for row in 0..ROWS_PER_BUCKET {
        own.get(row + 4).inspect(|ahead| ahead.prefetch());
        let earlier = std::mem::replace(&mut scratch.bucket_gradients[row], [0.0; LANES]);
        let gradient = flushed(&mut scratch.rows[row], &earlier);
        adam.update(&mut own[row], &gradient, INPUT_LIMIT);
        cpu.add_scaled(&mut scratch.shared_gradients[row], &gradient, 1.0);
    }
}

/// `earlier` plus `sums`, which start again from zero.
#[inline(always)]
fn flushed(sums: &mut Block, earlier: &Lanes) -> Lanes {
    let mut total = *earlier;
    for (total, sum) in total.iter_mut().zip(&sums.0) {
        *total += f32::from(*sum);
    }
    *sums = Block::ZERO;
    total
}

/// The weights that lead from a slice's neurons.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct OutputRows {
    rows: [OutputRow; OUTPUT_ROWS],
    /// Adam ignores a neuron's scale of gradients, so each has the one that uses 16 bits best.
    scales: Lanes,
}

#[derive(Zeroable)]
#[repr(C)]
struct OutputRow {
    direct: Lanes,
    direct_gradient: Lanes,
    /// Halved, as a square's slope has a factor of two that a product's lacks.
    first: [[f32; PRODUCTS]; FIRST_NEURONS],
    first_gradients: [[f32; PRODUCTS]; FIRST_NEURONS],
}

impl OutputRows {
    #[inline(always)]
    fn of(cpu: impl Simd, slice: &Slice) -> Box<Self> {
        let mut outputs = bytemuck::zeroed_box::<Self>();
        // The head's slopes are about those of a direct weight of this size.
        let least = if slice.first.is_some() { 0.2 } else { 0.02 };
        for (lane, scale) in outputs.scales.iter_mut().enumerate() {
            *scale =
                GRADIENT_SCALE / slice.direct.iter().map(|row| row.values[lane].abs()).fold(least, f32::max);
        }
        for (index, row) in outputs.rows.iter_mut().enumerate() {
            row.direct = slice.direct[index].values;
            let Some(first) = &slice.first else { continue };
            for (neuron, weights) in row.first.iter_mut().enumerate() {
                let sides: [[f32; PRODUCTS]; 2] = bytemuck::cast(first.whole(index / 2, neuron));
                cpu.add_scaled(weights, &sides[index % 2], 0.5);
            }
        }
        outputs
    }

    #[inline(always)]
    fn update(&self, cpu: impl Simd, slice: &mut Slice, optimisers: &Optimisers) {
        if let Some(adam) = &optimisers.direct {
            for (weights, row) in slice.direct.iter_mut().zip(&self.rows) {
                adam.update(weights, &row.direct_gradient, 1.0);
            }
        }
        let (Some(adam), Some(first)) = (&optimisers.first, &mut slice.first) else { return };
        for neuron in 0..FIRST_NEURONS {
            let mut shared = [0.0; LANES];
            for bucket in 0..OUTPUT_BUCKETS {
                let gradient =
                    bytemuck::cast([0, 1].map(|side| self.rows[2 * bucket + side].first_gradients[neuron]));
                adam.update(&mut first.own[bucket * FIRST_NEURONS + neuron], &gradient, 2.0 * FIRST_LIMIT);
                cpu.add_scaled(&mut shared, &gradient, 1.0);
            }
            adam.update(&mut first.shared[neuron], &shared, FIRST_LIMIT);
            first.confine(neuron, FIRST_LIMIT);
        }
    }
}

impl OutputRow {
    /// Adds to the direct weights' gradient, and returns the neurons'. With a head it fills `products`.
    #[inline(always)]
    fn backward(
        &mut self,
        cpu: impl Simd,
        neurons: &[u8; LANES],
        slopes: &Slopes,
        products: Option<&mut [f32; PRODUCTS]>,
        scales: &Lanes,
    ) -> Block {
        let (mut active, mut gradient, mut direct_gradient) =
            ([0.0; LANES], [0.0; LANES], self.direct_gradient);
        for lane in 0..LANES {
            active[lane] = f32::from(neurons[lane]);
            let pull = slopes.direct * active[lane];
            direct_gradient[lane] += pull * active[lane];
            gradient[lane] = pull * self.direct[lane];
        }
        self.direct_gradient = direct_gradient;
        if let Some(products) = products {
            let mut product_slopes = [0.0; PRODUCTS];
            for (weights, &slope) in self.first.iter().zip(&slopes.first) {
                cpu.add_scaled(&mut product_slopes, weights, slope);
            }
            for (left, right) in (0..PRODUCTS).zip(PRODUCTS..LANES) {
                gradient[left] += product_slopes[left] * active[right];
                gradient[right] += product_slopes[left] * active[left];
                products[left] = active[left] * active[right];
            }
        }
        for lane in 0..LANES {
            let is_free = active[lane] > 0.0 && active[lane] < f32::from(ACTIVATION_LIMIT);
            gradient[lane] =
                if is_free { (gradient[lane] * scales[lane]).clamp(-16_000.0, 16_000.0) } else { 0.0 };
        }
        rounded(&gradient, 1.0)
    }

    #[inline(always)]
    fn add_first_gradients(&mut self, cpu: impl Simd, group: &[Lesson], products: &[[f32; PRODUCTS]; GROUP]) {
        const ABREAST: usize = 4;
        for (part, gradients) in self.first_gradients.as_chunks_mut::<ABREAST>().0.iter_mut().enumerate() {
            let mut sums = *gradients;
            for (lesson, products) in group.iter().zip(products) {
                for (sums, &slope) in sums.iter_mut().zip(&lesson.slopes.first[ABREAST * part..][..ABREAST]) {
                    cpu.add_scaled(sums, products, slope);
                }
            }
            *gradients = sums;
        }
    }
}
