import json
import shlex
import signal
import subprocess

from harness import AMPLE_TIME, EXAMPLES, PROBLEMS, SMALL, UNHURRIED, Case, wait_until

WRONG_START = ["check", "baby-shark", "--solver", "start-cell-blocks", *UNHURRIED]


class Check(Case):
    def test_a_failure_is_saved_replayed_and_tried_first(self):
        result = self.json(*WRONG_START, "--seed", 1, status=1)
        found = result["counterexample"]
        self.assertEqual((result["version"], result["verdict"], result["seed"]),
                         (1, "wrong-answer", 1))
        self.assertEqual((found["minimal"], found["flaky"], found["origin"], found["index"]),
                         (True, False, "generated", result["cases"] - 1))
        saved = self.dir / found["file"]
        self.assertEqual(saved.parent, self.dir / "counterexamples/baby-shark")
        self.assertEqual(saved.read_text(), found["input"])
        self.assertEqual(saved.with_suffix(".ans").read_text(), found["expected"] + "\n")

        replayed = self.json(*shlex.split(result["replay"])[1:], status=1)["counterexample"]
        self.assertEqual((replayed["origin"], replayed["input"]), ("given", found["input"]))
        again = self.json(*WRONG_START, status=1)
        self.assertEqual((again["cases"], again["counterexample"]["origin"]), (1, "saved"))
        fresh = self.json(*WRONG_START, "--no-saved", status=1)
        self.assertEqual(fresh["counterexample"]["origin"], "generated")

    def test_gen_makes_the_case_that_check_names(self):
        found = self.json(*WRONG_START, "--seed", 2, "--no-shrink", status=1)["counterexample"]
        self.assertEqual(found["input"], self.out("gen", "baby-shark", "--seed", 2, "--profile",
                                                  found["profile"], "--index", found["index"]))

    def test_an_edited_counterexample_is_not_overwritten(self):
        first = self.json(*WRONG_START, "--seed", 1, status=1)["counterexample"]["file"]
        self.write(first, "my notes")
        self.assertIn("skipping a saved case",
                      self.run_it(*WRONG_START, "--seed", 1, status=1).stderr)
        self.assertEqual((self.dir / first).read_text(), "my notes")

    def test_a_failure_that_cannot_be_saved_is_still_shown(self):
        self.write("counterexamples", "a file, where the folder should be")
        found = self.json(*WRONG_START, status=1)["counterexample"]
        self.assertEqual((self.dir / found["file"]).read_text(), found["input"])
        report = self.run_it(*WRONG_START, "--out", "counterexamples/x", status=2)
        self.assertIn("start-cell-blocks: The 9 stays", report.stdout)
        self.assertIn("cannot make the folder", report.stderr)
        result = self.json(*WRONG_START, "--html", "counterexamples/page.html", status=2)
        self.assertEqual((result["verdict"], "error" in result), ("wrong-answer", True))

    def test_the_replay_command_works_from_any_folder(self):
        self.write("wrong.sh", "#!/bin/sh\necho 4")
        for target in ["wrong.sh"], ["--cmd", "sh wrong.sh"], ["--cmd", "./wrong.sh"]:
            replay = shlex.split(self.on_small(*target)["replay"])
            again = subprocess.run([self.program, *replay[1:], "--no-shrink", "--json"],
                                   cwd=self.tmp, env=self.env, capture_output=True)
            self.assertEqual(json.loads(again.stdout)["counterexample"]["actual"], "4")

    def test_what_cannot_be_seen_is_shown(self):
        mark = self.write("mark.sh", "#!/bin/sh\nprintf '\\357\\273\\2773'")
        report = self.out("check", "16236", mark, "--input", "-", "--no-shrink", stdin=SMALL,
                          status=1)
        self.assertIn("Got       <U+FEFF>3\nWhy       The output holds a character", report)
        report = self.out("check", "16236", "--cmd", "seq 3 99", "--input", "-", "--no-shrink",
                          stdin=SMALL, status=1)
        self.assertIn("Got       3\n          4\n", report)
        self.assertIn("first at line 2, word 1", report)

    def test_a_pass_says_what_was_tried(self):
        result = self.json("check", "rain-wizard", "--cases", 300, "--seed", 1)
        self.assertEqual((result["verdict"], result["counterexample"], result["diagnosis"]),
                         ("passed", None, []))
        self.assertEqual(sum(result["coverage"]["profiles"].values()), 300)
        self.assertEqual(result["coverage"]["extremes"]["most-water"], 600)
        self.assertEqual(result["untried_profiles"], [])

    def test_a_target_that_fails_once_is_flaky(self):
        once = "sh -c 'if test -e ran; then echo 3; else touch ran; fi'"
        self.assertTrue(self.on_small("--cmd", once)["counterexample"]["flaky"])

    def test_an_interrupt_while_shrinking_keeps_the_best_so_far(self):
        big = self.write("big.in", self.out("gen", "rain-wizard", "--profile", "max"))
        # It is wrong on the given case, and never answers a smaller one.
        stalls = "sh -c 'cmp -s - big.in || { touch shrinking; sleep 600; }'"
        mark = self.dir / "shrinking"
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            mark.unlink(missing_ok=True)
            process = self.start("check", "rain-wizard", "--cmd", stalls, "--input", big,
                                 "--shrink-for", "1h", "--json")
            self.assertTrue(any("found a failure" in line for line in process.stderr))
            wait_until(mark.exists, "it tries a smaller case")
            process.send_signal(number)
            found = json.loads(process.communicate()[0])["counterexample"]
            self.assertEqual(process.returncode, 128 + number)
            self.assertFalse(found["minimal"])
            self.assertEqual((self.dir / found["file"]).read_text(), found["input"])

    def test_a_targets_text_stays_text(self):
        name = self.write("\x1b[31m $(x).sh", "#!/bin/sh\nprintf '\\033[2J\\377'")
        result = self.run_it("check", "16236", name, "--input", "-", stdin=SMALL, status=1)
        self.assertNotIn("\x1b", result.stdout + result.stderr)
        self.assertIn(r"\x1b[2J\xff", result.stdout)


