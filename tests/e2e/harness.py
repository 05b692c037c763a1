"""What the end-to-end tests share. ctest sets SHARKFUZZ_BUILD."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unicodedata
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SHARKFUZZ_BUILD", ROOT / "build"))
FIXTURES = Path(__file__).resolve().parent / "fixtures"
EXAMPLES = ROOT / "docs/examples"
PROBLEMS = ["baby-shark", "fishing-king", "rain-wizard"]

# A baby-shark input whose answer is 3.
SMALL = "2\n9 1\n1 3\n"
# A script that prints its first line.
ECHO = "#!/bin/sh\nread n; echo $n\n"
# For a check that is to fail. The clock then has no say in which case fails first, nor in how far
# it is shrunk. Neither bound is waited out: the search and the shrinking end when they are done.
UNHURRIED = ("--cases", 20000, "--shrink-for", "5m")
# For a program whose speed is beside the point.
AMPLE_TIME = ("--time-limit", "1m")
# A line of progress in a pipe. Whether there is one depends on the machine's speed.
PROGRESS = re.compile(r"^\[[\d:]+\] .*\n", re.M)


def columns(line):
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in line)


def replaced(text, old, new):
    """For an edit whose test would still pass if `old` were missing and nothing had changed."""
    if old not in text:
        raise AssertionError(f"the text has no {old!r}")
    return text.replace(old, new)


def wait_until(condition, what):
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(0.01)


def processes_naming(word):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if word.encode() in path.read_bytes():
                found.append(int(path.parent.name))
        except OSError:
            pass
    return found


class Case(unittest.TestCase):
    """Each test has an empty working folder and an empty temporary folder."""

    program = BUILD / "sharkfuzz"
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.dir = Path(folder.name) / "work"
        self.tmp = Path(folder.name) / "tmp"
        self.dir.mkdir()
        self.tmp.mkdir()
        self.env = dict(os.environ, LC_ALL="C", TMPDIR=str(self.tmp), TERM="xterm",
                        XDG_CACHE_HOME=str(BUILD / "tests/cache"))
        # Debian's own tools first: a version manager's wrapper costs more than most tests.
        self.env["PATH"] = "/usr/bin:" + self.env["PATH"]
        self.env.pop("NO_COLOR", None)

    def write(self, name, content, executable=False):
        """Text that starts with #! is executable in any case."""
        executable = executable or (isinstance(content, str) and content.startswith("#!"))
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        path.chmod(0o755 if executable else 0o644)
        return name

    def start(self, *args, **options):
        # The search for an edit takes seconds, so a test that wants one must ask for it.
        if args[:1] == ("check",) and "--fix-for" not in args and "--help" not in args:
            args += ("--fix-for", "0s")
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        process = subprocess.Popen([self.program, *map(str, args)], cwd=self.dir, env=self.env,
                                   encoding="utf-8", **{**pipes, **options})
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def run_it(self, *args, status=0, stdin="", **options):
        """The result's stderr is without its lines of progress."""
        process = self.start(*args, **options)
        out, err = process.communicate(stdin)
        if status is not None:
            self.assertEqual(process.returncode, status, f"{args}\n{out}\n{err}")
        return subprocess.CompletedProcess(args, process.returncode, out, PROGRESS.sub("", err))

    def out(self, *args, **options):
        return self.run_it(*args, **options).stdout

    def json(self, *args, **options):
        return json.loads(self.out(*args, "--json", **options))

    def refusal(self, *args, **options):
        return self.run_it(*args, status=2, **options).stderr

    def on_small(self, *target, status=1):
        """Checks a target on SMALL alone."""
        return self.json("check", "baby-shark", *target, "--input", self.write("small.in", SMALL),
                         "--no-shrink", status=status)

    def compile(self, source, name, *flags):
        subprocess.run(["g++", "-std=gnu++17", *flags, source, "-o", name], cwd=self.dir,
                       check=True)
        return self.dir / name

    def exit_status(self, *command, **options):
        """Runs some other program, such as a pack's checker or validator."""
        return subprocess.run(command, cwd=self.dir, env=self.env, capture_output=True,
                              **options).returncode

    def assert_exports_solve(self, problem, solvers, cases, *flags):
        """The source of each solver builds with these flags, and answers as `solve` does."""
        self.out("gen", problem, "--seed", 1, "--count", cases, "--out", problem)
        files = sorted((self.dir / problem).iterdir())
        expected = self.out("solve", problem, *files)
        for solver in solvers:
            source = self.write("a.cpp", self.out("source", problem, "--solver", solver))
            built = self.compile(source, "a", *flags)
            answers = [subprocess.check_output(built, input=file.read_bytes()) for file in files]
            self.assertEqual(b"".join(answers).decode(), expected, f"{problem}, {solver}")

    def built_fixture(self, problem):
        """Compiled once for all the tests that use it."""
        source = FIXTURES / "faulty" / (problem.replace("-", "_") + ".cpp")
        text = source.read_bytes() + (FIXTURES / "faulty/fault.h").read_bytes()
        built = BUILD / "tests/faulty" / hashlib.sha256(text).hexdigest()
        if not built.exists():
            built.parent.mkdir(parents=True, exist_ok=True)
            unfinished = built.with_suffix(f".{os.getpid()}")
            self.compile(source, unfinished, "-O2", "-static").rename(built)
        return built

    def faulty(self, problem, *faults):
        """Programs from fixtures/faulty, which have the faults that their file's name lists."""
        built = self.dir / f".{problem}"
        if not built.exists():
            shutil.copy(self.built_fixture(problem), built)
        (self.dir / problem).mkdir(exist_ok=True)
        for fault in faults:
            os.link(built, self.dir / problem / fault)
        return [f"{problem}/{fault}" for fault in faults]
