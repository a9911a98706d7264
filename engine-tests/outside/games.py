"""Whole games through python-chess, which refuses any illegal move or malformed line."""

import logging
import sys

import chess
import chess.engine
from chess.engine import Limit, SimpleEngine


class Complaints(logging.Handler):
    """python-chess only logs a line that it cannot parse."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.records = []

    def emit(self, record):
        self.records.append(record.getMessage())


def play_out(white, black, board, limit, ponder=False):
    game = object()
    while not board.is_game_over(claim_draw=False) and not is_drawn(board):
        engine = white if board.turn else black
        result = engine.play(board, limit, game=game, ponder=ponder, info=chess.engine.INFO_ALL)
        assert result.info["pv"][0] == result.move, board.fen()
        board.push(result.move)
    print(f"{board.result(claim_draw=True)} in {board.fullmove_number} moves")
    return board


def is_drawn(board):
    return board.is_repetition() or board.is_fifty_moves()


def main(binary):
    complaints = Complaints()
    logging.getLogger("chess.engine").addHandler(complaints)
    with SimpleEngine.popen_uci(binary) as first, SimpleEngine.popen_uci(binary) as second:
        first.configure({"UCI_ShowWDL": True})
        play_out(first, second, chess.Board(), Limit(nodes=5000))
        for start in (0, 333, 959):
            play_out(first, second, chess.Board.from_chess960_pos(start), Limit(depth=6))
        second.configure({"Threads": 2})
        clocks = Limit(white_clock=0.5, black_clock=0.5, white_inc=0.01, black_inc=0.01)
        play_out(first, second, chess.Board(), clocks, ponder=True)

    with SimpleEngine.popen_uci(binary) as ivoire, SimpleEngine.popen_uci("stockfish") as defender:
        for pieces in ("Q3K3", "R3K3", "1NB1K3", "1N2KB2"):
            board = chess.Board(f"8/8/8/3k4/8/8/8/{pieces} w - - 0 1")
            assert play_out(ivoire, defender, board, Limit(nodes=100_000)).is_checkmate(), pieces
    assert not complaints.records, complaints.records


if __name__ == "__main__":
    main(sys.argv[1])