class Solutions(Case):
    def test_the_first_example_gets_a_small_board_and_a_name_on_one_screen(self):
        args = ["check", "baby-shark", EXAMPLES / "first_found.py", "--seed", 1, "--no-saved",
                *UNHURRIED]
        result = self.json(*args, "--jobs", 1, status=1)
        self.assertEqual(result["counterexample"]["input"][0], "3")
        self.assertEqual(result["diagnosis"][0]["mistake"], "ties-by-search-order")
        report = self.out(*args, "--jobs", 3, "--locale", "ko", status=1)
        # The file is named by a hash of the input.
        for fact in f"케이스 {result['cases']}개", result["counterexample"]["file"]:
            self.assertIn(fact, report)
        self.assertIn("반례", report)
        self.assertLessEqual(len(report.splitlines()), 24)

    def test_the_usual_python_approaches_give_no_wrong_answer(self):
        for problem in PROBLEMS:
            source = EXAMPLES / "accepted" / (problem.replace("-", "_") + ".py")
            self.out("check", problem, source, "--cases", 100, "--seed", 1, *AMPLE_TIME)


# Each fault of fixtures/faulty, and the name that it must get.
KNOWN = {
    "baby-shark": {"unsorted": "ties-by-search-order", "nine-stays": "start-cell-blocks",
                   "equal-blocks": "equal-fish-block"},
    "fishing-king": {"three-is-left": "left-right-swapped", "catch-stays": "caught-shark-stays",
                     "period-2n": "wrong-period"},
    "rain-wizard": {"torus": "diagonals-wrap", "tree-tycoon": "codetree-directions",
                    "more-than-two": "threshold-off-by-one"},
}
UNKNOWN = {
    "baby-shark": ["prints-zero", "one-more", "count-restarts-at-1", "corner-costs-more"],
    "fishing-king": ["fight-slows", "size-1-is-empty"],
    "rain-wizard": ["gain-at-most-3", "lone-cloud-gains-nothing", "distance-mod-50"],
}
RARE = {
    "baby-shark": ["depth-170", "queue-380", "tie-array-24", "key-14", "far-ties-unsorted",
                   "signed-depth", "size-array-28"],
    "fishing-king": ["list-9000", "speed-below-1000", "last-cell-lost", "gives-up-after-70",
                     "cell-holds-60", "total-below-990000"],
    "rain-wizard": ["moves-99", "list-2400", "row-49-lost", "water-below-590"],
}


