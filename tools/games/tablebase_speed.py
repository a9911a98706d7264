"""Nodes a second with tablebases, as a share of those without, in random endings that have one or
two men more than the tables.

python tools/games/tablebase_speed.py SYZYGY_FOLDER --men 5 6
"""

import argparse
import random
import statistics

import chess
from chess.engine import Limit, SimpleEngine


def level_ending(men: int, chance: random.Random) -> chess.Board:
    """The sides are within a man of each other, so that few searches end at once in a mate."""
    while True:
        others = chance.choices("RBNPPP", k=men - 2)
        symbols = ["K", "k", *others[::2], *map(str.lower, others[1::2])]
        board = chess.Board(None)
        for square, symbol in zip(chance.sample(chess.SQUARES, men), symbols, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        if board.is_valid() and not board.is_game_over():
            return board


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("syzygy")
    parser.add_argument("--engine", default="target/release/ivoire")
    parser.add_argument("--men", type=int, nargs="+", default=[5, 6])
    parser.add_argument("--count", type=int, default=25, help="for each number of men")
    parser.add_argument("--nodes", type=int, default=200_000)
    options = parser.parse_args()

    chance, limit = random.Random(1), Limit(nodes=options.nodes)
    with (
        SimpleEngine.popen_uci(options.engine) as plain,
        SimpleEngine.popen_uci(options.engine) as probing,
    ):
        probing.configure({"SyzygyPath": options.syzygy})
        for men in options.men:
            ratios = []
            for board in (level_ending(men, chance) for _ in range(options.count)):
                without, using = (e.analyse(board, limit, game=object()) for e in (plain, probing))
                # A search that the tables end early says nothing of speed.
                if min(without["nodes"], using["nodes"]) >= options.nodes:
                    ratios.append(using["nps"] / without["nps"])
            print(
                f"{men} men, {len(ratios)} positions: median {statistics.median(ratios):.0%}, "
                f"least {min(ratios):.0%}"
            )


if __name__ == "__main__":
    main()
