//! What holds for every command that writes a file, however it is interrupted or doubled.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use super::{ANNOTATE, FIT, Folder, GAMES, PLAY, writers};
use crate::support::Finished;

impl Folder {
    fn run_with_stdout_closed(&self, line: &str) -> Finished {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        self.command(line).stdin(Stdio::null()).stdout(writer).output().unwrap().into()
    }

    /// A game that has saved itself and waits for a move.
    fn start_playing(&self, line: &str, save: &str) -> Child {
        let mut command = self.command(&format!("{line} {save}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        while !self.path(save).exists() {
            lines.next().expect("the game ended").unwrap();
        }
        child
    }

    fn hidden_files(&self) -> Vec<String> {
        let names =
            fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.starts_with('.')).collect()
    }
}

#[test]
fn a_closed_pipe_leaves_no_file_unwritten() {
    let folder = Folder::stocked();
    for (number, line) in writers().iter().enumerate() {
        let (open, closed) = (format!("open-{number}"), format!("closed-{number}"));
        assert_eq!(folder.run(&format!("{line} {open}")).status, 0, "{line}");
        let finished = folder.run_with_stdout_closed(&format!("{line} {closed}"));
        assert!(finished.status == 0 && !finished.stderr.contains("error"), "{line}: {finished:?}");
        assert_eq!(folder.read(&closed).len(), folder.read(&open).len(), "{line}");
    }
    assert_eq!(folder.hidden_files(), [""; 0]);
}

#[test]
fn a_closed_pipe_is_quiet_but_hides_no_failure() {
    let folder = Folder::with(&[]);
    folder.write("wrong.epd", "startpos ;D1 21");
    folder.write("bad.epd", "startpos bm e4;\n8/8 w bm e4;");
    folder.write("bad.pgn", format!("1. e5 *\n{GAMES}"));
    for (line, status) in [
        ("perft 1", 0),
        ("perft --suite wrong.epd", 1),
        ("suite bad.epd --depth 1", 1),
        ("annotate bad.pgn --nodes 1", 1),
        ("annotate bad.pgn --nodes 1 -o out.pgn", 1),
    ] {
        let finished = folder.run_with_stdout_closed(line);
        assert!(finished.status == status && !finished.stderr.contains("pipe"), "{line}: {finished:?}");
    }
}

#[test]
fn an_output_that_must_not_be_written_is_refused_before_the_work() {
    let folder = Folder::stocked();
    folder.write("other.bin", b"IVOIRE??\x01\0\0\0");
    folder.write("protected", "");
    let mut permissions = fs::metadata(folder.path("protected")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("protected"), permissions).unwrap();
    for (output, cause) in
        [("other.bin", "it is not"), ("protected", "read-only"), ("no/where", "no such folder")]
    {
        for line in writers() {
            let finished = folder.run(&format!("{line} {output}"));
            assert_eq!((finished.status, finished.stdout.as_str()), (2, ""), "{line} {output}");
            assert!(
                finished.stderr.contains(output) && finished.stderr.contains(cause),
                "{line}: {finished:?}"
            );
        }
    }
    assert_eq!([folder.read("other.bin").len(), folder.read("protected").len()], [12, 0]);

    let data = folder.read("games.data");
    folder.write("other.data", &data);
    assert_eq!(folder.run(&format!("{FIT} -o other.data")).status, 2);
    assert!(folder.read("other.data") == data);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_stays_a_link() {
    let folder = Folder::stocked();
    for (number, line) in writers().iter().enumerate() {
        let (link, target) = (format!("link-{number}"), format!("target-{number}"));
        std::os::unix::fs::symlink(&target, folder.path(&link)).unwrap();
        assert_eq!(folder.run(&format!("{line} {link}")).status, 0, "{line}");
        assert!(folder.path(&link).is_symlink() && folder.path(&target).is_file(), "{line}");
    }
    std::os::unix::fs::symlink("/dev/stdout", folder.path("stdout")).unwrap();
    let caught = fs::File::create(folder.path("caught")).unwrap();
    assert!(folder.command(&format!("{ANNOTATE} -o stdout")).stdout(caught).status().unwrap().success());
    let caught = folder.text("caught");
    assert!(folder.path("stdout").is_symlink() && caught.contains("[%eval"), "{caught}");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_sent_to_stdout_has_no_messages_in_it() {
    let folder = Folder::stocked();
    folder.succeed(&format!("{FIT} -o games.net"));
    let lines = [ANNOTATE, FIT, "train sort games.net games.data", "domino train --steps 0"];
    for (number, line) in lines.into_iter().enumerate() {
        let file = format!("file-{number}");
        folder.succeed(&format!("{line} -o {file}"));
        let command = || folder.command(&format!("{line} -o /dev/stdout"));
        assert!(command().output().unwrap().stdout == folder.read(&file), "{line}, through a pipe");
        let caught = fs::File::create(folder.path("caught")).unwrap();
        assert!(command().stdout(caught).output().unwrap().status.success(), "{line}");
        assert!(folder.read("caught") == folder.read(&file), "{line}, redirected");
    }
    assert!(folder.run(&format!("{ANNOTATE} -o /dev/stdout")).stderr.contains("blunders"));
}

#[test]
fn a_second_run_is_refused_and_the_run_after_a_kill_clears_up() {
    for line in PLAY {
        let folder = Folder::with(&[]);
        let mut first = folder.start_playing(line, "saved");
        let second = folder.run(&format!("{line} saved"));
        assert!(second.status == 2 && second.stderr.contains("another run is writing it"), "{second:?}");
        first.kill().and_then(|()| first.wait()).unwrap();

        let lock = folder.hidden_files().into_iter().find(|name| name.ends_with("lock")).unwrap();
        folder.write(&lock.replace("lock", "draft-a1b2c3"), "half a game");
        assert_eq!(folder.run(&format!("{line} saved")).status, 0);
        assert_eq!(folder.hidden_files(), [""; 0]);
    }
}