class Diagnosis(Case):
    def named(self, problem, program):
        result = self.json("check", problem, program, "--seed", 3, "--no-saved", *UNHURRIED,
                           status=1)
        return [entry["mistake"] for entry in result["diagnosis"]]

    def test_known_faults_are_named_and_others_are_not(self):
        for problem in PROBLEMS:
            for fault, name in KNOWN[problem].items():
                self.assertEqual(self.named(problem, *self.faulty(problem, fault)), [name])
            for program in self.faulty(problem, *UNKNOWN[problem]):
                self.assertEqual(self.named(problem, program), [], program)
        result = self.json("check", "baby-shark", "baby-shark/corner-costs-more", "--seed", 3,
                           *UNHURRIED, status=1)
        self.assertEqual(result["hints"][-1], "When it is wrong, its answer is always 1 too high.")

    def test_two_mistakes_are_named_together_and_not_one_of_them_beside_an_unknown_fault(self):
        both, half = self.faulty("baby-shark", "unsorted+equal-blocks",
                                 "equal-blocks+count-restarts-at-1")
        self.assertEqual(self.named("baby-shark", both),
                         ["ties-by-search-order", "equal-fish-block"])
        self.assertEqual(self.named("baby-shark", half), [])

    def test_an_endless_loop_is_shrunk_confirmed_and_named(self):
        result = self.json("check", "baby-shark", *self.faulty("baby-shark", "not-cleared"),
                           "--seed", 1, "--time-limit", "500ms", *UNHURRIED, status=1)
        self.assertEqual(result["verdict"], "time-limit")
        self.assertEqual(result["counterexample"]["input"].split().count("1"), 1)
        self.assertGreater(result["counterexample"]["seconds"], 0.5)
        self.assertEqual(result["diagnosis"][0]["mistake"], "eaten-fish-stays")

    def test_rare_faults_outside_the_catalogue_are_found_early(self):
        for problem in PROBLEMS:
            right, *programs = self.faulty(problem, "right", *RARE[problem])
            self.out("check", problem, right, "--cases", 300, "--seed", 1)
            for program in programs:
                found = self.json("check", problem, program, "--seed", 1, "--cases", 500,
                                  "--no-shrink", "--no-saved", status=1)["counterexample"]
                # A fault that the first small cases show, or a broken fixture, would prove nothing.
                self.assertNotEqual(found["profile"], "tiny", program)
                self.assertFalse(found["flaky"] or found["slow"], program)


class Slowness(Case):
    CELL_BY_CELL = ("    lap =", "    for _ in range(speed): pass\n    lap =")
    STUCK_WHEN_FULL = ("total = 0", "total = 0\nwhile count > 9000: pass")

    def source(self, *edits):
        text = (EXAMPLES / "accepted/fishing_king.py").read_text()
        for old, new in edits:
            text = text.replace(old, new)
        return self.write("slow.py", text)

    def test_a_slow_program_is_not_shrunk_and_is_tried_under_pypy(self):
        full = self.out("gen", "fishing-king", "--profile", "full-mirror", "--seed", 1)
        result = self.json("check", "fishing-king", self.source(self.CELL_BY_CELL), "--input", "-",
                           "--time-limit", "300ms", stdin=full, status=1)
        found = result["counterexample"]
        self.assertEqual((result["verdict"], found["slow"], found["input"] == full),
                         ("time-limit", True, True))
        self.assertEqual(result["retry"]["language"], "pypy")
        self.assertIn("range(speed)", result["location"]["code"])
        self.assertEqual([each["mistake"] for each in result["diagnosis"]], ["cell-by-cell"])

    def test_a_short_budget_still_finds_a_slow_program(self):
        source = self.source(self.STUCK_WHEN_FULL)
        result = self.json("check", "fishing-king", source, "--for", "1ms", "--time-limit", "300ms",
                           "--no-shrink", "--as-is", status=1)
        self.assertEqual(result["verdict"], "time-limit")

    def test_a_wrong_answer_outranks_a_slow_case(self):
        self.write("counterexamples/fishing-king/full.in",
                   self.out("gen", "fishing-king", "--profile", "full-mirror", "--seed", 1))
        source = self.source(self.STUCK_WHEN_FULL, ("print(total)", "print(total % 5000)"))
        result = self.json("check", "fishing-king", source, "--time-limit", "300ms", "--no-shrink",
                           "--seed", 1, *UNHURRIED, status=1)
        self.assertEqual(result["verdict"], "wrong-answer")
