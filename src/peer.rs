//! Another program, spoken to in lines. It may crash, hang or print anything.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use crate::threads;

const MAX_LINE_BYTES: usize = 1 << 20;
const EXIT_GRACE: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
pub(crate) enum PeerError {
    #[error("cannot start `{command}`: {cause}")]
    Start { command: String, cause: io::Error },
    #[error("the engine crashed or quit ({0})")]
    Gone(String),
    #[error("the engine hangs: no answer in {0:?}")]
    Hung(Duration),
    #[error("the engine printed nonsense: {0:.200}")]
    Nonsense(String),
}

/// What an engine says of itself in answer to `uci`.
pub(crate) struct Identity {
    pub(crate) name: String,
    pub(crate) knows_chess960: bool,
}

pub(crate) struct Peer {
    child: Child,
    /// Threads do the writing and reading, so that a stuck program cannot block ours.
    outgoing: Sender<String>,
    incoming: Receiver<Vec<u8>>,
    buffer: Vec<u8>,
    consumed: usize,
    patience: Duration,
    waiting_since: Instant,
}

impl Peer {
    /// Starts `command`, which is a path or else split as a shell would, with `arguments` added.
    /// An answer may take up to `patience`.
    pub(crate) fn start(command: &str, arguments: &[String], patience: Duration) -> Result<Self, PeerError> {
        let failed = |cause| PeerError::Start { command: command.to_owned(), cause };
        let is_path = std::path::Path::new(command).is_file();
        // On Windows a backslash is part of a path, and escapes nothing.
        let quoted = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
        let words =
            if is_path { vec![command.to_owned()] } else { shlex::split(&quoted).unwrap_or_default() };
        let (program, given) = words
            .split_first()
            .ok_or_else(|| failed(io::Error::other("it is empty or a quote is not closed")))?;
        let mut command = Command::new(program);
        command
            .args(given)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().map_err(failed)?;
        let (mut stdin, mut stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        let (outgoing, texts) = mpsc::channel::<String>();
        let write = move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes()));
        let (chunks, incoming) = mpsc::sync_channel(64);
        let read = move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = stdout.read(&mut chunk) {
                if chunks.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        };
        // From here on an error ends the program too.
        let peer = Self {
            child,
            outgoing,
            incoming,
            buffer: Vec::new(),
            consumed: 0,
            patience,
            waiting_since: Instant::now(),
        };
        threads::spawn(write).and(threads::spawn(read)).map_err(failed)?;
        Ok(peer)
    }

    /// Starts a UCI engine, sets `options`, and waits until it is ready.
    pub(crate) fn start_uci(
        command: &str,
        options: &[(String, String)],
        patience: Duration,
    ) -> Result<(Self, Identity), PeerError> {
        let mut peer = Self::start(command, &[], patience)?;
        let mut identity = Identity { name: command.to_owned(), knows_chess960: false };
        peer.send("uci\n".into());
        peer.read_until(|line| {
            if let Some(name) = line.strip_prefix("id name ") {
                name.clone_into(&mut identity.name);
            }
            identity.knows_chess960 |= line.starts_with("option name UCI_Chess960");
            (line == "uciok").then_some(())
        })?;
        for (name, value) in options {
            peer.set_option(name, value);
        }
        peer.send("isready\n".into());
        peer.read_until(|line| (line == "readyok").then_some(()))?;
        Ok((peer, identity))
    }

    pub(crate) fn set_option(&mut self, name: &str, value: &str) {
        self.send(format!("setoption name {name} value {value}\n"));
    }

    /// Queues whole lines. If the program has gone, the next read says so.
    pub(crate) fn send(&mut self, lines: String) {
        let _ = self.outgoing.send(lines);
    }

    /// Hands trimmed lines to `answer` until it finds what it wants.
    pub(crate) fn read_until<T>(
        &mut self,
        mut answer: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, PeerError> {
        self.waiting_since = Instant::now();
        loop {
            let unread = &self.buffer[self.consumed..];
            let Some(length) = unread.iter().position(|&byte| byte == b'\n') else {
                self.receive()?;
                continue;
            };
            self.consumed += length + 1;
            if let Some(found) = answer(String::from_utf8_lossy(&unread[..length]).trim()) {
                return Ok(found);
            }
        }
    }

    fn receive(&mut self) -> Result<(), PeerError> {
        self.buffer.drain(..std::mem::take(&mut self.consumed));
        if self.buffer.len() > MAX_LINE_BYTES {
            return Err(PeerError::Nonsense("a line without an end".into()));
        }
        let time_left = self.patience.checked_sub(self.waiting_since.elapsed());
        match time_left.map_or(Err(RecvTimeoutError::Timeout), |left| self.incoming.recv_timeout(left)) {
            Ok(chunk) => self.buffer.extend(chunk),
            Err(RecvTimeoutError::Timeout) => return Err(PeerError::Hung(self.patience)),
            Err(RecvTimeoutError::Disconnected) if !self.buffer.is_empty() => self.buffer.push(b'\n'),
            Err(RecvTimeoutError::Disconnected) => return Err(PeerError::Gone(self.exit_status())),
        }
        Ok(())
    }

    fn exit_status(&mut self) -> String {
        // The output closes a moment before the status is there.
        let status = self.child.wait_timeout(EXIT_GRACE).ok().flatten();
        status.map_or("it closed its output".to_owned(), |status| status.to_string())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Both fail only if it has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
