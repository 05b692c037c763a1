import re
import shutil
import zipfile

from harness import EXAMPLES, UNHURRIED, Case

PAIR = EXAMPLES / "nearest-pair"
# Right, but it takes the last of equal pairs.
LAST = """input()
x = sorted(map(int, input().split()))
print(*min(reversed(list(zip(x, x[1:]))), key=lambda pair: pair[1] - pair[0]))
"""
SUM = "print(sum(map(int, open(0).read().split()[1:])))\n"
GENERATOR = """#include "testlib.h"
int main(int argc, char** argv) {
  registerGen(argc, argv, 1);
  const int n = opt<int>("n");
  println(n);
  println(rnd.distinct(n, 1, 1000));
}
"""


class Packages(Case):
    def copy_of_pair(self, name="pair"):
        return shutil.copytree(PAIR, self.dir / name)

    def test_a_validator_alone_finds_and_shrinks_a_failure(self):
        result = self.json("check", PAIR, PAIR / "rejected_as_text.py", "--seed", 1, *UNHURRIED,
                           status=1)
        found = result["counterexample"]
        self.assertRegex(found["input"], r"^3\n(-?\d+\s){3}$")
        self.assertRegex(found["comment"], r"they are \d+ apart, and not \d+")
        self.assertEqual(result["diagnosis"][0]["mistake"], "rejected_as_text")
        self.assertIn("known to be wrong", result["diagnosis"][0]["summary"])
        passed = self.json("check", PAIR, self.write("last.py", LAST), "--cases", 120, "--seed", 1)
        self.assertEqual((passed["unchecked"], passed["untried_profiles"]), (0, []))
        self.write("small.py", LAST + "assert len(x) < 100000\n")
        self.json("check", PAIR, "small.py", "--profile", "max", "--no-shrink", *UNHURRIED,
                  status=1)

    def test_the_real_header_is_taken_from_a_parent_and_has_the_last_word(self):
        self.copy_of_pair("all/pair")
        ours = EXAMPLES.parents[1] / "tools/testlib/testlib.h"
        self.write("all/testlib.h", f'#include "{ours}"\n#define readInts(n, a, b, c) '
                   "readInts(n, 0, b, c)\n")
        self.out("gen", "all/pair", "--profile", "small", "--count", 30, "--out", "made")
        texts = {path.read_text() for path in (self.dir / "made").iterdir()}
        self.assertGreater(len(texts), 10)
        self.assertEqual([text for text in texts if "-" in text], [])

    def test_a_validator_that_cannot_run_backwards_still_guards_word_edits(self):
        self.write("sum/correct_1.py", SUM)
        self.write("sum/sample_1.in", "4\n50 60 70 7\n")
        self.write("sum/validator.cpp", '#include "testlib.h"\nint main() {\n'
                   '  registerValidation();\n  int n = 0, count = 0;\n'
                   '  InStream all(inf, "");\n  all.init("/dev/stdin", _input);\n'
                   '  for (n = all.readInt(1, 9); !all.seekEof(); ++count) all.readInt(1, 99);\n'
                   '  ensure(count == n);\n  disableFinalizeGuard();\n}\n')
        self.write("bad.py", SUM.replace("[1:]", "[1:3]"))
        run = self.run_it("check", "./sum", "bad.py", "--seed", 1, *UNHURRIED, status=1)
        self.assertIn("validator.cpp could not be run backwards", run.stderr)
        self.assertRegex(run.stdout, r"Input +3\n +1 1 1\n")

    def test_a_checker_that_our_header_cannot_build_asks_for_the_real_one(self):
        self.copy_of_pair()
        self.write("pair/checker.cpp", '#include "testlib.h"\nint main() { unheardOf(); }\n')
        error = self.json("check", "./pair", self.write("last.py", LAST), status=3)["error"]
        self.assertRegex(error, r"(?s)unheardOf.*put the real testlib.h")

    def test_a_target_is_not_blamed_where_the_right_solution_fails_too(self):
        self.copy_of_pair()
        slow = LAST + "while len(x) > 5000:\n    pass\n"
        self.write("pair/correct_sorting.py", slow)
        self.write("pair/metadata.yaml", "timeLimitMs: 10\n")
        result = self.json("check", "./pair", self.write("same.py", slow + "\n"), "--cases", 2,
                           "--profile", "max", "--time-limit", "200ms")
        self.assertEqual((result["unchecked"], result["checked"]), (2, 1))

    def test_right_solutions_that_disagree_stop_only_their_owner(self):
        self.write("sum/input.shape", "N:1..9\na[N]:0..9\n")
        self.write("sum/correct_a.py", SUM.replace("sum(", "(lambda a: sum(a) or 1)("))
        self.write("sum/correct_b.py", SUM)
        self.json("check", "./sum", "sum/correct_b.py", "--seed", 1, status=3)
        passed = self.run_it("check", "./sum", self.write("ok.py", SUM), "--cases", 60, "--seed", 1)
        self.assertIn("its solvers disagree", passed.stderr)
        self.write("bad.py", SUM.replace("[1:]", "[1:3]"))
        found = self.json("check", "./sum", "bad.py", "--seed", 1, *UNHURRIED,
                          status=1)["counterexample"]
        self.assertEqual((found["input"], found["trust"]), ("3\n0 0 1\n", "confirmed"))

    def test_shrinking_keeps_clear_of_where_the_right_solution_is_undefined(self):
        self.write("own/input.shape", "N:0..99\n")
        self.write("own/sample_1.in", "50\n")
        self.write("own/correct.c", '#include <stdio.h>\nint main(void) {\n  int n;\n'
                   '  scanf("%d", &n);\n  volatile int big = 2147483647 - n;\n'
                   '  big += 1;\n  printf("%d\\n", n);\n}\n')
        self.write("bad.py", "print(-1)\n")
        found = self.json("check", "./own", "bad.py", "--seed", 1, *UNHURRIED,
                          status=1)["counterexample"]
        self.assertEqual(found["input"], "1\n")

    def test_a_problem_whose_only_input_is_empty_can_be_packed(self):
        self.write("hi/problem.yaml", "name: Hi\n")
        self.write("hi/data/secret/1.in", "")
        self.write("hi/input_validators/v.sh", "#!/bin/sh\nread x || exit 42\nexit 43\n")
        self.write("hi/submissions/accepted/hi.py", "print('hi')\n")
        self.assertEqual(self.json("pack", "./hi", "--out", "data", "--tests", 3)["tests"], 1)

    def test_the_first_right_solution_does_not_excuse_itself(self):
        self.copy_of_pair()
        self.write("pair/correct_a.py", LAST + "assert len(x) != 3\n")
        found = self.json("check", "./pair", "pair/correct_a.py", "--seed", 1, status=1)
        self.assertEqual(found["verdict"], "runtime-error")

    def test_a_polygon_archive_makes_its_tests_with_its_generator(self):
        xml = """<problem><judging><testset name="tests"><time-limit>3000</time-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<tests><test cmd="gen -n 777" method="generated"/></tests></testset></judging><files><executables>
<executable><source path="files/gen.cpp"/></executable></executables></files><assets><solutions>
<solution tag="main"><source path="solutions/a.py"/></solution></solutions></assets></problem>"""
        with zipfile.ZipFile(self.dir / "sum-3$linux.zip", "w") as archive:
            archive.writestr("problem.xml", xml)
            archive.writestr("files/gen.cpp", GENERATOR)
            archive.writestr("solutions/a.py", SUM)
        first, second = (self.out("gen", "sum-3$linux.zip", "--seed", seed) for seed in (1, 2))
        self.assertEqual([len(set(text.split()[1:])) for text in (first, second)], [777, 777])
        self.assertNotEqual(first, second)
        self.write("bad.py", SUM.replace("[1:]", "[1:777]"))
        self.json("check", "sum-3$linux.zip", "bad.py", "--no-shrink", status=1)

    def test_our_own_packs_read_back(self):
        self.write("own/input.shape", "N:1..9\na[N]:-9..9\n")
        self.write("own/reference.py", SUM)
        self.write("ok.py", SUM)
        self.write("bad.py", SUM.replace("[1:]", "[1:4]"))
        for form, name in ("kattis", "./sums"), ("dmoj", "flat.zip"):
            self.out("pack", "./own", "--format", form, "--out", name, "--tests", 8, "--seed", 1,
                     "--mutants", 0)
            self.json("check", name, "ok.py", "--cases", 30)
            found = self.json("check", name, "bad.py", *UNHURRIED, status=1)["counterexample"]
            if form == "kattis":
                self.assertTrue(re.fullmatch(r"4\n0 0 0 -?1\n", found["input"]), found)
            else:
                self.assertEqual(found["origin"], "stored")
                self.json("check", name, "bad.py", "--input", found["file"], status=1)
        self.json("judge", "flat.zip", "bad.py", status=1)
        self.assertIn("no right solution", self.refusal("pack", "flat.zip", "--out", "again"))

    def test_a_pack_of_a_built_in_problem_stands_for_it(self):
        self.write("shark/1.in", "2\n9 0\n0 0\n")
        self.write("shark/manifest.json", '{"sharkfuzz": "1.0.0", "problem": "baby-shark", '
                   '"tests": [{"input": "1.in", "answer": "1.out"}]}')
        self.assertEqual(self.json("check", "./shark", "--cases", 5)["problem"], "baby-shark")
