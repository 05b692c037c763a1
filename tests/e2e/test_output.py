"""What a user reads: a short pass, no line that says nothing, and progress in a pipe."""

import json

from harness import ECHO, SMALL, Case


class Brevity(Case):
    def folder(self):
        self.write("p/input.shape", "N:1..100\n")
        self.write("p/reference.sh", ECHO)
        return "./p"

    def test_a_pass_is_three_lines_and_verbose_has_the_lists(self):
        run = ["check", "rain-wizard", "--cases", 5, "--seed", 1]
        self.assertRegex(self.out(*run), r"\APassed: .*\nNot seen  9 of 11 profiles, \d+ of 29 "
                                         r"situations \(--verbose .*\n.*not a proof.*\n\Z")
        self.assertEqual(self.out(*run, "--locale", "ko").count("\n"), 3)
        self.assertRegex(self.out(*run, "--verbose"),
                         r"(?s)tiny 4, max 1\nUntried   small, .*\nMet .*\nNot met .*\nExtremes ")

    def test_an_inconclusive_check_has_no_lists_either(self):
        self.write("p/reference.sh", ECHO)
        self.write("p/gen.sh", "#!/bin/sh\necho 1\n")
        run = ["check", "./p", self.write("ok.sh", ECHO), "--cases", 40]
        self.assertNotIn("Tried", self.out(*run, status=4))
        self.assertIn("Tried", self.out(*run, "--verbose", status=4))

    def test_the_number_of_values_is_no_extreme(self):
        report = self.out("check", self.folder(), self.write("ok.sh", ECHO), "--cases", 10,
                          "--verbose")
        self.assertIn("\nMet ", report)
        self.assertNotIn("Extremes", report)

    def test_a_class_is_told_only_what_applies_to_it(self):
        wrong = "#!/bin/sh\nread n; echo $((n > 9 ? 9 : n))\n"
        self.write("p/wrong/capped.sh", wrong)
        self.write("class/ann.sh", ECHO)
        self.write("class/bob.sh", wrong)
        self.write("class/cho.sh", "#!/bin/sh\nread n\n")
        for name, number in ("1", 1), ("big", 50), ("bigger", 99):
            self.write(f"data/{name}.in", f"{number}\n")
        report = self.out("judge", self.folder(), "class", "--data", "data", status=1)
        self.assertIn("\n. passed, W wrong answer\nTests that were failed first: 2=big\n", report)
        self.assertRegex(report, r"1 of 3 +It fails like .* capped\S*\n +class/bob.sh\n")
        self.assertRegex(report, r"1 of 3 +It prints nothing.\n +class/cho.sh\n")
        self.assertNotIn("known to be wrong", report + self.out("show", "./p"))
        self.assertIn("known to be wrong", self.json("show", "./p")["mistakes"][0]["summary"])

    def test_what_pack_writes_beside_its_tests_is_not_called_unused(self):
        for layout in "flat", "hydro", "kattis":
            self.out("pack", self.folder(), "--format", layout, "--out", layout, "--tests", 5,
                     "--mutants", 0, "--seed", 1)
            self.write(f"{layout}/stray.out", "1\n")
            result = self.json("audit", "./p", layout, "--mutants", 0, status=None)
            self.assertEqual([entry["file"] for entry in result["unused"]], [f"{layout}/stray.out"])

    def test_a_campaign_counts_only_the_kinds_of_case_that_it_ran(self):
        report = self.out("fuzz", "baby-shark", "--exhaustive", "--dir", "night", "--cases", 10)
        self.assertIn("\nCases     10 exhaustive.\n", report)


class Progress(Case):
    def test_a_pipe_hears_of_a_step_that_blocks_and_the_json_stays_clean(self):
        # The program waits for this test, so the step lasts until its progress has been read.
        waits = "sh -c 'until test -e go; do sleep 0.1; done; echo 3'"
        process = self.start("check", "baby-shark", "--cmd", waits, "--input",
                             self.write("in", SMALL), "--no-shrink", "--time-limit", "1m", "--json")
        self.assertRegex(process.stderr.readline(), r"^\[\d+:\d\d\] checking sh -c [^\x1b]*$")
        self.write("go", "")
        out, err = process.communicate()
        self.assertEqual(json.loads(out)["verdict"], "passed")
        self.assertNotIn("\x1b", err)
