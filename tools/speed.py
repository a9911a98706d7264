"""Speed against peers. Runs are interleaved and the median ratio is given, as timing is noisy.

python tools/speed.py perft tools/cozy/target/release/cozy-perft
python tools/speed.py deep OTHER-IVOIRE
python tools/speed.py search ethereal-chess
"""

import argparse
import json
import os
import re
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
POSITION_6 = "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"
ENDGAME = "8/5pk1/r5p1/3R3p/2n4P/4B1P1/5PK1/8 w - - 0 40"

# Makes one run, and returns its nodes a second.
Run = Callable[[], float]


def compare(title: str, ours: dict[str, Run], theirs: Run, rounds: int) -> None:
    results = [(theirs(), [run() for run in ours.values()]) for _ in range(rounds)]
    print(f"{title}: the peer makes {median(peer for peer, _ in results) / 1e6:.2f} M a second")
    for index, name in enumerate(ours):
        speed = median(speeds[index] for _, speeds in results)
        ratio = median(speeds[index] / peer for peer, speeds in results)
        print(f"  {name}: {speed / 1e6:.2f} M, {ratio:.2f} times", flush=True)


def twice_at_once(run: Run) -> float:
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(lambda _: run(), range(2)))


def count(command: list[str], path: str = "") -> float:
    result = json.loads(subprocess.check_output(command, env=os.environ | {"IVOIRE_CPU": path}))
    return float(result["nodes"] / result["seconds"])


def perft(ivoire: str, cozy: str, paths: list[str], rounds: int) -> None:
    def ours(fen: str, depth: int, threads: int = 1, path: str = "") -> Run:
        flags = ["--fen", fen, "--hash", "0", "--threads", str(threads), "--json"]
        return partial(count, [ivoire, "perft", str(depth), *flags], path)

    positions = [("start", START, 6), ("Kiwipete", KIWIPETE, 5), ("position 6", POSITION_6, 5)]
    for name, fen, depth in positions:
        theirs = partial(count, [cozy, str(depth), fen])
        compare(name, {path: ours(fen, depth, 1, path) for path in paths}, theirs, rounds)
    processes = partial(twice_at_once, ours(KIWIPETE, 6))
    compare("two processes", {"two threads": ours(KIWIPETE, 6, 2)}, processes, rounds)


def deep(ivoire: str, other: str, rounds: int) -> None:
    """Statistics and hashed counts, against another build of Ivoire."""
    workloads = {
        "statistics, start": ["6", "--stats"],
        "statistics, Kiwipete": ["5", "--stats", "--fen", KIWIPETE],
        "depth 8 with 1 GiB": ["8", "--hash", "1024"],
    }
    for name, flags in workloads.items():
        arguments = ["perft", *flags, "--threads", "1", "--json"]
        ours, theirs = (partial(count, [binary, *arguments]) for binary in (ivoire, other))
        compare(name, {"Ivoire": ours}, theirs, rounds)


def think(engine: str, fen: str, threads: int = 1) -> float:
    pipe = subprocess.PIPE
    with subprocess.Popen([engine], stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        options = f"setoption name Hash value 16\nsetoption name Threads value {threads}"
        print(f"uci\n{options}\nucinewgame\nisready", file=process.stdin, flush=True)
        next(line for line in process.stdout if line.startswith("readyok"))
        print(f"position fen {fen}\ngo movetime 700", file=process.stdin, flush=True)
        speed = 0.0
        for line in process.stdout:
            if found := re.search(r" nps (\d+)", line):
                speed = float(found[1])
            if line.startswith("bestmove"):
                break
        process.kill()
    return speed


def search(ivoire: str, peer: str, rounds: int) -> None:
    positions = {"start": START, "Kiwipete": KIWIPETE, "position 6": POSITION_6, "end": ENDGAME}
    for name, fen in positions.items():
        compare(name, {"Ivoire": partial(think, ivoire, fen)}, partial(think, peer, fen), rounds)
    processes = partial(twice_at_once, partial(think, ivoire, POSITION_6))
    threads: Run = partial(think, ivoire, POSITION_6, 2)
    compare("two processes", {"two threads": threads}, processes, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=["perft", "deep", "search"])
    parser.add_argument("peer")
    parser.add_argument("--ivoire", default="target/release/ivoire", help="the binary")
    parser.add_argument("--paths", nargs="+", default=["avx512", "avx2", "portable"])
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    if options.command == "perft":
        perft(options.ivoire, options.peer, options.paths, options.rounds)
    elif options.command == "deep":
        deep(options.ivoire, options.peer, options.rounds)
    else:
        search(options.ivoire, options.peer, options.rounds)


if __name__ == "__main__":
    main()
