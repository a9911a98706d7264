"""Counts the mates that an engine finds in a suite of `bm #N` tests, and checks every claim.

python tools/games/mates.py mates2000.epd --engine stockfish
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

import chess
from chess.engine import Limit, SimpleEngine

TEST = re.compile(r"(.+?) bm #(-?\d+);")


def flaw(board: chess.Board, claimed: int, shortest: int, line: list[chess.Move]) -> str | None:
    if claimed * shortest < 0:
        return "wrong sign"
    if abs(claimed) < abs(shortest):
        return "shorter than the best known"
    end = board.copy()
    for move in line:
        end.push(move)
    plies = 2 * claimed - 1 if claimed > 0 else -2 * claimed
    return None if end.is_checkmate() and len(line) == plies else "line does not end in mate"


def attempt(engine: SimpleEngine, board: chess.Board, shortest: int, nodes: int) -> set[str]:
    """What the search achieved, and the flaws of any claim that it made on the way."""
    marks, claimed = set(), None
    with engine.analysis(board, Limit(nodes=nodes), game=object()) as search:
        for info in search:
            if "score" not in info or info.get("lowerbound") or info.get("upperbound"):
                continue
            claimed = info["score"].relative.mate()
            if claimed is not None and (found := flaw(board, claimed, shortest, info["pv"])):
                marks.add(found)
    if claimed is not None:
        marks |= {"found", "shortest"} if claimed == shortest else {"found"}
    return marks


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("suite", type=Path)
    parser.add_argument("--engine", default="target/release/ivoire")
    parser.add_argument("--nodes", type=int, default=1_000_000)
    options = parser.parse_args()

    tests = TEST.findall(options.suite.read_text())
    counts: Counter[str] = Counter()
    with SimpleEngine.popen_uci(options.engine) as engine:
        for fen, shortest in tests:
            marks = attempt(engine, chess.Board(fen), int(shortest), options.nodes)
            counts.update(marks)
            for mark in marks - {"found", "shortest"}:
                print(f"{fen}: {mark}", flush=True)
    print(f"{len(tests)} tests:", dict(counts.most_common()))
    return int(not tests or bool(counts.keys() - {"found", "shortest"}))


if __name__ == "__main__":
    sys.exit(main())
