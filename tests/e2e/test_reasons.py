from harness import UNHURRIED, Case

SHAPE = "N:1..2000\na[N]:-1e9..1e9\n"
# Each prints the sum of the numbers above 5. A fault is put in by replacing a part.
PYTHON = """n = int(input())
a = list(map(int, input().split()))
total = 0
i = 0
while i < n:
    if a[i] > 5:
        total += a[i]
    i += 1
print(total)
"""
C = """#include <stdio.h>
int a[2000];
int main(void) {
  int n;
  long long total = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = 0; i < n; i++)
    if (a[i] > 5) total += a[i];
  printf("%lld\\n", (long long)total);
}
"""
JAVA = """import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long total = 0;
    List<Integer> a = new ArrayList<>();
    for (int i = 0; i < n; i++) a.add(in.nextInt());
    for (int i = 0; i < n; i++)
      if (a.get(i) > 5) total += a.get(i);
    System.out.println(total);
  }
}
"""
NODE = """const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number)
let total = 0
for (let i = 0; i < n; i++) {
  if (a[i] > 5) total += a[i]
}
console.log(total)
"""


class SumChecks:
    def setUp(self):
        super().setUp()
        self.write("sum/input.shape", SHAPE)
        self.write("sum/reference.c", C)

    def check(self, name, source, old, new, *options):
        self.assertEqual(source.count(old), 1)
        self.write(name, source.replace(old, new))
        return self.json("check", "./sum", name, "--seed", 1, "--no-saved", *UNHURRIED, *options,
                         status=1)

    def assertSeen(self, result, kind, line):
        cause, location = result["cause"] or {}, result["location"] or {}
        self.assertEqual((cause.get("kind"), location.get("line")), (kind, line), result)


