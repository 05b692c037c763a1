import re
import shlex
import subprocess
import zipfile

from harness import EXAMPLES, ROOT, UNHURRIED, Case

PROBLEMS = EXAMPLES / "problems"
RIGHT = """n = int(input())
best, here = -10**10, 0
for x in map(int, input().split()):
    here = max(here + x, x)
    best = max(best, here)
print(best)
"""
# For maze-escape. It is in C, whose runs are timed by their CPU and take far less than any limit.
NEVER_GIVES_UP = """#include <stdio.h>
char g[502][503];
int reached[502][503];
int main(void) {
  int rows, cols;
  scanf("%d %d", &rows, &cols);
  for (int r = 1; r <= rows; r++) scanf("%s", g[r] + 1);
  for (volatile unsigned step = 1;; step++)
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= cols; c++) {
        if (g[r][c] == 'S') reached[r][c] = 1;
        if (reached[r][c] != step) continue;
        for (int way = 0; way < 4; way++) {
          int y = r + (way == 0) - (way == 1), x = c + (way == 2) - (way == 3);
          if (g[y][x] == 'E') return printf("%d", step) < 0;
          if (g[y][x] == '.' && !reached[y][x]) reached[y][x] = step + 1;
        }
      }
}
"""


def tree_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Folder(Case):
    def test_what_init_prints_finds_a_failure_that_replays_from_anywhere(self):
        printed = self.out("init", "my problem")
        before = tree_of(self.dir / "my problem")
        report = self.out(*shlex.split(re.search(r"^    (.*)", printed, re.M)[1])[1:], status=1)
        self.assertIn("Input     1    # N\n          -1   # a[1]\n", report)
        self.assertIn("empty-stretch: The best sum starts at 0", report)
        replay = subprocess.run(re.search(r"^Replay +(.*)", report, re.M)[1], shell=True,
                                cwd=self.tmp, env=self.env, capture_output=True, text=True)
        self.assertEqual((replay.returncode, replay.stdout.count("Expected  -1")), (1, 1))
        self.assertIn("already exists", self.refusal("init", "my problem"))
        self.assertEqual(tree_of(self.dir / "my problem"), before)
        self.assertEqual(self.json("show", "my problem")["problem"], "my problem")

    def test_every_command_takes_two_files_or_their_archive(self):
        self.write("own/input.shape", "N:1..5\na[N]:-9..9\n")
        self.write("own/reference.sh", "#!/bin/sh\nread n; echo $n\n")
        self.write("ok.sh", "#!/bin/sh\nread n; read a; set -- $a; echo $#\n")
        self.write("bad.sh", "#!/bin/sh\nread n; echo $((n % 5))\n")
        self.env["SHARKFUZZ_SEED"] = "7"
        case = self.out("gen", "./own", "--profile", "max")
        self.assertEqual(case, self.out("gen", "./own", "--profile", "max", "--seed", 7))
        self.assertEqual(self.out("solve", "./own", stdin=case), "5\n")
        self.assertIn("a is 10", self.out("validate", "./own", stdin="1\n10\n", status=1))
        self.assertEqual(self.json("show", "./own")["folder"]["reference"], "reference.sh")
        self.assertEqual(self.json("pack", "./own", "--out", "data", "--tests", 8)["tests"], 8)
        self.assertEqual(self.json("audit", "./own", "data")["wrong_answers"], [])
        judged = self.json("judge", "./own", "ok.sh", "bad.sh", "--data", "data", status=1)
        self.assertEqual([row["verdict"] for row in judged["targets"]], ["passed", "wrong-answer"])
        night = self.json("fuzz", "./own", "bad.sh", "--dir", "night", "--cases", 60, status=1)
        self.assertEqual(night["failures"][0]["counterexample"]["input"], "5\n0 0 0 0 0\n")
        self.assertIn("nothing to compare", self.refusal("check", "./own"))

        with zipfile.ZipFile(self.dir / "packed.zip", "w") as archive:
            for path in (self.dir / "own").iterdir():
                archive.write(path, f"own/{path.name}")
        result = self.json("check", "packed.zip", "bad.sh", status=1)
        self.assertEqual((result["problem"], result["seed"]), ("packed", 7))
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_a_slow_reference_is_waited_for_once_and_the_target_still_runs_above_it(self):
        self.out("init", "own")
        self.write("own/reference.py", "import time\n" + RIGHT.replace(
            "best, here", f"open({str(self.dir / 'waits')!r}, 'a').write('x' * (n > 9999))\n"
            "time.sleep(600 * (n > 20))\nbest, here", 1))
        result = self.json("check", "./own", self.write("ok.py", RIGHT), "--cases", 40, "--seed", 1,
                           "--unconfined", "--jobs", 2)
        self.assertGreater(result["unchecked"], 5)
        self.assertEqual(result["untried_profiles"], [])
        self.assertLessEqual(len((self.dir / "waits").read_text()), 1)
        self.write("big.py", RIGHT + "assert n < 100000\n")
        found = self.json("check", "./own", "big.py", "--cases", 40, "--no-shrink", status=1)
        self.assertEqual((found["verdict"], found["counterexample"]["trust"]),
                         ("runtime-error", "none"))

    def test_a_fault_of_the_problem_is_exit_3_and_one_of_the_shape_exit_2(self):
        self.out("init", "own")
        self.write("ok.py", RIGHT)
        self.write("own/reference.py", RIGHT + "1 / (n < 4)\n")
        error = self.json("check", "./own", "ok.py", "--seed", 1, status=3)["error"]
        self.assertRegex(error, r"(?s)reference.py crashed.*ZeroDivisionError.*\n4\n0 0 0 0$")
        self.write("own/reference.py", "print(")
        self.assertIn("does not build", self.json("judge", "./own", "ok.py", status=3)["error"])
        self.write("own/input.shape", "N:5..9\na[N]:1..3\nwhere distinct(a)\n")
        self.assertRegex(self.refusal("gen", "./own"), r"input.shape:3:\d+: .*distinct\(a\)")

    def test_a_reference_that_overflows_is_at_fault_and_not_the_right_target(self):
        self.write("own/input.shape", "a:1e9..2e9 b:1e9..2e9\n")
        self.write("own/brute.c", '#include <stdio.h>\nint main(void) {\n  int a, b;\n'
                   '  scanf("%d %d", &a, &b);\n  printf("%d", a + b);\n}\n')
        self.write("ok.sh", "#!/bin/sh\nread a b; echo $((a + b))\n")
        error = self.json("check", "./own", "ok.sh", "--seed", 1, status=3)["error"]
        self.assertRegex(error, r"brute.c:5:.*signed integer overflow")

    def test_a_checker_that_tests_nothing_is_at_fault_and_such_a_generator_is_named(self):
        for name, line in ("brute", "echo 1"), ("gen", "echo 5"), ("checker", "true"):
            self.write(f"own/{name}.sh", f"#!/bin/sh\n{line}\n")
        run = ["check", "./own", "--cmd", "echo 1", "--cases", 3]
        self.assertIn("checker.sh accepts nonsense", self.run_it(*run, status=3).stderr)
        (self.dir / "own/checker.sh").unlink()
        self.assertIn("gen.sh printed the same input", self.run_it(*run).stderr)

    def test_a_campaign_counts_what_it_could_not_check_and_calls_none_of_it_fixed(self):
        self.write("own/input.shape", "N:1..9\n")
        self.write("own/brute.sh", "#!/bin/sh\necho 1\n")
        run = ["fuzz", "./own", self.write("bad.sh", "#!/bin/sh\necho 2\n"), "--dir", "c",
               "--cases", 5, "--seed", 1]
        self.out(*run, status=1)
        self.write("own/brute.sh", "#!/bin/sh\nread n; test $n = 1 && sleep 600; echo 2\n")
        self.out(*run, status=1)
        report = self.json("report", "c", status=1)
        self.assertGreater(report["problems"][0]["unchecked"], 0)


