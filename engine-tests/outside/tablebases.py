"""Syzygy tables as users have them, and in every command, against python-chess's reader."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import chess
import chess.syzygy
from chess.engine import Limit, SimpleEngine

RESULTS = {2: "win", 1: "cursed_win", 0: "draw", -1: "blessed_loss", -2: "loss"}
ROOK_BEATS_KNIGHT = "8/6k1/8/8/4R3/1n6/3K4/8 w - -"
MATE_JUST_IN_TIME = "7k/8/5K2/8/8/8/8/R7 w - - 97 80"
TOO_LATE = "8/8/6k1/3B4/3K4/4N3/8/8 w - - 54 106"


def run(binary, *arguments, text="", **options):
    command = [binary, *map(str, arguments)]
    done = subprocess.run(
        command, input=text, text=True, capture_output=True, check=True, **options
    )
    assert done.stderr == "", done.stderr
    return done.stdout


def one_position_of_each_table(folder):
    for path in sorted(folder.glob("*.rtbw")):
        white, black = path.stem.split("v")
        men = map(chess.Piece.from_symbol, white[1:] + black[1:].lower())
        board = chess.Board("7k/8/8/8/8/8/8/K7 w - -")
        for square, man in zip((chess.C2, chess.E6), men, strict=False):
            board.set_piece_at(square, man)
        yield board


def check_listing(binary, folder):
    """Every table is used, though there are more of them than files may be open."""
    boards = list(one_position_of_each_table(folder))
    said = run(
        binary,
        *("analyse", "-", "--depth", 1, "--json"),
        text="\n".join(board.fen() for board in boards),
        env=os.environ | {"IVOIRE_SYZYGY": str(folder)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16)),
    )
    with chess.syzygy.open_tablebase(folder) as tables:
        for board, line in zip(boards, said.splitlines(), strict=True):
            found = json.loads(line)["tablebase"]
            assert found["result"] == RESULTS[tables.probe_wdl(board)], line
            assert found["dtz"] == tables.probe_dtz(board), line
            assert len(found["moves"]) == board.legal_moves.count()
            for move in found["moves"]:
                board.push_uci(move["uci"])
                assert move["result"] == RESULTS[-tables.probe_wdl(board)], line
                if board.halfmove_clock and move["dtz"] and not board.is_checkmate():
                    assert abs(move["dtz"]) == abs(tables.probe_dtz(board)) + 1, line
                board.pop()
    print(f"tablebases: the moves of {len(boards)} endings agree")


def check_results_only(binary, folder):
    with tempfile.TemporaryDirectory() as scratch, SimpleEngine.popen_uci(binary) as engine:
        for path in folder.glob("*.rtbw"):
            Path(scratch, path.name).symlink_to(path.resolve())
        engine.configure({"SyzygyPath": scratch})
        board = chess.Board(ROOK_BEATS_KNIGHT)
        while not (board.is_game_over() or board.is_fifty_moves()):
            board.push(engine.play(board, Limit(nodes=20_000)).move)
            with chess.syzygy.open_tablebase(folder) as tables:
                assert tables.probe_wdl(board) == (2 if board.turn else -2), board.fen()
        run(binary, "analyse", ROOK_BEATS_KNIGHT, "--depth", 1, "--syzygy", scratch)
    print("tablebases: the .rtbw files alone keep a win")


def check_options(binary, folder):
    with SimpleEngine.popen_uci(binary) as engine:
        engine.configure({"SyzygyPath": str(folder)})

        def ask(fen, **options):
            return engine.analyse(chess.Board(fen), Limit(depth=8), options=options, game=object())

        assert ask(MATE_JUST_IN_TIME)["score"].relative.mate() == 2
        assert ask(TOO_LATE)["score"].relative.score() == 0
        assert ask(TOO_LATE, Syzygy50MoveRule=False)["score"].relative.score() > 15_000
        five_men = "8/8/4k3/8/2p5/3BN3/8/4K3 w - - 0 1"
        assert ask(five_men)["tbhits"] > 0 == ask(five_men, SyzygyProbeLimit=0)["tbhits"]
        # Smaller tables are probed at any depth, and there is none below three men.
        four_men = "8/8/4k3/8/2p5/8/8/2R1K3 w - -"
        assert ask(four_men, SyzygyProbeLimit=3)["tbhits"] > 0
        assert ask(four_men, SyzygyProbeLimit=3, SyzygyProbeDepth=100)["tbhits"] == 0


def check_commands(binary, folder):
    tables, won = ("--syzygy", folder), ROOK_BEATS_KNIGHT
    late = run(binary, "analyse", MATE_JUST_IN_TIME, "--depth", 4, "--json", *tables)
    assert json.loads(late)["tablebase"]["result"] == "win"
    game = f'[FEN "{won} 0 1"]\n\n1. Ke3 *\n'
    review = run(binary, "annotate", "-", "--depth", 1, "--json", *tables, text=game)
    assert json.loads(review)["moves"][0]["judgement"] == "blunder"
    suite = run(binary, "suite", "-", "--depth", 1, "--json", *tables, text=f"{won} am Ke3;\n")
    assert json.loads(suite)["solved"] == 1
    with tempfile.TemporaryDirectory() as scratch:
        said = run(binary, "play", "--fen", won, *tables, text="hint\n", cwd=scratch)
        assert "+200.00 for you" in said, said


if __name__ == "__main__":
    ivoire, syzygy = sys.argv[1], Path(sys.argv[2], "syzygy").resolve()
    for check in (check_listing, check_results_only, check_options, check_commands):
        check(ivoire, syzygy)
