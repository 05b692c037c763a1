"""A verdict is about the program: the cache, the machine and the user's shell have no say."""

import ctypes
import os
import resource
import shutil
import signal

from harness import AMPLE_TIME, EXAMPLES, FIXTURES, SMALL, Case, wait_until

C = (FIXTURES / "right/baby_shark.c").read_text()
PYTHON = (EXAMPLES / "accepted/baby_shark.py").read_text()
JAVA = (EXAMPLES / "accepted/BabyShark.java").read_text()
MB = 1 << 20


def under_ulimit(limit, value):
    """As `ulimit` does it, for a user who may not raise it again."""
    def lower():
        resource.setrlimit(limit, (value, value))
        pr_capbset_drop, cap_sys_resource = 24, 24
        ctypes.CDLL(None).prctl(pr_capbset_drop, cap_sys_resource)
    return lower


class Builds(Case):
    def setUp(self):
        super().setUp()
        self.cache = self.dir / "cache"
        self.env["XDG_CACHE_HOME"] = str(self.cache)

    def wrap_gcc(self, body):
        self.write("bin/gcc", f'#!/bin/sh\n{body}\nexec {shutil.which("gcc")} "$@"')
        self.env["PATH"] = f"{self.dir}/bin:{self.env['PATH']}"

    def test_a_build_is_kept_until_something_that_it_read_or_looked_for_changes(self):
        self.wrap_gcc(f'case "$*" in *-fsanitize*) ;; *) echo >> {self.dir}/builds; esac')
        source = self.write("a.c", '#define OUTER "lib/outer.h"\n#include OUTER\n'
                                   "int main() { puts(ANSWER); }")
        self.write("lib/outer.h", '#include <stdio.h>\n#include "lib/in ner.h"')
        for header, answer, status, builds in [("lib", 3, 0, 1), ("lib", 3, 0, 1), ("lib", 4, 1, 2),
                                               ("lib/lib", 3, 0, 3)]:
            self.write(header + "/in ner.h", f'#define ANSWER "{answer}"')
            self.on_small(source, "--unconfined", status=status)
            self.assertEqual((self.dir / "builds").read_text().count("\n"), builds)

    def test_a_damaged_or_unusable_cache_changes_nothing(self):
        for source, text, kept_as in ("a.c", C, "program"), ("a.py", PYTHON, "main.py"):
            self.on_small(self.write(source, text), status=0)
            built = list(self.cache.rglob(kept_as))
            self.assertNotEqual(built, [])
            for file in built:
                file.write_text("")
            self.on_small(source, status=0)
        self.env["XDG_CACHE_HOME"] = str(self.dir / "a.c")
        self.on_small("a.c", status=0)

    def survives(self, target, upset):
        night = self.dir / f"night-{len(list(self.dir.iterdir()))}"
        process = self.start("fuzz", "baby-shark", *target, "--dir", night, "--cold")

        def cases():
            self.assertIsNone(process.poll())
            return self.json("report", night, status=None).get("cases", 0)

        wait_until(cases, "it runs")
        upset()
        before = cases()
        wait_until(lambda: cases() > before, "it goes on")
        process.send_signal(signal.SIGTERM)
        process.wait()
        self.out("report", night)

    def test_the_cache_may_go_during_a_run(self):
        for source in self.write("a.c", C), self.write("a.py", PYTHON):
            self.survives([source], lambda: shutil.rmtree(self.cache))

    def test_a_program_may_be_linked_again_during_a_run(self):
        binary = self.compile(self.write("a.cpp", C), "a")
        whole = binary.read_bytes()

        def relink():
            binary.unlink()
            self.write("a", whole[:999])
            self.write("a", whole, executable=True)

        for target in ["a"], ["--cmd", "./a"]:
            self.survives(target, relink)

    def test_a_broken_machine_is_not_a_compile_error(self):
        self.write("class/a.c", C)
        self.write("class/b.c", "int main(")
        self.env["TMPDIR"] = "/nope"
        self.assertIn("/nope", self.refusal("judge", "16236", "class"))
        self.env["TMPDIR"] = str(self.tmp)
        for trouble, cause in [("echo cannot find -lm; exit 1", "empty program"),
                               ("grep -q stdio main.c && ! grep -q scanf main.c || "
                                "{ echo as: No space left on device; exit 1; }", "No space")]:
            self.wrap_gcc(trouble)
            self.assertIn(cause, self.refusal("judge", "16236", "class"))
        self.env["PATH"] = str(self.tmp)
        self.assertIn("apt install gcc", self.refusal("judge", "16236", "class"))

    def test_a_program_may_be_larger_than_its_output_may(self):
        self.on_small(self.write("a.c", "int memo[4500][4500] = {-1};\n" + C), status=0)


