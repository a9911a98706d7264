"""Mates a bare king from random positions, against Stockfish's defence and with no tablebase.

python tools/games/bare_king.py --games 10
"""

import argparse
import random
import sys

import chess
from chess.engine import Limit, SimpleEngine

ARMIES = ["KQ", "KR", "KBN"]


def random_start(army: str, chance: random.Random) -> chess.Board:
    """White is to move, with no piece attacked, so the position is won."""
    while True:
        board = chess.Board(None)
        *ours, theirs = squares = chance.sample(chess.SQUARES, len(army) + 1)
        board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, army + "k"))))
        if board.is_valid() and all(chess.square_distance(theirs, own) > 1 for own in ours):
            return board


def moves_to_mate(engines: list[SimpleEngine], board: chess.Board, seconds: float) -> int | None:
    game = object()
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        move = engines[board.ply() % 2].play(board, Limit(time=seconds), game=game).move
        assert move
        board.push(move)
    return board.fullmove_number if board.is_checkmate() else None


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--games", type=int, default=10, help="for each army")
    parser.add_argument("--seconds", type=float, default=0.1, help="a move")
    parser.add_argument("--ivoire", default="target/release/ivoire")
    parser.add_argument("--stockfish", default="stockfish")
    options = parser.parse_args()

    chance, escapes = random.Random(1), 0
    with (
        SimpleEngine.popen_uci(options.ivoire) as attacker,
        SimpleEngine.popen_uci(options.stockfish) as defender,
    ):
        for army in ARMIES:
            starts = [random_start(army, chance) for _ in range(options.games)]
            lengths = [moves_to_mate([attacker, defender], at, options.seconds) for at in starts]
            escapes += lengths.count(None)
            print(f"{army}: moves to mate {lengths}", flush=True)
    return int(escapes > 0)


if __name__ == "__main__":
    sys.exit(main())
