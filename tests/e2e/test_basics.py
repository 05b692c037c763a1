import json
import os
import pty
import subprocess

from harness import AMPLE_TIME, PROBLEMS, ROOT, SMALL, Case


class Basics(Case):
    def test_every_command_has_help_with_an_example(self):
        overview = self.out("--help")
        for command in ("check explain init judge fuzz report pack audit solve validate gen "
                        "source show").split():
            self.assertIn(f"  {command} ", overview)
            self.assertIn(f"Examples:\n  sharkfuzz {command}", self.out(command, "--help"))
        self.assertRegex(self.out("--version"), r"^sharkfuzz \d+\.\d+")

    def test_a_misspelling_gets_a_suggestion(self):
        self.assertIn("did you mean check?", self.refusal("chekc"))
        self.assertIn("did you mean baby-shark?", self.refusal("show", "babyshark"))
        self.assertIn("did you mean --seed?", self.refusal("check", "16236", "--sed", 1))
        self.assertIn("did you mean maze?", self.refusal("gen", "16236", "--profile", "mase"))

    def test_bad_usage_names_its_cause(self):
        for args, cause in [(["--prof", "tiny"], "no option"), (["--for", "10"], "unit"),
                            (["--seed", 2**53], "--seed"), (["--seed", -1], "--seed"),
                            (["--jobs", 0], "--jobs"), (["--cases", "--json"], "needs a value"),
                            (["a.py", "--solver", "fast"], "one target"), (["a", "b"], "too many"),
                            (["missing.py"], "missing.py"), (["--locale", "fr"], "en or ko"),
                            (["--cmd", "no-such-program"], "no such program")]:
            self.assertIn(cause, self.refusal("check", "baby-shark", *args))
        self.assertEqual(list(self.json("show", "a/b", status=2)), ["error"])

    def test_list_and_show(self):
        names = [p["name"] for p in self.json("list")["problems"]]
        self.assertEqual((names[:3], len(names)), (PROBLEMS, 18))
        shown = self.json("show", "21610")
        text = self.out("show", "rain-wizard")
        for entry in shown["profiles"] + shown["situations"] + shown["mistakes"]:
            self.assertIn(entry["name"], text)

    def test_gen_is_repeatable_and_keeps_other_files(self):
        self.out("gen", "rain-wizard", "--seed", 4, "--count", 3, "--out", "cases")
        self.assertEqual((self.dir / "cases/000002.in").read_text(),
                         self.out("gen", "rain-wizard", "--seed", 4, "--index", 2))
        self.assertIn("already exists",
                      self.refusal("gen", "rain-wizard", "--seed", 5, "--out", "cases"))

    def test_a_failed_write_is_an_error(self):
        with open("/dev/full", "w") as full:
            self.assertIn("No space", self.refusal("gen", "baby-shark", stdout=full))

    def on_terminal(self, *args, until=None):
        """What it shows before it ends. Once it has shown `until`, it is told to end."""
        master, terminal = pty.openpty()
        process = self.start(*args, stdout=terminal, stderr=terminal)
        os.close(terminal)
        shown = b""
        try:
            while chunk := os.read(master, 4096):
                shown += chunk
                if until and until in shown:
                    process.terminate()
                    until = None
        except OSError:
            process.wait()
        os.close(master)
        return shown

    def test_a_terminal_gets_progress_and_colour_and_a_pipe_no_colour(self):
        args = ["check", "rain-wizard", "--profile", "tiny", "--seed", 1]
        piped = self.run_it(*args, "--cases", 100)
        self.assertNotIn("\x1b", piped.stdout + piped.stderr)
        self.assertIn(b"\x1b[1;32m", self.on_terminal(*args, "--cases", 100))
        progress = b"cases run, and no failure"
        self.assertIn(progress, self.on_terminal(*args, "--for", "2m", until=progress))
        self.env["NO_COLOR"] = "1"
        self.assertNotIn(b"\x1b[1;32m", self.on_terminal(*args, "--cases", 100))

    def test_the_manuals_come_from_the_options(self):
        self.assertEqual((ROOT / "docs/commands.md").read_text(), self.out("manual", "markdown"))
        page = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou"], text=True,
                              input=self.out("manual", "man"), capture_output=True)
        self.assertEqual(page.stderr, "")
        self.assertIn("--shrink-for D", page.stdout)
        for line, completed in [("check baby-shark --shr", "--shrink-for"), ("fu", "fuzz"),
                                ("gen 16236 --profile maz", "maze"), ("show ra", "rain-wizard")]:
            script = (f"COMP_WORDS=(sharkfuzz {line}); COMP_CWORD={len(line.split())}\n"
                      "_sharkfuzz; echo ${COMPREPLY[*]}")
            shell = subprocess.run(["bash"], input=self.out("manual", "bash") + script, text=True,
                                   capture_output=True)
            self.assertEqual(shell.stdout.strip(), completed)


class Inputs(Case):
    def test_solve_prints_one_answer_a_line(self):
        pasted = self.write("pasted.txt", "예제 입력 1\r\n2\r\n9,0\r\n0,1".encode("utf-16"))
        result = self.run_it("solve", "16236", pasted, "-", stdin=SMALL)
        self.assertEqual(result.stdout, "2\n3\n")
        self.assertIn("예제 입력 1", result.stderr)

    def test_solve_stops_at_the_first_bad_file(self):
        good = self.write("good", SMALL)
        result = self.run_it("solve", "16236", good, self.write("bad", "1"), good, "none", status=2)
        self.assertEqual((result.stdout, result.stderr),
                         ("3\n", "sharkfuzz: bad:1:1: N is 1, allowed 2..20\n"))

    def test_validate_reports_every_file(self):
        files = [self.write("in.txt", "2 2 1\n1 1 1001 1 1\n"), self.write("ok", "2 2 0\r\n")]
        self.assertEqual(self.out("validate", "fishing-king", *files, status=1),
                         "in.txt:2:5: speed is 1001, allowed 0..1000\nok: ok\n")
        self.out("validate", "fishing-king", "ok", "--strict", status=1)

    def test_a_source_file_gets_a_pointer_to_check(self):
        source = self.write("a.py", "import sys\nprint(1)\n")
        self.assertIn("sharkfuzz check baby-shark a.py", self.refusal("solve", "16236", source))

    def test_an_endless_file_is_refused(self):
        self.assertIn("64 MiB", self.refusal("solve", "baby-shark", "/dev/zero"))

    def test_a_target_is_handed_the_clean_form(self):
        result = self.out("check", "16236", "--cmd", "cat", "--input", "-", "--no-shrink", "--json",
                          stdin="2 9,1;1\t3", status=1)
        self.assertEqual(json.loads(result)["counterexample"]["actual"], SMALL.strip())


class Export(Case):
    def test_each_solver_builds_with_the_judges_flags_and_gives_the_same_answers(self):
        for problem in PROBLEMS:
            self.assert_exports_solve(problem, ["fast", "reference"], 200, "-O2", "-static",
                                      "-DONLINE_JUDGE", "-DBOJ")

    def test_each_slow_mistake_builds_and_is_right(self):
        for problem in PROBLEMS:
            for mistake in self.json("show", problem)["mistakes"]:
                if not mistake["verdicts"]:
                    source = self.out("source", problem, "--solver", mistake["name"])
                    self.assertEqual(source.count(": Mistake {"), 1)
                    self.out("check", problem, self.compile(self.write("a.cpp", source), "a"),
                             "--cases", 40, "--profile", "small", "--seed", 1, *AMPLE_TIME)
