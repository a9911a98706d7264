"""Times `go mate N` on a suite of `bm #N` problems, and compares the keys of `ivoire mate` with
those of Popeye (github.com/thomas-maeder/popeye), on one thread.

python tools/games/problems.py short-mates.epd --popeye ./py
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import chess
from chess.engine import Limit, SimpleEngine

TEST = re.compile(r"(.+?) bm #(\d+);")
POPEYE_KEY = re.compile(
    r"^ +1\.(?:(0-0-0|0-0)|\w?([a-h]\d)[-*]([a-h]\d)(?:=(\w))?).* !", re.MULTILINE
)


def hunt(engine: SimpleEngine, board: chess.Board, moves: int, limit: Limit) -> float | None:
    """The seconds that it took to find the mate."""
    start = time.perf_counter()
    info = engine.analyse(board, limit, game=object())
    found = info["score"].relative.mate()
    return time.perf_counter() - start if found and 0 < found <= moves else None


def timed(command: list[str], text: str = "") -> tuple[str, float]:
    start = time.perf_counter()
    return subprocess.check_output(command, input=text, text=True), time.perf_counter() - start


def popeye_keys(popeye: str, board: chess.Board, moves: int) -> tuple[set[str], float]:
    """White must be to move. Popeye writes S for a knight, and castles unless told not to."""
    corners = chess.SquareSet(chess.BB_CORNERS & board.rooks & ~board.castling_rights)
    options = "NoBoard Variation Try"
    if corners:
        options += " NoCastling " + "".join(map(chess.square_name, corners))
    if board.ep_square:
        path = (board.ep_square + 8, board.ep_square, board.ep_square - 8)
        options += " EnPassant " + "".join(map(chess.square_name, path))
    men = board.board_fen().replace("N", "S").replace("n", "s")
    problem = f"begin\nstipulation #{moves}\nforsyth {men}\noption {options}\nend\n"
    said, seconds = timed([popeye, "-maxmem", "64M"], problem)
    keys = {
        board.parse_san(castle).uci() if castle else start + end + piece.lower().replace("s", "n")
        for castle, start, end, piece in POPEYE_KEY.findall(said)
    }
    return keys, seconds


def compare(ivoire: str, popeye: str, boards: list[chess.Board], moves: int) -> int:
    """Both write out the variations and the tries while they are timed."""
    differences, ours, theirs = 0, 0.0, 0.0
    for board in boards:
        board = board if board.turn == chess.WHITE else board.mirror()
        command = [ivoire, "mate", str(moves), board.fen(), "--threads", "1"]
        keys = set(json.loads(timed([*command, "--json"])[0])["keys"])
        expected, seconds = popeye_keys(popeye, board, moves)
        ours, theirs = ours + timed(command)[1], theirs + seconds
        if keys != expected:
            differences += 1
            print(f"{board.fen()}: {sorted(keys)}, but Popeye has {sorted(expected)}")
    print(f"  {differences} differ; all take {ours:.2f} s, and {theirs:.2f} s in Popeye")
    return differences


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("suite", type=Path)
    parser.add_argument("--engine", default="target/release/ivoire")
    parser.add_argument("--lengths", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--seconds", type=float, default=10, help="for each `go mate`")
    parser.add_argument("--nodes", type=int, help="a plain search in place of `go mate`")
    parser.add_argument("--popeye", help="its program, to compare the mates in 2 to 4")
    options = parser.parse_args()

    problems: dict[int, list[chess.Board]] = defaultdict(list)
    for fen, length in TEST.findall(options.suite.read_text()):
        problems[int(length)].append(chess.Board(fen))
    faults = 0
    with SimpleEngine.popen_uci(options.engine) as engine:
        for moves in options.lengths:
            limit = Limit(mate=moves, time=options.seconds)
            if options.nodes:
                limit = Limit(nodes=options.nodes)
            hunts = [hunt(engine, board, moves, limit) for board in problems[moves]]
            times = [seconds for seconds in hunts if seconds is not None]
            faults += len(hunts) - len(times)
            print(
                f"mate in {moves}: {len(times)} of {len(hunts)}, "
                f"median {statistics.median(times):.3f} s, longest {max(times):.3f} s",
                flush=True,
            )
            if options.popeye and 2 <= moves <= 4:
                faults += compare(options.engine, options.popeye, problems[moves], moves)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
