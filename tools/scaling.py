"""Runs each command on a usual input and on ten times as much, and compares the processor time."""

import argparse
import os
import random
import resource
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import chess

# The arguments and the standard input of one run.
Job = tuple[str, str]


def wander(plies: int, seed: int = 0) -> chess.Board:
    """A random game that takes as little as it can, and so lasts."""
    chance, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < plies:
        moves = list(board.legal_moves)
        if not moves:
            board.pop()
            continue
        is_stale = board.halfmove_clock > 80
        board.push(chance.choice([m for m in moves if board.is_zeroing(m) == is_stale] or moves))
    return board


def positions(count: int, ending: Callable[[chess.Board], str]) -> str:
    boards = [wander(30, seed) for seed in range(20)]
    return "".join(f"{board.epd()} {ending(board)}\n" for board in boards) * (count // 20)


def pgn(plies: int) -> str:
    return f"{chess.Board().variation_san(wander(plies).move_stack)} *\n\n"


def conversation(plies: int) -> str:
    moves = " ".join(move.uci() for move in wander(plies).move_stack)
    return f"position startpos moves {moves}\ngo depth 1\n" * 100


def best_move(board: chess.Board) -> str:
    return f"bm {board.san(next(iter(board.legal_moves)))};"


def jobs(run: Callable[[str, str], str]) -> dict[str, tuple[int, Callable[[int], Job]]]:
    """For each command, its usual size and what makes the job of a size."""

    def units(count: int) -> str:
        return "".join(run("perft 7 --split 50000", "").splitlines(keepends=True)[:count])

    def counted(count: int) -> str:
        return run("perft --units - --hash 0", run(f"perft 5 --split {count}", ""))

    def data(count: int) -> str:
        run(f"train play -o {count}.data --positions {count} --depth 1", "")
        return f"{count}.data"

    def play(target: int, file: str) -> Job:
        rules = f"--rules target={target} --against greedy --samples 1 --seed 1"
        return f"domino play {rules} --save {file}", "1\n" * 5 * target

    def match(target: int) -> str:
        run(*play(target, f"{target}.txt"))
        # Without its last moves, the match is not over.
        return "\n".join(Path(f"{target}.txt").read_text().splitlines()[:-4])

    review = "annotate - --nodes 100 -o out --html out.html"
    return {
        "UCI, plies of a game": (200, lambda n: ("", conversation(n))),
        "perft --suite, lines": (
            2000,
            lambda n: ("perft --suite -", positions(n, lambda b: f";D1 {b.legal_moves.count()}")),
        ),
        "perft --units, units": (1000, lambda n: ("perft --units - --hash 0", units(n))),
        # The first plies with so many positions have 5,362 and 72,078.
        "perft --split, units": (5000, lambda n: (f"perft 9 --split {n}", "")),
        "perft --merge, units": (5000, lambda n: ("perft --merge -", counted(n))),
        "analyse, lines": (40, lambda n: ("analyse --file - --depth 4", positions(n, best_move))),
        "suite, lines": (40, lambda n: ("suite - --depth 4", positions(n, best_move))),
        "annotate, games": (10, lambda n: (review, pgn(80) * n)),
        "annotate, plies of a game": (200, lambda n: (review, pgn(n))),
        "train play, positions": (
            10_000,
            lambda n: (f"train play -o out --positions {n} --depth 1", ""),
        ),
        "train label, positions": (2000, lambda n: (f"train label {data(n)} -o out --depth 1", "")),
        "train check, positions": (10_000, lambda n: (f"train check {data(n)}", "")),
        "train fit, steps": (
            20,
            lambda n: (f"train fit {data(10_000)} -o out --width 64 --batch 4096 --steps {n}", ""),
        ),
        "domino play, points of a match": (500, lambda n: play(n, "out.txt")),
        "domino solve, points of a match": (
            100,
            lambda n: ("domino solve - --samples 2000", match(n)),
        ),
        "domino match, hands": (12, lambda n: (f"domino match solver greedy --hands {n}", "")),
    }


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ivoire", type=Path, default=Path("target/release/ivoire"))
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    ivoire = options.ivoire.resolve()

    def run(arguments: str, stdin: str) -> str:
        return subprocess.check_output([ivoire, *arguments.split()], input=stdin, text=True)

    def cost(job: Job) -> float:
        for output in Path().glob("out*"):
            output.unlink()
        before = processor_seconds()
        run(*job)
        return processor_seconds() - before

    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, (size, make) in jobs(run).items():
            usual, large = make(size), make(10 * size)
            ratio = median(cost(large) / cost(usual) for _ in range(options.rounds))
            print(f"{name}, from {size}: {ratio:.1f} times as long", flush=True)


if __name__ == "__main__":
    main()
