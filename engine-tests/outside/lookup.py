"""Syzygy tables and Polyglot books, against python-chess's readers of the same files."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import chess
import chess.polyglot
import chess.syzygy
from chess.engine import Limit, SimpleEngine

PROVEN = 15_000


def verdict(engine, board, depth=3):
    info = engine.analyse(board, Limit(depth=depth))
    score = info["score"].relative.score(mate_score=32_000)
    return (score > PROVEN) - (score < -PROVEN), info


def check_tables(binary, folder):
    with SimpleEngine.popen_uci(binary) as engine, chess.syzygy.open_tablebase(folder) as tables:
        engine.configure({"SyzygyPath": str(folder)})
        checked = 0
        for line in (folder / "endgame.epd").read_text().splitlines():
            board, expected = chess.Board.from_epd(line)
            if not board.is_game_over() and tables.get_dtz(board) is not None:
                result, info = verdict(engine, board)
                assert result == int(expected["wdl"] / 2), line
                board.push(info["pv"][0])
                assert tables.probe_wdl(board) == -expected["wdl"], line
                checked += 1
        assert checked > 100

        late = "8/8/6k1/3B4/3K4/4N3/8/8 w - - {} 106"
        assert verdict(engine, chess.Board(late.format(54)))[1]["score"].relative.score() == 0
        board = chess.Board(late.format(0))
        assert verdict(engine, board)[0] == 1
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            board.push(engine.play(board, Limit(depth=1)).move)
        assert board.is_checkmate()

        result, info = verdict(engine, chess.Board("8/8/4k3/8/2p5/3BN3/8/4K3 w - - 0 1"), depth=6)
        assert result == 1 and info["tbhits"] > 0
        print(f"tablebases: {checked} endings agree")


def check_damaged_tables(binary, folder):
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "tables à moi")
        shutil.copytree(folder, copy, copy_function=shutil.copyfile)
        copy.chmod(0o755)
        (copy / "KRvK.rtbw").write_bytes(bytes(80))
        (copy / "KQvK.rtbw").write_bytes(bytes(5))
        (copy / "KPvK.rtbz").unlink()
        script = f"setoption name SyzygyPath value {copy}\n"
        for piece in "RQP":
            script += f"position fen 3k4/8/8/8/8/8/4{piece}3/4K3 w - -\ngo depth 4\n"
        for encoding in ("utf-8", "latin-1"):
            answer = subprocess.check_output([binary], input=script.encode(encoding)).decode()
            errors = "\n".join(line for line in answer.splitlines() if "error" in line)
            assert all(name in errors for name in ("KRvK", "KQvK", "KPvK")), answer
            assert answer.count("bestmove") == 3 and "(none)" not in answer
    print("tablebases: damage is reported")


def check_book(binary, path):
    with SimpleEngine.popen_uci(binary) as engine, chess.polyglot.open_reader(path) as book:
        plies = 0
        for seed in range(1, 30):
            engine.configure({"OwnBook": True, "BookFile": str(path), "Seed": seed})
            board = chess.Board()
            if not book.get(board):
                board.push_san("d4")  # a book for Black
            while known := [entry.move for entry in book.find_all(board)]:
                board.push(engine.play(board, Limit(depth=1)).move)
                assert board.peek() in known, board.fen()
                plies += 1
                if board.is_repetition(2):
                    break
        assert plies > 0
        print(f"{path.name}: {plies} book moves agree")


if __name__ == "__main__":
    ivoire, data = sys.argv[1], Path(sys.argv[2])
    check_tables(ivoire, data / "syzygy")
    check_damaged_tables(ivoire, data / "syzygy")
    books = sorted((data / "polyglot").glob("*.bin"))
    assert books, f"there is no book in {data / 'polyglot'}"
    for book_file in books:
        check_book(ivoire, book_file)
