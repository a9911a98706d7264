//! Cancelling long work. Searches, perft counts and the domino solver all watch a [`Signals`].

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Lets another thread steer a running search.
#[derive(Debug, Default)]
pub struct Signals {
    stopped: AtomicBool,
    pondering: AtomicBool,
}

impl Signals {
    /// Ends the search within about a millisecond.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// While this is on, limits of time do not run.
    pub fn set_pondering(&self, pondering: bool) {
        self.pondering.store(pondering, Relaxed);
    }

    pub fn is_pondering(&self) -> bool {
        self.pondering.load(Relaxed)
    }

    /// For work that nobody will interrupt. It is shared, so send nothing through it.
    pub(crate) fn none() -> &'static Self {
        static NONE: Signals = Signals { stopped: AtomicBool::new(false), pondering: AtomicBool::new(false) };
        &NONE
    }
}
