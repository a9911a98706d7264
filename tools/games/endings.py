"""Scores random quiet four-man endings without tablebases, and counts the wrong verdicts.

A lasting draw should score under 1.00, and a slow win 1.00 or more.

python tools/games/endings.py SYZYGY_FOLDER --engine stockfish
"""

import argparse
import random
from collections.abc import Iterator

import chess
from chess.engine import Limit, SimpleEngine
from chess.syzygy import Tablebase, open_tablebase

SLOW_PLIES = 15
LASTING_PLIES = 6


def quiet_endings(chance: random.Random) -> Iterator[chess.Board]:
    """Two kings and two other men, with no check, capture or promotion on the board."""
    while True:
        board = chess.Board(None)
        men = ["K", "k", *chance.choices("QRBNPqrbnp", k=2)]
        squares = chance.sample(chess.SQUARES, 4)
        board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, men), strict=True)))
        board.turn = chance.random() < 0.5
        if board.is_valid() and not board.is_game_over() and is_quiet(board):
            yield board


def is_quiet(board: chess.Board) -> bool:
    moves = board.legal_moves
    return not board.is_check() and not any(board.is_capture(m) or m.promotion for m in moves)


def lasts(tables: Tablebase, board: chess.Board, chance: random.Random) -> bool:
    """Whether some random drawing moves leave all four men on the board."""
    board = board.copy()
    for _ in range(LASTING_PLIES):
        for move in chance.sample(moves := list(board.legal_moves), len(moves)):
            board.push(move)
            if tables.probe_wdl(board) == 0:
                break
            board.pop()
    return len(board.piece_map()) == 4 and not board.is_game_over()


def sample(tables: Tablebase, count: int, seed: int) -> dict[str, list[tuple[chess.Board, int]]]:
    """Each position comes with its true result for the side to move."""
    chance = random.Random(seed)
    draws: list[tuple[chess.Board, int]] = []
    wins: list[tuple[chess.Board, int]] = []
    for board in quiet_endings(chance):
        wdl = tables.probe_wdl(board)
        if wdl == 0 and len(draws) < count and lasts(tables, board, chance):
            draws.append((board, 0))
        elif abs(wdl) == 2 and len(wins) < count and abs(tables.probe_dtz(board)) >= SLOW_PLIES:
            wins.append((board, wdl // 2))
        if len(draws) == len(wins) == count:
            break
    return {"lasting draws": draws, "slow wins": wins}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("syzygy")
    parser.add_argument("--engine", default="target/release/ivoire")
    parser.add_argument("--nodes", type=int, default=50_000)
    parser.add_argument("--count", type=int, default=200, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    with open_tablebase(options.syzygy) as tables:
        kinds = sample(tables, options.count, options.seed)
    with SimpleEngine.popen_uci(options.engine) as engine:
        for kind, positions in kinds.items():
            wrong = 0
            for board, result in positions:
                info = engine.analyse(board, Limit(nodes=options.nodes), game=object())
                score = info["score"].relative.score(mate_score=32_000)
                if (score >= 100) - (score <= -100) != result:
                    wrong += 1
                    print(f"{board.epd()}: {score / 100:+.2f}", flush=True)
            print(f"{kind}: {wrong} of {len(positions)} wrong", flush=True)


if __name__ == "__main__":
    main()
