"""Pairs of games between two settings of a build that has the `tune` feature.

They are played at 5+0.05 on a clock that counts nodes, so a busy machine does no harm.
"""

import argparse
import re
import subprocess
from contextlib import closing
from pathlib import Path

# Only the search's numbers have names in lower case.
TUNABLE = re.compile(r"option name ([a-z_]+) type spin default (\S+) min (\S+) max (\S+)")
INFO = re.compile(r" score (cp|mate) (-?\d+).* nodes (\d+)")
TIME, INCREMENT = 5000, 50
MAX_PLIES = 300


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


def play_pair(
    engines: list[Engine], settings: list[dict[str, int]], fen: str, nodes_time: int
) -> int:
    """The first engine's wins less its losses, in one game with each colour."""
    for engine, values in zip(engines, settings, strict=True):
        engine.set_options(values | {"NodesTime": nodes_time, "Hash": 2})
    return play(engines, fen, nodes_time) - play(engines[::-1], fen, nodes_time)


def declared_tunables(command: str, keep: str) -> dict[str, list[int]]:
    """The default, least and greatest value of each number whose name `keep` does not match."""
    with closing(Engine(command)) as engine:
        declared = TUNABLE.findall("".join(engine.ask("uci", "uciok")))
    if not declared:
        raise SystemExit(f"{command} has nothing to tune: build it with --features tune")
    return {
        name: [int(number) for number in numbers]
        for name, *numbers in declared
        if not re.search(keep, name)
    }


def argument_parser(description: str | None, keep: str) -> argparse.ArgumentParser:
    """The arguments that every run of pairs takes."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("openings", type=Path, help="a FEN on each line")
    parser.add_argument("--engine", default="target/release/ivoire")
    parser.add_argument("--pairs", type=int, default=5000, help="of games in the whole run")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--keep", default=keep, help="a pattern for names to leave as they are")
    return parser
