import re

from harness import EXAMPLES, FIXTURES, SMALL, Case, replaced

C = (FIXTURES / "right/baby_shark.c").read_text()
JS = (FIXTURES / "right/baby_shark.js").read_text()
RUST = (FIXTURES / "right/baby_shark.rs").read_text()
PYTHON = (EXAMPLES / "accepted/baby_shark.py").read_text()
JAVA = (EXAMPLES / "accepted/BabyShark.java").read_text()


class SourceChecks:
    def passes(self, name, content, *options):
        """Returns the advice."""
        self.write(name, content)
        before = (self.dir / name).read_bytes()
        result = self.run_it("check", "baby-shark", name, "--cases", 12, "--seed", 1, "--profile",
                             "small", "--jobs", 1, *options)
        self.assertEqual((self.dir / name).read_bytes(), before)
        self.assertNotIn("new process", result.stderr)
        self.assertNotIn("__pycache__", [path.name for path in self.dir.iterdir()])
        return " ".join(result.stdout.split())


class Sources(SourceChecks, Case):
    def test_every_language_under_an_awkward_name(self):
        for extension, text in [("c", C), ("cpp", C), ("py", PYTHON), ("java", JAVA), ("js", JS),
                                ("rs", RUST)]:
            self.passes(f"[백준] 아기 상어 (1) {{build}}.{extension}", text)
        self.passes("solution.txt", PYTHON, "--lang", "pypy")
        self.passes("collections.py", PYTHON)

    def test_line_ends_and_encodings(self):
        self.passes("a.py", ("# coding: cp949\n# 똠\n" + replaced(PYTHON, "sea", "바다"))
                    .replace("\n", "\r\n").encode("cp949"))
        self.passes("a.java", ("// 상어\n" + JAVA).encode("cp949"))
        self.passes("b.java", JAVA.encode("utf-8-sig"))
        self.passes("a.c", C.encode("utf-16"))

    def test_a_script_saved_on_windows(self):
        script = self.write("a.sh", "#!/usr/bin/env sh\r\necho 3\r\n")
        [note] = self.on_small(script, status=0)["notes"]
        self.assertIn("LF line ends", note)

    def test_java_classes_that_a_judge_would_refuse(self):
        renamed = "package boj.gold;\n" + JAVA.replace(
            "class Main", "// class Decoy {\nclass First {}\npublic class 아기상어")
        advice = self.passes("Other.java", renamed)
        self.assertIn("rename 아기상어", advice)
        self.assertIn("package boj.gold;", advice)

    def test_a_java_program_may_call_its_classes_anything(self):
        source = JAVA + "class Thread {} class Error {} class Runtime {}"
        self.assertNotIn("before you submit", self.passes("Main.java", source))

    def test_as_is_gives_the_judges_verdict(self):
        self.write("lib.h", "")
        for name, text, verdict in [
            ("Main.java", "package boj;\n" + JAVA, "runtime-error"),
            ("bom.java", JAVA.encode("utf-8-sig"), "compile-error"),
            ("new.java", JAVA + "record Cell(int row) {}", "compile-error"),
            ("a.cpp", "consteval void f() {}\n" + C, "compile-error"),
            ("b.c", '#include "lib.h"\n' + C, "compile-error"),
            ("a.js", JS.replace('require("fs")', "fs") + '\nimport fs from "fs";', "compile-error"),
            ("a.py", "import sys\nsys.stdout = open('output.txt', 'w')\n" + PYTHON, "wrong-answer"),
        ]:
            self.assertTrue(self.on_small(self.write(name, text), status=0)["adapted"], name)
            result = self.on_small(name, "--as-is", status=None)
            built = "does not build" not in result.get("error", "")
            self.assertEqual(result["verdict"] if built else "compile-error", verdict, name)
        korean = self.write("c.c", ("// 상어\n" + C).encode("cp949"))
        self.assertEqual(self.on_small(korean, status=0)["notes"], [])

    def test_cpp_that_a_judge_would_refuse(self):
        library = "#include <iterator>\n#include <ctime>\nusing namespace std;\n"
        self.assertIn("as C++14", self.passes("a.cpp", library + C.replace("big", "size")))
        self.assertIn("as C++20", self.passes("b.cpp", "consteval void f() {}\n" + C))
        self.assertIn("global 'time'", self.passes("c.cpp", library + C.replace("total", "time")))
        self.assertIn("#include is missing",
                      self.passes("d.cpp", C.replace("/*START*/", "memset(far, 0, 4);")))

    def test_debugging_output_is_wrong_and_is_pointed_out(self):
        source = self.write("a.py", "print('start')\n" + PYTHON)
        self.assertIn("beside the right answer",
                      self.out("check", "baby-shark", source, "--no-shrink", status=1))

    def test_a_compile_error_shows_the_compilers_words(self):
        for name, words in [("bad.c", "bad.c:1"), ("bad.py", "SyntaxError"), ("bad.js", "bad.js:1"),
                            ("bad.java", "bad.java:1"), ("bad.rs", "bad.rs:1")]:
            self.assertIn(words, self.refusal("check", "baby-shark", self.write(name, "a b (")))

    def test_a_missing_compiler_names_its_package(self):
        self.env["PATH"] = str(self.dir)
        self.assertIn("apt install default-jdk-headless",
                      self.refusal("check", "baby-shark", self.write("a.java", JAVA)))

    def test_sanitizers_show_the_line(self):
        for body in ["int* p = new int[2];\nreturn p[n + 1];", "int a[2] = {};\nreturn a[n + 1];"]:
            source = self.write("my.cpp", "int main(int n, char**) {\n%s\n}" % body)
            report = self.out("check", "baby-shark", source, "--sanitize", "--input", "-",
                              "--no-shrink", stdin=SMALL, status=1)
            self.assertRegex(report, r" my.cpp:3\b")

    def test_the_judges_allowances_apply_unless_a_limit_is_given(self):
        for name, text, seconds in [("a.py", PYTHON, 8), ("a.java", JAVA, 5), ("a.c", C, 2)]:
            self.assertEqual(self.on_small(self.write(name, text), status=0)["time_limit"], seconds)
        self.assertEqual(self.on_small("a.py", "--time-limit", "3s", status=0)["time_limit"], 3)
        for problem, seconds in ("fishing-king", 5), ("rain-wizard", 1):
            source = EXAMPLES / "accepted" / (problem.replace("-", "_") + ".py")
            self.assertEqual(self.json("check", problem, source, "--cases", 1)["time_limit"],
                             seconds)