class Classics(Case):
    def test_a_fault_of_each_kind_is_found_and_shrunk(self):
        for program, fewest in [("best-stretch/wrong/int-sum.cpp", 4),
                                ("task-order/wrong/repeated-rules.py", 6),
                                ("pair-sums/wrong/counts-not-cleared.cpp", 7),
                                ("rope-cutting/wrong/starts-at-one.py", 3)]:
            with self.subTest(program):
                path = next(path for path in (PROBLEMS / program, ROOT / "tests/problems" / program)
                            if path.exists())
                result = self.json("check", path.parents[1], path, "--seed", 1, *UNHURRIED,
                                   status=1)
                self.assertEqual(len(result["counterexample"]["input"].split()), fewest)

    def test_an_endless_loop_is_shrunk_and_then_held_to_the_real_limit(self):
        result = self.json("check", PROBLEMS / "maze-escape", self.write("a.c", NEVER_GIVES_UP),
                           "--seed", 1, "--time-limit", "800ms", *UNHURRIED, status=1)
        example = result["counterexample"]
        self.assertEqual((result["verdict"], example["slow"], example["expected"]),
                         ("time-limit", False, "-1"))
        self.assertGreater(example["seconds"], 0.8)
        self.assertEqual(len("".join(example["input"].split()[2:])), 3)
