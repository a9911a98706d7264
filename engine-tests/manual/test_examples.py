"""Runs the manual's example commands, page by page, in a folder with the files that they name."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path

import chess.pgn
import pytest

PROJECT = Path(__file__).resolve().parents[2]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
IVOIRE, DATA = Path(os.environ["IVOIRE"]), Path(os.environ["DATA"])

# These wait for a terminal or a browser, so only their arguments are checked.
INTERACTIVE = re.compile(r"ivoire (explore|domino serve)\b")
# The same work, in seconds.
SHORTER = {
    r"--(positions|buffer) \d{5,}": r"--\1 20000",
    r"(domino train )(?!.*--steps)": r"\1--steps 1 ",
    r"--steps \d{4,}": "--steps 1",
    r"(ivoire (?:annotate|review) )(?!.*--(?:nodes|depth|time))": r"\1--nodes 2000 ",
    r"(perft --against \S+)$": r"\1 --positions 4000 --timeout 60",
}


def examples(page):
    """The commands that start Ivoire: in `sh` blocks, and after a `$` in `console` blocks."""
    for kind, block in re.findall(
        r"^```(sh|console)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL
    ):
        for line in block.replace("\\\n", " ").splitlines():
            command = re.sub(r"\s+# .*", "", line.removeprefix("$ "))
            is_command = kind == "sh" or line.startswith("$ ")
            if is_command and re.match(r"((echo|printf|parallel) .* )?ivoire ", command):
                yield command


@cache
def club_games():
    """Three long games, in which Dupré has Black."""
    games = []
    with (DATA / "games/lichess-2025.pgn").open() as source:
        while len(games) < 3:
            game = chess.pgn.read_game(source)
            if 50 <= game.end().ply() <= 70:
                game.headers["Black"] = "Dupré"
                games.append(f"{game}\n\n")
    return "".join(games)


def furnish(folder):
    for name in ["games.pgn", "club.pgn"]:
        (folder / name).write_text(club_games())
    (folder / "problems.epd").write_text("kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2;\n")
    links = {
        "my-engine": IVOIRE,
        "nets": PROJECT / "nets",
        "openings.epd": DATA / "openings/balanced.epd",
    }
    links |= {name: DATA / "syzygy" for name in ["syzygy", "tables"]}
    links |= {book.name: book for book in (DATA / "openings").iterdir()}
    for name, target in links.items():
        (folder / name).symlink_to(target)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path):
    furnish(tmp_path)
    if "teacher.nnue" in page.read_text():
        subprocess.run(["stockfish", "export_net", "teacher.nnue"], cwd=tmp_path, check=True)
    environment = os.environ | {
        "HOME": str(tmp_path),
        "PATH": f"{IVOIRE.parent}:{os.environ['PATH']}",
    }
    for command in examples(page):
        for pattern, replacement in SHORTER.items():
            command = re.sub(pattern, replacement, command)
        if INTERACTIVE.match(command):
            command += " --help"
        shell = ["bash", "-o", "pipefail", "-c", command]
        finished = subprocess.run(
            shell,
            check=False,
            cwd=tmp_path,
            env=environment,
            input=b"",
            capture_output=True,
            timeout=300,
        )
        assert finished.returncode == 0, f"{command}\n{finished.stderr.decode()}"


def test_the_examples_are_found():
    assert "ivoire play --elo 1200" in examples(PROJECT / "README.md")
    assert sum(len(list(examples(page))) for page in PAGES) > 20


def anchors(page):
    """The page's headings, as GitHub names them in links."""
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_to_files_and_their_headings():
    broken = []
    for page in [*PAGES, PROJECT / "CONTRIBUTING.md", PROJECT / "CHANGELOG.md"]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name} links to {path}#{anchor}")
    assert not broken
