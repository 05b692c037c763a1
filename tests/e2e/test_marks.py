"""A teacher's marks are whole, earned, and never lost."""

import csv
import os
import signal
import zipfile

from harness import Case, processes_naming, wait_until

RIGHT = "print(2 * int(input()))\n"
KIM_IN_CP949 = os.fsdecode("김철수.py".encode("cp949"))


class Marks(Case):
    def setUp(self):
        super().setUp()
        self.write("twice/input.shape", "N:1..99\n")
        self.write("twice/reference.py", RIGHT)
        self.write("class/amy.py", RIGHT)
        for n in 1, 50:
            self.write(f"data/{n}.in", f"{n}\n")
            self.write(f"data/{n}.out", f"{2 * n}\n")

    def command(self, given="class"):
        return "judge", "./twice", given, "--data", "data", "--csv", "marks.csv"

    def marks(self, *columns):
        with open(self.dir / "marks.csv", encoding="utf-8-sig", newline="") as file:
            return {row["name"]: [row[column] for column in columns]
                    for row in csv.DictReader(file)}

    def test_a_table_that_was_edited_is_refused_before_any_work(self):
        self.out(*self.command())
        self.out(*self.command())
        table = self.dir / "marks.csv"
        edited = table.read_bytes().replace(b",100,", b",40,")
        table.write_bytes(edited)
        result = self.run_it(*self.command(), status=2)
        self.assertIn("marks.csv has been changed", result.stderr)
        self.assertEqual((result.stdout, table.read_bytes()), ("", edited))

    def test_an_interrupt_leaves_the_table_and_the_page_as_they_were(self):
        self.out(*self.command(), "--html", "page.html")
        before = [(self.dir / name).read_bytes() for name in ("marks.csv", "page.html")]
        self.write("class/amy.py", "print(0)\n")
        mark = f"waiting-{os.getpid()}"
        self.write("class/bob", f"#!/bin/sh\nsh -c 'sleep 100; :' {mark}\n")
        process = self.start(*self.command(), "--html", "page.html", "--time-limit", "100s")
        wait_until(lambda: processes_naming(mark), "the second program runs")
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
        self.assertEqual(process.returncode, 130)
        self.assertEqual([(self.dir / name).read_bytes() for name in ("marks.csv", "page.html")],
                         before)
        self.assertIn("amy.py", out)
        self.assertIn("after 1 of 2 programs, so no file was written", err)

    def test_a_new_input_that_breaks_a_package_does_not_end_the_class(self):
        self.write("k/problem.yaml", "name: Twice\n")
        self.write("k/input.shape", "N:0..9\n")
        self.write("k/submissions/accepted/a.py", "n = int(input())\nprint(2 * n * n // n)\n")
        self.write("k/data/secret/1.in", "1\n")
        self.write("k/data/secret/1.ans", "2\n")
        self.out("judge", "./k", "class", "--csv", "marks.csv")
        self.assertEqual(self.marks("verdict"), {"class/amy.py": ["passed"]})

    def test_output_that_crashes_the_checker_is_one_marked_row(self):
        self.write("twice/checker.py", "import sys\n"
                   "got, want = (int(open(name).read()) for name in sys.argv[2:4])\n"
                   "sys.exit(want / got != 1)\n")
        self.write("class/bob.py", "print(0)\n")
        self.write("class/cho.py", "print(2 * int(open('input.txt').read()))\n")
        text = self.out(*self.command(), status=4)
        self.assertRegex(text, r"\AInconclusive \(class/bob.py\): the checker")
        self.assertEqual(self.marks("verdict", "score", "unjudged", "adapted"),
                         {"class/amy.py": ["passed", "100", "0", "no"],
                          "class/bob.py": ["inconclusive", "0", "2", "no"],
                          "class/cho.py": ["passed", "100", "0", "yes"]})

    def test_a_program_that_cannot_be_run_is_one_marked_row(self):
        self.write("class/bob", "#!/no/such/shell\n")
        self.write("class/cho.py", "raise SystemExit('No space left on device')\n")
        self.write("class/dan.c", "#error No space left on device\n")
        os.truncate(self.dir / self.write("class/eve.py", ""), 65 << 20)
        self.write("class/zed.py", "print(0)\n")
        rows = self.json(*self.command(), status=1)["targets"]
        self.assertEqual([(row["verdict"], row["score"], bool(row["error"])) for row in rows],
                         [("passed", 100, False), *[("inconclusive", 0, True)] * 4,
                          ("wrong-answer", 0, False)])
        self.assertEqual(len(self.marks()), 6)
        self.assertIn("nobody.py", self.refusal("judge", "./twice", "class", "nobody.py"))

    def test_a_program_reads_neither_the_answers_nor_another_program(self):
        answer, other = self.dir / "data/1.out", self.dir / "class/amy.py"
        self.write("class/bob.py", f"print(int(open('{answer}').read()) * int(input()))\n")
        self.write("class/cho.py", f"exec(open('{other}').read())\n")
        self.write("class/dan.c", f'#include <stdio.h>\nint two =\n#include "{answer}"\n;\n'
                   'int main() { int n; scanf("%d", &n); printf("%d", two * n); }\n')
        rows = self.json(*self.command(), status=1)["targets"]
        self.assertEqual([row["verdict"] for row in rows],
                         ["passed", "runtime-error", "runtime-error", "compile-error"])
        self.assertIn(str(answer), " ".join(rows[1]["notes"]))

    def test_a_missing_compiler_is_the_machines_fault_though_others_run(self):
        self.write("class/amy", "#!/bin/sh\necho 2\n")
        self.write("class/bob.c", "int main() {}\n")
        (self.dir / "class/amy.py").unlink()
        self.write("sea/1.in", "2\n9 1\n1 3\n")
        self.env["PATH"] = str(self.tmp)
        self.assertIn("gcc", self.refusal("judge", "16236", "class", "--data", "sea"))

    def test_a_subtask_with_an_unjudged_test_is_not_earned(self):
        self.write("twice/reference.py", "n = int(input())\nwhile n == 77:\n    pass\nprint(2 * n)")
        self.write("twice/sharkfuzz.yaml", "subtasks:\n- {name: low, points: 30, where: N <= 9}\n"
                   "- {name: all, points: 70}\n")
        self.write("data/77.in", "77\n")
        [row] = self.json(*self.command(), status=4)["targets"]
        self.assertEqual([test["verdict"] for test in row["tests"]],
                         ["passed", "passed", "unjudged"])
        self.assertEqual(self.marks("verdict", "score", "unjudged"),
                         {"class/amy.py": ["inconclusive", "30", "1"]})

    def test_every_skipped_test_of_a_package_is_counted(self):
        self.write("k/problem.yaml", "name: Twice\n")
        self.write("k/submissions/accepted/twice.py", RIGHT)
        self.write("k/input_validators/v.py", "exit(42 if input().strip() == '1' else 43)\n")
        for name, n in ("sample/1", 1), ("sample/2", 2), *((f"secret/{n}", n) for n in range(3, 8)):
            self.write(f"k/data/{name}.in", f"{n}\n")
            self.write(f"k/data/{name}.ans", f"{2 * n}\n")
        text = self.out("judge", "./k", "class", "--csv", "marks.csv", status=4)
        self.assertIn("6 of the package's tests were skipped", " ".join(text.split()))
        self.assertEqual(self.marks("verdict", "score", "unjudged"),
                         {"class/amy.py": ["inconclusive", "0", "6"]})

    def test_an_archive_is_a_class_and_nothing_is_unpacked_outside_it(self):
        with zipfile.ZipFile(self.dir / "CLASS.ZIP", "w") as archive:
            for name, text in [("a/QQQQQQ.py", RIGHT), ("b.c", "int main("), ("c.py", "1 / 0\n"),
                               ("d", "#!/bin/sh\nread n; echo $((2 * n))\n"), ("d/e.py", RIGHT),
                               ("../escaped.py", RIGHT), ("__MACOSX/f.py", "x"), ("notes.txt", ""),
                               ("x" * 300 + ".py", RIGHT)]:
                archive.writestr(name, text)
        file = self.dir / "CLASS.ZIP"
        file.write_bytes(file.read_bytes().replace(b"QQQQQQ", "김철수".encode("cp949")))
        result = self.json(*self.command("CLASS.ZIP"), "--html", "page.html", status=1)
        self.assertEqual(self.marks("verdict"), {
            "CLASS.ZIP/a/김철수.py": ["passed"], "CLASS.ZIP/b.c": ["compile-error"],
            "CLASS.ZIP/c.py": ["runtime-error"], "CLASS.ZIP/d": ["passed"]})
        self.assertEqual({entry["file"] for entry in result["unused"]}, {
            "CLASS.ZIP/" + name for name in
            ["../escaped.py", "__MACOSX", "d/e.py", "notes.txt", "x" * 300 + ".py"]})
        self.assertNotIn(str(self.tmp), str(result) + (self.dir / "page.html").read_text())
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_a_cp949_name_is_readable_everywhere(self):
        self.write("class/" + KIM_IN_CP949, "1 / 0\n")
        self.write("class/" + KIM_IN_CP949 + ".txt", "")
        text = self.out(*self.command(), "--html", "page.html", status=1)
        result = self.json(*self.command(), status=1)
        self.assertRegex(text, r"(?s)class/김철수.py.txt\n.*class/김철수.py +runtime-error")
        self.assertIn("class/김철수.py", self.marks())
        self.assertEqual(result["targets"][1]["location"]["file"], "class/김철수.py")
        self.assertIn("김철수.py", (self.dir / "page.html").read_text())


