"""Plays Ivoire against itself for hours, and reports every fault and the engines' memory.

python tools/games/endurance.py fastchess balanced.epd --games 4000
python tools/games/endurance.py cutechess-cli balanced.epd --games 200 --ponder
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

FINISHED = re.compile(r"Finished game \d+ .*\{(?:White |Black |Draw by )?(.*)\}")
FAIR_ENDS = re.compile(r"mates|stalemate|.*repetition|fifty moves rule|insufficient.*")
# Any other line is a complaint.
ROUTINE = re.compile(
    r"$|---|\.\.\.|Started game|Score of|Results of|Elo|LOS|SPRT|Games|Ptnml|Finished match|Total Time"
    r"|Indexing opening suite|Player: | +\""
)
# By then both engines have touched all of their tables.
WARM_UP_GAMES = 20


def command(options: argparse.Namespace) -> list[str]:
    each = [f"cmd={options.ivoire.resolve()}", "proto=uci", f"tc={options.clock}"]
    each += [f"option.Threads={options.threads}", *["ponder"] * options.ponder]
    openings = [f"file={options.openings.resolve()}", "format=epd", "order=random"]
    variant = "fischerandom" if options.chess960 else "standard"
    match = f"-rounds {options.games // 2} -games 2 -repeat -variant {variant} -srand 1".split()
    if "fastchess" in options.manager:
        match.append("-check-mate-pvs")
    engines = ["-engine", "name=one", "-engine", "name=two", "-each", *each]
    return [options.manager, *engines, "-openings", *openings, *match]


def largest_child_mebibytes(parent: int) -> float:
    sizes = subprocess.run(
        ["ps", "-o", "rss=", "--ppid", str(parent)], stdout=subprocess.PIPE, check=False
    )
    return max(map(int, sizes.stdout.split()), default=0) / 1024


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("manager", help="fastchess or cutechess-cli")
    parser.add_argument("openings", type=Path, help="an EPD file")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--clock", default="0.2+0.002")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--chess960", action="store_true")
    parser.add_argument("--ponder", action="store_true", help="only in cutechess-cli")
    parser.add_argument("--ivoire", type=Path, default=Path("target/release/ivoire"))
    options = parser.parse_args()

    ends: Counter[str] = Counter()
    faults, memory = 0, []
    pipe, both = subprocess.PIPE, subprocess.STDOUT
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command(options), cwd=folder, stdout=pipe, stderr=both, text=True) as run,
    ):
        assert run.stdout
        for line in run.stdout:
            if finished := FINISHED.match(line):
                ends[finished[1]] += 1
                if ends.total() % WARM_UP_GAMES == 0 and ends.total() < options.games:
                    memory.append(largest_child_mebibytes(run.pid))
            if not (FAIR_ENDS.fullmatch(finished[1]) if finished else ROUTINE.match(line)):
                faults += 1
                print(line, end="", flush=True)

    print(f"{ends.total()} games, {faults} faults:", dict(ends.most_common()))
    if memory:
        print(
            f"memory: {memory[0]:.1f} MiB at first, {memory[-1]:.1f} at last, {max(memory):.1f} at most"
        )
    return int(faults > 0 or ends.total() < options.games or run.returncode != 0)


if __name__ == "__main__":
    sys.exit(main())
