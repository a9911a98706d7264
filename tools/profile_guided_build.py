"""Builds target/profile-guided/ivoire, optimised by a profile of its own work.

It needs the llvm-profdata of rustc's LLVM: from `rustup component add llvm-tools`, or on the PATH.
RUSTFLAGS apply to the final build.

python tools/profile_guided_build.py
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
FOLDER = PROJECT / "target" / "profile-guided"
# Each runs on one thread, since threads would race for the counters.
WORKLOADS = [
    "bench",
    "perft 7 --threads 1",
    "perft 5 --stats --threads 1",
    "domino match solver greedy --hands 20 --threads 1",
]


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=PROJECT, text=True).strip()


def find_profdata(llvm_version: str) -> str:
    """Another LLVM's cannot read the counts, which would only show after the first build."""
    from_rustup = Path(output("rustc", "--print", "target-libdir")).with_name("bin")
    found = shutil.which("llvm-profdata", path=f"{from_rustup}{os.pathsep}{os.environ['PATH']}")
    major = llvm_version.partition(".")[0]
    if not found or f"LLVM version {major}." not in output(found, "merge", "--version"):
        sys.exit(f"error: no llvm-profdata of LLVM {major}: run `rustup component add llvm-tools`")
    return found


def build(host: str, *flags: str) -> Path:
    """The flags replace all others. `--target` keeps them from build scripts."""
    command = ["cargo", "build", "--release", "--locked", "--target", host]
    settings = {"CARGO_TARGET_DIR": str(FOLDER), "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags)}
    subprocess.run(command, cwd=PROJECT, env=os.environ | settings, check=True)
    return FOLDER / host / "release" / ("ivoire.exe" if os.name == "nt" else "ivoire")


def main() -> None:
    rustc = dict(line.split(": ") for line in output("rustc", "-vV").splitlines()[1:])
    profdata = find_profdata(rustc["LLVM version"])
    counts, profile = FOLDER / "counts", FOLDER / "merged.profdata"

    shutil.rmtree(counts, ignore_errors=True)
    # Without RUSTFLAGS: counters keep unused functions alive, which a static C library lacks.
    counting = build(rustc["host"], f"-Cprofile-generate={counts}")
    for workload in WORKLOADS:
        output(counting, *workload.split())
    # `--sparse` drops what never ran, or the code for other processors would be compiled as cold.
    output(profdata, "merge", "--sparse", counts, "--output", profile)
    flags = os.environ.get("RUSTFLAGS", "").split()
    print(shutil.copy(build(rustc["host"], f"-Cprofile-use={profile}", *flags), FOLDER))


if __name__ == "__main__":
    main()
