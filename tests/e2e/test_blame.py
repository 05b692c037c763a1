"""A program is blamed, and advised, only as far as the evidence goes."""

from harness import Case

SHAPE = "N:1..20\na[N]:1..1e9\n"
RIGHT = "#!/bin/sh\nread n; read a; s=0\nfor x in $a; do s=$((s + x)); done\necho $n $s\n"
C_SUM = """#include <stdio.h>
int main(void) {
  int n; long long x; TYPE s = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) { scanf("%lld", &x); s += x; }
  printf("%d %lld\\n", n, (long long)s);
}
"""
JAVA_SUM = """public class Main { public static void main(String[] args) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  int n = in.nextInt(), s = 0;
  for (int i = 0; i < n; i++) s += in.nextInt();
  System.out.println(n + " " + s);
} }
"""
LARGE = "5\n" + " ".join(["1000000000"] * 5) + "\n"
PACK = ["pack", "./p", "--out", "tests", "--mutants", 0, "--tests", 6, "--seed", 1]


class Blaming(Case):
    def folder(self, shape, name, reference):
        self.write("p/input.shape", shape)
        self.write(f"p/{name}", reference)

    def check(self, name, text, given, *options, status=1):
        return self.json("check", "./p", self.write(name, text), "--input",
                         self.write("given.in", given), *options, status=status)


class WrappingReference(Blaming):
    def test_a_c_reference_that_narrows_is_at_fault_in_every_command(self):
        self.folder(SHAPE, "reference.c", C_SUM.replace("TYPE", "int"))
        right = self.write("right.sh", RIGHT)
        for command in (["check", "./p", right, "--seed", 1, "--no-shrink"],
                        ["judge", "./p", right], PACK,
                        ["fuzz", "./p", right, "--dir", "night", "--cases", 200, "--seed", 1]):
            self.assertIn("reference.c wraps round", self.run_it(*command, status=3).stderr)
        self.assertFalse((self.dir / "tests").exists())

    def test_a_java_reference_is_told_its_line(self):
        self.folder(SHAPE, "reference.java", JAVA_SUM)
        error = self.check("right.sh", RIGHT, LARGE, "--no-shrink", status=3)["error"]
        self.assertRegex(error, "reference.java wraps round: .* on line 4")

    def test_in_another_language_the_targets_output_shows_it(self):
        self.folder(SHAPE, "reference.sh", RIGHT.replace("$s\n", "$((s << 32 >> 32))\n"))
        self.assertIn("cut to 32 bits", self.check("right.sh", RIGHT, LARGE, status=3)["error"])

    def test_answers_that_are_shown_to_be_modular_are_believed(self):
        self.folder(SHAPE, "reference.c", C_SUM.replace("TYPE", "unsigned"))
        self.check("whole.sh", RIGHT, LARGE, status=3)
        second = self.write("p/accepted/a.sh", RIGHT.replace("$s\n", "$((s % (1<<32)))\n"))
        self.check("whole.sh", RIGHT, LARGE)
        (self.dir / second).unlink()
        self.write("p/samples/1.in", "6\n" + " ".join(["1000000000"] * 6) + "\n")
        self.write("p/samples/1.out", "6 1705032704\n")
        self.check("whole.sh", RIGHT, LARGE)
        self.out(*PACK)

    def test_a_target_that_wraps_is_still_blamed(self):
        self.folder(SHAPE, "reference.c", C_SUM.replace("TYPE", "long long"))
        result = self.check("a.sh", RIGHT.replace("$s\n", "$((s << 32 >> 32))\n"), LARGE)
        self.assertEqual(result["cause"]["kind"], "overflow")

    def test_a_right_reference_that_counts_on_its_widths_is_believed(self):
        for body in ('int d; memset(&d, 0x3f, sizeof d); printf("%d", d == 0x3f3f3f3f ? x : 0);',
                     'unsigned u = x; printf("%u", u << 16 | u >> 16);',
                     'printf("%u", -x);',
                     # An address is new on every run, as a value that was never set may be.
                     'int at = (long)&x; printf("%d", (long)&x == at ? at : x);'):
            self.folder("X:100000..1e9\n", "reference.c",
                        "#include <stdio.h>\n#include <string.h>\n"
                        'int main(void) { int x; scanf("%d", &x); ' + body + " }\n")
            with self.subTest(body):
                self.check("a.sh", "#!/bin/sh\necho no\n", "123456789\n", "--no-shrink")

    def test_a_small_answer_to_a_small_input_may_have_wrapped(self):
        self.folder("N:40..60\n", "reference.c", """#include <stdio.h>
int main(void) {
  int n, a = 0, b = 1;
  for (scanf("%d", &n); n--;) { long long c = (long long)a + b; a = b; b = c; }
  printf("%d\\n", a % 10);
}
""")
        result = self.check("a.sh", "#!/bin/sh\necho 3\n", "47\n", "--no-shrink", status=3)
        self.assertIn("so it may overflow", result["error"])

    def test_a_copy_that_does_not_build_is_made_again_with_less_widened(self):
        self.folder(SHAPE, "reference.cpp", "#include <string>\n" + C_SUM.replace(
            "TYPE", "std::to_string(size_t{}); int"))
        self.assertIn("wraps round", self.run_it(*PACK, status=3).stderr)


