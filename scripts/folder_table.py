"""Checks each wrong and slow solution of some problem folders, and prints how that went.

    folder_table.py SHARKFUZZ [--seed N] [--only PATTERN] [FOLDER...]

A solution is tested against a copy of its folder that has no wrong/ or slow/, with an empty cache,
so its times are a newcomer's: from the command, compiling included, until it says that it has
found a failure, and until it has explained that. No edit is looked for.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TARGET_SECONDS = 10


@dataclass
class Row:
    name: str
    verdict: str
    found_after: float
    seconds: float
    values: int | None
    fewest: int | None
    reasons: list[str]

    def is_found(self) -> bool:
        return self.values is not None

    def is_near_smallest(self) -> bool:
        return self.values is not None and self.fewest is not None and (
            self.values <= 1.25 * self.fewest + 2)


def fewest_values() -> dict[str, int]:
    lines = (ROOT / "tests/problems/fewest.tsv").read_text().splitlines()
    pairs = (line.split("\t") for line in lines if not line.startswith("#"))
    return {name: int(count) for name, count in pairs if count != "?"}


def values_in(text: str, shape: str) -> int:
    """A number or a keyword is one value, and so is each character of a string."""
    keywords = set(re.findall(r"[A-Za-z]{2,}", re.sub(r'"[^"]*"|#.*', "", shape)))
    return sum(1 if word in keywords or re.fullmatch(r"-?[\d.]{0,20}\d", word) else len(word)
               for word in text.split())


def check(sharkfuzz: Path, folder: Path, program: Path, seed: int) -> Row:
    with tempfile.TemporaryDirectory() as scratch:
        bare = Path(scratch) / folder.name
        shutil.copytree(folder, bare, ignore=shutil.ignore_patterns("wrong", "slow"))
        start = time.monotonic()
        found_after = None
        with open(f"{scratch}/result.json", "w+") as output, subprocess.Popen(
                [str(sharkfuzz), "check", str(bare), str(program), "--json", "--locale", "en",
                 "--seed", str(seed), "--fix-for", "0s"],
                cwd=scratch, stdout=output, stderr=subprocess.PIPE, text=True,
                env=dict(os.environ, XDG_CACHE_HOME=f"{scratch}/cache")) as run:
            for line in run.stderr or []:
                if found_after is None and line.startswith("found a failure"):
                    found_after = time.monotonic() - start
            run.wait()
            seconds = time.monotonic() - start
            output.seek(0)
            result = json.load(output)
    found = result.get("counterexample")
    name = str(program.relative_to(folder.parent))
    shape = (folder / "input.shape").read_text()
    reasons = [result["cause"]["summary"]] if result.get("cause") else []
    reasons += [f"Line {result['location']['line']}."] if result.get("location") else []
    return Row(name, result.get("verdict") or result["error"], found_after or seconds, seconds,
               values_in(found["input"], shape) if found else None, fewest_values().get(name),
               reasons + result.get("hints", []))


def print_summary(rows: list[Row]) -> None:
    found = [row for row in rows if row.is_found()]
    sized = [row for row in found if row.fewest is not None]
    print(f"\nFound: {len(found)} of {len(rows)}")
    print(f"Found within {TARGET_SECONDS} s: "
          f"{sum(row.found_after <= TARGET_SECONDS for row in found)}")
    print(f"Reported within {TARGET_SECONDS} s: "
          f"{sum(row.seconds <= TARGET_SECONDS for row in found)}")
    print(f"Median time to the report: {statistics.median(row.seconds for row in rows):.1f} s")
    print(f"With a cause or a hint: {sum(bool(row.reasons) for row in found)} of {len(found)}")
    print(f"At or near the smallest input: {sum(row.is_near_smallest() for row in sized)} "
          f"of {len(sized)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sharkfuzz", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="a pattern that the program's path must hold")
    parser.add_argument("folders", type=Path, nargs="*")
    options = parser.parse_intermixed_args()
    shapes = [*ROOT.glob("docs/examples/problems/*/input.shape"),
              *ROOT.glob("tests/problems/*/input.shape")]
    rows = []
    print("| Program | Verdict | Found | Reported | Values | Fewest | Why |")
    print("|---|---|--:|--:|--:|--:|---|")
    for folder in options.folders or sorted(shape.parent for shape in shapes):
        folder = folder.resolve()
        for program in sorted([*folder.glob("wrong/*"), *folder.glob("slow/*")]):
            if not re.search(options.only, str(program)):
                continue
            row = check(options.sharkfuzz.resolve(), folder, program, options.seed)
            print(f"| {row.name} | {row.verdict} | {row.found_after:.1f} | {row.seconds:.1f} "
                  f"| {row.values or ''} | {row.fewest or ''} | {' '.join(row.reasons)} |",
                  flush=True)
            rows.append(row)
    print_summary(rows)


if __name__ == "__main__":
    main()
