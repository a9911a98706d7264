//! The file in which a run keeps each finished game, so that it can resume.
//!
//! Its first line is [`HEADER`] with the format and the job, and each further one is an [`Entry`].

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize};

use crate::analysis::review::{GameRecord, Recollection};
use crate::cli::terminal::note;
use crate::files::{Destination, Job, Kind, LineLog, failure};

const SUFFIX: &str = ".progress";
const HEADER: &str = "ivoire annotate progress, format ";
const KIND: Kind =
    Kind::Text { name: "a review's progress", extensions: &[], marks: &[HEADER, "{\"source\":"] };

#[derive(Serialize, Deserialize)]
struct Entry<Record> {
    /// The game as it stands in the input.
    source: String,
    review: Option<Record>,
    /// What format 1 has in place of `review`.
    #[serde(skip_serializing)]
    outcome: Option<Result<Rendered, String>>,
}

#[derive(Deserialize)]
struct Rendered {
    json: String,
}

pub(super) struct Journal {
    destination: Destination,
    log: LineLog,
}

/// The games of an earlier run, to be looked up by their text.
pub(super) struct Memory {
    file: BufReader<File>,
    /// From the checksum of a game's text to where its entries start.
    places: HashMap<u32, Vec<u64>>,
}

impl Journal {
    /// Opens the journal that one of the outputs has beside it, or else starts one beside the first.
    /// `format_1` is how that format began to describe this same job, if it could.
    pub(super) fn open(
        outputs: &[&Destination],
        job: &Job,
        format_1: Option<&str>,
    ) -> io::Result<Option<Self>> {
        let has_one = |output: &&&Destination| {
            let mut path = output.path().to_owned();
            path.as_mut_os_string().push(SUFFIX);
            path.exists()
        };
        let output = outputs.iter().find(has_one).or(outputs.iter().find(|output| !output.is_stream()));
        let Some(destination) = output.map(|output| output.claim_beside(SUFFIX, KIND)).transpose()?.flatten()
        else {
            return Ok(None);
        };
        adopt(&destination, job, format_1)?;
        Ok(Some(Self { log: destination.append_lines()?, destination }))
    }

    pub(super) fn memory(&self) -> io::Result<Memory> {
        let read = || {
            let (mut file, mut line) = (BufReader::new(self.destination.open_in_place()?), Vec::new());
            let (mut places, mut place) = (HashMap::<_, Vec<_>>::new(), 0);
            while file.read_until(b'\n', &mut line)? > 0 {
                if let Ok(entry) = serde_json::from_slice::<Entry<serde::de::IgnoredAny>>(&line) {
                    places.entry(crc32fast::hash(entry.source.as_bytes())).or_default().push(place);
                }
                place += std::mem::take(&mut line).len() as u64;
            }
            Ok(Memory { file, places })
        };
        read().map_err(|error| failure("read", self.destination.path(), &error))
    }

    pub(super) fn record(&mut self, source: &str, review: &GameRecord) -> io::Result<()> {
        let entry = Entry { source: source.to_owned(), review: Some(review), outcome: None };
        self.log.append(&(serde_json::to_string(&entry)? + "\n"))
    }

    pub(super) fn remove(self) -> io::Result<()> {
        drop(self.log);
        self.destination.remove()
    }
}

/// Makes the file a journal of `job`, with the entries that it has if they are of that job too.
fn adopt(destination: &Destination, job: &Job, format_1: Option<&str>) -> io::Result<()> {
    let (mut file, mut first) = (BufReader::new(destination.open_in_place()?), Vec::new());
    file.read_until(b'\n', &mut first)?;
    let first = String::from_utf8_lossy(&first);
    let refusal = match first.strip_prefix(HEADER).and_then(|rest| rest.split_once(": ")) {
        Some(("2", begun)) => match Job::parse(begun.as_bytes()).map(|begun| job.check_resumes(&begun)) {
            Some(Ok(())) => return Ok(()),
            Some(Err(other)) => Some(other.to_string()),
            None => Some("its first line is damaged".to_owned()),
        },
        Some(("1", begun)) if format_1.is_some_and(|same| begun.starts_with(same)) => None,
        Some(("1", _)) => Some("it was begun with other settings".to_owned()),
        Some((format, _)) => {
            let cause = io::Error::other(format!(
                "it is in format {format:.9}, of a later Ivoire: move it, or use that"
            ));
            return Err(failure("resume", destination.path(), &cause));
        }
        None => Some("its first line is damaged".to_owned()),
    };
    let mut entries = tempfile::tempfile()?;
    match refusal {
        None => _ = io::copy(&mut file, &mut entries)?,
        Some(_) if file.fill_buf()?.is_empty() => {}
        Some(cause) => note!("Not resuming from {}, as {cause}.", destination.path().display()),
    }
    drop(file);
    entries.rewind()?;
    destination.replace(|out: &mut dyn Write| {
        writeln!(out, "{HEADER}2: {job}")?;
        io::copy(&mut entries, out).map(drop)
    })
}

impl Memory {
    pub(super) fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub(super) fn recall(&mut self, source: &str) -> Option<Recollection> {
        self.places.get(&crc32fast::hash(source.as_bytes()))?.iter().rev().find_map(|&place| {
            let mut line = String::new();
            self.file.seek(SeekFrom::Start(place)).and_then(|_| self.file.read_line(&mut line)).ok()?;
            let entry = serde_json::from_str::<Entry<GameRecord>>(&line)
                .ok()
                .filter(|entry| entry.source == source)?;
            let scores = || serde_json::from_str(&entry.outcome?.ok()?.json).ok().map(Recollection::Scores);
            entry.review.map(Recollection::Record).or_else(scores)
        })
    }
}