class HiddenFaults(Blaming):
    # Each counts the rises in a list. Where i is 0, they look before its start.
    C = """#include <stdio.h>
struct { int before, a[9]; } s;
int main(void) {
  int n, rises = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &s.a[i]);
  s.before = 2;
  for (int i = 0; i < n; i++) rises += s.a[i] > s.a[i - 1];
  printf("%d\\n", rises);
}
"""
    REFERENCE = ("#!/bin/sh\nread n; read a; r=0; p=9\n"
                 "for x in $a; do r=$((r + (x > p))); p=$x; done; echo $r\n")

    def test_an_edit_after_which_it_still_leaves_its_array_is_not_offered(self):
        self.folder("N:1..9\na[N]:1..3\n", "reference.sh", self.REFERENCE)
        edit = self.check("a.c", self.C, "1\n3\n", "--fix-for", "5m")["edit"]
        self.assertIn("int i = 1;", edit["after"])

    def test_nor_is_one_after_which_python_still_counts_from_the_end(self):
        self.folder("N:1..9\n", "reference.sh", "#!/bin/sh\nread n; echo $((n > 1))\n")
        source = "seen = [1] * 9 + [2]\nprint(seen[int(input()) - 2])\n"
        result = self.check("a.py", source, "1\n", "--fix-for", "5m")
        self.assertEqual((result["edit"], result["edit_search"]["ending"]), (None, "exhausted"))

    def test_an_edit_that_leaves_a_ring_alone_is_offered(self):
        ring = ("n = int(input())\na = list(map(int, input().split()))\nbest = 0\n"
                "for i in range(n):\n    if a[i] >= 5:\n"
                "        best = max(best, a[i] + a[i - 1])\nprint(best)\n")
        self.folder("N:1..6\na[N]:1..9\n", "reference.py", ring)
        edit = self.check("a.py", ring.replace(">=", ">"), "1\n5\n", "--fix-for", "5m")["edit"]
        self.assertRegex(edit["after"], ">= 5|> 4")


class Minimal(Blaming):
    def test_a_failure_that_comes_and_goes_is_not_minimal(self):
        self.folder("N:1..1\n", "reference.sh", "#!/bin/sh\necho 1\n")
        # It fails on its first `runs` runs, and is right after that.
        for wrong, runs in ("while :; do :; done", 1), ("echo 2", 2):
            self.write("runs", "")
            self.write("a.sh", f"echo >> runs; [ $(wc -l < runs) -le {runs} ] && {wrong}; echo 1")
            result = self.json("check", "./p", "--cmd", "sh a.sh", "--cases", 1, "--no-saved",
                               "--jobs", 1, "--time-limit", "300ms", status=1)
            self.assertFalse(result["counterexample"]["minimal"], wrong)


class SeveralAnswers(Blaming):
    RISING = "#!/bin/sh\nread n; seq $n | xargs\n"

    def test_another_order_gets_a_word_on_checkers_and_no_edit(self):
        self.folder("N:1..9\n", "reference.sh", self.RISING)
        result = self.check("a.py", "print(*sorted(range(1, int(input()) + 1), reverse=True))\n",
                            "3\n", "--fix-for", "1m")
        self.assertEqual((result["cause"]["kind"], result["edit"]), ("other-answer", None))
        self.assertIn("checker", result["cause"]["summary"])

    def test_an_accepted_program_that_differs_shows_it_too(self):
        self.folder("N:1..9\n", "reference.sh", "#!/bin/sh\nread n; echo $((n + 10))\n")
        other = "#!/bin/sh\nread n; echo $((n + 20))\n"
        self.assertNotIn("checker", str(self.check("a.sh", other, "3\n")))
        self.write("p/accepted/alike.sh", other.replace("20", "10"))
        self.write("p/accepted/other.sh", other)
        self.assertIn("accepted/other.sh", self.check("a.sh", other, "3\n")["cause"]["summary"])


class SlowOrEndless(Blaming):
    def kind_of(self, name, text):
        self.folder("N:1..9\n", "reference.sh", "#!/bin/sh\necho 1\n")
        return self.check(name, text, "1\n", "--time-limit", "400ms")["cause"]["kind"]

    def test_a_loop_that_counts_to_a_bound_is_slow(self):
        self.assertEqual(self.kind_of("a.c", """#include <stdio.h>
volatile int sum;
int main(void) {
  for (int i = 0; i < 1000000; i++)
    for (int j = 0; j < 100000; j++) sum = j;
  puts("1");
}
"""), "slow")

    def test_a_program_that_finishes_seconds_later_is_slow(self):
        busy = "import time\nwhile time.process_time() < 2.6:\n    pass\nprint(1)\n"
        self.assertEqual(self.kind_of("a.py", busy), "slow")
