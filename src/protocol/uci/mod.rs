//! The Universal Chess Interface.
//!
//! The reading thread only answers what must be answered at once. All else is queued for the
//! runner, a thread that owns the engine and does one thing after another.

mod command;
mod info;
mod options;
mod runner;

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Sender};
use std::thread::Thread;

use super::Output;
use crate::threads;
pub(crate) use command::Command;
#[cfg(any(test, fuzzing))]
pub(crate) use options::plain_name;
use runner::{Runner, Ticket};

const HELP: &str = "\
Ivoire is a chess engine: add it to a chess GUI, which speaks UCI to it. By hand, try:
position startpos moves e2e4    or: position fen FEN
go depth 20                     or: movetime MS, nodes N, mate N, infinite (then stop)
go perft 5                      count the lines of play below each move
d                               show the board, its FEN and its key
eval                            show the network's score
uci                             list the options, for: setoption name Threads value 2
bench                           run a fixed search
domino                          switch to dominoes
quit
`ivoire --help` lists the commands for analysis, perft, training and dominoes.";

type Task = Box<dyn FnOnce(&mut Runner) + Send>;

pub(super) struct Session {
    output: Output,
    tasks: Sender<Task>,
    runner: Thread,
    /// The searches that may be running or waiting.
    tickets: Vec<Arc<Ticket>>,
}

impl Session {
    pub(super) fn new(output: Output) -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel::<Task>();
        let answers = output.clone();
        let runner = threads::spawn(move || {
            let mut runner = Runner::new(answers);
            queue.iter().for_each(|task| task(&mut runner));
        })?;
        Ok(Self { output, tasks, runner: runner.thread().clone(), tickets: Vec::new() })
    }

    pub(super) fn handle(&mut self, command: Command) {
        self.tickets.retain(|ticket| !ticket.is_answered.load(Relaxed));
        match command {
            Command::Uci => self.greet(),
            Command::Help => self.output.line(HELP),
            Command::IsReady if !self.tickets.is_empty() => self.output.line("readyok"),
            Command::IsReady => self.queue(|runner| runner.output.line("readyok")),
            Command::SetOption { name, value } => match options::change(&name, &value, &self.output) {
                Ok(change) => self.queue(change),
                Err(reason) => self.output.complain(reason),
            },
            Command::NewGame => self.queue(|runner| runner.engine.clear()),
            Command::Position(text) => self.queue(|runner| runner.set_position(text)),
            Command::Go(go) => {
                let ticket = Arc::new(Ticket::new(&go));
                self.tickets.push(ticket.clone());
                self.queue(move |runner| runner.go(&go, &ticket));
            }
            Command::Stop => self.stop(),
            Command::PonderHit => self.signal(|ticket| ticket.signals.set_pondering(false)),
            Command::Display => self.queue(|runner| runner.display()),
            Command::Eval => self.queue(|runner| runner.evaluate()),
            Command::Bench => self.queue(Runner::bench),
            Command::GenerateFens(request) => self.queue(|runner| runner.generate_fens(request)),
            Command::Domino | Command::Quit => {}
        }
    }

    pub(super) fn stop(&self) {
        self.signal(|ticket| ticket.signals.stop());
    }

    /// Stops the searches that only the client could end, and waits for all else that is queued.
    pub(super) fn finish(&self) {
        self.signal(|ticket| {
            if ticket.awaits_client() {
                ticket.signals.stop();
            }
        });
        let (done, wait) = mpsc::channel::<()>();
        self.queue(move |_| drop(done));
        // The error is the signal.
        let _ = wait.recv();
    }

    fn greet(&self) {
        self.output.identify();
        options::declarations().for_each(|declaration| self.output.line(declaration));
        self.output.line("uciok");
    }

    fn queue(&self, task: impl FnOnce(&mut Runner) + Send + 'static) {
        // This fails only if the runner has panicked, which stderr has heard of.
        let _ = self.tasks.send(Box::new(task));
    }

    fn signal(&self, send: impl Fn(&Ticket)) {
        self.tickets.iter().for_each(|ticket| send(ticket));
        self.runner.unpark();
    }
}