class FixedFiles(SourceChecks, Case):
    def test_input_files_get_the_case(self):
        stale = self.dir / self.write("input.txt", "2\n9 0\n0 0\n")
        reading = 'freopen("input.txt", "r", stdin);'
        for name, text in [
            ("a.c", "#ifndef ONLINE_JUDGE\n#endif\n" + C.replace("/*START*/", reading)),
            ("a.py", "import sys\nsys.stdin = open('data/16236.txt')\n" + PYTHON),
            ("b.py", "import sys\nsys.stdin = open('/Users/me/input.txt')\n" + PYTHON),
            ("c.py", "import sys\nsys.stdin = open(r'..\\in\\1.txt')\n" + PYTHON),
            ("d.py", f"import sys\nsys.stdin = open({str(stale)!r})\n" + PYTHON),
            ("e.py", "import sys\nsys.stdin = open('/'.join(['..', f'{2}.dat']))\n" + PYTHON),
            ("f.py", "import sys\nsys.stdin = open(__file__[:-2] + 'txt')\n" + PYTHON),
            ("a.js", JS.replace('"/dev/stdin"', '__dirname + "/input.txt"')),
            ("a.java", "package BOJ;" + JAVA.replace("System.in",
                                                     'new java.io.FileInputStream("src/in.txt")')),
        ]:
            self.assertIn("standard input only", self.passes(name, text), name)
        self.write("b.cpp", C.replace("/*START*/", 'char name[] = "in.?"; name[3] = 49;'
                                                   'freopen(name, "r", stdin);'))
        self.assertIn("from in.1,", self.out("check", "16236", self.compile("b.cpp", "b"),
                                             "--cases", 12))

    def test_output_files_are_read(self):
        for name, text in [
            ("a.c", C.replace("/*START*/", 'freopen("input.txt", "r", stdin);'
                                           'freopen("output.txt", "w", stdout);')),
            ("a.py", "print(7, file=open('log', 'w'))\n" + PYTHON.replace(
                "print(seconds)", "print(seconds, file=open('out/output.txt', 'w'))")),
            ("Main.java", JAVA.replace(
                "System.out.println(shark / 400);",
                'try (var out = new java.io.PrintWriter("output.txt")) { out.print(shark / 400); }'
            )),
        ]:
            self.assertRegex(self.passes(name, text), "sends its output to [a-z/]*output.txt")
        empty = self.write("b.py", "open('output.txt', 'w')\ninput()")
        self.assertIn("opens output.txt for writing", self.on_small(empty)["notes"][0])

    def test_what_a_judge_would_accept_is_left_alone(self):
        logging = replaced(PYTHON, "print(seconds)", "open('debug.txt', 'w').write('log')\n"
                                                     "os.write(1, b'%d' % seconds)")
        optional = "try:\n    sys.stdin = open('input.txt')\nexcept OSError:\n    pass\n"
        for name, text in [("a.py", "import os\n" + logging), ("a.js", JS),
                           ("b.py", "import sys\n" + optional + PYTHON)]:
            self.assertEqual(self.on_small(self.write(name, text), status=0)["notes"], [], name)

    def test_a_log_does_not_make_up_for_a_missing_answer(self):
        text = PYTHON.replace("print(seconds)", "print(seconds, file=open('log.txt', 'w'))\n"
                                                "if seconds != 3: print(seconds)")
        self.assertEqual(self.on_small(self.write("a.py", text))["verdict"], "wrong-answer")


