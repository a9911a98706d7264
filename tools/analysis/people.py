"""Holds the levels against rated players: a level of the player's rating moves in their positions.

Both moves are then judged alike by `ivoire annotate`. Bullet games are left out.
"""

import argparse
import json
import math
import random
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import chess.engine
import chess.pgn

BANDS = [(500, 1299), (1300, 1699), (1700, 2099), (2100, 2500)]
OPENING_MOVES = 10


class Choice(NamedTuple):
    rating: int
    board: chess.Board
    move: chess.Move

    def key(self) -> str:
        return f'[FEN "{self.board.fen()}"]\n\n{self.move} *'


def choices_in(path: Path) -> Iterator[Choice]:
    with path.open(encoding="utf-8") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            if "Bullet" in game.headers["Event"]:
                continue
            board = game.board()
            for move in game.mainline_moves():
                rating = int(game.headers["WhiteElo" if board.turn else "BlackElo"])
                yield Choice(rating, board.copy(stack=8), move)
                board.push(move)


def imitate(engine: chess.engine.SimpleEngine, choice: Choice, seed: int) -> Choice:
    options = {"UCI_LimitStrength": True, "UCI_Elo": choice.rating, "Seed": seed}
    move = engine.play(choice.board, chess.engine.Limit(depth=60), options=options).move
    assert move
    return choice._replace(move=move)


def judge(arguments: argparse.Namespace, choices: list[Choice]) -> dict[str, str | None]:
    cache: Path = arguments.cache
    known: dict[str, str | None] = json.loads(cache.read_text()) if cache.exists() else {}
    if new := sorted({choice.key() for choice in choices} - known.keys()):
        command = [arguments.judge, "annotate", "-", "--json", "--threads", "1", "--hash", "1"]
        reviews = subprocess.check_output(
            [*command, "--nodes", str(arguments.nodes)], input="\n\n".join(new).encode()
        )
        for key, review in zip(new, reviews.splitlines(), strict=True):
            known[key] = json.loads(review)["moves"][0]["judgement"]
        cache.write_text(json.dumps(known))
    return known


def rate(count: int, total: int) -> str:
    share = count / total
    return f"{100 * share:4.1f} ± {196 * math.sqrt(share * (1 - share) / total):3.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="rated games from Lichess")
    parser.add_argument("--positions", type=int, default=1000, help="for each band of ratings")
    parser.add_argument("--nodes", type=int, default=5000, help="of the review")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ivoire", default="target/release/ivoire", help="whose levels play")
    parser.add_argument("--judge", default="target/release/ivoire")
    parser.add_argument(
        "--cache", type=Path, default=Path("target/judged.json"), help="for one judge"
    )
    arguments = parser.parse_args()
    everyone, people = list(choices_in(arguments.games)), list[Choice]()
    for low, high in BANDS:
        band = [choice for choice in everyone if low <= choice.rating <= high]
        people += random.Random(arguments.seed).sample(band, min(arguments.positions, len(band)))
    with chess.engine.SimpleEngine.popen_uci(arguments.ivoire) as engine:
        levels = [imitate(engine, choice, seed) for seed, choice in enumerate(people, 1)]
        for rating in (700, 1500, 2300):
            start = Choice(rating, chess.Board(), chess.Move.null())
            firsts = Counter(
                start.board.san(imitate(engine, start, seed).move) for seed in range(1, 101)
            )
            print(
                f"100 first moves at {rating}:", *(f"{san} {n}" for san, n in firsts.most_common())
            )
    judgements = judge(arguments, people + levels)

    groups = defaultdict[str, list[tuple[Choice, Choice]]](list)
    for person, level in zip(people, levels, strict=True):
        groups[next(f"{low}-{high}" for low, high in BANDS if person.rating <= high)].append(
            (person, level)
        )
        if person.board.fullmove_number <= OPENING_MOVES:
            groups[f"moves 1-{OPENING_MOVES}"].append((person, level))
    print("% of moves, people / levels, with 95% margins")
    for name, pairs in groups.items():
        counts = [Counter(judgements[pair[who].key()] for pair in pairs) for who in (0, 1)]
        rates = (
            f"{kind} {rate(counts[0][kind], len(pairs))} / {rate(counts[1][kind], len(pairs))}"
            for kind in ("inaccuracy", "mistake", "blunder")
        )
        same = sum(person.move == level.move for person, level in pairs)
        print(
            f"{name:10} {len(pairs):5} moves",
            *rates,
            f"same move {rate(same, len(pairs))}",
            sep="   ",
        )


if __name__ == "__main__":
    main()
