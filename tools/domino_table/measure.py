"""Measures the offline app in Chromium, on loopback. Linux only.

latency  on a slowed processor: the first page, a tap to advice, and the longest wait for a tap
speed    processor time for the same samples, beside the native solver on one thread
"""

import argparse
import os
import shutil
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from domino_app import CALL, Host
from domino_server import Server
from domino_table import State, Table
from playwright.sync_api import Browser, sync_playwright

# Seconds that a slowed browser runs at a time. Much less would go on stopping and waking its threads.
SLICE = 0.01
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
# Runs there too: a tap waits while the page is busy with one of these.
LONG_TASKS = """window.longest = 0;
new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" })"""


class App(Table):
    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url
        self.page = browser.new_page(viewport={"width": 375, "height": 667}, has_touch=True)
        self.page.add_init_script(FIRST_PAGE)
        self.page.add_init_script(LONG_TASKS)

    def call(self, request: State) -> State:
        return dict(self.page.evaluate(CALL, request))

    def visit(self) -> float:
        """The milliseconds until the first page can be used."""
        self.page.goto(self.url)
        return float(self.page.evaluate("window.shown"))

    def turns(self, rules: str, players: int, count: int) -> list[tuple[str, str]]:
        """Records that end at a choice of ours, spread over a whole match, and a move for each."""
        state, turns = self.play(rules, players, seed=1), []
        while state["next"]["step"] != "over" and state["scene"]["hand"] <= 8:
            if len(state["next"].get("ours", [])) > 1 and state["scene"]["tiles"]:
                record = self.record(state).split("\n", 1)[1]
                turns.append((record, state["next"]["ours"][0]["moves"][0]["move"]))
            state = self.step(state)
        return turns[:: -(-len(turns) // count)]


def processes(browser: Browser) -> Any:
    return browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]


@contextmanager
def slowed(browser: Browser, times: float) -> Iterator[None]:
    """Lets the browser run for one part in `times`. Chromium's own throttle would spare the workers."""
    leader = next(each["id"] for each in processes(browser) if each["type"] == "browser")
    assert os.getpgid(leader) == leader, "the browser has no process group of its own"
    done = threading.Event()

    def pulse() -> None:
        while not done.wait(SLICE):
            os.killpg(leader, signal.SIGSTOP)
            time.sleep(SLICE * (times - 1))
            os.killpg(leader, signal.SIGCONT)

    pulsing = threading.Thread(target=pulse)
    pulsing.start()
    try:
        yield
    finally:
        done.set()
        pulsing.join()


def report(name: str, times: list[float]) -> None:
    print(f"{name:13} median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms")


def latency(app: App, turns: int, slowdown: float) -> None:
    visits = []
    for _ in range(3):
        fresh = App(app.browser, app.url)
        times = []
        for _ in ["first", "later"]:
            # What the browser has left to do from before is no part of a visit.
            fresh.page.goto("about:blank")
            time.sleep(1)
            with slowed(app.browser, slowdown):
                times.append(fresh.visit())
            fresh.page.wait_for_selector('[data-offline="true"]')
        visits.append(times)
        fresh.page.close()
    report("first visit", [first for first, _ in visits])
    report("later visit", [later for _, later in visits])
    busy = []
    for rules, players in app.presets():
        times = []
        for record, move in app.turns(rules, players, turns):
            # One undo leads to the choice.
            state = app.upload(f"{record}1 {move}")
            app.page.goto(f"{app.url}#/match/{state['id']}")
            app.page.wait_for_selector(f'[data-revision="{state["revision"]}"]')
            app.ask("advice", id=state["id"], revision=state["revision"])
            app.page.evaluate("longest = 0")
            with slowed(app.browser, slowdown):
                times.append(app.page.get_by_role("button", name="Undo").evaluate(TAP_TO_ADVICE))
            busy.append(app.page.evaluate("longest"))
        report(rules, times)
    report("longest task", busy)


def speed(app: App, server: Server, samples: int) -> None:
    """Both tables get the same request, and so do the same work."""

    def in_browser() -> float:
        return float(sum(each["cpuTime"] for each in processes(app.browser)))

    def in_server() -> float:
        fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def seconds(table: Table, clock: Callable[[], float], record: str) -> float:
        state = table.upload(record)
        position = {"id": state["id"], "revision": state["revision"], "seed": 1}
        # The browser optimises what has run for a while.
        table.ask("advice", **position)
        before = clock()
        table.ask("advice", **position, samples=samples)
        return clock() - before

    for rules, players in app.presets():
        record, _ = app.turns(rules, players, 1)[0]
        ours, native = seconds(app, in_browser, record), seconds(server, in_server, record)
        print(f"{rules:13} {ours:.2f} s against {native:.2f} s: {native / ours:.0%} of its speed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["latency", "speed"])
    parser.add_argument("--app", type=Path, default="target/app")
    parser.add_argument("--ivoire", default="target/release/ivoire")
    parser.add_argument("--turns", type=int, default=4, help="timed under each preset")
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--samples", type=int, default=50_000)
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        app = App(browser, Host(options.app).url)
        app.visit()
        if options.what == "latency":
            latency(app, options.turns, options.slowdown)
        else:
            with (
                tempfile.TemporaryDirectory() as folder,
                Server(options.ivoire, Path(folder), "--threads=1") as server,
            ):
                speed(app, server, options.samples)
        browser.close()


if __name__ == "__main__":
    main()
