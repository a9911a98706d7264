//! The worker behind a protocol: one thread that does tasks in order, while the reading thread
//! stays free to stop them.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread::Thread;
use std::time::Instant;

use crate::signals::Signals;
use crate::threads;

pub(super) type Task<State> = Box<dyn FnOnce(&mut State) + Send>;

/// One long task, such as a `go`, as both threads see it.
pub(super) struct Ticket {
    pub(super) signals: Signals,
    pub(super) received: Instant,
    is_infinite: bool,
    is_closed: AtomicBool,
}

impl Ticket {
    /// The answer to an infinite task waits for `stop`.
    pub(super) fn new(is_infinite: bool) -> Self {
        Self { signals: Signals::default(), received: Instant::now(), is_infinite, is_closed: false.into() }
    }

    /// Blocks the worker for as long as the answer must wait for `stop` or `ponderhit`.
    pub(super) fn wait_for_client(&self) {
        while self.awaits_client() {
            std::thread::park();
        }
    }

    /// Call this just before the answer, so that what the client sends next finds the worker idle.
    pub(super) fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    fn awaits_client(&self) -> bool {
        !self.signals.is_stopped() && (self.is_infinite || self.signals.is_pondering())
    }
}

/// Tasks for a thread that owns a `State`.
pub(super) struct Queue<State> {
    tasks: Sender<Task<State>>,
    worker: Thread,
    /// The long tasks that may be running or waiting.
    tickets: Vec<Arc<Ticket>>,
}

impl<State: 'static> Queue<State> {
    /// The state is made on the worker's thread, so that the protocol can answer meanwhile.
    pub(super) fn start(make_state: impl FnOnce() -> State + Send + 'static) -> io::Result<Self> {
        let (tasks, waiting) = mpsc::channel::<Task<State>>();
        let worker = threads::spawn(move || {
            let mut state = make_state();
            waiting.iter().for_each(|task| task(&mut state));
        })?;
        Ok(Self { tasks, worker: worker.thread().clone(), tickets: Vec::new() })
    }

    pub(super) fn push(&self, task: impl FnOnce(&mut State) + Send + 'static) {
        // This fails only if the worker has panicked, which stderr has heard of.
        let _ = self.tasks.send(Box::new(task));
    }

    /// Queues a task that [`Self::stop`] can end.
    pub(super) fn push_long(
        &mut self,
        ticket: Ticket,
        task: impl FnOnce(&mut State, &Ticket) + Send + 'static,
    ) {
        let ticket = Arc::new(ticket);
        self.tickets.retain(|ticket| !ticket.is_closed.load(Relaxed));
        self.tickets.push(ticket.clone());
        self.push(move |state| {
            task(state, &ticket);
            ticket.close();
        });
    }

    /// Whether a long task is running or waiting.
    pub(super) fn is_busy(&self) -> bool {
        self.tickets.iter().any(|ticket| !ticket.is_closed.load(Relaxed))
    }

    /// Ends every long task queued so far.
    pub(super) fn stop(&self) {
        self.signal(|ticket| ticket.signals.stop());
    }

    /// Ends the tasks that only the client could end.
    pub(super) fn stop_infinite(&self) {
        self.signal(|ticket| {
            if ticket.awaits_client() {
                ticket.signals.stop();
            }
        });
    }

    pub(super) fn end_pondering(&self) {
        self.signal(|ticket| ticket.signals.set_pondering(false));
    }

    /// Stops the infinite tasks, and waits for all the others.
    pub(super) fn finish(&self) {
        self.stop_infinite();
        let (done, wait) = mpsc::channel::<()>();
        self.push(move |_| drop(done));
        // The error is the signal.
        let _ = wait.recv();
    }

    fn signal(&self, send: impl Fn(&Ticket)) {
        self.tickets.iter().for_each(|ticket| send(ticket));
        self.worker.unpark();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finishing_stops_an_infinite_task_and_spares_a_bounded_one_behind_it() {
        let (sender, stopped) = mpsc::channel();
        let mut queue = Queue::start(move || sender).unwrap();
        for is_infinite in [true, false] {
            queue.push_long(Ticket::new(is_infinite), |sender, ticket| {
                ticket.wait_for_client();
                sender.send(ticket.signals.is_stopped()).unwrap();
            });
        }
        assert!(queue.is_busy());
        queue.finish();
        assert!(!queue.is_busy());
        assert_eq!(stopped.try_iter().collect::<Vec<_>>(), [true, false]);
    }
}
