"""Runs `ivoire domino serve` on loopback, and calls its API as the page does."""

import http.client
import json
import subprocess
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

State = dict[str, Any]


class Server:
    def __init__(self, ivoire: str, folder: Path, *options: str) -> None:
        command = [ivoire, "domino", "serve", "--port=0", "--no-open", f"--folder={folder}"]
        self.process = subprocess.Popen(
            [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        assert self.process.stdout
        self.url = self.process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), "the server did not start"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def call(self, path: str, body: State | str | None = None) -> State:
        """Posts `body` if there is one. Any answer but 200 raises."""
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=120)
        text = json.dumps(body) if isinstance(body, dict) else body
        method = "GET" if body is None else "POST"
        connection.request(method, f"/api/{path}", text, {"Content-Type": "application/json"})
        response = connection.getresponse()
        answer = response.read()
        connection.close()
        if response.status != 200:
            raise RuntimeError(f"{method} {path}: {response.status} {answer!r}")
        return dict(json.loads(answer))

    def page_of(self, state: State, screen: str = "match") -> str:
        return f"{self.url}#/{screen}/{state['id']}"

    def play(self, rules: str, players: int, seed: int, against: str = "greedy") -> State:
        table = {"rules": rules, "players": players, "seat": 1}
        return self.call("matches", {"mode": "play", **table, "against": against, "seed": seed})

    def upload(self, record: str) -> State:
        return self.call("records", record)

    def act(self, state: State, **action: str) -> State:
        return self.call(f"matches/{state['id']}", {"revision": state["revision"], **action})

    def step(self, state: State) -> State:
        """Plays our first move, or asks for the next reply or deal."""
        if state["next"]["step"] == "turn":
            return self.act(state, do="enter", text=state["next"]["ours"][0]["moves"][0]["move"])
        return self.act(state, do=state["next"]["step"])

    def play_out(self, state: State) -> State:
        """Plays to the end of the hand."""
        while state["next"]["step"] in ("turn", "reply"):
            state = self.step(state)
        return state
