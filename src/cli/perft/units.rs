//! `perft --split`, `--units` and `--merge`.

use std::collections::HashSet;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::Arguments;
use crate::chess::Position;
use crate::cli::Status;
use crate::cli::terminal::{progress_bar, say, say_json, say_verbatim};
use crate::files::{self, TextLines, source_name};
use crate::notation::is_remark;
use crate::perft::units::{self, Merge, Unit};

const UNITS_PER_WRITE: usize = 256;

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
    let (mut results, mut done) = (None, HashSet::new());
    if let Some(output) = &arguments.output {
        let failure = |error| files::failure("write", output, &error);
        results = Some((open_to_append(output).map_err(failure)?, failure));
        for_each_unit(output, |unit, _| {
            ensure!(unit.nodes.is_some(), "this unit is not counted, so the file is no place for results");
            done.insert(unit.identity());
            Ok(())
        })?;
    }
    let mut pending = Vec::new();
    for_each_unit(path, |unit, _| {
        pending.extend(done.insert(unit.identity()).then_some(unit));
        Ok(())
    })?;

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
            Some((file, failure)) => file.write_all(line.as_bytes()).map_err(failure)?,
            None => bar.suspend(|| say_verbatim(line))?,
        }
        bar.inc(1);
    }
    Ok(Status::Done)
}

/// A kill may have left half a unit at the end, which is cut off.
fn open_to_append(path: &Path) -> io::Result<File> {
    let mut file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("it is no regular file, so a run could not resume from it"));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let end = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
    let starts_like = |start: &str| start.bytes().zip(&bytes[end..]).all(|(ours, &found)| ours == found);
    if starts_like("perft-unit-") || starts_like("{\"nodes\":") {
        file.set_len(end as u64)?;
    }
    OpenOptions::new().append(true).open(path)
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
    for (number, line) in (1..).zip(TextLines::open(path)?) {
        let (line, place) = (line?, format!("{}, line {number}", source_name(path)));
        if !is_remark(&line) {
            let text = serde_json::from_str::<Counted>(&line).map_or(line, |counted| counted.unit);
            text.parse().and_then(|unit| take(unit, place.clone())).context(place)?;
        }
    }
    Ok(())
}
