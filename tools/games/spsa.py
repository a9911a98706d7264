"""Tunes the numbers of src/search/tunables.rs by SPSA, with a build that has the `tune` feature.

Each pair of games sets every number a step up for one engine and a step down for the other, at
random, and then moves all towards the winner's. The games are at 5+0.05 on a clock that counts
nodes, so a busy machine does no harm. Run it again to resume.

python tools/games/spsa.py openings.epd state.json --pairs 5000
"""

import argparse
import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from fast_games import Engine, argument_parser, declared_tunables, play_pair

# A step is this share of a number's range. Short runs need long steps to rise above the noise.
STEP = 1 / 6
# The steps that one won game moves a number: at the start of the run, and at its end.
FIRST_GAIN, LAST_GAIN = 0.008, 0.002


@dataclass
class Tunable:
    value: float
    least: int
    greatest: int

    def moved(self, steps: float) -> float:
        value = self.value + steps * STEP * (self.greatest - self.least)
        return min(max(value, self.least), self.greatest)


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.lock, self.pairs = options, threading.Lock(), 0
        self.openings = options.openings.read_text().splitlines()
        declared = declared_tunables(options.engine, options.keep)
        self.tunables = {name: Tunable(*numbers) for name, numbers in declared.items()}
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
        # Rounding at random lets a small whole number feel a move of less than one.
        settings = [
            {
                name: int((tunable.moved(side * signs[name]) + random.random()) // 1)
                for name, tunable in self.tunables.items()
            }
            for side in (1, -1)
        ]
        return play_pair([raised, lowered], settings, fen, nodes_time)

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
    parser = argument_parser(__doc__, keep="^$")
    parser.add_argument("state", type=Path)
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