class Causes(SumChecks, Case):
    def test_an_exception_has_the_users_own_line(self):
        result = self.check("my a.py", PYTHON, "i < n", "i <= n")
        self.assertSeen(result, "exception", 6)
        self.assertEqual(result["location"]["file"], "my a.py")
        self.assertIn("IndexError", result["cause"]["summary"])
        lacking = self.check("a.py", PYTHON, "i = 0", "import my_helpers")
        self.assertSeen(lacking, "missing-module", 4)
        self.assertSeen(self.check("A.java", JAVA, "(a.get(i) >", "(a.get(n) >"), "exception", 10)

    def test_a_draft_is_called_one(self):
        self.assertSeen(self.check("a.py", PYTHON, "print(total)", ""), "no-output", None)
        idle = self.check("a.py", PYTHON, "total += a[i]", "pass")
        self.assertSeen(idle, "constant-output", None)

    def test_c_is_run_under_the_sanitizers(self):
        self.assertSeen(self.check("a.c", C, "long long total", "int total"), "overflow", 9)
        self.assertSeen(self.check("a.c", C, "  int n;", "  int n, a[3];"), "out-of-bounds", 7)
        deep = "int f(int n) {\n  volatile int x = f(n + 1);\n  return x;\n}\nint main() { f(0);"
        endless = self.check("a.c", C, "int main(void) {", deep, "--memory-limit", 16)
        self.assertSeen(endless, "stack", 4)
        unset = self.check("a.c", C.replace(" > 5", " > 6"), "total = 0", "total")
        self.assertSeen(unset, "uninitialised", 10)
        self.assertEqual(unset["hints"], [])

    def test_undefined_behaviour_that_passing_cases_have_too_is_not_blamed(self):
        harmless = C.replace("  int n;", "  int n; volatile int big = 2147483647; big += 1;")
        result = self.check("a.c", harmless, "> 5", "> 6")
        # The probes name the true line, unless a busy machine gives them too few cases.
        self.assertIn((result["location"] or {}).get("line"), (9, None))
        self.assertIn("Line 4 has a fault that may not be the cause", " ".join(result["hints"]))

    def test_an_endless_loop_is_the_one_that_is_never_left(self):
        # Each sticks at a 0, so every smaller case hangs too. Nearly all the time goes to an inner
        # loop, which does end.
        zeros = self.write("zeros.in", "2\n0 0\n")
        in_python = "    for _ in range(99):\n        pass\n    if a[i]:\n        i += 1"
        sticks = "if (%s == 0) { for (%s k = 0; k < 99; k++) total++; i--; } else if"
        for name, source, old, new, line, seconds in [
            ("a.py", PYTHON, "    i += 1", in_python, 5, 0.8),
            ("a.c", C, "if", sticks % ("a[i]", "volatile int"), 8, 0.6),
            # It is watched from half of its limit on, and the JVM must have started by then.
            ("A.java", JAVA, "if", sticks % ("a.get(i)", "int"), 9, 3),
            ("a.js", NODE, "if", sticks % ("a[i]", "let"), 3, 1.2),
        ]:
            result = self.check(name, source, old, new, "--input", zeros, "--time-limit",
                                f"{seconds * 1000:.0f}ms")
            self.assertSeen(result, "endless-loop", line)
            self.assertEqual(result["counterexample"]["input"], "1\n0\n")
            self.assertGreater(result["counterexample"]["seconds"], seconds)

    def test_a_program_that_is_slow_to_start_is_no_loop(self):
        busy = "import time\nwhile time.process_time() < 0.5:\n    pass\n"
        self.out("check", "./sum", self.write("a.py", busy + PYTHON), "--cases", 2, "--seed", 1)

    def test_a_program_that_counts_up_to_a_large_number_is_slow_and_no_loop(self):
        given = self.write("given.in", "1\n1000000000\n")
        counting = "total += a[i] + sum(0 for _ in range((a[i] // 100000) * 10**12))"
        result = self.check("a.py", PYTHON, "total += a[i]", counting, "--input", given,
                            "--time-limit", "500ms", "--no-shrink")
        self.assertEqual(result["cause"]["kind"], "slow")

    def test_a_slow_program_gets_its_hottest_line(self):
        self.write("sum/input.shape", SHAPE.replace("2000", "1e5"))
        self.write("sum/reference.c", C.replace("2000", "100000"))
        large = self.write("large.in", "100000\n" + "7 " * 100000)
        result = self.check("a.py", PYTHON, "a[i] > 5", "a[i] > 5 and None not in a",
                            "--input", large, "--time-limit", "500ms", "--no-shrink")
        self.assertSeen(result, "slow", 6)

    def test_hints_come_in_the_readers_language(self):
        self.write("a.py", PYTHON.replace("total = 0", "total = int(n == 1)"))
        for locale, hints in [("en", ["only when N = 1.", "always 1 too high."]),
                              ("ko", ["실패합니다: N 값이 1.", "1만큼 큽니다."])]:
            report = self.out("check", "./sum", "a.py", "--locale", locale, "--seed", 1, *UNHURRIED,
                              status=1)
            for hint in hints:
                self.assertIn(hint, " ".join(report.split()))

    def test_a_name_with_no_comment_behind_it_still_gets_hints(self):
        self.write("sum/wrong/single.py", PYTHON.replace("total = 0", "total = int(n == 1)"))
        result = self.check("a.py", PYTHON, "total = 0", "total = int(n < 2)")
        self.assertEqual([each["mistake"] for each in result["diagnosis"]], ["single"])
        self.assertIn("only when N = 1.", " ".join(result["hints"]))

    def test_a_campaign_keeps_faults_apart_by_line_and_stores_the_reasons(self):
        self.write("a.py", PYTHON + "assert n != 1\nassert n != 2\n")
        self.out("fuzz", "./sum", "a.py", "--dir", "night", "--cases", 200, "--seed", 1, status=1)
        failures = self.json("report", "night", "--locale", "ko", status=1)["failures"]
        self.assertCountEqual([each["location"]["line"] for each in failures], [10, 11])
        self.assertIn("오류로 멈췄습니다: AssertionError", failures[0]["cause"]["summary"])
        self.write("a.py", PYTHON + "\n\nn // (n - 1)\nassert n != 2\n")
        self.out("fuzz", "./sum", "a.py", "--dir", "night", "--cases", 1, status=1)
        failures = self.json("report", "night", status=1)["failures"]
        self.assertCountEqual([each["location"]["line"] for each in failures], [12, 13])


