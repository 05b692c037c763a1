"""`check` calls nothing a pass that it has not earned."""

from harness import ECHO, Case


class Inconclusive(Case):
    def package(self, validator, text):
        self.write("k/problem.yaml", "name: Echo\n")
        self.write("k/submissions/accepted/a.py", "print(input())\n")
        self.write("k/data/sample/1.in", "1\n")
        self.write("k/data/sample/1.ans", "1\n")
        self.write(f"k/input_validators/{validator}", text)

    def test_the_same_few_inputs_are_no_pass_however_often_they_run(self):
        self.write("p/brute.sh", ECHO)
        self.write("p/gen.sh", "#!/bin/sh\necho $(($1 % 3))\n")
        run = ["check", "./p", self.write("ok.sh", ECHO), "--seed", 1, "--cases"]
        result = self.json(*run, 100, status=4)
        self.assertEqual((result["verdict"], result["checked"], result["cases"]),
                         ("inconclusive", 3, 3))
        report = self.out(*run, 100, "--html", "page.html", status=4)
        self.assertRegex(report, r"^Inconclusive: .* only 3 different inputs.*generator")
        self.assertIn("Inconclusive: ", (self.dir / "page.html").read_text())
        self.assertEqual(self.json(*run, 10)["verdict"], "passed")

    def test_a_small_domain_passes_and_says_so(self):
        self.write("p/input.shape", "N:1..6\n")
        self.write("p/brute.sh", ECHO)
        run = ["check", "./p", self.write("ok.sh", ECHO), "--seed", 1, "--cases", 100]
        result = self.json(*run)
        self.assertEqual((result["checked"], result["checked_up_to"]), (6, {"N": 6}))
        report = self.out(*run)
        self.assertRegex(report, r"^Passed: .*all 6 valid inputs were tried")
        self.assertNotIn("not a proof", report)

    def test_every_skipped_test_of_a_package_is_counted(self):
        self.package("v.sh", "#!/bin/sh\nread n; exit $((42 + (n > 1)))\n")
        for number in range(2, 12):
            self.write(f"k/data/secret/{number}.in", f"{number}\n")
            self.write(f"k/data/secret/{number}.ans", f"{number}\n")
        run = ["check", "./k", self.write("ok.sh", ECHO), "--cases", 5]
        self.assertEqual(len(self.json(*run, status=4)["skipped_tests"]), 10)
        self.assertRegex(self.out(*run, status=4), r"^Inconclusive: 10 of the package's own tests")

    def test_samples_alone_pass_only_if_no_validator_was_lost(self):
        self.package("v.c", "this is not C\n")
        run = ["check", "./k", self.write("ok.sh", ECHO)]
        self.assertIn("validator could not be used", self.json(*run, status=4)["missing"])
        (self.dir / "k/input_validators/v.c").unlink()
        self.assertEqual(self.json(*run)["checked"], 1)

    def test_an_exam_case_that_nothing_can_shrink_is_not_minimal(self):
        self.write("p/brute.sh", ECHO)
        self.write("p/gen.sh", "#!/bin/sh\necho $(($1 % 50 + 50))\n")
        found = self.json("check", "./p", "--cmd", "echo", "--exam", "--seed", 1, status=1)
        self.assertFalse(found["counterexample"]["minimal"])

    def test_a_sample_answer_in_another_encoding_is_named_as_the_cause(self):
        self.write("p/input.shape", "N:1..6\n")
        self.write("p/brute.sh", "#!/bin/sh\necho 홀수\n")
        self.write("p/samples/1.in", "1\n")
        self.write("p/samples/1.out", "홀수\n".encode("cp949"))
        error = self.json("check", "./p", self.write("ok.sh", ECHO), status=3)["error"]
        self.assertRegex(error, "samples/1.out .* not UTF-8")
