"""Fits the curve of src/search/chances.rs to games that Ivoire played against its equals in fastchess.

The chance of a win is 1 / (1 + exp((100 - 100 * score / midpoint) / spread)). Both numbers run in a
straight line from an empty board to a full one. WINNING_LEAD in src/search/score.rs is right when
the table shows half of the games won at 100.

python tools/games/wdl.py balanced.pgn unbalanced.pgn --player Ivoire
"""

import argparse
import math
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess.pgn

SCORE = re.compile(r"([+-]?\d+\.\d+)/")
# Beyond this many centipawns, games say little about the middle of the curve.
LARGEST_SCORE = 400
BIN = 10

# How often each count of pieces, score and result (1, 0 or -1 for the mover) was met.
Tally = Counter[tuple[int, int, int]]
# The midpoint on an empty and on a full board, then the spread.
Curve = list[float]


def read_games(paths: list[Path]) -> Iterator[chess.pgn.Game]:
    for path in paths:
        with path.open() as file:
            while game := chess.pgn.read_game(file):
                yield game


def tally(paths: list[Path], player: str) -> tuple[int, Tally]:
    games, counts = 0, Tally()
    for game in read_games(paths):
        games += 1
        board, result = game.board(), {"1-0": 1, "1/2-1/2": 0, "0-1": -1}[game.headers["Result"]]
        for node in game.mainline():
            # Another engine's scores are on another scale.
            is_ours = game.headers["White" if board.turn else "Black"].startswith(player)
            found = SCORE.match("".join(node.comments))
            if is_ours and found and abs(score := 100 * float(found[1])) <= LARGEST_SCORE:
                movers = result if board.turn else -result
                counts[board.occupied.bit_count(), BIN * round(score / BIN), movers] += 1
            board.push(node.move)
    return games, counts


def win_chance(curve: Curve, pieces: int, score: int) -> float:
    midpoint, spread = (
        empty + (full - empty) * pieces / 32 for empty, full in (curve[:2], curve[2:])
    )
    return 1 / (1 + math.exp((100 - 100 * score / max(midpoint, 30)) / max(spread, 3)))


def surprise(curve: Curve, counts: Tally) -> float:
    """The negative logarithm of the results' likelihood."""
    total = 0.0
    for (pieces, score, result), count in counts.items():
        win, loss = win_chance(curve, pieces, score), win_chance(curve, pieces, -score)
        total -= count * math.log(max({1: win, 0: 1 - win - loss, -1: loss}[result], 1e-9))
    return total


def fit(counts: Tally) -> Curve:
    """Moves one number at a time, in ever smaller steps."""
    curve, step = [100.0, 100.0, 30.0, 30.0], 16.0
    while step > 0.1:
        moved = [
            [value + sign * step * (index == chosen) for index, value in enumerate(curve)]
            for chosen in range(len(curve))
            for sign in (1, -1)
        ]
        best = min([curve, *moved], key=lambda candidate: surprise(candidate, counts))
        curve, step = best, step / 2 if best is curve else step
    return curve


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("pgn", type=Path, nargs="+")
    parser.add_argument("--player", default="", help="count only players whose name starts so")
    arguments = parser.parse_args()
    games, counts = tally(arguments.pgn, arguments.player)
    if not counts:
        parser.error(f"{games} games, and no score by a player named {arguments.player}...")
    curve = fit(counts)
    print(f"{games} games, {counts.total()} positions")
    print("midpoint {:.0f} to {:.0f}, spread {:.0f} to {:.0f}".format(*curve))
    print("score  won  by the curve")
    for centre in range(0, 301, 50):
        near = {key: count for key, count in counts.items() if abs(key[1] - centre) <= BIN}
        won = sum(count for (_, _, result), count in near.items() if result == 1)
        expected = sum(count * win_chance(curve, *key[:2]) for key, count in near.items())
        if total := sum(near.values()):
            print(f"{centre:5} {won / total:4.0%} {expected / total:4.0%}")


if __name__ == "__main__":
    main()
