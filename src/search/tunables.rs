//! The margins and weights of the search that SPSA can tune. Depth limits and small constants
//! stand beside the code that uses them.
//!
//! Each is a function that compiles to a constant. With the `tune` feature it reads a variable
//! instead, which the UCI option of the same name sets. Margins are in score units (250 to a
//! pawn), exchange thresholds in hundredths of a pawn, and reductions in 1024ths of a ply. The
//! bonuses and maluses of the move order are in the histories' units.

#[cfg(feature = "tune")]
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

pub(crate) struct Tunable {
    pub(crate) name: &'static str,
    default: i32,
    range: std::ops::RangeInclusive<i32>,
    #[cfg(feature = "tune")]
    value: &'static AtomicI32,
}

impl Tunable {
    /// The default, the least and the greatest value.
    pub(crate) fn values(&self) -> [i64; 3] {
        [self.default, *self.range.start(), *self.range.end()].map(i64::from)
    }

    /// Its line in the input of an OpenBench SPSA run. The last two numbers are the final step, a
    /// twentieth of the range, and the final learning rate.
    pub(crate) fn spsa_input(&self) -> String {
        let [default, least, greatest] = self.values();
        let step = ((greatest - least) as f64 / 20.0).max(0.5);
        format!("{}, int, {default}, {least}, {greatest}, {step}, 0.002", self.name)
    }

    #[cfg(feature = "tune")]
    pub(crate) fn set(&self, value: i32) {
        self.value.store(value, Relaxed);
    }
}

macro_rules! tunables {
    ($($name:ident = $default:literal in $range:expr;)+) => {
        $(
            #[inline(always)]
            pub(super) fn $name() -> i32 {
                #[cfg(feature = "tune")]
                return values::$name.load(Relaxed);
                #[cfg(not(feature = "tune"))]
                return $default;
            }
        )+

        #[cfg(feature = "tune")]
        #[allow(non_upper_case_globals)]
        mod values {
            $(pub(super) static $name: super::AtomicI32 = super::AtomicI32::new($default);)+
        }

        pub(crate) static ALL: &[Tunable] = &[$(Tunable {
            name: stringify!($name),
            default: $default,
            range: $range,
            #[cfg(feature = "tune")]
            value: &values::$name,
        }),+];
    };
}

