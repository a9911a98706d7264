//! Files as people have them, and work that must not be lost.

mod choosing;
#[cfg(unix)]
mod escapes;
mod games;
mod interruptions;
mod lost_work;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod odd_drives;
pub(crate) mod own_output;
mod packed;
mod suites;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{BINARY, Finished, PATIENCE};

const GAMES: &str = "1. e4 e5 *\n1. d4 d5 *\n";
const ANNOTATE: &str = "annotate games.pgn --nodes 1 --threads 1";
const SELF_PLAY: &str = "train play --positions 0 --threads 1";
const FIT: &str = "train fit games.data --width 64 --king-buckets 1 --batch 64 --steps 2 --save-every 1";
const PLAY: [&str; 2] = ["play --seed 1 --save", "domino play --seed 1 --against greedy --save"];

/// Every command that writes, for a [`Folder::stocked`]. Each line lacks only the name of its output.
fn writers() -> Vec<String> {
    let others = [
        "analyse --depth 1 --hash 1 --save",
        "perft --units units -o",
        "train label empty.data --static --threads 1 -o",
        "domino train --steps 0 -o",
    ];
    let built = [
        format!("{ANNOTATE} -o"),
        format!("{ANNOTATE} --html"),
        format!("{ANNOTATE} --puzzles"),
        format!("{SELF_PLAY} -o"),
        format!("{FIT} -o"),
    ];
    PLAY.into_iter().chain(others).map(str::to_owned).chain(built).collect()
}

/// White's name in each game that `--json` printed.
fn players(finished: &Finished) -> Vec<String> {
    let values = finished.stdout.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    values.filter_map(|value| Some(value["tags"]["White"].as_str()?.to_owned())).collect()
}

/// A scratch folder in which commands run.
struct Folder(TempDir);

impl Folder {
    /// It starts with copies of these files from `cases/`.
    fn with(cases: &[&str]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in cases {
            let case = format!("{}/engine-tests/files/cases/{name}", env!("CARGO_MANIFEST_DIR"));
            folder.write(name, fs::read(case).unwrap());
        }
        folder
    }

    /// It has an input for each of the [`writers`].
    fn stocked() -> Self {
        let folder = Self::with(&[]);
        folder.write("games.pgn", GAMES);
        folder.write("units", folder.run("perft 2 --split 2").stdout);
        folder.write("games.data", include_bytes!("../released/files/self-play.data"));
        assert_eq!(folder.run(&format!("{SELF_PLAY} -o empty.data")).status, 0);
        folder
    }

    /// By name, without those of its folders.
    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let files = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        files
            .filter_map(|file| Some((file.file_name().into_string().ok()?, fs::read(file.path()).ok()?)))
            .collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(line.split_whitespace()).current_dir(&self.0);
        command
    }

    fn run(&self, line: &str) -> Finished {
        self.run_with(line, "")
    }

    #[track_caller]
    fn succeed(&self, line: &str) -> Finished {
        let finished = self.run(line);
        assert_eq!(finished.status, 0, "{line}: {finished:?}");
        finished
    }

    fn run_with(&self, line: &str, stdin: impl Into<Vec<u8>>) -> Finished {
        let mut command = assert_cmd::Command::from_std(self.command(line));
        command.write_stdin(stdin).timeout(PATIENCE).output().unwrap().into()
    }
}

/// The same text as other programs and people save it.
fn other_savings(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |to_bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{FEFF}{text}"),
        format!("Saved for the club\n\n{text}"),
        text.trim_end().to_owned(),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}
