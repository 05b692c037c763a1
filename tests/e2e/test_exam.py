import re
import shlex
import shutil

from harness import EXAMPLES, SMALL, UNHURRIED, Case

STRETCH = EXAMPLES / "problems/best-stretch"
PAIR = EXAMPLES / "nearest-pair"
MAZE = EXAMPLES / "problems/maze-escape"

BEST = """for t in range(1, int(input()) + 1):
    input()
    best = run = -10**18
    for x in map(int, input().split()):
        run = max(run + x, x)
        best = max(best, run)
    print(f"#{t} {best}")
"""
RAIN = """WAYS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
water = [[0] * 52 for _ in range(52)]
total = 0
for t in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    water = [[0] * 52 for _ in range(52)]  # clear
    total = 0  # reset
    for r in range(n):
        water[r][:n] = map(int, input().split())
    clouds = {(r, c) for r in (n - 2, n - 1) for c in (0, 1)}
    for _ in range(m):
        d, s = map(int, input().split())
        wet = {((r + WAYS[d - 1][0] * s) % n, (c + WAYS[d - 1][1] * s) % n) for r, c in clouds}
        for r, c in wet:
            water[r][c] += 1
        for r, c in wet:
            water[r][c] += sum(water[r + a][c + b] > 0 for a in (-1, 1) for b in (-1, 1))
        clouds = {(r, c) for r in range(n) for c in range(n) if water[r][c] > 1} - wet
        for r, c in clouds:
            water[r][c] -= 2
    total += sum(sum(row[:n]) for row in water[:n])
    print("#%d %d" % (t, total))
"""


def without(text, mark):
    return re.sub(rf".*# {mark}\n", "", text)