class PackAdvice(Case):
    def test_more_tests_are_advised_only_where_they_would_help(self):
        self.write("twice/input.shape", "N:1..9\n")
        self.write("twice/reference.py", RIGHT)
        self.write("twice/sharkfuzz.yaml", "subtasks:\n- {name: low, points: 100, where: N <= 5}\n")
        pack = ["pack", "./twice", "--mutants", 0, "--seed", 1, "--out"]
        text = self.out(*pack, "all")
        self.assertIn("must be in a subtask", text)
        self.assertNotIn("--tests", text)
        self.assertIn("--tests", self.out(*pack, "one", "--tests", 1))

    def test_a_hydro_pack_keeps_within_hydros_limits(self):
        self.write("twice/input.shape", "N:1..99\n")
        self.write("twice/reference.py", RIGHT)
        self.write("twice/sharkfuzz.yaml", "time_limit: 5s\n")
        result = self.json("pack", "./twice", "--mutants", 0, "--format", "hydro", "--out", "out")
        self.assertEqual((result["tests"], result["notes"]), (12, []))


class UnjudgedInAudit(Case):
    def setUp(self):
        super().setUp()
        self.write("twice/input.shape", "N:1..99\n")
        self.write("twice/reference.py", "n = int(input())\nwhile n == 77:\n    pass\nprint(2 * n)")
        for n in 1, 2, 77, 98, 99:
            self.write(f"data/{n}.in", f"{n}\n")

    def test_a_mutant_that_a_test_could_not_judge_is_not_alive(self):
        mutants = self.json("audit", "./twice", "data", "--mutants", 20, status=None)["mutants"]
        self.assertEqual(mutants["alive"], [])
        self.assertGreater(mutants["untried"], 0)

    def test_a_mutant_with_too_small_an_array_is_run_as_a_judge_would_build_it(self):
        self.write("last/input.shape", "N:1..100000\n")
        self.write("last/reference.cpp", "#include <cstdio>\n"
                   "volatile long table[100001];\n"
                   'int main() { int n; scanf("%d", &n); table[n] = n; printf("%d", n); }\n')
        self.write("tests/1.in", "100000\n")
        mutants = self.json("audit", "./last", "tests", "--mutants", 30, status=None)["mutants"]
        self.assertGreater(mutants["killed"], 0)
        self.assertNotRegex(str([each["after"] for each in mutants["alive"]]), r"\[[15]0000\]")

    def test_a_wrong_program_passes_only_tests_that_judged_it(self):
        self.write("twice/wrong/odd.py", "n = int(input())\nprint(0 if n == 77 else 2 * n)\n")
        audit = ["audit", "./twice", "data", "--mutants", 0]
        result = self.json(*audit, status=4)
        self.assertEqual((result["passing_mistakes"], result["unjudged_mistakes"]), ([], ["odd"]))
        self.write("data/77.out", "154\n")
        self.assertEqual(self.json(*audit)["unjudged_mistakes"], [])
