import os
import signal
import subprocess
import uuid

from harness import AMPLE_TIME, SMALL, Case, processes_naming, wait_until


class Verdicts(Case):
    def script(self, body):
        return self.write("target.sh", "#!/bin/bash\n" + body)

    def verdict(self, target, *options):
        return self.on_small(target, *options, status=None)["verdict"]

    def test_harmless_oddities_pass(self):
        for body in ["printf '3 \\r\\n'", "head -c 30000000 /dev/zero >&2; echo 3",
                     "printf '%200000s' 3", "exec <&-; echo 3", "sleep 0.2; echo 3"]:
            self.assertEqual(self.verdict(self.script(body), *AMPLE_TIME), "passed", body)

    def test_a_large_input_need_not_be_read(self):
        large = self.write("large.in", self.out("gen", "fishing-king", "--profile", "max"))
        self.assertGreater((self.dir / large).stat().st_size, 65536, "it would fit in a pipe")
        answer = self.out("solve", "fishing-king", large)
        self.out("check", "fishing-king", self.script("echo " + answer), "--input", large)

    def test_each_limit(self):
        self.assertEqual(self.verdict(self.script("yes")), "output-limit")
        self.assertEqual(self.verdict(self.script("sleep 100"), "--time-limit", "100ms"),
                         "time-limit")
        hog = self.write("hog.py", "a = []\nwhile True: a.append(b'x' * 1000000)")
        self.assertEqual(self.verdict(hog, "--memory-limit", 64), "memory-limit")
        heap = self.write("A.java", "class A { public static void main(String[] a) {"
                                    "System.out.print(new long[1 << 26].length); } }")
        self.assertEqual(self.verdict(heap, "--memory-limit", 128), "memory-limit")

    def test_a_crash_shows_its_ending_and_the_end_of_its_errors(self):
        found = self.on_small(self.script("seq 99999 >&2; echo 3; kill -SEGV $$"))["counterexample"]
        self.assertIn("signal 11", found["ending"])
        self.assertTrue(found["stderr"].endswith("99999\n"))
        found = self.on_small(self.write("my file.py", "\n[][0]"))["counterexample"]
        self.assertIn('File "my file.py", line 2', found["stderr"])

    def test_the_stack_is_as_large_as_the_memory_limit_and_no_larger(self):
        source = self.write("deep.c", """#include <stdio.h>
            int down(int n) { volatile char pad[1000] = {1}; return n ? down(n - 1) & pad[0] : 1; }
            int main() { printf("%d", 2 + down(100000)); }""")
        self.assertEqual(self.verdict(source), "passed")
        self.assertIn(self.verdict(source, "--memory-limit", 32), ["memory-limit", "runtime-error"])

    def test_our_own_memory_is_not_counted(self):
        self.out("gen", "fishing-king", "--profile", "max", "--count", 100, "--out", "data")
        rows = self.json("judge", "fishing-king", "--cmd", "false", "--data", "data", status=1)
        self.assertLess(max(test["kilobytes"] for test in rows["targets"][0]["tests"]), 16_000)

    def test_waiting_for_a_core_is_not_a_time_out(self):
        core = str(min(os.sched_getaffinity(0)))
        for _ in range(5):
            rival = subprocess.Popen(["taskset", "-c", core, "yes"], stdout=subprocess.DEVNULL)
            self.addCleanup(rival.wait)
            self.addCleanup(rival.kill)
        source = self.write("busy.c", f"""#define _GNU_SOURCE
            #include <sched.h>
            #include <stdio.h>
            #include <time.h>
            int main() {{
              cpu_set_t set = {{}};
              CPU_SET({core}, &set);
              sched_setaffinity(0, sizeof set, &set);
              while (clock() < CLOCKS_PER_SEC / 5) {{}}
              puts("3");
            }}""")
        self.assertEqual(self.verdict(source, "--time-limit", "300ms"), "passed")

    def test_each_run_has_an_empty_folder_and_a_command_has_the_users(self):
        target = self.script("test -z \"$(ls -A)\" && mkdir -p a/b && chmod 0 a && echo 3")
        self.on_small(target, "--input", "small.in", "--input", "small.in", status=0)
        self.on_small("--cmd", "cat " + self.write("answer", "3"), status=0)
        self.assertEqual(list(self.tmp.iterdir()), [])

    def leaver(self, ending):
        """A target with children in and out of its process group, and the word that they carry."""
        word = uuid.uuid4().hex
        child = f"bash -c 'exec -a {word} bash -c \"touch $0; sleep 1000; :\"' up"
        body = (f"{child}1 &\nsetsid -f {child}2\n"
                f"until test -e up1 -a -e up2; do sleep 0.01; done\ntouch up\n{ending}")
        return self.script(body), word

    def test_children_end_with_their_run(self):
        """Each run looks for the children of the one before, while the keeper is still the same."""
        self.write("data/a.in", SMALL)
        self.write("data/b.in", "2\n9 1\n1 4\n")
        for ending, verdict in [("echo 3", "passed"), ("yes", "output-limit")]:
            target, word = self.leaver(ending)
            looks = f"grep -qs '{word[:-1]}[{word[-1]}]' /proc/*/cmdline && exit 9\n"
            self.script(looks + (self.dir / target).read_text())
            [row] = self.json("judge", "16236", target, "--data", "data", "--jobs", 1,
                              *AMPLE_TIME, status=None)["targets"]
            self.assertEqual([test["verdict"] for test in row["tests"]], [verdict] * 2)
            self.assertEqual(processes_naming(word), [])

    def test_nothing_outlives_sharkfuzz(self):
        for number in signal.SIGINT, signal.SIGKILL:
            target, word = self.leaver("sleep 1000")
            # A check that may shrink would stop the run early, as one that seems to hang.
            process = self.start("check", "baby-shark", target, "--time-limit", "10m",
                                 "--no-shrink")
            wait_until(lambda: list(self.tmp.glob("*/up")), "the target runs")
            self.assertNotEqual(processes_naming(word), [])
            process.send_signal(number)
            process.wait()
            wait_until(lambda: not processes_naming(word) and not list(self.tmp.iterdir()),
                       "all is cleaned up")
