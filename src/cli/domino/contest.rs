//! `domino match`.

use anyhow::ensure;
use clap::Args;
use serde::Serialize;

use super::{Common, one_of};
use crate::cli::terminal::{progress_bar, say, say_json};
use crate::dominoes::arena::{Contest, Length, Rate, Standing};
use crate::dominoes::policy::Policy;
use crate::dominoes::rules::{Preset, Rules};

const MAX_LENGTH: u64 = 1_000_000_000_000;
/// A 95% interval reaches this many standard errors each way.
const Z_95: f64 = 1.96;

#[derive(Args)]
pub(super) struct Arguments {
    /// One for each seat, or for each team under `partners`; the first is measured
    #[arg(required = true, num_args = 2..=4, value_name = "POLICY", ignore_case = true)]
    #[arg(value_parser = one_of(&Policy::NAMES))]
    policies: Vec<Policy>,
    /// Single hands to play, in which only points count
    #[arg(long, default_value_t = 1000, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_LENGTH))]
    hands: u64,
    /// Whole matches to play instead
    #[arg(long, conflicts_with = "hands", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_LENGTH))]
    matches: Option<u64>,
    /// house, block or partners, and settings such as "house hand=7 target=150"
    #[arg(long, default_value = "house")]
    rules: Rules,
    /// Seats at the table; the last policy fills those left over
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    /// The most deals on which the solver plays a move out
    #[arg(long, default_value_t = 2000, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    samples: u64,
    #[command(flatten)]
    common: Common,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    policies: &'a [&'a str],
    rules: String,
    hands: u64,
    matches: Option<u64>,
    points_per_hand: f64,
    points_error: Option<f64>,
    points_interval: Option<[f64; 2]>,
    win_rate: f64,
    win_rate_error: Option<f64>,
    ms_per_move: f64,
}

impl Arguments {
    fn contest(&self) -> anyhow::Result<Contest> {
        let mut policies = self.policies.clone();
        if self.rules.preset == Preset::Partners && policies.len() == 2 {
            policies.extend_from_within(..);
        }
        let rules = self.rules.with_players(self.players.unwrap_or(policies.len() as u32))?;
        ensure!(policies.len() <= rules.players(), "{} policies need --players {0}", policies.len());
        policies.resize(rules.players(), policies[policies.len() - 1]);
        let length = self.matches.map_or(Length::Hands(self.hands), Length::Matches);
        Ok(Contest {
            rules,
            policies,
            length,
            samples: self.samples,
            opponent: self.common.opponent,
            seed: self.common.seed,
        })
    }
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let contest = arguments.contest()?;
    let unit = if arguments.matches.is_some() { "matches" } else { "hands" };
    let bar = progress_bar(contest.total(), unit);
    let Standing { points, wins, choices, thought } = contest.run(|done| bar.inc(done));
    drop(bar);
    let ms_per_move = 1000.0 * thought.as_secs_f64() / choices.max(1) as f64;
    let names: Vec<_> = contest.policies.iter().map(|policy| policy.name()).collect();
    if arguments.common.json {
        let interval = |rate: &Rate| rate.error().map(|error| [-Z_95, Z_95].map(|z| rate.mean() + z * error));
        return Ok(say_json(&Report {
            policies: &names,
            rules: contest.rules.to_string(),
            hands: points.count as u64,
            matches: arguments.matches.map(|_| contest.total()),
            points_per_hand: points.mean(),
            points_error: points.error(),
            points_interval: interval(&points),
            win_rate: wins.mean(),
            win_rate_error: wins.error(),
            ms_per_move,
        })?);
    }
    let margin = |rate: &Rate, scale: f64| match rate.error() {
        Some(error) => format!(" ± {:.2}", Z_95 * error * scale),
        None => String::new(),
    };
    say!("{} against {}, rules {}", names[0], names[1..].join(", "), contest.rules)?;
    say!("{} {unit}, each deal played from every side; intervals are 95%", contest.total())?;
    say!("  points a hand  {:+.2}{}", points.mean(), margin(&points, 1.0))?;
    say!("  {:<13}  {:.2}{} %", format!("{unit} won"), 100.0 * wins.mean(), margin(&wins, 100.0))?;
    say!("  time a move    {ms_per_move:.3} ms")?;
    Ok(())
}
