"""Ivoire against OpenSpiel (`block`, `team`), PyPI's dominoes (`partners`) and cooperAItive
(`cuban`, duels only), by their rules.

pip install open_spiel dominoes
python tools/domino_peers/peers.py duel block --count 1000
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator

import block
import cuban
import partners
import team
from hand import Hand

SEATS = {"block": 2, "partners": 4, "team": 4, "cuban": 4}
SETTINGS = {
    "team": "latin first-lead=first-seat next-lead=same out-wins=no",
    "cuban": "cuban first-lead=first-seat next-lead=same target=1000",
}
MATCHES: dict[str, Callable[[int], Iterator[Hand]]] = {
    "block": lambda seed: block.match(seed, block.BlockHand),
    "partners": partners.match,
    "team": lambda seed: block.match(seed, team.TeamHand),
}
# Ivoire starts afresh, knowing nothing of its opponent, after this many hands.
HANDS_PER_SITTING = 12


class Ivoire:
    """The protocol loop, on one thread."""

    def __init__(self, binary: str) -> None:
        self.binary = binary
        pipe, one_thread = subprocess.PIPE, os.environ | {"RAYON_NUM_THREADS": "1"}
        self.process = subprocess.Popen(
            [binary], stdin=pipe, stdout=pipe, text=True, env=one_thread
        )
        self.ask("domino", "dominook")

    def ask(self, commands: str, last: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        print(commands, file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line.strip())
            if line.startswith("info string error"):
                sys.exit(f"{line}after: {commands}")
            if line.startswith(last):
                return lines
        sys.exit("ivoire stopped answering")

    def moves(self, record: list[str], samples: int) -> list[str]:
        """The legal moves, best first."""
        lines = self.ask(f"position {'; '.join(record)}\ngo samples {samples}", "bestmove")
        return [line.split()[2] for line in lines if line.startswith("info move")]

    def score(self, record: list[str]) -> list[str]:
        command = [self.binary, "domino", "solve", "-", "--json"]
        answer = subprocess.check_output(command, input="\n".join(record), text=True)
        return [str(points) for points in json.loads(answer)["score"]]


def annotated_record(rules: str, seed: int) -> Iterator[str]:
    """A random match seen from one seat, with the peer's legal moves and scores as comments."""
    seat, dice, scores = seed % SEATS[rules], random.Random(seed), [0, 0]
    yield from (f"rules {SETTINGS.get(rules, rules)}", f"seat {seat + 1}")
    for hand in MATCHES[rules](seed):
        written = 0
        while (turn := hand.turn()) is not None:
            if turn == seat:
                yield from hand.statements(seat)[written:]
                written = len(hand.statements(seat))
                yield "# moves " + " ".join(sorted(hand.moves()))
            hand.play(dice.choice(hand.moves()))
        yield from hand.statements(seat)[written:]
        scores[hand.net_points() < 0] += abs(hand.net_points())
        yield f"# score {scores[0]} {scores[1]}"


def fixture(options: argparse.Namespace) -> None:
    print(f"# Random play, written by `peers.py fixture {options.rules} --count {options.count}`.")
    for seed in range(options.seed, options.seed + options.count):
        print("", *annotated_record(options.rules, seed), sep="\n")


def verify(options: argparse.Namespace) -> None:
    ivoire, checks = Ivoire(options.ivoire), 0
    for seed in range(options.seed, options.seed + options.count):
        record: list[str] = []
        for line in annotated_record(options.rules, seed):
            if not line.startswith("#"):
                record.append(line)
                continue
            _, kind, *expected = line.split()
            found = sorted(ivoire.moves(record, 1)) if kind == "moves" else ivoire.score(record)
            if found != expected:
                sys.exit(f"{kind}: {found}, but the peer has {expected}, after {'; '.join(record)}")
            checks += 1
    print(f"{options.rules}: agreed on {checks} move lists and scores in {options.count} matches")


def duel(options: argparse.Namespace) -> None:
    ivoire = Ivoire(options.ivoire)
    seconds: dict[str, list[float]] = {"ivoire": [], "peer": []}

    def deal(seed: int) -> Hand:
        if options.rules == "block":
            return block.BlockHand(seed, options.simulations)
        if options.rules == "team":
            return team.TeamHand(seed, options.simulations)
        if options.rules == "cuban":
            return cuban.CubanHand(seed, options.player)
        return partners.first_hand(seed, options.start_move, options.sample_size)

    def play(hand: Hand, side: int, earlier: list[Hand]) -> int:
        """Ivoire's net points on `side`. Each hand starts from 0-0, so only points count."""
        while (seat := hand.turn()) is not None:
            if len(hand.moves()) == 1:
                hand.play(hand.moves()[0])
                continue
            start, is_ours = time.perf_counter(), seat % 2 == side
            record = [f"rules {SETTINGS.get(options.rules, options.rules)}", f"seat {seat + 1}"]
            for seen in [*earlier, hand] if is_ours else []:
                record += ["score 0 0", *seen.statements(seat)]
            hand.play(ivoire.moves(record, options.samples)[0] if is_ours else hand.peer_move())
            seconds["ivoire" if is_ours else "peer"].append(time.perf_counter() - start)
        earlier.append(hand)
        return -hand.net_points() if side else hand.net_points()

    points: list[float] = []
    wins: list[float] = []
    for first in range(0, options.count, HANDS_PER_SITTING):
        sittings: list[list[Hand]] = [[], []]
        for seed in range(first, min(first + HANDS_PER_SITTING, options.count)):
            both = [play(deal(options.seed + seed), side, sittings[side]) for side in (0, 1)]
            points.append(statistics.mean(both))
            wins.append(statistics.mean(50 + 50 * ((net > 0) - (net < 0)) for net in both))
    for values, unit in (points, "points a hand"), (wins, "percent of the hands"):
        margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
        print(f"{options.rules}: {statistics.mean(values):.2f} ± {margin:.2f} {unit} (95%)")
    for name, times in seconds.items():
        print(f"  {name}: {1000 * statistics.mean(times):.1f} ms a choice, by the wall clock")
    if statistics.mean(points) <= 0:
        sys.exit("Ivoire is not ahead")


def main() -> None:
    commands: dict[str, Callable[[argparse.Namespace], None]]
    commands = {"duel": duel, "verify": verify, "fixture": fixture}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=commands)
    parser.add_argument("rules", choices=SEATS)
    parser.add_argument("--count", type=int, default=100, help="duplicate deals, or matches")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--ivoire", default="target/release/ivoire", help="the binary")
    parser.add_argument("--samples", type=int, default=1000, help="of Ivoire")
    parser.add_argument("--simulations", type=int, default=100, help="of ISMCTS")
    parser.add_argument("--start-move", type=int, default=10, help="of probabilistic_alphabeta")
    parser.add_argument("--sample-size", type=int, default=8, help="of probabilistic_alphabeta")
    parser.add_argument("--player", default="MonteCarlo", help="of cooperAItive")
    options = parser.parse_args()
    if options.command != "duel" and options.rules not in MATCHES:
        parser.error(f"{options.rules} is for duels only")
    commands[options.command](options)


if __name__ == "__main__":
    main()
