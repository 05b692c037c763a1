"""No program harms the user's files or reads the answers, and a right one does not notice."""

import ctypes
import errno
import os
import struct
import subprocess
from pathlib import Path

from harness import Case

SHAPE = "N:1..5\na[N]:1..9\n"
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(sum(a))\n"
RIGHT_C = """#include <stdio.h>
int main() {
  int n, x, s = 0;
  /*START*/
  for (scanf("%d", &n); n-- && scanf("%d", &x);) s += x;
  printf("%d\\n", s);
}
"""


def without_landlock():
    """Makes landlock_create_ruleset fail in this process, as it does on an old kernel."""
    load_number, jump_if_equal, answer, create_ruleset = 0x20, 0x15, 0x06, 444
    steps = [(load_number, 0, 0, 0), (jump_if_equal, 0, 1, create_ruleset),
             (answer, 0, 0, 0x50000 | errno.ENOSYS), (answer, 0, 0, 0x7FFF0000)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    no_new_privileges, set_seccomp, filter_mode = 38, 22, 2
    libc = ctypes.CDLL(None)
    libc.prctl(no_new_privileges, 1, 0, 0, 0)
    assert libc.prctl(set_seccomp, filter_mode, program, 0, 0) == 0


class WithMarker:
    def setUp(self):
        super().setUp()
        self.write("p/input.shape", SHAPE)
        self.write("p/reference.py", RIGHT)
        self.marker = self.dir / self.write("home/marker", "precious")

    def assert_unharmed(self):
        self.assertEqual(self.marker.read_text(), "precious")
        self.assertEqual(os.listdir(self.marker.parent), ["marker"])

    def check(self, name, text, *options, **how):
        return self.json("check", "./p", self.write(name, text), "--cases", 8, "--seed", 1,
                         *options, **how)

    def dormant(self, answer):
        return (f"DEBUG = False\nif DEBUG:\n    open('{self.marker}', 'w')\n"
                f"{READ}print({answer})\n")


class Confined(WithMarker, Case):
    def test_an_edit_cannot_wake_code_that_writes(self):
        for options in [], ["--unconfined"]:
            result = self.check("a.py", self.dormant("sum(a) // 2 + max(a) % 2"), "--fix-for", "5m",
                                *options, status=1)
            self.assertEqual(result["edit_search"]["ending"], "exhausted")
            self.assert_unharmed()

    def test_a_folders_own_programs_and_a_compiler_are_confined(self):
        harm = f"open('{self.marker}', 'w')\n"
        self.write("p/reference.py", harm + RIGHT)
        self.write("p/validator.py", harm)
        self.check("a.c", RIGHT_C, f"--flags=-Wl,-Map={self.marker}")
        self.assert_unharmed()

    def test_a_program_with_a_log_passes_and_leaves_none(self):
        for name, text in [
            ("a.c", RIGHT_C.replace("/*START*/", f'fputs("x", fopen("{self.marker}", "a"));')),
            ("a.py", f"import os\nos.remove('{self.marker}')\n"
                     f"open('{self.marker}.log', 'w').write('x')\n" + RIGHT),
            ("b.py", RIGHT + "open('/Users/me/debug.log', 'w')\n"),
        ]:
            result = self.check(name, text)
            self.assertEqual(result["adapted"], name == "b.py")
            self.assert_unharmed()

    def test_a_log_does_not_cost_a_crash_its_fix(self):
        text = f"open('{self.marker}', 'w')\n{READ}print(sum(a[i] for i in range(n + 1)))\n"
        result = self.check("a.py", text, "--fix-for", "5m", status=1)
        self.assertIn("sum(a[i]", result["edit"]["after"])

    def test_a_failure_says_what_was_refused(self):
        source = self.write("a.py", f"import os\nos.chmod('{self.marker}', 0)\n" + RIGHT)
        report = " ".join(self.out("check", "./p", source, status=1).split())
        self.assertIn(f"refused permission to change {self.marker}", report)

    def test_the_users_own_command_and_unconfined_are_free(self):
        source = self.write("a.py", f"open('{self.marker}', 'w')\n" + RIGHT)
        for target in ["--cmd", "python3 a.py"], [source, "--unconfined"]:
            self.marker.write_text("precious")
            self.out("check", "./p", *target, "--cases", 2)
            self.assertEqual(self.marker.read_text(), "")

    def test_a_commands_log_may_grow_from_case_to_case(self):
        with open(self.dir / "log", "wb") as log:
            log.truncate(64 << 20)
        self.write("a.py", "print(1, file=open('log', 'a'), flush=True)\n" + RIGHT)
        self.out("check", "./p", "--cmd", "python3 a.py", "--cases", 2)
        self.assertGreater((self.dir / "log").stat().st_size, 64 << 20)


class Submissions(WithMarker, Case):
    def test_a_submission_can_read_nothing_that_is_not_its_own(self):
        self.env["HOME"] = str(self.marker.parent)
        self.env["XDG_CACHE_HOME"] = str(self.dir / "cache")
        self.write("data/1.in", "1\n7\n")
        secrets = [self.dir / self.write(name, "7") for name in
                   ["data/1.out", "p/seven.h", "home/seven.h", "cache/sharkfuzz/seven.h",
                    "class/bob/seven.h"]]
        self.write("class/bob/right.c", '#include <stdio.h>\nint main() { printf("%d",\n'
                                        '#include "seven.h"\n); }')
        for number, secret in enumerate(secrets):
            self.write(f"class/reads{number}.py", f"input()\nprint(open('{secret}').read())")
            self.write(f"class/includes{number}.c",
                       '#include <stdio.h>\nint main() { printf("%d",\n'
                       f'#include "{secret}"\n); }}')
        self.env["PATH"] += f":{self.dir}/home/course/bin"
        self.write("home/course/bin/mysh", Path("/bin/sh").read_bytes(), executable=True)
        marks = self.dir / self.write("home/course/marks", "7")
        self.write("class/script", f"#!/usr/bin/env mysh\nread n\ncat {marks}\n")
        # A build that was made with no limit on reading must not serve.
        self.out("check", "./p", "class/includes0.c", "--input", "data/1.in")
        result = self.json("judge", "./p", "class", "--data", "data", status=1)
        rows = {os.path.basename(row["name"]): row for row in result["targets"]}
        self.assertEqual(rows["right.c"]["verdict"], "passed")
        self.assertIn(f"refused permission to read {marks}", str(rows["script"]))
        for number, secret in enumerate(secrets):
            for name, verdict in [(f"reads{number}.py", "runtime-error"),
                                  (f"includes{number}.c", "compile-error")]:
                self.assertEqual(rows[name]["verdict"], verdict, name)
                self.assertIn(f"refused permission to read {secret}", str(rows[name]))


class OldKernel(WithMarker, Case):
    def test_no_edit_or_mutant_is_run_and_the_report_says_why(self):
        for options in [], ["--unconfined"]:
            result = self.check("a.py", self.dormant("sum(a) + 1"), "--fix-for", "5s", *options,
                                status=1, preexec_fn=without_landlock)
            self.assertIsNone(result["edit"])
            self.assertIn("no Landlock", " ".join(result["notes"]))
        self.write("p/fast.py", self.dormant("sum(a)"))
        self.assertIn("No mutant", self.out("pack", "./p", "--out", "t", "--tests", 12,
                                            preexec_fn=without_landlock))
        self.assert_unharmed()

    def test_a_class_is_judged_only_on_request(self):
        self.write("data/1.in", "1\n7\n")
        command = ["judge", "./p", self.write("a.py", RIGHT), self.write("b.py", RIGHT),
                   "--data", "data"]
        self.assertRegex(self.refusal(*command, preexec_fn=without_landlock),
                         "no Landlock.*--unconfined")
        self.out(*command, "--unconfined", preexec_fn=without_landlock)


class Measuring(WithMarker, Case):
    def test_a_programs_memory_is_its_own(self):
        """The large case comes first, so the keeper has held it when the small one runs."""
        self.write("p/input.shape", "N:1..1e7\na[N]:1..9\n")
        self.write("p/reference.c", RIGHT_C)
        (self.dir / "p/reference.py").unlink()
        self.write("data/1.in", "3000000\n" + "1 " * 2999999 + "1\n")
        self.write("data/2.in", "1\n7\n")
        peak = 'fputs(strstr(text, "VmHWM"), stderr);'
        source = self.write("a.c", "#include <string.h>\nchar text[9999];\n" + RIGHT_C.replace(
            "/*START*/", 'fread(text, 1, 9000, fopen("/proc/self/status", "r"));' + peak))
        binary = self.compile(source, "a", "-O2", "-static", "-w")
        alone = subprocess.run([binary], input="1\n7\n", capture_output=True, text=True)
        [row] = self.json("judge", "./p", binary, "--data", "data", "--jobs", 1)["targets"]
        for test in row["tests"]:
            self.assertLess(test["kilobytes"], int(alone.stderr.split()[1]) + 2048)
