import re
import shutil

from harness import EXAMPLES, FIXTURES, SMALL, Case

C = (FIXTURES / "right/baby_shark.c").read_text()
JS = (FIXTURES / "right/baby_shark.js").read_text()
RUST = (FIXTURES / "right/baby_shark.rs").read_text()
PYTHON = (EXAMPLES / "accepted/baby_shark.py").read_text()
JAVA = (EXAMPLES / "accepted/BabyShark.java").read_text()


class Sources(Case):
    def passes(self, name, content, *options):
        """Returns the advice."""
        self.write(name, content)
        before = (self.dir / name).read_bytes()
        result = self.run_it("check", "baby-shark", name, "--cases", 12, "--seed", 1, *options)
        self.assertEqual((self.dir / name).read_bytes(), before)
        self.assertNotIn("new process", result.stderr)
        self.assertNotIn("__pycache__", [path.name for path in self.dir.iterdir()])
        return " ".join(result.stdout.split())

    def test_every_language_under_an_awkward_name(self):
        for extension, text in [("c", C), ("cpp", C), ("py", PYTHON), ("java", JAVA), ("js", JS),
                                ("rs", RUST)]:
            self.passes(f"[백준] 아기 상어 (1) {{build}}.{extension}", text)
        self.passes("solution.txt", PYTHON, "--lang", "pypy")
        self.passes("collections.py", PYTHON)

    def test_line_ends_and_encodings(self):
        self.passes("a.py", ("# coding: cp949\n# 똠\n" + PYTHON.replace("sea", "바다"))
                    .replace("\n", "\r\n").encode("cp949"))
        self.passes("a.java", ("// 상어\n" + JAVA).encode("cp949"))
        self.passes("b.java", JAVA.encode("utf-8-sig"))
        self.passes("a.c", C.encode("utf-16"))

    def test_java_classes_that_a_judge_would_refuse(self):
        renamed = "package boj.gold;\n" + JAVA.replace(
            "class Main", "// class Decoy {\nclass First {}\npublic class 아기상어")
        advice = self.passes("Other.java", renamed)
        self.assertIn("rename 아기상어", advice)
        self.assertIn("package boj.gold;", advice)
        self.assertNotIn("before you submit", self.passes("Main.java", JAVA))

    def test_fixed_files(self):
        for name, text in [
            ("a.cpp", C.replace("/*START*/", 'freopen("input.txt", "r", stdin);'
                                             'freopen("output.txt", "w", stdout);')),
            ("a.py", "import sys\nsys.stdin = open('data/16236.txt')\n" + PYTHON),
            ("b.py", "import sys\nsys.stdin = open('/Users/me/input.txt')\n" + PYTHON),
            ("c.py", "import sys\nsys.stdin = open(r'..\\in\\1.txt')\n" + PYTHON),
            ("e.py", "import sys\nsys.stdin = open('/'.join(['in', f'{2}.dat']))\n" + PYTHON),
            ("f.py", "import sys\nsys.stdin = open(__file__[:-2] + 'txt')\n" + PYTHON),
            ("c.cpp", C.replace("/*START*/", 'FILE* out = fopen("output.txt", "w");'
                                             'freopen("input.txt", "r", stdin);')
             .replace("printf(", "fprintf(out, ")),
            ("a.js", JS.replace('"/dev/stdin"', '__dirname + "/input.txt"')),
            ("a.java", JAVA.replace("System.in", 'new java.io.FileInputStream("src/in.txt")')),
        ]:
            self.assertIn("standard input only", self.passes(name, text))
        self.assertNotIn("names the file", self.passes("d.py", "# open('input.txt')\n" + PYTHON))
        self.write("b.cpp", C.replace("/*START*/", 'freopen("input.txt", "r", stdin);'))
        self.out("check", "baby-shark", self.compile("b.cpp", "b"), "--cases", 12)

    def test_cpp_that_a_judge_would_refuse(self):
        library = "#include <iterator>\n#include <ctime>\nusing namespace std;\n"
        self.assertIn("as C++14", self.passes("a.cpp", library + C.replace("big", "size")))
        self.assertIn("as C++20", self.passes("b.cpp", "consteval void f() {}\n" + C))
        self.assertIn("global 'time'", self.passes("c.cpp", library + C.replace("total", "time")))
        self.assertIn("#include is missing",
                      self.passes("d.cpp", C.replace("/*START*/", "memset(far, 0, 4);")))

    def test_debugging_output_is_wrong_and_is_pointed_out(self):
        source = self.write("a.py", "print('start')\n" + PYTHON)
        self.assertIn("beside the right answer", self.out("check", "baby-shark", source, status=1))
        for output, hint in ("1 3 4", "The output has extra words"), ("3.0", "not a plain"):
            self.assertIn(hint, self.out("check", "16236", "--cmd", "echo " + output, "--input",
                                         "-", "--no-shrink", stdin=SMALL, status=1))

    def test_a_compile_error_shows_the_compilers_words(self):
        for name, words in [("bad.c", "bad.c:1"), ("bad.py", "SyntaxError"), ("bad.js", "bad.js:1"),
                            ("bad.java", "bad.java:1"), ("bad.rs", "bad.rs:1")]:
            self.assertIn(words, self.refusal("check", "baby-shark", self.write(name, "a b (")))

    def test_a_missing_compiler_names_its_package(self):
        self.env["PATH"] = str(self.dir)
        self.assertIn("apt install default-jdk-headless",
                      self.refusal("check", "baby-shark", self.write("a.java", JAVA)))

    def test_a_build_is_kept_until_its_source_or_a_header_changes(self):
        self.write("bin/gcc", f'#!/bin/sh\necho >> {self.dir}/builds\n'
                              f'exec {shutil.which("gcc")} "$@"', 0o755)
        self.env.update(PATH=f"{self.dir}/bin:{self.env['PATH']}", XDG_CACHE_HOME=str(self.tmp))
        source = self.write("a.c", '#include "a.h"\nint main() { puts(ANSWER); }')
        for answer, status, builds in [(3, 0, 1), (3, 0, 1), (4, 1, 2)]:
            self.write("a.h", f'#include <stdio.h>\n#define ANSWER "{answer}"')
            self.on_small(source, status=status)
            self.assertEqual((self.dir / "builds").read_text().count("\n"), builds)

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
        self.stays_warm("a.py", probe + PYTHON, *options)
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
                self.stays_warm("a.py", start + PYTHON.replace("print(seconds)", end),
                                "--lang", language)

    def test_java_behaves_as_it_does_cold(self):
        printing = "System.out.println(shark / 400);"
        for end in [
            "try { in.close(); %s System.exit(0); } finally { System.out.println(1); }" % printing,
            "int s = shark; new Thread(() -> { System.out.print(s / 400); System.out.close(); })"
            '.start(); if (System.setProperty("k", "v") != null) throw new Error();',
        ]:
            self.stays_warm("Main.java", JAVA.replace(printing, end))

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
