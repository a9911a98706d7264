//! The protocol's side of stdout, shared by the loop and the threads that search.

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// Writes whole lines, each flushed at once.
#[derive(Clone)]
pub(crate) struct Output {
    sink: Arc<Mutex<dyn Write + Send>>,
    closed: Arc<AtomicBool>,
}

impl Output {
    pub(crate) fn new(sink: impl Write + Send + 'static) -> Self {
        Self { sink: Arc::new(Mutex::new(sink)), closed: Arc::default() }
    }

    pub(crate) fn line(&self, text: impl Display) {
        let line = format!("{text}\n");
        let mut sink = self.sink.lock().unwrap_or_else(PoisonError::into_inner);
        if sink.write_all(line.as_bytes()).and_then(|()| sink.flush()).is_err() {
            self.closed.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn identify(&self) {
        self.line(concat!("id name Ivoire ", env!("CARGO_PKG_VERSION")));
        self.line("id author the Ivoire developers");
    }

    /// Says what went wrong, in a line that every client tolerates.
    pub(crate) fn complain(&self, reason: impl Display) {
        let reason = reason.to_string().replace(char::is_control, " ");
        self.line(format_args!("info string error: {reason:.1000}"));
    }

    /// Whether the client has stopped listening.
    pub(crate) fn is_closed(&self) -> bool {
        self.closed.load(Ordering::Relaxed)
    }
}
