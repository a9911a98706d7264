//! Files as people have them, and work that must not be lost.

mod games;
mod lost_work;
mod suites;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{BINARY, Finished, PATIENCE};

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
        command.args(line.split(' ')).current_dir(&self.0);
        command
    }

    fn run(&self, line: &str) -> Finished {
        self.run_with(line, "")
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