tunables! {
    aspiration_window = 19 in 4..=60;
    aspiration_growth_percent = 52 in 10..=100;

    material_scale_base = 860 in 600..=1100;
    material_scale_divisor = 26 in 10..=80;
    fifty_move_damping = 185 in 120..=400;
    pawn_correction_weight = 70 in 0..=200;
    piece_correction_weight = 70 in 0..=200;
    move_correction_weight = 62 in 0..=200;
    correction_rate = 15 in 4..=24;

    hindsight_reduction = 3 in 1..=6;
    hindsight_margin = 110 in 0..=400;
    razoring_base = 340 in 0..=800;
    razoring_by_depth = 240 in 50..=600;
    reverse_futility_depth = 12 in 4..=16;
    reverse_futility_by_depth = 64 in 30..=160;
    reverse_futility_by_square = 2 in 0..=12;
    reverse_futility_improving = 70 in 0..=160;
    reverse_futility_correction_percent = 50 in 0..=200;
    reverse_futility_by_lateness = 35 in 0..=100;
    reverse_futility_known = 10 in 0..=30;
    null_move_margin = 230 in 0..=500;
    null_move_by_depth = 17 in 0..=50;
    null_move_reduction = 5 in 2..=7;
    null_move_surplus = 200 in 80..=500;
    probcut_margin = 240 in 100..=450;
    probcut_improving = 55 in 0..=150;

    late_moves_by_square = 5 in 3..=12;
    late_moves_by_merit = 5 in 0..=24;
    late_moves_by_estimate = 7 in 0..=20;
    futility_base = 130 in 0..=350;
    futility_by_depth = 95 in 40..=220;
    futility_by_history = 6 in 0..=20;
    futility_by_swing = 18 in 0..=40;
    noisy_futility_base = 200 in 0..=500;
    noisy_futility_by_depth = 190 in 60..=400;
    history_pruning_by_depth = 4200 in 1000..=12000;
    history_per_pruning_ply = 7000 in 2000..=20000;
    quiet_exchange_by_depth = 20 in 5..=60;
    noisy_exchange_by_depth = 95 in 30..=220;
    quiescence_futility = 195 in 50..=500;
    quiescence_exchange = 47 in 0..=150;

    singular_depth = 5 in 4..=9;
    singular_margin_sixteenths = 12 in 6..=48;
    double_extension_margin = 10 in 0..=80;
    triple_extension_margin = 75 in 20..=250;
    pv_extension_margin = 190 in 50..=500;

    reduction_base = 1550 in 0..=3000;
    reduction_by_logs = 380 in 250..=700;
    reduction_noisy = 1250 in 0..=2500;
    reduction_pv = 900 in 0..=2000;
    reduction_was_pv = 1050 in 0..=2000;
    reduction_cut = 2000 in 0..=3000;
    reduction_cut_without_hash_move = 900 in 0..=2000;
    reduction_low_entry = 500 in 0..=1500;
    reduction_deep_entry = 700 in 0..=1500;
    reduction_improving = 800 in 0..=2000;
    reduction_check = 1050 in 0..=2000;
    reduction_noisy_hash_move = 780 in 0..=2000;
    reduction_cutoffs = 700 in 0..=2000;
    reduction_by_correction = 7 in 0..=20;
    reduction_by_history = 90 in 30..=300;
    reduction_by_estimate = 4 in 0..=12;
    reduction_by_lateness = 256 in 0..=800;
    deeper_margin = 54 in 0..=150;
    shallower_margin = 8 in 0..=40;

    bonus_by_depth = 290 in 60..=600;
    bonus_limit = 1900 in 600..=4000;
    bonus_by_failures = 60 in 0..=200;
    malus_by_depth = 290 in 60..=600;
    malus_limit = 1700 in 600..=4000;
    countermove_bonus_weight = 6 in 2..=12;
    swing_bonus_base = 200 in 0..=700;
    swing_bonus_weight = 7 in 0..=20;
    usual_swing = 50 in 0..=150;
    swing_limit = 200 in 80..=400;

    victim_order_weight = 18 in 4..=40;
    butterfly_order_weight = 15 in 4..=24;
    own_last_order_weight = 15 in 4..=24;
    earlier_order_weight = 8 in 0..=24;
    pawn_order_weight = 11 in 0..=24;
    swing_order_weight = 9 in 0..=20;
    killer_order_bonus = 10500 in 0..=24000;
    check_order_bonus = 24000 in 0..=40000;
    attack_order_bonus = 11000 in 0..=24000;
    escape_order_bonus = 10000 in 0..=24000;
    escape_order_weight = 15 in 0..=30;
    rescue_order_bonus = 6500 in 0..=24000;
    losing_order_malus = 13000 in 0..=40000;
    threatened_order_malus = 12700 in 0..=24000;
    hanging_order_malus = 6500 in 0..=24000;

    time_horizon = 16 in 8..=50;
    time_horizon_by_men = 90 in 0..=200;
    time_increment_percent = 75 in 40..=100;
    time_reserve_overheads = 15 in 0..=40;
    time_hard_percent = 700 in 200..=1200;
    time_effort_base = 250 in 150..=350;
    time_effort_weight = 190 in 80..=240;
    time_stability_base = 130 in 100..=180;
    time_stability_step = 5 in 0..=9;
    time_steady_margin = 14 in 4..=40;
    time_steady_step = 3 in 0..=8;
    time_change_weight = 10 in 0..=40;
    time_drop_weight = 6 in 0..=20;
}
