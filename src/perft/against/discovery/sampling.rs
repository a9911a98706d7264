//! Listening to an answer whose form, and so whose end, is not yet known.

use std::time::{Duration, Instant};

use super::{BRIEF_PATIENCE, Discovery, declares_chess960};
use crate::peer::{Peer, PeerError};
use crate::perft::against::breakdown::{Breakdown, quote};
use crate::perft::against::dialect::{Dialect, Ending, Greeting};
use crate::perft::against::layout::{Layout, Reading, SAMPLE_DEPTH, Sample};
use crate::perft::against::question::Question;
use crate::perft::against::tokens::{Token, tokens};

/// How long it may be silent after `readyok`, if it counts on another thread.
const AFTER_READYOK: Duration = Duration::from_millis(300);
const AFTER_TOTAL: Duration = Duration::from_millis(30);
const MAX_LINES: usize = 1000;

impl Discovery<'_> {
    /// All that the engine prints in answer, if there is a count among it.
    pub(super) fn sample(
        &mut self,
        dialect: &Dialect,
        running: &mut Option<Peer>,
        question: &Question,
    ) -> Result<Sample, Breakdown> {
        let nodes = crate::perft::count(&question.start.position, SAMPLE_DEPTH).unwrap_or_default();
        let (peer, mut sample) =
            (self.ask(dialect, running, question, self.patience)?, Sample { lines: Vec::new(), nodes });
        let ended = self.listen(peer, dialect.ending, &mut sample);
        // Before `readyok`, the words may be a banner.
        let is_refused = dialect.greeting == Greeting::ReadyOk && has_words(&sample);
        self.may_be_slow |= self.failures.is_empty() && matches!(ended, PeerError::Hung(_)) && !is_refused;
        let layout = Layout::learn(std::slice::from_ref(&sample));
        let has_count = layout.has_total() || !layout.read_all(&sample.lines).0.is_empty();
        match ended {
            PeerError::Hung(_) | PeerError::Gone(_) if has_count => Ok(sample),
            error => Err(Breakdown::new(
                unreadable(error, &sample, dialect.ending == Ending::Exit && peer.has_succeeded()),
                transcript(dialect, question, &sample),
                peer,
            )),
        }
    }

    /// Gathers lines until the engine ends, falls silent or goes astray, and says which.
    fn listen(&mut self, peer: &mut Peer, ending: Ending, sample: &mut Sample) -> PeerError {
        let (start, mut has_total) = (Instant::now(), false);
        while sample.lines.len() < MAX_LINES && start.elapsed() < self.patience {
            let line = match peer.read_until(|line| Some(line.to_owned())) {
                Ok(line) => line,
                Err(PeerError::Hung(_)) => break,
                Err(error) => return error,
            };
            self.knows_chess960 |= declares_chess960(&line);
            let reading = Layout::default().read(&line, SAMPLE_DEPTH);
            has_total |= reading == Reading::Other && tokens(&line).contains(&Token::Number(sample.nodes));
            if has_total && ending != Ending::Exit {
                peer.set_patience(AFTER_TOTAL);
            } else if line.ends_with("readyok") && self.patience <= BRIEF_PATIENCE {
                peer.set_patience(AFTER_READYOK);
            }
            if !["readyok", "uciok", "id ", "option "].iter().any(|start| line.starts_with(start)) {
                sample.lines.push(line.clone());
            }
            match reading {
                Reading::Searching => {
                    return PeerError::Nonsense("it searches when asked for a perft".into());
                }
                Reading::Garbled => return PeerError::Nonsense(format!("`{line}`")),
                _ => {}
            }
        }
        PeerError::Hung(self.patience)
    }
}

/// An engine that fell silent after other words did not hang, and one that obeyed `quit` did not crash.
fn unreadable(error: PeerError, sample: &Sample, has_quit: bool) -> PeerError {
    let is_calm = matches!(error, PeerError::Hung(_)) || has_quit && matches!(error, PeerError::Gone(_));
    if is_calm && has_words(sample) {
        PeerError::Nonsense("no count can be found in it".into())
    } else {
        error
    }
}

pub(super) fn transcript(dialect: &Dialect, question: &Question, sample: &Sample) -> Vec<String> {
    let sent = quote(if dialect.script.is_empty() { "Run with:" } else { "Sent:" }, dialect.words(question));
    let received = Some(quote("Received:", &sample.lines)).filter(|lines| !lines.is_empty());
    [sent, received.unwrap_or_else(|| quote("Received:", ["nothing"]))].concat()
}

fn has_words(sample: &Sample) -> bool {
    sample.lines.iter().any(|line| !line.is_empty() && !line.starts_with("info"))
}
