//! `perft --split`, `--units` and `--merge`.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::Arguments;
use crate::chess::Position;
use crate::cli::Status;
use crate::cli::terminal::{progress_bar, say, say_json, say_verbatim};
use crate::files::{Destination, Kind, TextLines, is_same_file, source_name};
use crate::notation::{is_remark, is_title};
use crate::perft::units::{self, Merge, Unit};

const UNITS_PER_WRITE: usize = 256;
const COUNTED_UNITS: Kind =
    Kind::Text { name: "a file of perft units", extensions: &[], marks: &["perft-unit-", "{\"nodes\":"] };

#[derive(Serialize)]
struct Total {
    nodes: u128,
}

/// What `--units --json` prints for each unit. `--merge` reads it too.
#[derive(Serialize, Deserialize)]
struct Counted {
    nodes: u128,
    unit: String,
}

pub(super) fn split(position: &Position, depth: u32, wanted: u32) -> anyhow::Result<Status> {
    for units in units::split(position, depth, wanted)?.chunks(UNITS_PER_WRITE) {
        say_verbatim(units.iter().map(|unit| format!("{unit}\n")).collect::<String>())?;
    }
    Ok(Status::Done)
}

pub(super) fn count(arguments: &Arguments, path: &Path) -> anyhow::Result<Status> {
    let output = arguments.output.as_deref().map(|output| claim(output, path)).transpose()?;
    let mut pending = Vec::new();
    for_each_unit(path, |unit, _| {
        pending.push(unit);
        Ok(())
    })?;
    let mut results = output.as_ref().map(Destination::append_lines).transpose()?;
    let mut done =
        output.as_ref().map(|output| counted_before(output, &pending)).transpose()?.unwrap_or_default();
    pending.retain(|unit| done.insert(unit.identity()));

    // Units share many positions, so even shallow ones repay a large table.
    let table =
        arguments.table(pending.iter().map(|unit| unit.depth.saturating_add(1)).max().unwrap_or(0))?;
    let (counter, bar) = (arguments.counter(table.as_ref()), progress_bar(pending.len() as u64, "units"));
    for mut unit in pending {
        let nodes = counter.count(&unit.position, unit.depth)?;
        unit.nodes = Some(nodes);
        let line = if arguments.json {
            serde_json::to_string(&Counted { nodes, unit: unit.to_string() })?
        } else {
            unit.to_string()
        } + "\n";
        match &mut results {
            Some(results) => results.append(&line)?,
            None => bar.suspend(|| say_verbatim(line))?,
        }
        bar.inc(1);
    }
    Ok(Status::Done)
}

fn claim(output: &Path, input: &Path) -> anyhow::Result<Destination> {
    let name = output.display();
    ensure!(!is_same_file(output, input), "cannot write {name}: it is the input, and no place for results");
    let output = Destination::claim(output, COUNTED_UNITS)?;
    ensure!(
        !output.is_stream(),
        "cannot write {name}: it is no regular file, so a run could not resume from it"
    );
    Ok(output)
}

/// The units that an earlier run left in `output`. Each names its split, which must be one of `pending`'s.
fn counted_before(output: &Destination, pending: &[Unit]) -> anyhow::Result<HashSet<(u32, usize)>> {
    let (runs, mut done): (HashSet<_>, _) =
        (pending.iter().map(|unit| unit.identity().0).collect(), HashSet::new());
    for_each_unit(output.path(), |unit, _| {
        let run = unit.identity().0;
        ensure!(unit.nodes.is_some(), "this unit is not counted, so the file is no place for results");
        ensure!(
            runs.is_empty() || runs.contains(&run),
            "this unit is of another split (run {run:08x}), so the file is not resumed: choose another name"
        );
        done.insert(unit.identity());
        Ok(())
    })?;
    Ok(done)
}

pub(super) fn merge(arguments: &Arguments) -> anyhow::Result<Status> {
    let mut merge = Merge::default();
    arguments.merge.iter().try_for_each(|path| for_each_unit(path, |unit, place| merge.add(&unit, place)))?;
    let nodes = merge.nodes()?;
    if arguments.json { say_json(&Total { nodes }) } else { say!("Nodes searched: {nodes}") }?;
    Ok(Status::Done)
}

/// Calls `take` with each unit and its place, which errors also get.
fn for_each_unit(
    path: &Path,
    mut take: impl FnMut(Unit, String) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut lines = (1..).zip(TextLines::open(path)?).peekable();
    let is_heading = |line: &String| is_remark(line) || is_title(line) && !line.contains("perft-unit");
    // A title is only a title if something follows it.
    let title = std::iter::from_fn(|| lines.next_if(|(_, line)| line.as_ref().is_ok_and(is_heading)))
        .filter(|(_, line)| !line.as_ref().is_ok_and(|line| is_remark(line)))
        .reduce(|first, _| first);
    for (number, line) in title.filter(|_| lines.peek().is_none()).into_iter().chain(lines) {
        let (line, place) = (line?, format!("{}, line {number}", source_name(path)));
        if !is_remark(&line) {
            let text = serde_json::from_str::<Counted>(&line).map_or(line, |counted| counted.unit);
            text.parse().and_then(|unit| take(unit, place.clone())).context(place)?;
        }
    }
    Ok(())
}