class Surroundings(Case):
    def outcome(self, target, *options, **how):
        return self.json("check", "16236", target, *options, "--input", "-", "--no-shrink",
                         *AMPLE_TIME, stdin=SMALL, status=None, **how)

    def test_a_low_ulimit_is_lifted_or_named(self):
        deep = self.write("deep.c", """#include <stdio.h>
            int main() { volatile char a[60 << 20]; a[0] = 3; printf("%d", a[0]); }""")
        soft = self.outcome(deep, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_STACK, (8 * MB, resource.getrlimit(resource.RLIMIT_STACK)[1])))
        self.assertEqual(soft["verdict"], "passed")
        small_stack = under_ulimit(resource.RLIMIT_STACK, 8 * MB)
        self.assertIn("ulimit -s 8192", self.outcome(deep, preexec_fn=small_stack)["error"])
        crash = self.write("crash.py", "[][0]")
        self.assertEqual(self.outcome(crash, preexec_fn=small_stack)["verdict"], "runtime-error")
        big = self.write("big.py", "a = bytearray(900 << 20)\nprint(3)")
        little_memory = under_ulimit(resource.RLIMIT_AS, 800 * MB)
        self.assertIn("ulimit -v", self.outcome(big, preexec_fn=little_memory)["error"])

    def test_a_missing_interpreter_is_not_a_crash(self):
        for line in "#!/usr/bin/env no-such-program", "#!/no/such/program":
            self.assertIn("No such file", self.outcome(self.write("a", line))["error"])

    def test_the_users_variables_do_not_reach_the_output(self):
        self.write("site/sitecustomize.py", "print('hello')")
        self.env.update(FORCE_COLOR="1", PYTHONIOENCODING="utf-16", JAVA_TOOL_OPTIONS="-Xlog:gc",
                        MINE="3")
        self.on_small("--cmd", "node -e 'console.log(+process.env.MINE)'", status=0)
        self.env["PYTHONPATH"] = str(self.dir / "site")
        for name, text in [("a.js", "console.log(3)"), ("a.py", PYTHON), ("Main.java", JAVA)]:
            self.on_small(self.write(name, text), status=0)

    def test_closed_standard_streams_do_not_matter(self):
        for target in [self.write("a.py", "import sys\nsys.stderr.write('x')\n" + PYTHON)], []:
            report = self.out("check", "16236", *target, "--cases", 12,
                              preexec_fn=lambda: (os.close(0), os.close(2)))
            self.assertIn("Passed", report)
        self.assertIn("Wrong answer", self.out("check", "16236", self.write("b.py", "print(9)"),
                                               status=1, preexec_fn=lambda: os.close(2)))

    def test_java_has_the_judges_heap(self):
        source = self.write("Main.java", "public class Main { public static void main(String[] s) {"
                            "System.out.print(new byte[350 << 20].length - (350 << 20) + 3); } }")
        self.assertEqual(self.outcome(source)["verdict"], "passed")

    def test_shared_pages_count_once_and_a_close_call_is_pointed_out(self):
        program = """#include <stdio.h>
            #include <string.h>
            #include <sys/wait.h>
            #include <time.h>
            #include <unistd.h>
            char memory[70 << 20];
            int main() {
              memset(memory, 1, sizeof memory);
              if (fork() == 0) {
                %s
                while (clock() < CLOCKS_PER_SEC / 3) {}
                return memory[getpid() %% 999];
              }
              wait(0);
              puts("3");
            }"""
        shared = self.outcome(self.write("a.c", program % ""), "--memory-limit", 100)
        self.assertEqual(shared["verdict"], "passed")
        self.assertRegex(" ".join(shared["notes"]), "close to the memory limit, with 7. MB")
        copied = self.write("b.c", program % "memset(memory, 2, sizeof memory); pause();")
        self.assertEqual(self.outcome(copied, "--memory-limit", 100)["verdict"], "memory-limit")

    def test_many_jobs_start_no_more_than_the_cores_can_serve(self):
        target = self.write("a.sh", f"#!/bin/sh\necho $PPID >> {self.dir}/keepers\n"
                                    f"exec {self.program} solve 16236")
        self.out("check", "16236", target, "--jobs", 256, "--cases", 256, "--profile", "tiny",
                 "--unconfined")
        keepers = set((self.dir / "keepers").read_text().split())
        self.assertLessEqual(len(keepers), 4 * len(os.sched_getaffinity(0)))
