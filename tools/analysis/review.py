"""Measures `ivoire annotate`: its speed, its memory, and how many of Stockfish's blunders it flags."""

import argparse
import itertools
import json
import math
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import chess.engine
import chess.pgn

BLUNDER = 20.0


def games_of(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            yield game


def annotate(ivoire: str, game: chess.pgn.Game) -> list[dict[str, object]]:
    done = subprocess.run(
        [ivoire, "annotate", "-", "--json"],
        input=str(game).encode(),
        capture_output=True,
        check=True,
    )
    moves: list[dict[str, object]] = json.loads(done.stdout)["moves"]
    return moves


def winning_chance(score: chess.engine.Score) -> float:
    return 100 / (1 + math.exp(-0.00368 * score.score(mate_score=10_000)))


def judge(engine: chess.engine.SimpleEngine, game: chess.pgn.Game, nodes: int) -> list[float]:
    """What each move lost: the mover's chance before it, less the same after it."""
    chances, best_moves = [], []
    for board in [game.board(), *(node.board() for node in game.mainline())]:
        info = engine.analyse(board, chess.engine.Limit(nodes=nodes), game=game)
        chances.append(winning_chance(info["score"].pov(board.turn)))
        best_moves.append(info.get("pv", [])[:1])
    return [
        0.0 if best_moves[ply] == [move] else chances[ply] - (100 - chances[ply + 1])
        for ply, move in enumerate(game.mainline_moves())
    ]


def blunders(arguments: argparse.Namespace) -> None:
    cache: Path = arguments.cache
    known: dict[str, list[float]] = (
        dict(map(json.loads, cache.read_text().splitlines())) if cache.exists() else {}
    )
    pairs: list[tuple[float, object]] = []
    games = (game for game in games_of(arguments.pgn) if 0 < game.end().ply() <= arguments.plies)
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as engine:
        for game in itertools.islice(games, arguments.games):
            key = f"{arguments.nodes} {game.board().fen()} {' '.join(map(str, game.mainline_moves()))}"
            if key not in known:
                known[key] = judge(engine, game, arguments.nodes)
                with cache.open("a") as file:
                    print(json.dumps([key, known[key]]), file=file)
            verdicts = [move["judgement"] for move in annotate(arguments.ivoire, game)]
            pairs += zip(known[key], verdicts, strict=True)
    real = [verdict for loss, verdict in pairs if loss >= BLUNDER]
    called = [loss for loss, verdict in pairs if verdict == "blunder"]
    print(f"{len(pairs)} moves, judged by Stockfish at {arguments.nodes} nodes")
    print(
        f"{len(real)} lose {BLUNDER:.0f} points or more, and Ivoire flags {sum(map(bool, real))} of them"
    )
    print(
        f"Ivoire calls {len(called)} blunders, and {sum(loss < 5 for loss in called)} of them lose under 5 points"
    )


def speed(arguments: argparse.Namespace) -> None:
    long_games = (game for game in games_of(arguments.pgn) if game.end().ply() >= 80)
    seconds, before = [], os.times()
    for game in itertools.islice(long_games, arguments.games):
        list(game.mainline())[79].variations.clear()
        start = time.perf_counter()
        annotate(arguments.ivoire, game)
        seconds.append(time.perf_counter() - start)
    work = (sum(os.times()[2:4]) - sum(before[2:4])) / len(seconds)
    print(
        f"40 moves of {len(seconds)} games: median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s"
    )
    print(f"{work:.1f} core-seconds a game")


def memory(arguments: argparse.Namespace) -> None:
    texts = [f"{game}\n\n" for game in games_of(arguments.pgn)]
    for count in (arguments.games, 10 * arguments.games):
        with tempfile.TemporaryDirectory() as folder:
            with open(f"{folder}/in.pgn", "w", encoding="utf-8") as file:
                file.writelines(itertools.islice(itertools.cycle(texts), count))
            command = [
                arguments.ivoire,
                "annotate",
                f"{folder}/in.pgn",
                "--nodes",
                "100",
                "-o",
                f"{folder}/out.pgn",
            ]
            # GNU time, because a child of Python would start with Python's own peak.
            done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True)
        print(f"{count} games: {int(done.stderr.split()[-1]) / 1024:.1f} MiB at the peak")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {"blunders": blunders, "speed": speed, "memory": memory}
    parser.add_argument("measure", choices=measures)
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--plies", type=int, default=90, help="of the longest game to be judged")
    parser.add_argument("--ivoire", default="target/release/ivoire")
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--nodes", type=int, default=1_000_000, help="Stockfish's nodes a position")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path("target/stockfish-losses.jsonl"),
        help="lets a run resume",
    )
    arguments = parser.parse_args()
    measures[arguments.measure](arguments)


if __name__ == "__main__":
    main()
