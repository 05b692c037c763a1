"""A campaign knows its problem, sees what has changed, and calls nothing unjudged a success."""

import shutil

from harness import FIXTURES, Case

ECHO = "read n; echo $n"


class CampaignIdentity(Case):
    def script(self, name, body):
        return self.write(name, f"#!/bin/sh\n{body}\n")

    def problem(self, folder, reference=ECHO, shape="N:1..9\n"):
        self.write(f"{folder}/input.shape", shape)
        self.script(f"{folder}/reference.sh", reference)
        return f"./{folder}"

    def fuzz(self, problem, target, *more, status, folder="night"):
        return self.json("fuzz", problem, target, "--dir", folder, "--cases", 4, "--seed", 1,
                         *more, status=status)

    def fixed(self, report):
        return [failure["fixed"] for failure in report["failures"]]

    def test_another_folder_of_the_same_name_is_refused_on_any_shard_and_reported_apart(self):
        zero = self.script("zero.sh", "echo 0")
        self.fuzz(self.problem("w1/A"), zero, "--shard", "1/2", status=1)
        other = self.problem("w2/A", "echo 0")
        for shard in "1/2", "2/2":
            error = self.fuzz(other, zero, "--shard", shard, status=2)["error"]
            self.assertIn("another problem called A, which was in", error)
        self.fuzz(other, zero, folder="other", status=0)
        report = self.json("report", "night", "other", status=1)
        self.assertEqual((len(report["problems"]), self.fixed(report)), (2, [False]))

    def test_a_clone_with_a_new_comment_resumes_and_merges_and_its_reference_may_be_mended(self):
        zero = self.script("zero.sh", "echo 0")
        self.fuzz(self.problem("here/A"), zero, status=1)
        clone = self.problem("there/A", shape="# How many\n\nN:1..9  # at most nine\n")
        self.fuzz(clone, zero, "--shard", "2/2", folder="other", status=1)
        self.assertEqual(self.fuzz(clone, zero, status=1)["cases"], 8)
        self.problem("there/A", "echo 0")
        self.assertEqual(self.fixed(self.fuzz(clone, zero, status=0)), [True])
        self.assertEqual(len(self.json("report", "night", "other", status=1)["problems"]), 1)
        self.problem("there/A", shape="N:1..10\n")
        self.assertIn("shape changed", self.fuzz(clone, zero, status=2)["error"])

    def notes(self, problem, target, status):
        return self.run_it("fuzz", problem, target, "--dir", "night", "--cases", 4,
                           status=status).stderr

    def test_a_reference_may_be_mended_in_any_folder_that_the_campaign_has_run_with(self):
        zero = self.script("zero.sh", "echo 0")
        self.fuzz(self.problem("here/A"), zero, status=1)
        self.fuzz(self.problem("there/A"), zero, status=1)
        mended = self.problem("here/A", ECHO + " # as it is")
        self.assertEqual(self.fuzz(mended, zero, status=1)["cases"], 12)

    def test_a_failure_that_closes_with_another_answer_is_not_called_fixed(self):
        zero = self.script("zero.sh", "echo 0")
        self.fuzz(self.problem("A"), zero, status=1)
        notes = self.notes(self.problem("A", "echo 0"), zero, 0)
        self.assertIn("no longer fails, since the reference now gives another answer", notes)
        self.assertNotIn("is fixed", notes)

    def test_the_old_target_is_named_only_if_it_is_another(self):
        problem = self.problem("A")
        self.fuzz(problem, self.script("a.sh", "echo 0"), status=1)
        notes = self.notes(problem, self.script("a.sh", "echo -1"), 1)
        self.assertIn("may have changed; trying", notes)
        notes = self.notes(problem, self.script("b.sh", ECHO), 0)
        self.assertIn("the target has changed (it was a.sh)", notes)
        self.assertIn("is fixed", notes)

    def test_a_released_campaign_with_a_comma_in_its_shape_opens_and_resumes(self):
        shutil.copytree(FIXTURES / "campaign-v1-folder", self.dir / "night")
        [failure] = self.json("report", "night", status=1)["failures"]
        self.assertEqual(failure["counterexample"]["input"], "500\n")
        right, shape = self.script("right.sh", ECHO), "N:1..2,(500)\n"
        other = self.problem("other/A", "echo 0", shape)
        self.assertIn("another problem", self.fuzz(other, right, status=2)["error"])
        report = self.fuzz(self.problem("A", shape=shape), right, status=0)
        self.assertEqual((report["cases"], self.fixed(report)), (24, [True]))

    def test_a_file_that_the_reference_reads_is_never_taken_to_be_the_same(self):
        helper = self.dir / self.write("A/helper.py", "ANSWER = 1\n")
        self.write("A/input.shape", "N:1..1\n")
        self.write("A/reference.py", "import time\nstart = time.process_time()\n"
                   "while time.process_time() < start + 0.11:\n    pass\n"
                   f"exec(open({str(helper)!r}).read())\nprint(ANSWER)\n")
        two = self.script("two.sh", "echo 2")
        self.assertEqual(self.out("solve", "./A", stdin="1\n"), "1\n")
        self.fuzz("./A", two, status=1)
        helper.write_text("ANSWER = 2\n")
        self.assertEqual(self.out("solve", "./A", stdin="1\n"), "2\n")
        self.assertEqual(self.fixed(self.fuzz("./A", two, status=0)), [True])

    def test_a_flag_or_a_setting_that_changes_has_the_failures_tried_again(self):
        zero, problem = self.script("zero.sh", "echo 0"), self.problem("A")
        run = "fuzz", problem, zero, "--dir", "night", "--cases", 2
        self.out(*run, status=1)
        self.assertNotIn("still fails", self.run_it(*run, status=1).stderr)
        self.assertIn("still fails", self.run_it(*run, "--cold", status=1).stderr)
        self.write("A/sharkfuzz.yaml", "extra_time: false\n")
        self.assertIn("still fails", self.run_it(*run, "--cold", "--time-limit", "2s",
                                                 status=1).stderr)

    def test_a_crash_with_no_answer_is_not_fixed_until_a_solver_can_say_so(self):
        problem = self.problem("A", "sleep 600", "N:1..1\n")
        self.write("A/sharkfuzz.yaml", "time_limit: 1s\n")
        self.fuzz(problem, self.script("t.sh", "exit 1"), status=1)
        report = self.fuzz(problem, self.script("t.sh", ECHO), status=4)
        self.assertEqual((report["verdict"], self.fixed(report)), ("inconclusive", [False]))
        self.assertRegex(self.out("report", "night", status=4), "^Inconclusive: no case of A")
        self.problem("A", shape="N:1..1\n")
        self.assertEqual(self.fixed(self.fuzz(problem, "t.sh", status=0)), [True])
