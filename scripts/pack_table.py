"""Packs some problem folders without wrong/ and slow/, and prints how many of those are caught.

    pack_table.py SHARKFUZZ [--seed N] [FOLDER...]

For comparison, the same programs are judged on as many tests of the uniform profile, whose every
field is drawn evenly. Each pack starts with an empty cache.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TESTS = 40
SMALL_BYTES = 20_000


@dataclass
class Row:
    name: str
    programs: int
    missed: list[str]
    missed_by_uniform: list[str]
    mutants: int
    killed: int
    seconds: float


def measure(sharkfuzz: Path, folder: Path, seed: int, scratch: Path) -> Row:
    def run(*arguments: object) -> subprocess.CompletedProcess[str]:
        done = subprocess.run([sharkfuzz, *map(str, arguments)], cwd=scratch, text=True,
                              capture_output=True,
                              env=dict(os.environ, XDG_CACHE_HOME=str(scratch / "cache")))
        if done.returncode in (2, 3):
            raise SystemExit(f"{folder.name}: {done.stderr}")
        return done

    def passing(data: str) -> list[str]:
        """The hidden programs that pass. Small tests go first, and spare most the large ones."""
        small = scratch / "small" / data
        small.mkdir(parents=True)
        for test in (scratch / data).glob("*.in"):
            if test.stat().st_size < SMALL_BYTES:
                shutil.copy(test, small)
                for answer in test.parent.glob(test.stem + ".out"):
                    shutil.copy(answer, small)
        return sorted(program.stem for program in hidden
                      if not any(fails(program, tests) for tests in (small, scratch / data)))

    def fails(program: Path, tests: Path) -> bool:
        return any(tests.iterdir()) and run("judge", bare, program, "--data", tests).returncode == 1

    hidden = [*folder.glob("wrong/*"), *folder.glob("slow/*")]
    bare = scratch / folder.name
    shutil.copytree(folder, bare, ignore=shutil.ignore_patterns("wrong", "slow"))
    start = time.monotonic()
    pack = json.loads(run("pack", bare, "--out", "hard", "--tests", TESTS, "--seed", seed,
                          "--json").stdout)
    seconds = time.monotonic() - start
    run("gen", bare, "--profile", "uniform", "--count", TESTS, "--seed", seed, "--out", "uniform")
    return Row(folder.name, len(hidden), passing("hard"), passing("uniform"),
               pack["mutants"]["made"], pack["mutants"]["killed"], seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sharkfuzz", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("folders", type=Path, nargs="*")
    options = parser.parse_intermixed_args()
    shapes = [*ROOT.glob("docs/examples/problems/*/input.shape"),
              *ROOT.glob("tests/problems/*/input.shape")]
    rows = []
    print("| Problem | Hidden programs | Caught | By uniform tests | Mutants killed | Seconds "
          "| Missed |\n|---|--:|--:|--:|--:|--:|---|")
    for folder in options.folders or sorted(shape.parent for shape in shapes):
        with tempfile.TemporaryDirectory() as scratch:
            row = measure(options.sharkfuzz.resolve(), folder.resolve(), options.seed,
                          Path(scratch))
        print(f"| {row.name} | {row.programs} | {row.programs - len(row.missed)} "
              f"| {row.programs - len(row.missed_by_uniform)} | {row.killed} of {row.mutants} "
              f"| {row.seconds:.0f} | {' '.join(row.missed)} |", flush=True)
        rows.append(row)
    total = sum(row.programs for row in rows)
    print(f"\nCaught: {total - sum(len(row.missed) for row in rows)} of {total}")
    print(f"By uniform tests: {total - sum(len(row.missed_by_uniform) for row in rows)}")


if __name__ == "__main__":
    main()
