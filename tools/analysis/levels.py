"""Plays the levels of UCI_Elo in fastchess, against the level 200 below or against Stockfish's own UCI_Elo."""

import argparse
import math
import re
import subprocess
import tempfile
from pathlib import Path

STEP = 200


def limited(command: str, name: str, elo: int) -> list[str]:
    return [
        "-engine",
        f"cmd={command}",
        f"name={name}{elo}",
        "option.UCI_LimitStrength=true",
        f"option.UCI_Elo={elo}",
    ]


def play(arguments: argparse.Namespace, elo: int) -> str:
    """What fastchess prints of one match. A level has its own limit in nodes, so the clock never counts."""
    ours = [*limited(arguments.ivoire, "ivoire", elo), "option.Seed=1", "depth=60"]
    if arguments.stockfish:
        # A limited Stockfish settles on its move at a depth that follows from its level, and searches on in vain.
        theirs = [
            *limited(arguments.stockfish, "stockfish", elo),
            f"depth={max(2, (elo - 1150) // 100)}",
        ]
    else:
        theirs = [
            *limited(arguments.ivoire, "ivoire", elo - STEP),
            "option.Seed=2",
            "depth=60",
        ]
    match = f"-rounds {arguments.games // 2} -repeat -concurrency {arguments.concurrency} -maxmoves 200 -srand 1"
    openings = [
        "-openings",
        f"file={arguments.openings.resolve()}",
        "format=epd",
        "order=random",
    ]
    command = [
        arguments.fastchess,
        *ours,
        *theirs,
        *openings,
        *match.split(),
        "-each",
        "option.Hash=1",
    ]
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            command, cwd=folder, capture_output=True, text=True, check=True
        ).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("openings", type=Path, help="an EPD file")
    parser.add_argument("levels", type=int, nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--concurrency", type=int, default=1)
    parser.add_argument("--ivoire", default=str(Path("target/release/ivoire").resolve()))
    parser.add_argument("--fastchess", default="fastchess")
    parser.add_argument("--stockfish", help="play this Stockfish, set to the same level")
    parser.add_argument(
        "--logs",
        type=Path,
        default=Path("target/levels"),
        help="finished matches are not replayed",
    )
    arguments = parser.parse_args()
    arguments.logs.mkdir(parents=True, exist_ok=True)
    for elo in arguments.levels:
        opponent = f"Stockfish {elo}" if arguments.stockfish else str(elo - STEP)
        log = arguments.logs / f"{elo} against {opponent}, {arguments.games} games.txt"
        if not log.exists():
            log.write_text(play(arguments, elo))
        wins, losses, draws = map(
            int,
            re.findall(r"Wins: (\d+), Losses: (\d+), Draws: (\d+)", log.read_text())[-1],
        )
        games = wins + losses + draws
        score = (wins + draws / 2) / games
        margin = 1.96 * math.sqrt(((wins + draws / 4) / games - score**2) / games)
        print(
            f"{elo} against {opponent}: +{wins} ={draws} -{losses}, {100 * score:.0f} ± {100 * margin:.0f}%",
            flush=True,
        )


if __name__ == "__main__":
    main()
