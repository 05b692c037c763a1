"""An interactive problem, through every command that takes one."""

import shutil
import subprocess

import yaml
from harness import AMPLE_TIME, EXAMPLES, Case

HALVING = r"""#include <cstdio>
int main() {
  int low = 1, high;
  char reply[8];
  scanf("%d", &high);
  while (low < high) {
    int middle = (low + high) / 2;
    printf("? %d\n", middle);
    scanf("%s", reply);
    if (reply[0] == 'y') low = middle + 1; else high = middle;
  }
  printf("! %d\n", low);
}
"""
RIGHT = "p/accepted/halving.py"
GREEDY = "p/wrong/one-by-one.py"


class Interactive(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(EXAMPLES / "hidden-number", self.dir / "p")

    def test_the_report_has_the_dialogue_and_the_ruling(self):
        self.out("check", "./p", RIGHT, "--cases", 30)
        report = self.out("check", "./p", GREEDY, "--cases", 99, "--shrink-for", "5m", status=1)
        self.assertRegex(report, r"Input +11 11")
        self.assertRegex(report, r"Dialogue +interactor: 11\n +program: +\? 1\n")
        self.assertRegex(report, r"Ruling +more than 10 queries")
        self.assertIn("too many queries", report)

    def test_output_that_was_never_flushed_is_named(self):
        self.env.pop("PYTHONUNBUFFERED", None)
        python = "import sys\nprint('?', sys.stdin.readline())\nsys.stdin.readline()\n"
        for name, text, cure in [("a.cpp", HALVING, "fflush(stdout)"),
                                 ("a.py", python, "sys.stdout.flush()")]:
            report = self.out("check", "./p", self.write(name, text), "--cases", 9, *AMPLE_TIME,
                              status=1)
            self.assertIn("never flushes", report)
            self.assertIn(cure, report)

    def test_an_interactors_crash_is_the_problems_fault(self):
        self.write("p/interactor.py", "print(1, flush=True)\ninput()\nundefined\n")
        result = self.run_it("check", "./p", RIGHT, "--cases", 9, status=3)
        self.assertIn("interactor.py", result.stdout + result.stderr)

    def test_judge_and_fuzz_take_it(self):
        rows = self.json("judge", "./p", RIGHT, GREEDY, status=1)["targets"]
        self.assertEqual([row["verdict"] for row in rows], ["passed", "wrong-answer"])
        self.out("fuzz", "./p", GREEDY, "--cases", 30, "--dir", "night", status=1)
        report = self.out("report", "night", status=1)
        self.assertIn("more than 10 queries", report)
        self.assertNotIn("damaged", report)
        self.write("tests/1.in", "5 3\n")
        self.write("tests/1.ans", "")
        self.out("judge", "./p", RIGHT, "--data", "tests")
        for command in "solve", "explain":
            self.assertIn("interactive", self.refusal(command, "./p", "tests/1.in"))

    def test_its_kattis_pack_judges_as_it_does(self):
        # A shape with few inputs keeps the search for tests short.
        self.write("p/input.shape", "N:12..12 X:1..N\n")
        self.write("p/samples/1.in", "12 3\n")
        for form, key, value in [("kattis", "validation", "custom interactive"),
                                 ("kattis-2025", "type", "interactive")]:
            self.out("pack", "./p", "--format", form, "--out", form.replace("-", ""), "--tests", 6,
                     "--mutants", 0, "--seed", 1)
            pack = self.dir / form.replace("-", "")
            self.assertIn(value, yaml.safe_load((pack / "problem.yaml").read_text())[key])
            self.assertTrue((pack / "data/sample/1.interaction").read_text().startswith("<12\n>?"))
            rows = self.json("judge", pack, RIGHT, GREEDY, "--data", pack, status=1)["targets"]
            self.assertEqual([row["verdict"] for row in rows], ["passed", "wrong-answer"])
        for said, status in ("! 3\n", 42), ("! 4\n", 43):
            run = subprocess.run([pack / "output_validator/run", pack / "data/sample/1.in",
                                  pack / "data/sample/1.ans", self.tmp], env=self.env,
                                 input=said, text=True, capture_output=True)
            self.assertEqual((run.stdout, run.returncode), ("12\n", status))
        self.assertIn("interactive", self.refusal("pack", "./p", "--format", "flat", "--out", "f"))