class Exam(Case):
    def failure(self, problem, source, *options):
        result = self.json("check", problem, self.write("a.py", source), "--seed", 1, "--no-saved",
                           *UNHURRIED, *options, status=1)
        return result["cause"], result["counterexample"], result

    def test_inputs_are_made_read_and_solved(self):
        self.assertEqual(self.out("solve", "아기상어", "--exam", stdin="2\n" + SMALL + SMALL),
                         "#1 3\n#2 3\n")
        text = self.out("gen", STRETCH, "--exam", "--seed", 1, "--index", 4)
        self.out("validate", STRETCH, "--exam", "--strict", stdin=text)
        self.out("validate", STRETCH, stdin=text, status=1)
        self.assertRegex(self.out("solve", STRETCH, "--exam", stdin=text), r"^(#\d -?\d+\n){3}$")

    def test_right_programs_pass(self):
        for problem, source in ("rain-wizard", RAIN), (STRETCH, BEST):
            result = self.json("check", problem, self.write("a.py", source), "--exam", "--cases",
                               60, "--profile", "small", "--seed", 1)
            self.assertEqual((result["exam"], result["unchecked"]), (True, 0))

    def test_what_is_left_over_is_shrunk_to_two_cases_and_named(self):
        carried = "best = -10**18\n" + BEST.replace("best = run =", "run =")
        for problem, source, sign in [("rain-wizard", without(RAIN, "reset"), "never reset"),
                                      ("rain-wizard", without(RAIN, "clear"), "a larger case"),
                                      (STRETCH, carried, "the first answer again")]:
            cause, found, result = self.failure(problem, source, "--exam")
            self.assertEqual((cause["kind"], found["input"][:2]), ("leftover-state", "2\n"))
            self.assertIn(sign, cause["summary"])
        self.assertIn("State is left over", self.out(*shlex.split(result["replay"])[1:], status=1))

    def test_input_that_is_left_unread_is_named(self):
        hasty = BEST.replace("    input()\n", "    n = int(input().split()[0])\n").replace(
            "input().split()):", "input().split() if n > 1 else [0]):").replace("{best}", "{n}")
        self.write("sizes/input.shape", "N:1..5\na[N]:1..9\n")
        self.write("sizes/reference.py", "print(input())\n")
        cause, found, _ = self.failure("./sizes", hasty, "--exam")
        self.assertEqual((cause["kind"], found["input"][:2]), ("unread-input", "2\n"))

    def test_an_ordinary_fault_is_one_case_and_keeps_its_name(self):
        _, found, result = self.failure("rain-wizard", RAIN.replace("> 1}", "> 2}"), "--exam")
        self.assertEqual((found["input"][:2], result["diagnosis"][0]["mistake"]),
                         ("1\n", "threshold-off-by-one"))

    def test_a_program_in_the_other_form_is_told_so(self):
        plain = (EXAMPLES / "accepted/rain_wizard.py").read_text()
        self.assertIn("without --exam", self.failure("21610", plain, "--exam")[0]["summary"])
        self.assertIn("with --exam", self.failure("21610", RAIN)[0]["summary"])
        unlabelled = BEST.replace("#{t} ", "")
        self.assertEqual(self.failure(STRETCH, unlabelled, "--exam")[0]["kind"], "format")

    def test_a_campaign_keeps_both_forms_apart(self):
        folder = shutil.copytree(STRETCH, self.dir / "stretch")
        self.out("fuzz", "teen-shark", "--dir", "night", "--cases", 30)
        self.out("fuzz", "teen-shark", "--dir", "night", "--cases", 40, "--exam")
        self.out("fuzz", folder, self.write("a.py", BEST.replace("run + x", "run")), "--dir",
                 "night", "--cases", 5, "--exam", status=1)
        shutil.rmtree(folder)
        report = self.json("report", "night", status=1)
        self.assertEqual([(p["problem"], p["exam"]) for p in report["problems"]],
                         [("stretch", True), ("teen-shark", False), ("teen-shark", True)])
        self.assertIn("--exam", report["failures"][0]["replay"])

    def test_what_cannot_be_done_is_refused(self):
        self.write("open/input.shape", "repeat 1..9\n  a:1..9\n")
        self.write("open/reference.py", "print(0)\n")
        self.assertIn("end of the file", self.refusal("gen", "./open", "--exam"))
        self.assertIn("gen --exam", self.refusal("pack", MAZE, "--exam", "--out", "tests"))
        self.assertIn("name the program", self.refusal("check", STRETCH, "--exam"))


class ExamPackages(Case):
    def test_a_checker_and_a_validator_are_used_case_by_case(self):
        source = """for t in range(int(input())):
    input()
    x = sorted(map(int, input().split()))
    print(f"#{t + 1}", *min(reversed(list(zip(x, x[1:]))), key=lambda pair: pair[1] - pair[0]))
"""
        both = self.write("both.in", "2\n3\n1 2 3\n2\n9 10\n")
        self.out("check", PAIR, self.write("a.py", source), "--exam", "--input", both)
        as_text = source.replace("sorted(map(int, input().split()))",
                                 "[int(word) for word in sorted(input().split())]")
        found = self.json("check", PAIR, self.write("b.py", as_text), "--exam", "--seed", 1,
                          "--no-shrink", status=1)["counterexample"]
        self.assertRegex(found["comment"], r"^#\d+ ")

    def test_a_pack_of_a_built_in_problem_judges_an_exported_solver(self):
        self.out("pack", "copy-wizard", "--exam", "--out", "tests", "--seed", 1)
        source = self.write("a.cpp", self.out("source", "copy-wizard", "--exam"))
        self.out("judge", "copy-wizard", source, "--exam", "--data", "tests")

    def test_java_wants_the_class_solution(self):
        source = self.write("Solution.java", """public class Solution {
  public static void main(String[] args) { System.out.println("#1 3"); }
}""")
        one = self.write("one.in", "1\n" + SMALL)
        for options in [], ["--as-is"]:
            self.assertNotIn("rename", self.out("check", "baby-shark", source, "--exam", "--input",
                                                one, *options))
