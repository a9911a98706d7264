//! The UCI options: what each is called, what it takes and what it does.

use std::io;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Output;
use super::runner::{FULL_SKILL, Runner};
use crate::engine::{DEFAULT_HASH_MEBIBYTES, Level, MAX_HASH_MEBIBYTES, MAX_THREADS};
use crate::notation::Variant;
use crate::protocol::queue::Task;

enum Control {
    /// The default, the least and the greatest value.
    Spin([i64; 3], fn(&mut Runner, i64) -> io::Result<()>),
    /// With its default.
    Check(bool, fn(&mut Runner, bool)),
    Button(fn(&mut Runner)),
    /// Empty by default.
    Path(fn(&mut Runner, Option<&Path>) -> io::Result<()>),
    /// A path that takes effect at once, so that the log misses no line.
    LogFile,
}
use Control::{Button, Check, Spin};

/// A setter that cannot fail.
macro_rules! set {
    (|$runner:ident, $value:ident| $assignment:expr) => {
        |$runner, $value| {
            $assignment;
            Ok(())
        }
    };
}

const OPTIONS: &[(&str, Control)] = &[
    (
        "Hash",
        Spin([DEFAULT_HASH_MEBIBYTES as i64, 1, MAX_HASH_MEBIBYTES as i64], |runner, size| {
            runner.engine.set_hash(size as usize)
        }),
    ),
    ("Clear Hash", Button(|runner| runner.engine.clear())),
    (
        "Threads",
        Spin([1, 1, MAX_THREADS as i64], |runner, threads| runner.engine.set_threads(threads as usize)),
    ),
    ("MultiPV", Spin([1, 1, 256], set!(|runner, lines| runner.engine.set_lines(lines as usize)))),
    // It tells the client that `go ponder` is understood.
    ("Ponder", Check(false, |_, _| {})),
    (
        "Move Overhead",
        Spin(
            [10, 0, 5000],
            set!(|runner, time| runner.engine.settings.move_overhead = Duration::from_millis(time as u64)),
        ),
    ),
    (
        "NodesTime",
        Spin(
            [0, 0, 100_000],
            set!(|runner, rate| runner.engine.settings.nodes_per_millisecond = NonZeroU32::new(rate as u32)),
        ),
    ),
    (
        "Contempt",
        Spin([0, -100, 100], set!(|runner, contempt| runner.engine.settings.contempt = contempt as i32)),
    ),
    ("UCI_LimitStrength", Check(false, |runner, on| runner.strength.is_limited = on)),
    (
        "UCI_Elo",
        Spin(
            [Level::DEFAULT_ELO as i64, Level::MIN_ELO as i64, Level::MAX_ELO as i64],
            set!(|runner, elo| runner.strength.elo = elo as u32),
        ),
    ),
    (
        "Skill Level",
        Spin(
            [FULL_SKILL as i64, 0, FULL_SKILL as i64],
            set!(|runner, skill| runner.strength.skill = skill as u32),
        ),
    ),
    (
        "Seed",
        Spin(
            [0, 0, i32::MAX as i64],
            set!(|runner, seed| runner.engine.settings.level.seed = (seed > 0).then_some(seed as u64)),
        ),
    ),
    ("UCI_Chess960", Check(false, |runner, on| runner.style.variant = Variant::chess960_if(on))),
    ("UCI_ShowWDL", Check(false, |runner, on| runner.style.shows_wdl = on)),
    ("UCI_AnalyseMode", Check(false, |runner, on| runner.is_analysing = on)),
    ("SyzygyPath", Control::Path(set!(|runner, folders| runner.open_tablebase(folders)))),
    (
        "SyzygyProbeLimit",
        Spin([7, 0, 7], set!(|runner, men| runner.engine.settings.syzygy.most_men = men as usize)),
    ),
    (
        "SyzygyProbeDepth",
        Spin([1, 1, 100], set!(|runner, depth| runner.engine.settings.syzygy.least_depth = depth as i32)),
    ),
    ("Syzygy50MoveRule", Check(true, |runner, on| runner.engine.settings.syzygy.counts_fifty_moves = on)),
    ("OwnBook", Check(false, |runner, on| runner.uses_book = on)),
    ("BookFile", Control::Path(Runner::open_book)),
    ("EvalFile", Control::Path(|runner, path| runner.engine.load_network(path))),
    ("Debug Log File", Control::LogFile),
];