class MendChecks(SumChecks):
    def assertMended(self, name, source, old, new, *options):
        """The edit puts back what was there."""
        edit = self.check(name, source, old, new, "--fix-for", "10m", *options)["edit"]
        lines = (self.dir / name).read_text().split("\n")
        self.assertEqual(lines, source.replace(old, new).split("\n"))
        self.assertEqual(lines[edit["line"] - 1], edit["before"])
        lines[edit["line"] - 1] = edit["after"]
        self.assertEqual("\n".join(lines).split(), source.split())
        self.assertGreaterEqual(edit["cases"], 500)


class Mending(MendChecks, Case):
    def test_python_and_c(self):
        self.assertMended("a.py", PYTHON, "> 5", ">= 5")
        self.assertMended("a.py", PYTHON, "i = 0", "i = 0\nprint(a)")
        self.assertMended("a.c", C, "total +=", "total -=")

    def test_an_edit_that_fails_only_a_large_case_is_not_offered(self):
        self.write("sum/input.shape", SHAPE.replace("2000", "3000"))
        self.write("sum/reference.c", C.replace("2000", "3000"))
        twice_wrong = PYTHON.replace("print(total)", "print(total if n < 2500 else n)")
        small = self.write("small.in", "1\n5\n")
        result = self.check("a.py", twice_wrong, "> 5", ">= 5", "--input", small, "--fix-for", "5m")
        self.assertEqual((result["edit"], result["edit_search"]["ending"]), (None, "exhausted"))

    def test_the_counterexample_is_out_before_the_search_begins(self):
        # No one edit mends it, and there are tens of thousands to try.
        twice_wrong = PYTHON.replace("> 5", "> 9").replace("total = 0", "total = 77")
        source = self.write("a.py", twice_wrong + "x = n + i * total\n" * 2000)
        process = self.start("check", "./sum", source, "--fix-for", "1h")
        next(line for line in process.stdout if line.startswith("Replay"))
        self.assertIsNone(process.poll())

    def test_no_time_means_no_search(self):
        self.assertIsNone(self.check("a.py", PYTHON, "> 5", ">= 5", "--fix-for", "0s")["edit"])
        self.assertIn("allowed 0s or a", self.refusal("check", "./sum", "a.py", "--fix-for", "x"))


class MendingMore(MendChecks, Case):
    def test_a_type_is_widened(self):
        for name in "a.c", "a.cpp":
            self.assertMended(name, C, "long long total", "int total")
        self.assertMended("A.java", JAVA, "long total", "int total")

    def test_a_loop_is_mended(self):
        self.assertMended("a.cpp", C, "> 5", ">= 5")
        self.assertMended("A.java", JAVA, "i = 0; i < n; i++)\n", "i = 1; i < n; i++)\n")
        self.assertMended("a.js", NODE, "total +=", "total =")
        # On a smaller case that passes, a warm run that is held up would make it look merely slow.
        smallest = self.write("smallest.in", "1\n0\n")
        self.assertMended("a.py", PYTHON, "    i += 1", "        i += 1", "--input", smallest,
                          "--time-limit", "2s")

    def test_a_file_as_windows_saves_it_gets_the_same_edit(self):
        text = "# 합\n" + PYTHON.replace("> 5", ">= 5")
        for encoding in "utf-8-sig", "utf-16", "cp949":
            self.write("a.py", text.replace("\n", "\r\n").encode(encoding))
            report = self.out("check", "./sum", "a.py", "--seed", 1, *UNHURRIED, "--fix-for", "10m",
                              status=1)
            self.assertRegex(report, r"a.py:7\n +- if a\[i\] >= 5:\n +\+ if a\[i\] > 5:\n")
