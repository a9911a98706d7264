//! `domino serve`, on loopback. The page itself is tested in `engine-tests/browser`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{BINARY, run, run_with};

const RECORD: &str = "rules block; hand 66 63 42 50 41 11 00; 1 66";

struct Server {
    child: Child,
    port: u16,
    /// The path and query of the address that it printed.
    start: String,
}

impl Server {
    fn start(folder: &Path, options: &[&str]) -> Self {
        let mut command = Command::new(BINARY);
        command.args(["domino", "serve", "--port=0", "--no-open", "--folder"]).arg(folder).args(options);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (port, query) = url.strip_prefix("http://127.0.0.1:").unwrap().split_once('/').unwrap();
        Self { child, port: port.parse().unwrap(), start: format!("/{query}") }
    }

    /// The status, the head and the body of the answer. Our own `Host` is sent unless `headers` has one.
    fn send(&self, request: &str, headers: &str, body: &str) -> (u16, String, String) {
        let host = if headers.contains("Host:") {
            String::new()
        } else {
            format!("Host: localhost:{}\r\n", self.port)
        };
        let head =
            format!("Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        let mut socket = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        socket
            .write_all(format!("{request} HTTP/1.1\r\n{host}{headers}{head}\r\n\r\n{body}").as_bytes())
            .unwrap();
        let mut answer = String::new();
        socket.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    fn call(&self, request: &str, body: impl ToString) -> (u16, Value) {
        let (status, _, body) = self.send(request, "", &body.to_string());
        (status, serde_json::from_str(&body).unwrap_or(body.into()))
    }

    fn enter(&self, state: &Value, text: &str) -> (u16, Value) {
        self.call(
            &format!("POST {}", path(state)),
            json!({ "revision": state["revision"], "do": "enter", "text": text }),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn path(state: &Value) -> String {
    format!("/api/matches/{}", state["id"].as_str().unwrap())
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let port = server.port;
    for (header, status) in [
        (format!("Origin: http://localhost:{port}"), 200),
        (format!("Host: 127.0.0.1:{port}"), 200),
        (format!("Host: elsewhere.example:{port}"), 403),
        (format!("Host: localhost.elsewhere.example:{port}"), 403),
        ("Host: localhost:1".to_owned(), 403),
        ("Origin: http://elsewhere.example".to_owned(), 403),
        ("Origin: http://localhost:1".to_owned(), 403),
        ("Origin: null".to_owned(), 403),
    ] {
        assert_eq!(server.send("GET /", &format!("{header}\r\n"), "").0, status, "{header}");
        assert_eq!(server.send("POST /api/records", &format!("{header}\r\n"), RECORD).0, status, "{header}");
    }
    assert_eq!(server.call("GET /api/lobby", "").1["matches"].as_array().unwrap().len(), 2);
    assert!(server.send("GET /", "", "").1.contains("default-src 'self'"));
}

#[test]
fn on_a_network_every_request_needs_the_secret() {
    let folder = tempfile::tempdir().unwrap();
    let [server, other] = [(); 2].map(|()| Server::start(folder.path(), &["--lan", "127.0.0.1"]));
    for request in [
        "GET /",
        "GET /main.js",
        "GET /api/lobby",
        "GET /api/phone",
        "GET /?key=",
        &format!("GET {}", other.start),
    ] {
        assert_eq!(server.send(request, "", "").0, 403, "{request}");
    }
    let (status, head, _) = server.send(&format!("GET {}", server.start), "", "");
    let cookie = head.lines().find_map(|line| line.strip_prefix("set-cookie: ")).unwrap();
    assert!(status == 200 && cookie.contains("HttpOnly"));
    let cookie = format!("Cookie: a=b; {}\r\n", cookie.split(';').next().unwrap());
    assert!(server.send("GET /api/phone", &cookie, "").2.contains("<svg"));
    assert_eq!(
        server.send("GET /api/lobby", &format!("{cookie}Origin: http://elsewhere.example\r\n"), "").0,
        403
    );
    assert_eq!(other.send("GET /api/lobby", &cookie, "").0, 403);
}

#[test]
fn of_many_moves_at_once_one_stands_and_survives_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let servers = [(); 2].map(|()| Server::start(folder.path(), &[]));
    let (_, state) = servers[0].call("POST /api/records", RECORD);
    let answers = std::thread::scope(|scope| {
        let tries = [(0, "65"), (0, "64"), (1, "62"), (1, "61")];
        let state = &state;
        tries
            .map(|(server, tile)| (&servers[server], tile))
            .map(|(server, tile)| scope.spawn(move || server.enter(state, tile)))
            .map(|sent| sent.join().unwrap())
    });
    let (made, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|(status, _)| *status == 200);
    assert!(made.len() == 1 && refused.iter().all(|(status, _)| [409, 423].contains(status)), "{answers:?}");
    drop(servers);
    assert_eq!(Server::start(folder.path(), &[]).call(&format!("GET {}", path(&state)), ""), *made[0]);
}

#[test]
fn a_match_passes_between_the_browser_and_the_command_line() {
    let folder = tempfile::tempdir().unwrap();
    let (server, save) = (Server::start(folder.path(), &[]), folder.path().join("my match.txt"));
    let play =
        ["domino", "play", "--rules=block", "--seed=1", "--against=greedy", "--save", save.to_str().unwrap()];
    run_with(&play, "1\n", &[]);
    let (_, mut state) = server.call("GET /api/matches/my%20match", "");
    state["id"] = "my%20match".into();
    let (status, _) = server.enter(&state, state["next"]["ours"][0]["moves"][0]["move"].as_str().unwrap());
    let exported = server.call("GET /api/matches/my%20match/record", "").1;
    assert_eq!((status, exported), (200, fs::read_to_string(&save).unwrap().into()));
    assert!(run(&play).stdout.contains("Resuming"));
    assert_eq!(server.call("DELETE /api/matches/my%20match", "").0, 200);
    assert!(!save.exists() && folder.path().join("removed/my match.txt").exists());
}

#[test]
fn bad_requests_are_told_why_and_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let matches = folder.path().join("matches");
    let server = Server::start(&matches, &[]);
    fs::write(folder.path().join("outside.txt"), RECORD).unwrap();
    fs::write(matches.join("notes.txt"), "milk, eggs").unwrap();
    let (_, state) = server.call("POST /api/records", RECORD);
    let new = |rules, seat| json!({ "mode": "play", "rules": rules, "players": 2, "seat": seat });
    for ((status, answer), expected, reason) in [
        (server.enter(&state, "55"), 422, "5-5 fits no open end"),
        (server.call("POST /api/records", format!("{RECORD}\n1 63")), 422, "Line 2"),
        (server.call("POST /api/records", "#".repeat((128 << 10) + 1)), 413, "limit"),
        (server.call("POST /api/matches", new("cuban", 1)), 422, "for 4 players"),
        (server.call("POST /api/matches", new("draw", 0)), 422, "no seat 0"),
        (server.call("POST /api/matches", "{"), 400, "JSON"),
        (server.call("GET /api/matches/..%2Foutside/record", ""), 404, "not the name"),
        (server.call("GET /api/matches/notes", ""), 422, "Line 1"),
        (server.call(&format!("GET {}/review/0", path(&state)), ""), 404, "no hand 0"),
    ] {
        assert!(status == expected && answer.to_string().contains(reason), "{status} {answer}");
    }
    let (_, lobby) = server.call("GET /api/lobby", "");
    assert!(
        lobby["matches"].as_array().unwrap().len() == 1
            && lobby["unreadable"][0].to_string().contains("notes.txt")
    );
    assert_eq!(server.call(&format!("GET {}", path(&state)), "").1, state);
    (2..500).for_each(|number| fs::write(matches.join(format!("{number}.txt")), "").unwrap());
    assert!(server.call("POST /api/records", RECORD).1.to_string().contains("500 matches"));
    let taken = run(&[
        "domino",
        "serve",
        "--no-open",
        "--port",
        &server.port.to_string(),
        "--folder",
        matches.to_str().unwrap(),
    ]);
    assert!(taken.status == 2 && taken.stderr.contains("another --port"), "{taken:?}");
}
