//! Commands that run out of memory or of disk space.

use crate::support::run_with;

#[test]
fn a_batch_that_does_not_fit_in_memory_is_refused_at_once() {
    let test = "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7;";
    for (command, input) in [("annotate -", "1. e4 *"), ("suite -", test), ("analyse --file -", test)] {
        let line = format!("{command} --threads 1024 --hash 1048576");
        let finished = run_with(&line.split(' ').collect::<Vec<_>>(), input, &[]);
        assert!(
            finished.status == 2 && finished.stderr.contains("cannot start 1024 threads"),
            "{finished:?}"
        );
        // Only Linux overcommits, so only there is the sum checked first.
        let sum = format!("cannot allocate {} MiB", 1024 * (1_048_576 + 8));
        assert_eq!(finished.stderr.contains(&sum), cfg!(target_os = "linux"), "{finished:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_stdout_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.pgn"), "1. e4 *").unwrap();
    for command in ["perft 1", "perft 3 --split 20", "annotate game.pgn --nodes 1", "completions bash"] {
        let output = std::process::Command::new(crate::support::BINARY)
            .args(command.split(' '))
            .current_dir(&folder)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{command}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write stdout"), "{output:?}");
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn a_thread_that_the_system_refuses_is_named() {
    // 20 MB of data leave no room for a thread's stack.
    let script = r#"ulimit -d 20000 && echo uci | "$0""#;
    let output =
        std::process::Command::new("sh").args(["-c", script, crate::support::BINARY]).output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot start a thread"), "{output:?}");
}
