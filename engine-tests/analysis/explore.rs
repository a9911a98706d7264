//! `explore`, in a pseudo-terminal whose screen is read back as a person would see it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, channel};

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::files::own_output::victims;
use crate::support::{BINARY, PATIENCE, run};

const GAMES: &str = "[Event \"Club\"]\n[White \"Ann\"]\n[Black \"Bob\u{1b}[2J\"]\n[Result \"1-0\"]\n\n\
    1. e4 {[%clk 0:05:00]} e5 2. Bc4 Nc6 (2... Nf6 {Safer} 3. d3) 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
    [Event   \"Untidy\"]\n[Result \"0-1\"]\n\n1.e4    c5 ; as typed\n0-1\n\n";
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";
const PAGE_DOWN: &str = "\x1b[6~";

struct Window {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Window {
    fn open(folder: &Path, arguments: &[&str], env: &[(&str, &str)]) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(ptsname(&master, Vec::new()).unwrap(), flags, Mode::empty()).unwrap();
        tcsetwinsize(&slave, size(24, 80)).unwrap();
        let end = || slave.try_clone().unwrap();
        // A session of its own keeps it from asking the terminal in which the tests run for its size.
        // Tests that run under `nohup` would pass their deafness to a hang-up on to it.
        let mut command = Command::new("env");
        command
            .args(["--default-signal=HUP", "setsid"])
            .args(["--ctty", BINARY, "explore", "--threads", "1", "--hash", "8", "--nodes", "3000"])
            .args(arguments)
            .current_dir(folder);
        command.env_clear().envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8")]).envs(env.iter().copied());
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();

        let (keyboard, (sender, output)) = (File::from(master), channel());
        let (mut display, mut bytes) = (keyboard.try_clone().unwrap(), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(length @ 1..) = display.read(&mut bytes)
                && sender.send(bytes[..length].to_vec()).is_ok()
            {}
        });
        let mut window =
            Self { child, keyboard, output, parser: vt100::Parser::new(cells(24), cells(80), 0) };
        window.shows("\n>");
        window
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// On the first character of some text that is on the screen.
    fn click(&mut self, text: &str) -> &mut Self {
        let rows: Vec<_> = self.shows(text).parser.screen().rows(0, u16::MAX).collect();
        let (row, before) =
            rows.iter().enumerate().find_map(|(row, line)| Some((row, line.split_once(text)?.0))).unwrap();
        self.press(&format!("\x1b[<0;{};{}M", before.chars().count() + 1, row + 1))
    }

    fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    fn until(&mut self, wanted: &str, is_there: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = std::time::Instant::now() + PATIENCE;
        while !is_there(self.parser.screen()) {
            match self.output.recv_timeout(deadline - std::time::Instant::now()) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(cause) => panic!("no `{wanted}` ({cause}) in\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(columns));
        tcsetwinsize(&self.keyboard, size(rows, columns)).unwrap();
        self
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    fn gives_the_terminal_back(&mut self) -> ExitStatus {
        self.until("the plain screen", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        });
        let status = self.child.wait().unwrap();
        assert!(
            tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON)
        );
        status
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

fn size(ws_row: u16, ws_col: u16) -> Winsize {
    Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 }
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.pgn"), GAMES).unwrap();
    folder
}

fn text_of(folder: &tempfile::TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn the_engine_the_threat_and_the_review_follow_the_board() {
    let folder = folder();
    let mut window = Window::open(folder.path(), &["games.pgn", "--at", "3b"], &[]);
    window.shows("Ann - Bob [2J").shows("♞").shows("Bishop's Opening").shows("Threat: 4. Qxf7#");
    window.press(RIGHT).shows("3... Nf6??: blunder").shows("#1  4. Qxf7#");
    window.press(" ").shows("White wins by checkmate");
    assert!(window.press("q\r").gives_the_terminal_back().success());
    assert_eq!(text_of(&folder, "games.pgn"), GAMES);
}

#[test]
fn keys_and_clicks_lead_through_variations_games_and_the_tree() {
    let folder = folder();
    let mut window = Window::open(folder.path(), &["games.pgn", "--tree", "games.pgn"], &[("NO_COLOR", "1")]);
    window.press("engine\r").shows("2 games").click("e4          2").shows("c5          1");
    window.press("2b\r").press(DOWN).press("\x19").shows("Copied: rnbqkb1r/pppp1ppp/5n2/4p3/2B1P3/8/");
    window.click("3.Qh5").shows("5  .  .  .  .  p  .  .  Q");
    window.click("n  .  .  .  .  .").click("[n]").press("\t").shows("h  g  f  e  d  c  b  a");
    window.press(PAGE_DOWN).shows("2/2").shows("{as typed}").press("?").shows("Press any key");
}

#[test]
fn a_save_drops_nothing_and_outlives_a_kill() {
    let folder = folder();
    let mut window = Window::open(folder.path(), &["games.pgn", "--at", "3b"], &[]);
    window
        .press("g6 Qf3\rcomment Still {eyeing} f7\r")
        .shows("(unsaved)")
        .press("\x13")
        .shows("Saved in games.pgn");
    window.press("Nf6\r").shows("(unsaved)").signal(Signal::KILL).child.wait().unwrap();
    let saved = text_of(&folder, "games.pgn");
    assert!(saved.ends_with(GAMES.split_once("1-0\n\n").unwrap().1), "{saved}");
    let words = saved.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in ["{[%clk 0:05:00]}", "(2... Nf6 {Safer} 3. d3)", "(3... g6 4. Qf3", "Still {eyeing} f7"] {
        assert!(words.contains(part), "{part} in {saved}");
    }
    Window::open(folder.path(), &["games.pgn"], &[]).shows("4.Qf3 {Still {eyeing} f7}");
}

#[test]
fn games_that_are_not_open_are_never_saved_over() {
    let folder = folder();
    let mut window = Window::open(folder.path(), &["games.pgn", "--games", "2"], &[]);
    window.press("d4\rsave\r").shows("Not saved").press("\x03").shows("unsaved changes");
    window.press("save mine.pgn\r").shows("Saved in mine.pgn").press("d5\r\x13q\r").gives_the_terminal_back();
    assert!(text_of(&folder, "mine.pgn").contains("(1. d4 d5)"));
    Window::open(folder.path(), &[], &[]).press("save games.pgn\r").shows("Not saved");
    assert_eq!(text_of(&folder, "games.pgn"), GAMES);
}

#[test]
fn no_kind_of_file_is_saved_over() {
    let folder = folder();
    let mut window = Window::open(folder.path(), &["--moves", "d4"], &[]);
    window.press("engine\r");
    for (name, contents) in victims() {
        fs::write(folder.path().join(name), &contents).unwrap();
        window.press(&format!("save {name}\r")).shows(&format!("cannot write {name}:"));
        assert!(fs::read(folder.path().join(name)).unwrap() == contents, "{name}");
    }
}

#[test]
fn a_signal_gives_the_terminal_back_and_rescues_what_is_unsaved() {
    for signal in [Signal::TERM, Signal::HUP] {
        let folder = folder();
        let mut window = Window::open(folder.path(), &["--moves", "1. d4 {a comment} d5"], &[]);
        window.press("c4\r").shows("2.c4").signal(signal).gives_the_terminal_back();
        window.shows("unsaved-analysis.pgn");
        assert!(text_of(&folder, "unsaved-analysis.pgn").contains("1. d4 d5 2. c4 *"));
    }
}

#[test]
fn it_follows_a_resize_and_needs_neither_colour_nor_unicode() {
    let folder = folder();
    let mut window = Window::open(folder.path(), &["--language", "fr"], &[("NO_COLOR", "1"), ("LANG", "C")]);
    window.press("engine\r").shows("8  r  n  b  q  k  b  n  r").shows("Les fleches");
    let screen = window.parser.screen();
    let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| screen.cell(row, column).unwrap()));
    assert!(screen.contents().is_ascii() && cells.all(|cell| cell.bgcolor() == vt100::Color::Default));
    window.resize(6, 20).shows("Agrandissez").resize(40, 120);
    window.until("the prompt on the last row", |screen| screen.cursor_position() == (39, 2));
}

#[test]
fn bad_input_is_refused_before_the_screen_is_taken() {
    let folder = folder();
    let games = super::path_in(&folder, "games.pgn");
    for (arguments, said) in [
        (&[&games, "--game", "3"][..], "no game 3"),
        (&[&games, "--at", "9w"], "ends at 4b"),
        (&["missing.pgn"], "missing.pgn"),
        (&["8/8/8/8/8/8/8/8", "w"], "no king"),
        (&[], "needs a terminal"),
    ] {
        let finished = run(&[&["explore"], arguments].concat());
        assert!(finished.status == 2 && finished.stderr.contains(said), "{finished:?}");
    }
}
