"""Tunes the numbers of src/search/tunables.rs by SPSA, with a build that has the `tune` feature.

Each pair of games sets every number a step up for one engine and a step down for the other, at
random, and then moves all towards the winner's. The games are at 5+0.05 on a clock that counts
nodes, so a busy machine does no harm. Run it again to resume.

python tools/games/spsa.py openings.epd state.json --pairs 5000
"""

import argparse
import json
import random
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

# Only the search's numbers have names in lower case.
TUNABLE = re.compile(r"option name ([a-z_]+) type spin default (\S+) min (\S+) max (\S+)")
INFO = re.compile(r" score (cp|mate) (-?\d+).* nodes (\d+)")
TIME, INCREMENT = 5000, 50
# A step is this share of a number's range. Short runs need long steps to rise above the noise.
STEP = 1 / 6
# The steps that one won game moves a number: at the start of the run, and at its end.
FIRST_GAIN, LAST_GAIN = 0.008, 0.002
MAX_PLIES = 300


@dataclass
class Tunable:
    value: float
    least: int
    greatest: int

    def moved(self, steps: float) -> float:
        value = self.value + steps * STEP * (self.greatest - self.least)
        return min(max(value, self.least), self.greatest)


class Engine:
    """Bare pipes: at a few milliseconds a move, a full UCI client would cost as much as the search."""

    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(
            [command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, commands: str, last_word: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        print(commands, file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(last_word):
                return lines
        raise RuntimeError(f"the engine ended after: {commands}")

    def set_options(self, options: dict[str, int]) -> None:
        lines = [f"setoption name {name} value {value}" for name, value in options.items()]
        self.ask("\n".join([*lines, "isready"]), "readyok")

    def close(self) -> None:
        self.process.communicate("quit\n")


def verdict(scores: list[int]) -> int | None:
    """The result for the first player, once that player's view of the latest scores settles it."""
    if len(scores) >= 4 and (min(scores[-4:]) >= 400 or max(scores[-4:]) <= -400):
        return 1 if scores[-1] > 0 else -1
    if len(scores) >= MAX_PLIES or (len(scores) >= 50 and max(map(abs, scores[-10:])) <= 10):
        return 0
    return None


def play(engines: list[Engine], fen: str, nodes_time: int) -> int:
    """1, 0 or -1 for the first engine, which moves first."""
    for engine in engines:
        engine.ask("ucinewgame\nisready", "readyok")
    moves, clocks = "", [TIME, TIME]
    scores: list[int] = []
    while (result := verdict(scores)) is None:
        turn = len(scores) % 2
        sign, clock = 1 - 2 * turn, clocks[turn]
        go = f"go wtime {clock} btime {clock} winc {INCREMENT} binc {INCREMENT}"
        *_, info, best = engines[turn].ask(f"position fen {fen} moves{moves}\n{go}", "bestmove")
        if (move := best.split()[1]) == "(none)":
            return -sign if "mate" in info else 0
        if not (found := INFO.search(info)):
            raise RuntimeError(f"no score for {fen} after{moves}: {info}")
        score = int(found[2])
        clocks[turn] -= int(found[3]) // nodes_time
        if clocks[turn] < 0:
            return -sign
        if found[1] == "mate":
            return sign if score > 0 else -sign
        clocks[turn] += INCREMENT
        moves += f" {move}"
        scores.append(sign * score)
    return result


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.lock, self.pairs = options, threading.Lock(), 0
        self.openings = options.openings.read_text().splitlines()
        with closing(Engine(options.engine)) as engine:
            declared = TUNABLE.findall("".join(engine.ask("uci", "uciok")))
        self.tunables = {
            name: Tunable(*map(int, numbers))
            for name, *numbers in declared
            if not re.search(options.keep, name)
        }
        if not self.tunables:
            raise SystemExit(f"{options.engine} has nothing to tune: build it with --features tune")
        if options.state.exists():
            state = json.loads(options.state.read_text())
            self.pairs = state["pairs"]
            for name in self.tunables.keys() & state["values"].keys():
                self.tunables[name].value = state["values"][name]

    def work(self) -> None:
        command = self.options.engine
        with closing(Engine(command)) as raised, closing(Engine(command)) as lowered:
            while self.pairs < self.options.pairs:
                signs = {name: random.choice((1, -1)) for name in self.tunables}
                self.learn(signs, self.play_pair(raised, lowered, signs))

    def play_pair(self, raised: Engine, lowered: Engine, signs: dict[str, int]) -> int:
        fen, nodes_time = random.choice(self.openings), random.choice(self.options.nodes_time)
        for engine, side in (raised, 1), (lowered, -1):
            # Rounding at random lets a small whole number feel a move of less than one.
            values = {
                name: int((tunable.moved(side * signs[name]) + random.random()) // 1)
                for name, tunable in self.tunables.items()
            }
            engine.set_options(values | {"NodesTime": nodes_time, "Hash": 2})
        return play([raised, lowered], fen, nodes_time) - play([lowered, raised], fen, nodes_time)

    def learn(self, signs: dict[str, int], lead: int) -> None:
        with self.lock:
            gain = FIRST_GAIN + (LAST_GAIN - FIRST_GAIN) * self.pairs / self.options.pairs
            for name, tunable in self.tunables.items():
                tunable.value = tunable.moved(gain * lead * signs[name])
            self.pairs += 1
            values = {name: tunable.value for name, tunable in self.tunables.items()}
            draft = self.options.state.with_suffix(".draft")
            draft.write_text(json.dumps({"pairs": self.pairs, "values": values}, indent=1))
            draft.replace(self.options.state)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("openings", type=Path, help="a FEN on each line")
    parser.add_argument("state", type=Path)
    parser.add_argument("--engine", default="target/release/ivoire")
    parser.add_argument("--pairs", type=int, default=5000, help="of games in the whole run")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--keep", default="^$", help="a pattern for names to leave as they are")
    parser.add_argument(
        "--nodes-time",
        type=int,
        nargs="+",
        default=[60],
        help="nodes in a millisecond; each pair draws one",
    )
    options = parser.parse_args()

    run = Run(options)
    with ThreadPoolExecutor(options.workers) as pool:
        for worker in [pool.submit(run.work) for _ in range(options.workers)]:
            worker.result()
    for name, tunable in run.tunables.items():
        print(f"{name} = {round(tunable.value)}")


if __name__ == "__main__":
    main()
