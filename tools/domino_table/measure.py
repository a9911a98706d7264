"""Measures the browser table on loopback. Linux only, as memory is read from /proc.

latency  in Chromium: the first page, and the time from a tap to advice, under every preset
load     many matches at once: errors, lost moves and the server's memory
"""

import argparse
import itertools
import shutil
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from domino_server import Server, State

# Runs in the page: clicks, and resolves with the milliseconds until advice is on the screen.
TAP_TO_ADVICE = """(button) => new Promise((done) => {
    const start = performance.now();
    new MutationObserver(() => {
        if (document.querySelector(".move")) requestAnimationFrame(() => done(performance.now() - start));
    }).observe(document.body, { childList: true, subtree: true });
    button.click();
})"""
# Runs before the page's own scripts: notes when the first page has its content.
FIRST_PAGE = """window.shown = new Promise((done) => new MutationObserver(() => {
    if (document.querySelector(".lobby")) requestAnimationFrame(() => done(performance.now()));
}).observe(document, { childList: true, subtree: true }))"""


def presets(server: Server) -> list[tuple[str, int]]:
    return [(preset["name"], preset["most"]) for preset in server.call("lobby")["presets"]]


def turns_to_time(server: Server, rules: str, players: int, count: int) -> list[State]:
    """Tables that one undo brings to a choice of ours, spread over a whole match."""
    state, records = server.play(rules, players, seed=1), []
    while state["next"]["step"] != "over":
        entries = [entry for hand in state["history"] for entry in hand["entries"]]
        has_choice = len(state["next"].get("ours", [])) > 1 and state["scene"]["tiles"]
        if has_choice:
            ours = f"1 {state['next']['ours'][0]['moves'][0]['move']}"
            lines = [f"rules {rules}", f"players {players}", *(e["statement"] for e in entries)]
            records.append("\n".join([*lines, ours]))
        state = server.step(state)
    return [server.upload(record) for record in records[:: -(-len(records) // count)]]


def latency(server: Server, turns: int) -> None:
    from playwright.sync_api import sync_playwright  # type: ignore[import-not-found, unused-ignore]

    def report(name: str, times: list[float]) -> None:
        print(f"{name:11} median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        for rules, players in presets(server):
            times = []
            for state in turns_to_time(server, rules, players, turns):
                page.goto(server.page_of(state))
                page.wait_for_selector(f'[data-revision="{state["revision"]}"]')
                server.call(f"matches/{state['id']}/advice")
                times.append(page.get_by_role("button", name="Undo").evaluate(TAP_TO_ADVICE))
            report(rules, times)
        times = []
        for _ in range(9):
            fresh = browser.new_page()
            fresh.add_init_script(FIRST_PAGE)
            fresh.goto(server.url)
            times.append(fresh.evaluate("window.shown"))
            fresh.close()
        report("first page", times)
        print(f"{len(server.call('lobby')['matches'])} matches are listed on it")


def load(server: Server, folder: Path, matches: int, seconds: float, pause: float) -> None:
    deadline, tables = time.monotonic() + seconds, presets(server)

    def sit(number: int) -> int:
        """Plays until the deadline, and checks after each action that the file has it."""
        seeds, actions = itertools.count(number, matches), 0
        state = server.play(*tables[number % len(tables)], next(seeds), "solver")
        while time.monotonic() < deadline:
            if state["next"]["step"] == "over":
                state = server.play(*tables[number % len(tables)], next(seeds), "solver")
            if actions % 10 == 0:
                server.call(f"matches/{state['id']}/advice")
            before, state = statements(state), server.step(state)
            saved = (folder / f"{state['id']}.txt").read_text().split("\n\n", 1)[1]
            now = statements(state)
            assert now[: len(before)] == before != now, f"{state['id']} lost a move"
            assert now == [line for line in saved.splitlines() if line], f"{state['id']} is unsaved"
            actions += 1
            time.sleep(pause)
        return actions

    with ThreadPoolExecutor(matches) as pool:
        sittings = [pool.submit(sit, number) for number in range(matches)]
        for tenth in range(1, 11):
            time.sleep(seconds / 10)
            status = Path(f"/proc/{server.process.pid}/status").read_text().split()
            resident = int(status[status.index("VmRSS:") + 1]) / 1024
            print(f"{tenth * seconds / 10:4.0f} s: {resident:.1f} MiB", flush=True)
        print(f"{sum(sitting.result() for sitting in sittings)} actions, no error, none lost")


def statements(state: State) -> list[Any]:
    return [entry["statement"] for hand in state["history"] for entry in hand["entries"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["latency", "load"])
    parser.add_argument("--ivoire", default="target/release/ivoire")
    parser.add_argument("--turns", type=int, default=8, help="timed under each preset")
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--pause", type=float, default=2, help="seconds between a match's actions")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(options.ivoire, Path(folder), "--threads=1") as server,
    ):
        if options.what == "latency":
            latency(server, options.turns)
        else:
            load(server, Path(folder), options.matches, options.seconds, options.pause)


if __name__ == "__main__":
    main()
