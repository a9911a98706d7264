//! The learning rate of each kind of weight at each step.

use super::adam::Adam;

const WARM_UP_STEPS: f64 = 200.0;
/// Coarse weights near a rounding boundary would flip until the end. They stop at this share of
/// the run, and the other weights adapt to them.
const COARSE_FREEZE_AT: f64 = 0.9;
/// The head's few weights see every sample, so they bear a higher rate than the inputs' many.
const HEAD_RATE_FACTOR: f64 = 5.0;
/// The factor raises no peak past this.
const HEAD_RATE_LIMIT: f64 = 0.004;
/// A king bucket sees a part of the samples and its factoriser all, so the factoriser learns faster.
const BUCKET_RATE_FACTOR: f64 = 0.4;
const FACTORISER_RATE_FACTOR: f64 = 1.6;
const WEIGHT_DECAY: f64 = 0.01;
/// Adam moves a rare input as far as a common one, mostly by noise. This draws it back to the factoriser.
const BUCKET_WEIGHT_DECAY: f64 = 0.1;

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub(crate) steps: u64,
    pub(crate) batch_size: usize,
    /// The peak. It falls in a straight line to nothing.
    pub(crate) learning_rate: f64,
    /// How much of the target is the game's result, where that is known.
    pub(crate) result_weight: f32,
}

/// The optimisers of one step. Weights that have none stay as they are.
pub(super) struct Optimisers {
    /// For each king bucket's own input weights.
    pub(super) buckets: Adam,
    pub(super) factoriser: Adam,
    pub(super) direct: Option<Adam>,
    /// For the head's first layer.
    pub(super) first: Option<Adam>,
    /// For the rest of the head, and the output biases.
    pub(super) floats: Adam,
    pub(super) bucket_tactics: Adam,
    pub(super) shared_tactics: Adam,
}

impl Schedule {
    /// Steps are counted from 1.
    pub(super) fn optimisers(&self, step: u64) -> Optimisers {
        let share_done = step as f64 / (self.steps + 1) as f64;
        let warmth = (step as f64 / WARM_UP_STEPS.min(self.steps as f64 / 10.0)).min(1.0);
        let head_rate = (HEAD_RATE_FACTOR * self.learning_rate).min(HEAD_RATE_LIMIT).max(self.learning_rate);
        let adam = |peak: f64, decay| Adam::new(peak * warmth * (1.0 - share_done), decay, step);
        let coarse = |peak| (share_done < COARSE_FREEZE_AT).then(|| adam(peak, WEIGHT_DECAY));
        Optimisers {
            buckets: adam(BUCKET_RATE_FACTOR * self.learning_rate, BUCKET_WEIGHT_DECAY),
            factoriser: adam(FACTORISER_RATE_FACTOR * self.learning_rate, WEIGHT_DECAY),
            direct: coarse(self.learning_rate),
            first: coarse(head_rate),
            floats: adam(head_rate, WEIGHT_DECAY),
            bucket_tactics: adam(BUCKET_RATE_FACTOR * BUCKET_RATE_FACTOR * head_rate, BUCKET_WEIGHT_DECAY),
            shared_tactics: adam(BUCKET_RATE_FACTOR * head_rate, BUCKET_WEIGHT_DECAY),
        }
    }
}