/// The `option` lines.
pub(super) fn declarations() -> impl Iterator<Item = String> {
    let spin =
        |[default, least, greatest]: [i64; 3]| format!("spin default {default} min {least} max {greatest}");
    let declared = OPTIONS.iter().map(move |(name, control)| {
        let kind = match control {
            Spin(values, _) => spin(*values),
            Check(default, _) => format!("check default {default}"),
            Button(_) => "button".to_owned(),
            Control::Path(_) | Control::LogFile => "string default <empty>".to_owned(),
        };
        (*name, kind)
    });
    #[cfg(feature = "tune")]
    let declared = declared.chain(
        crate::search::tunables::ALL.iter().map(move |tunable| (tunable.name, spin(tunable.values()))),
    );
    declared.map(|(name, kind)| format!("option name {name} type {kind}"))
}

/// Names ignore case and spaces.
pub(crate) fn plain_name(name: &str) -> String {
    name.split_whitespace().collect::<String>().to_lowercase()
}

/// The task that sets an option.
pub(super) fn change(name: &str, value: &str, output: &Output) -> Result<Task<Runner>, String> {
    let wanted = plain_name(name);
    #[cfg(feature = "tune")]
    if let Some(tunable) = crate::search::tunables::ALL.iter().find(|tunable| tunable.name == wanted) {
        let number = clamped_number(name, value, tunable.values(), output)?;
        return Ok(Box::new(move |_| tunable.set(number as i32)));
    }
    let found = OPTIONS.iter().find(|option| plain_name(option.0) == wanted);
    let (name, control) =
        found.ok_or_else(|| format!("there is no option `{name:.60}`: `uci` lists them"))?;
    let report = move |runner: &Runner, result: io::Result<()>| {
        result.unwrap_or_else(|error| runner.output.complain(format_args!("{name}: {error}")));
    };
    Ok(match *control {
        Spin(values, set) => {
            let number = clamped_number(name, value, values, output)?;
            Box::new(move |runner| {
                let result = set(runner, number);
                report(
                    runner,
                    result.map_err(|error| io::Error::other(format!("{error}; the old value stays"))),
                );
            })
        }
        Check(_, set) => {
            let on = value
                .to_lowercase()
                .parse()
                .map_err(|_| format!("{name} is `true` or `false`, not `{value:.60}`"))?;
            Box::new(move |runner| set(runner, on))
        }
        Button(press) => Box::new(press),
        Control::Path(set) => {
            let path = path_in(value);
            Box::new(move |runner| {
                let result = set(runner, path.as_deref());
                report(runner, result);
            })
        }
        Control::LogFile => {
            let result = output.log_to(path_in(value).as_deref());
            Box::new(move |runner| report(runner, result))
        }
    })
}

fn path_in(value: &str) -> Option<PathBuf> {
    let path = value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(value);
    (!["", "<empty>"].contains(&path)).then(|| path.into())
}

fn clamped_number(
    name: &str,
    value: &str,
    [_, least, greatest]: [i64; 3],
    output: &Output,
) -> Result<i64, String> {
    let number = value.parse::<f64>().ok().filter(|number| !number.is_nan());
    let number = number.ok_or_else(|| format!("{name} needs a number, not `{value:.60}`"))?.round() as i64;
    let clamped = number.clamp(least, greatest);
    if clamped != number {
        output.line(format_args!(
            "info string {name} runs from {least} to {greatest}, so it is set to {clamped}"
        ));
    }
    Ok(clamped)
}