class Warm(Case):
    def stays_warm(self, name, text, *options):
        result = self.run_it("check", "baby-shark", self.write(name, text), "--cases", 40,
                             "--jobs", 1, *options)
        self.assertEqual(result.stderr, "")

    def parents(self, *options):
        """The processes that started the runs. A fork server starts the warm ones."""
        log = self.dir / "parents"
        log.write_text("")
        probe = f"import os\nprint(os.getppid(), file=open({str(log)!r}, 'a'))\n"
        self.stays_warm("a.py", probe + PYTHON, "--unconfined", *options)
        return log.read_text().split()

    def test_only_small_cases_run_warm(self):
        self.assertEqual(len(set(self.parents())), 2)
        self.assertEqual(len(set(self.parents("--cold"))), 1)
        for copy in "abc":
            self.write(f"counterexamples/baby-shark/{copy}.in", "20 9" + " 6" * 399)
        self.assertEqual(len(set(self.parents()[:3])), 1)

    def test_python_behaves_as_it_does_cold(self):
        leak = "import collections\nassert not hasattr(collections, 'x')\ncollections.x = 1\n"
        threaded = ("import threading, time\n"
                    "threading.Thread(target=lambda: (time.sleep(0.002), print(seconds))).start()")
        for language in "python", "pypy":
            for start, end in [
                ("import sys\ninput = sys.stdin.buffer.readline\n", "print(seconds)\nexit()\nf()"),
                ("input = open(0).readline\n" + leak, threaded),
                ("import atexit, __main__\n", "atexit.register(print, __main__.seconds)"),
            ]:
                self.stays_warm("a.py", start + replaced(PYTHON, "print(seconds)", end),
                                "--lang", language)

    def test_java_behaves_as_it_does_cold(self):
        printing = "System.out.println(shark / 400);"
        for end in [
            "try { in.close(); %s System.exit(0); } finally { System.out.println(1); }" % printing,
            "int s = shark; new Thread(() -> { System.out.print(s / 400); System.out.close(); })"
            '.start(); if (System.setProperty("k", "v") != null) throw new Error();',
        ]:
            self.stays_warm("Main.java", replaced(JAVA, printing, end))

    def test_node_behaves_as_it_does_cold(self):
        reading = 'require("fs").readFileSync("/dev/stdin", "utf8")'
        leak = "if (global.x || [].x || require('fs').x) throw 1; x = Array.prototype.x = 1;\n"
        lines = ("let text = ''; require('readline').createInterface({input: process.stdin})"
                 ".on('line', (line) => { text += line + ' ' }).on('close', () => {\n%s\n"
                 "try { process.exit() } finally { console.log(1) } })")
        late = "process.on('exit', () => process.stdout.write(`${total}`))"
        for text in [leak + "require('fs').x = 1;\n" + JS,
                     lines % replaced(JS, reading, "text"),
                     replaced(JS, "console.log(total)", late)]:
            self.stays_warm("a.js", text)
        log = f"require('fs').appendFileSync({str(self.dir / 'pids')!r}, process.pid + ' ');"
        self.write("b.js", log + JS)
        self.out("check", "baby-shark", "b.js", "--cases", 20, "--jobs", 1, "--profile", "tiny",
                 "--unconfined")
        self.assertLess(len(set((self.dir / "pids").read_text().split())), 5)

    def test_a_daemon_thread_ends_with_main(self):
        """Only later runs use the daemon, since the first is also run cold, as a spot check.

        It prints as soon as it is waited for, which a JVM that exits never does.
        """
        self.write("p/input.shape", "N:1..9")
        self.write("p/reference.py", "print(input())")
        for n in 1, 2:
            self.write(f"p/samples/{n}.in", f"{n}\n")
            self.write(f"p/samples/{n}.out", f"{n}\n")
        source = self.write("Main.java", """public class Main {
          static boolean isWaitedFor() {
            return Thread.getAllStackTraces().entrySet().stream().anyMatch(
                each -> each.getKey().getState() == Thread.State.TIMED_WAITING
                    && java.util.Arrays.toString(each.getValue()).contains("Thread.join"));
          }
          public static void main(String[] a) {
            int n = new java.util.Scanner(System.in).nextInt();
            Thread late = new Thread(() -> {
              while (!isWaitedFor()) java.util.concurrent.locks.LockSupport.parkNanos(1000000);
              System.out.println(n);
            });
            late.setDaemon(true);
            if (n == 2) late.start(); else System.out.println(n);
          } }""")
        result = self.json("check", "./p", source, "--cases", 1, "--no-shrink", status=1)
        self.assertEqual(result["counterexample"]["input"], "2\n")

    def test_an_exit_status_is_a_runtime_error(self):
        source = self.write("Main.java", re.sub(r"System.out.*", "System.exit(7);", JAVA))
        result = self.run_it("check", "baby-shark", source, "--cases", 5, status=1)
        self.assertIn("exit status 7", result.stdout)
        self.assertNotIn("disagreed", result.stderr)

    def test_a_disagreement_switches_to_cold(self):
        # Only the fork server has imported ast.
        source = self.write("a.py", "import sys\nassert 'ast' not in sys.modules\n" + PYTHON)
        result = self.run_it("check", "baby-shark", source, "--cases", 6)
        self.assertEqual(result.stderr.count("disagreed"), 1)
