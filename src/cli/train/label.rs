//! `train label`.

use std::path::PathBuf;

use anyhow::Context;
use clap::value_parser;

use crate::cli::terminal::{progress_bar, say};
use crate::training::data_file::{DataFile, DataWriter};
use crate::training::labelling::{Question, Teacher, label};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A file from `train play`
    input: PathBuf,
    /// The data file to fill
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The teacher, of which one runs on each thread [default: Ivoire]
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// A UCI option of the teacher
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    option: Vec<(String, String)>,
    /// Label by a search to this depth
    #[arg(long, group = "limit", default_value_t = 5, value_parser = value_parser!(u32).range(1..=100))]
    depth: u32,
    /// Label by a search of this many nodes
    #[arg(long, group = "limit", value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Label by the teacher's network alone, through the `eval` command of Stockfish or Ivoire
    #[arg(long = "static", group = "limit")]
    is_static: bool,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("write it as NAME=VALUE")
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (question, limit) = match *arguments {
        Arguments { is_static: true, .. } => (Question::Static, "static".to_owned()),
        Arguments { nodes: Some(nodes), .. } => (Question::Nodes(nodes), format!("nodes {nodes}")),
        Arguments { depth, .. } => (Question::Depth(depth), format!("depth {depth}")),
    };
    let command = match &arguments.engine {
        Some(command) => command.clone(),
        None => std::env::current_exe()?.to_string_lossy().into_owned(),
    };
    let input = DataFile::open(&arguments.input)?;
    let start = |_| Teacher::start(&command, &arguments.option, question);
    let mut teachers = (0..rayon::current_num_threads()).map(start).collect::<Result<Vec<_>, _>>()?;
    let mut writer = DataWriter::resume(&arguments.output, &format!("label {} {limit}", input.job))?;

    let total = input.samples().len() as u64;
    let bar = progress_bar(total, "positions").with_position(writer.progress());
    label(&input, &mut writer, &mut teachers, |done| bar.set_position(done)).with_context(|| {
        format!("stopped after {} of {total} positions, which are kept", writer.progress())
    })?;
    drop(bar);
    Ok(say!("{} holds {} of the {total} positions", arguments.output.display(), writer.samples())?)
}
