"""Measures `ivoire annotate` against Lichess: its puzzles' themes, its opening names and its judgements."""

import argparse
import csv
import json
import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import chess.pgn

MOTIFS = [
    "hangingPiece",
    "trappedPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "backRankMate",
    *(f"mateIn{moves}" for moves in range(1, 6)),
]
JUDGEMENTS = {
    chess.pgn.NAG_DUBIOUS_MOVE: "inaccuracy",
    chess.pgn.NAG_MISTAKE: "mistake",
    chess.pgn.NAG_BLUNDER: "blunder",
}


def games_of(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            yield game


def annotate(arguments: argparse.Namespace, games: Iterable[str]) -> list[dict[str, Any]]:
    command = [arguments.ivoire, "annotate", "-", "--json", *arguments.options]
    done = subprocess.run(
        command, input="\n\n".join(games).encode(), capture_output=True, check=True
    )
    if arguments.keep:
        arguments.keep.write_bytes(done.stdout)
    return [json.loads(line) for line in done.stdout.splitlines()]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.1f}%)"


def read_puzzles(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def error_of(puzzle: dict[str, str]) -> str:
    """A game of one move: the error that the puzzle punishes."""
    return f'[FEN "{puzzle["FEN"]}"]\n\n{puzzle["Moves"].split()[0]} *'


def puzzles(arguments: argparse.Namespace) -> None:
    rows = read_puzzles(arguments.file)[arguments.first :: arguments.every]
    answered = 0
    found, named, both = Counter[str](), Counter[str](), Counter[str]()
    for row, review in zip(rows, annotate(arguments, map(error_of, rows)), strict=True):
        error = review["moves"][0]
        answered += error["refutation"][:1] == row["Moves"].split()[1:2]
        ours, theirs = set(error["motifs"]) & set(MOTIFS), set(row["Themes"].split()) & set(MOTIFS)
        found.update(ours)
        named.update(theirs)
        both.update(ours & theirs)
    print(f"the refutation starts with the answer: {share(answered, len(rows))}")
    for motif in [*MOTIFS, "all"]:
        hits, ours_count, theirs_count = (
            count.total() if motif == "all" else count[motif] for count in (both, found, named)
        )
        print(
            f"{motif:17} precision {share(hits, ours_count):22} recall {share(hits, theirs_count)}"
        )


def family(name: str) -> str:
    return name.split(":")[0]


def openings(arguments: argparse.Namespace) -> None:
    games = list(games_of(arguments.file))
    pairs = [
        (game.headers["Opening"], (review["opening"] or {}).get("name", "?"))
        for game, review in zip(games, annotate(arguments, map(str, games)), strict=True)
    ]
    print(f"same family: {share(sum(family(a) == family(b) for a, b in pairs), len(pairs))}")
    print(f"same name: {share(sum(a == b for a, b in pairs), len(pairs))}")


def judgements(arguments: argparse.Namespace) -> None:
    games = [
        game for game in games_of(arguments.file) if any(node.eval() for node in game.mainline())
    ]
    pairs = Counter[tuple[str | None, str | None]]()
    for game, review in zip(games, annotate(arguments, map(str, games)), strict=True):
        for node, move in zip(game.mainline(), review["moves"], strict=True):
            theirs = next((JUDGEMENTS[nag] for nag in node.nags if nag in JUDGEMENTS), None)
            pairs[
                theirs, "inaccuracy" if move["judgement"] == "missed_mate" else move["judgement"]
            ] += 1
    kinds = [None, *JUDGEMENTS.values()]
    print(
        f"{len(games)} games; a row for each judgement of Lichess's, a column for each of Ivoire's"
    )
    for row in kinds:
        print(f"{row or 'none':11}", *(f"{pairs[row, column]:5}" for column in kinds))
    agreed = pairs["blunder", "blunder"]
    print(f"its blunders called blunders: {share(agreed, sum(pairs['blunder', k] for k in kinds))}")
    print(
        f"our blunders that are its too: {share(agreed, sum(pairs[k, 'blunder'] for k in kinds))}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `annotate`.")
    measures = {"puzzles": puzzles, "openings": openings, "judgements": judgements}
    parser.add_argument("measure", choices=measures)
    parser.add_argument("file", type=Path, help="Lichess's puzzles as CSV, or its games as PGN")
    parser.add_argument("--ivoire", default="target/release/ivoire")
    parser.add_argument("--first", type=int, default=0, help="the first puzzle to take, from 0")
    parser.add_argument("--every", type=int, default=1, help="take every so many puzzles")
    parser.add_argument("--keep", type=Path, help="write the reviews to this file")
    arguments, options = parser.parse_known_args()
    arguments.options = options
    measures[arguments.measure](arguments)


if __name__ == "__main__":
    main()
