"""Measures the Elo of every number in src/search/tunables.rs at once, by a factorial experiment.

In each pair of games, each number is high for one engine and low for the other, at random. The other
numbers then cancel out, so each is measured by all of the games. A new idea joins in as a number
from 0 to 1. It needs a build with the `tune` feature. Run it again to resume.

python tools/games/screen.py openings.epd pairs.jsonl --pairs 5000
"""

import argparse
import json
import math
import random
import statistics
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from fast_games import Engine, argument_parser, declared_tunables, play_pair

# The slope of the Elo curve at an even score, for each game by which a pair is won.
ELO_PER_LEAD = 400 / math.log(10)


def levels(declared: list[int], ratio: float) -> tuple[int, int]:
    default, least, greatest = declared
    low, high = math.floor(default / ratio), max(math.ceil(default * ratio), default + 1)
    return max(low, least), min(high, greatest)


def play_pairs(options: argparse.Namespace, trials: dict[str, tuple[int, int]], pairs: int) -> None:
    openings, command = options.openings.read_text().splitlines(), options.engine
    with closing(Engine(command)) as first, closing(Engine(command)) as second:
        for _ in range(pairs):
            dealt = {name: random.sample(values, 2) for name, values in trials.items()}
            settings = [{name: dealt[name][side] for name in dealt} for side in (0, 1)]
            lead = play_pair([first, second], settings, random.choice(openings), options.nodes_time)
            with options.log.open("a") as log:
                log.write(json.dumps({"lead": lead, "values": dealt}) + "\n")


def report(log: Path) -> None:
    """Pairs count together where they compare the same two values, so runs can share a log."""
    gains: dict[str, list[float]] = defaultdict(list)
    for pair in map(json.loads, log.read_text().splitlines()):
        for name, (first, second) in pair["values"].items():
            trial = f"{name} from {min(first, second)} to {max(first, second)}"
            gains[trial].append(ELO_PER_LEAD * pair["lead"] * (1 if first > second else -1))
    for trial, elos in sorted(gains.items(), key=lambda item: -statistics.fmean(item[1])):
        margin = 1.96 * statistics.pstdev(elos) / math.sqrt(len(elos))
        print(f"{statistics.fmean(elos):+6.1f} ± {margin:4.1f}  {trial}")


def main() -> None:
    parser = argument_parser(__doc__, keep="^time_")
    parser.add_argument("log", type=Path)
    parser.add_argument("--ratio", type=float, default=1.35, help="of high to default to low")
    parser.add_argument("--nodes-time", type=int, default=60, help="nodes in a millisecond")
    options = parser.parse_args()

    declared = declared_tunables(options.engine, options.keep)
    trials = {name: levels(values, options.ratio) for name, values in declared.items()}
    options.log.touch()
    left, workers = options.pairs - len(options.log.read_text().splitlines()), options.workers
    with ThreadPoolExecutor(workers) as pool:
        shares = [len(range(worker, left, workers)) for worker in range(workers)]
        for worker in [pool.submit(play_pairs, options, trials, share) for share in shares]:
            worker.result()
    report(options.log)


if __name__ == "__main__":
    main()
