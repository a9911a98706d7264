//! Hearing the terminal close, so that work can be saved as on Ctrl-C.

use std::sync::Arc;

use crate::signals::Signals;

/// Runs `listen`, which sets handlers. `nohup` starts a program with the signal of a closed terminal
/// ignored, and then it stays so.
#[cfg(unix)]
pub(crate) fn listening<T>(_: &Arc<Signals>, listen: impl FnOnce() -> T) -> T {
    // SAFETY: `SIG_IGN` is no function, so no code of ours comes to run as a handler.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    let listening = listen();
    if was_ignored {
        ignore();
    }
    listening
}

/// Runs `listen`, which sets handlers, and adds one that stops `signals` when the console closes.
/// Windows ends the program as soon as that handler returns, so it waits out the five seconds allowed.
#[cfg(windows)]
pub(crate) fn listening<T>(signals: &Arc<Signals>, listen: impl FnOnce() -> T) -> T {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    static SIGNALS: std::sync::OnceLock<Arc<Signals>> = std::sync::OnceLock::new();
    extern "system" fn on_event(event: u32) -> i32 {
        if let Some(signals) = SIGNALS.get().filter(|_| event == CTRL_CLOSE_EVENT) {
            signals.stop();
            std::thread::sleep(std::time::Duration::MAX);
        }
        // Other events go on to the handlers of `listen`.
        0
    }

    SIGNALS.get_or_init(|| signals.clone());
    let listening = listen();
    // SAFETY: the handler is a plain function, which lasts as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(on_event), 1) };
    listening
}
