import json
import os
import re
import resource
import shlex
import shutil
import signal
import subprocess
import unittest
from datetime import datetime, timezone

from harness import BUILD, FIXTURES, ROOT, Case, wait_until
from loopback_ssh import serve_ssh

WRONG = ["fuzz", "baby-shark", "--solver", "start-cell-blocks", "--dir", "night"]
TRACK = "night/shard-1-of-1/baby-shark"

# Right or wrong on each run, as the file "pattern" says. Past its end it is right.
SCRIPTED = """#!/bin/sh
echo >> {0}/runs
[ "$(cut -c "$(wc -l < {0}/runs)" {0}/pattern)" = x ] && echo -1 || exec {1} solve baby-shark -
"""


def saved_cases(progress):
    return sum(json.loads(progress.read_text())["cases"].values()) if progress.exists() else 0


class Campaign(Case):
    def test_it_resumes_with_its_seed_and_counts_for_this_run(self):
        self.assertEqual(self.json("fuzz", "--dir", "night", "--cases", 400)["cases"], 400)
        result = self.json("fuzz", "--dir", "night", "--cases", 50)
        self.assertEqual((result["cases"], result["failures"]), (450, []))
        self.assertTrue(all(part["mutated"] > 0 for part in result["problems"]))
        self.assertIn("was started with seed", self.refusal("fuzz", "--dir", "night", "--seed", 1))

    def test_failures_are_grouped_and_marked_fixed(self):
        [group] = self.json(*WRONG, "--cases", 100, "--seed", 1, status=1)["failures"]
        self.assertGreater(group["count"], 5)
        self.assertEqual(group["diagnosis"][0]["mistake"], "start-cell-blocks")
        saved = self.dir / group["counterexample"]["file"]
        self.assertEqual(self.out("solve", "16236", saved), saved.with_suffix(".ans").read_text())
        self.assertIn("has been testing", self.refusal("fuzz", "--dir", "night"))
        [after] = self.json("fuzz", "baby-shark", "--dir", "night", "--cases", 10)["failures"]
        self.assertEqual((after["fixed"], after["count"]), (True, group["count"]))
        self.assertFalse(self.json(*WRONG, "--cases", 1, status=1)["failures"][0]["fixed"])

    def test_other_folders_are_refused_and_left_alone(self):
        self.write("mine/campaign.json", "{}")
        self.assertIn("other files", self.refusal("fuzz", "--dir", "mine"))
        self.assertEqual([path.name for path in (self.dir / "mine").iterdir()], ["campaign.json"])
        self.assertIn("not a campaign", self.refusal("report", "mine"))
        self.write("new/campaign.json", '{"format": "sharkfuzz-campaign", "version": 2}')
        self.assertIn("newer", self.refusal("fuzz", "--dir", "new"))
        self.assertIn("newer", self.refusal("report", "new"))
        self.assertIn("needs --seed", self.refusal("fuzz", "--dir", "x", "--shard", "1/2"))

    def test_a_shard_in_use_is_refused_and_an_interrupt_reports(self):
        process = self.start("fuzz", "baby-shark", "--dir", "night", "--json")
        wait_until((self.dir / TRACK / "corpus").exists, "it has done a round")
        self.assertIn("another run", self.refusal("fuzz", "--dir", "night"))
        process.send_signal(signal.SIGTERM)
        self.assertGreater(json.loads(process.communicate()[0])["cases"], 0)
        self.assertEqual(process.returncode, 128 + signal.SIGTERM)

    def test_any_damaged_file_is_named_and_set_aside_and_the_finding_survives(self):
        before = self.json(*WRONG, "--cases", 20, "--seed", 1, status=1)["failures"][0]
        for number, pattern in enumerate(["campaign.json", "*/*/progress.json", "*/*/corpus/*.in",
                                          "*/*/failures/*.in", "*/*/failures/*.json"]):
            victim = next((self.dir / "night").glob(pattern))
            victim.write_text("{broken")
            result = self.run_it(*WRONG, "--cases", 1, "--json", status=1)
            self.assertIn(f"{victim.name} is damaged", result.stderr)
            report = json.loads(result.stdout)
            self.assertEqual((report["cases"], report["damage"]), (21 + number, []))
            [after] = report["failures"]
            self.assertGreaterEqual(after["count"], before["count"])
            self.assertEqual(after["diagnosis"], before["diagnosis"])
            aside = [path.read_text() for path in (self.dir / "night/damaged").iterdir()]
            self.assertEqual(aside, ["{broken"] * (number + 1))
        self.assertEqual(json.loads((self.dir / "night/campaign.json").read_text())["seed"], 1)

    def test_a_damaged_folder_is_never_an_all_clear(self):
        self.out(*WRONG, "--cases", 20, "--seed", 1, status=1)
        [record] = (self.dir / TRACK).glob("failures/*.json")
        (self.dir / TRACK / "progress.json").unlink()
        self.assertIn("progress.json is missing", self.out("report", "night", status=1))
        record.write_text(record.read_text()[:100])
        text = self.out("report", "night", "--html", "page.html", status=2)
        for view in text, (self.dir / "page.html").read_text():
            self.assertIn("Incomplete report. 20 cases", view)
            self.assertIn(f"{record.name} is damaged", view)
        shutil.rmtree(record.parent)
        for _ in range(2):
            report = self.json("fuzz", "baby-shark", "--dir", "night", "--cases", 1, status=2)
            self.assertEqual([damage["kind"] for damage in report["damage"]], ["lost"])

    def test_a_folder_that_is_moved_ends_the_run(self):
        process = self.start("fuzz", "baby-shark", "--dir", "night", "--jobs", 1)
        wait_until((self.dir / TRACK / "progress.json").exists, "it has begun")
        (self.dir / "night").rename(self.dir / "moved")
        wait_until(lambda: process.poll() is not None, "it has noticed")
        self.assertEqual(process.returncode, 2)
        self.assertIn("was moved", process.stderr.read())
        self.out("fuzz", "baby-shark", "--dir", "moved", "--cases", 1)

    def test_the_report_says_what_ran_and_when_and_how_to_replay(self):
        start = datetime.now(timezone.utc).replace(microsecond=0)
        report = self.json(*WRONG, "--cases", 20, "--seed", 41, status=1)
        [target], [failure] = report["problems"][0]["targets"], report["failures"]
        dates = [datetime.fromisoformat(date)
                 for date in (target["started"], failure["found"], target["updated"])]
        moments = [start, *dates, datetime.now(timezone.utc)]
        self.assertEqual(moments, sorted(moments))
        self.assertEqual((target["target"], target["seed"]), ("start-cell-blocks", 41))
        self.env["TZ"] = "UTC"
        text = self.out("report", "night", "--html", "page.html", status=1)
        replay = failure["replay"].removeprefix("sharkfuzz ")
        for view in text, (self.dir / "page.html").read_text():
            for fact in "start-cell-blocks, seed 41", f"from {dates[0]:%F %R} UTC", replay:
                self.assertIn(fact, view)
        self.dir = self.tmp
        self.assertEqual(self.json(*shlex.split(replay), status=1)["counterexample"]["input"],
                         failure["counterexample"]["input"])

    def test_a_failed_write_loses_nothing(self):
        before = self.json(*WRONG, "--cases", 50, "--seed", 1, status=1)
        error = self.refusal(*WRONG, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (100, 100)))
        self.assertIn("cannot write", error)
        self.assertEqual(self.json("report", "night", status=1), before)

    def test_the_smallest_world_is_walked_by_shard_and_resumed(self):
        args = ["fuzz", "baby-shark", "--exhaustive", "--solver", "start-cell-blocks", "--seed", 1]
        [whole] = self.json(*args, "--dir", "whole", "--cases", 1372, status=1)["failures"]
        self.assertGreater(whole["count"], 0)
        for shard, cases in ("1/2", 600), ("1/2", 86), ("2/2", 686):
            self.out(*args, "--dir", "parts", "--shard", shard, "--cases", cases, status=None)
        merged = self.json("report", "parts", "whole", "parts", status=1)
        self.assertEqual((merged["cases"], merged["failures"][0]["count"]), (1372, whole["count"]))

    def test_a_folder_of_format_1_opens_whole_and_resumes(self):
        shutil.copytree(FIXTURES / "campaign-v1", self.dir / "night")
        result = self.run_it("report", "night", "--json", status=1)
        self.assertEqual((json.loads(result.stdout)["cases"], result.stderr), (20, ""))
        replay = json.loads(result.stdout)["failures"][0]["replay"]
        self.assertIn("Wrong answer", self.out(*shlex.split(replay)[1:], status=1))
        self.assertEqual(self.json(*WRONG, "--cases", 5, status=1)["cases"], 25)


class Night(Case):
    def test_the_fast_solvers_pass_the_smallest_worlds(self):
        for problem, cases in ("baby-shark", 1372), ("17143", 41472), ("21610", 65536):
            report = self.out("fuzz", problem, "--exhaustive", "--dir", problem, "--cases", cases)
            self.assertIn("Tried all of these", report)

    def test_a_kill_loses_no_announced_finding_and_no_saved_progress(self):
        [target] = self.faulty("baby-shark", "corner-costs-more+tie-array-24+equal-blocks")
        progress = self.dir / TRACK / "progress.json"
        announced = set()

        def after_a_finding(process):
            name = next(found[1] for line in process.stderr
                        if (found := re.search(r"new failure (\S+),", line)))
            process.kill()
            announced.add(name)

        def after_a_save(process):
            before = saved_cases(progress)
            wait_until(lambda: saved_cases(progress) > before, "more cases are saved")
            process.kill()

        for kill in after_a_finding, after_a_finding, after_a_save, after_a_save:
            before = saved_cases(progress)
            process = self.start("fuzz", "baby-shark", target, "--dir", "night", "--seed", 1)
            kill(process)
            announced.update(re.findall(r"new failure (\S+),", process.stderr.read()))
            process.wait()
            report = self.json("report", "night", status=1)
            files = [self.dir / group["counterexample"]["file"] for group in report["failures"]]
            self.assertLessEqual(announced, {file.name.split(".")[0] for file in files})
            self.assertTrue(all(file.exists() for file in files))
            # A finding that is half saved was never announced, and the next run completes it.
            self.assertLessEqual({damage["kind"] for damage in report["damage"]}, {"missing"})
            self.assertGreaterEqual(report["cases"], before + (kill is after_a_save))

    def groups(self, target, cases):
        return self.json("fuzz", "baby-shark", target, "--dir", target + ".night", "--seed", 1,
                         "--cases", cases, status=1)["failures"]

    def test_one_rare_fault_several_faults_and_a_fault_on_every_case(self):
        rare, several, always = self.faulty("baby-shark", "size-array-28",
                                            "equal-blocks+tie-array-24", "one-more")
        self.assertEqual({group["verdict"] for group in self.groups(rare, 400)}, {"runtime-error"})
        self.assertEqual({group["verdict"] for group in self.groups(several, 400)},
                         {"wrong-answer", "runtime-error"})
        groups = self.groups(always, 3000)
        # A few of the smallest inputs come up again, and are not run again.
        self.assertIn(sum(group["count"] for group in groups), range(2800, 3000))
        self.assertEqual(len(groups), 1)
        for target in self.faulty("baby-shark", "count-restarts-at-1", "corner-costs-more"):
            self.assertLessEqual(len(self.groups(target, 1500)), 2, target)

    def test_an_edited_target_is_tried_again(self):
        target = self.write("a.py", "print(-1)")
        self.out("fuzz", "baby-shark", target, "--dir", "night", "--cases", 1, status=1)
        self.write(target, "print(-2)")
        result = self.run_it("fuzz", "16236", target, "--dir", "night", "--cases", 1, status=1)
        self.assertIn("still fails", result.stderr)

    def test_a_command_is_tried_again_and_lucky_runs_do_not_fix_it(self):
        self.write("go.sh", SCRIPTED.format(self.dir, self.program))

        def fuzz(pattern, status):
            self.write("pattern", pattern)
            self.write("runs", "")
            [failure] = self.json("fuzz", "baby-shark", "--cmd", self.dir / "go.sh", "--dir",
                                  "night", "--seed", 1, "--cases", 1, "--jobs", 1,
                                  status=status)["failures"]
            return failure["fixed"], failure["counterexample"]["flaky"]

        self.assertEqual(fuzz("x" * 9999, 1), (False, False))
        self.assertEqual(fuzz("." * 20 + "x", 1), (False, True))
        self.assertEqual(fuzz("." * 100 + "x", 1), (False, True))
        self.assertEqual(fuzz("", 0), (True, True))

    def test_advice_that_a_run_gives_is_shown_once(self):
        target = self.write("a.py", f"""import subprocess
subprocess.run([{str(self.program)!r}, "solve", "16236", "-"], text=True,
               input=open("txt.tupni"[::-1]).read())
""")
        result = self.run_it("fuzz", "16236", target, "--dir", "night", "--cases", 2)
        self.assertEqual(result.stderr.count("input.txt"), 1, result.stderr)


class Shards(Case):
    def parallel(self, pattern, length):
        [command] = re.findall(rf"^    (parallel {pattern}.*)$",
                               (ROOT / "docs/fuzzing.md").read_text(), re.M)
        # As on a machine with one core.
        self.env.update(PATH=f"{BUILD}:{self.env['PATH']}", HOME=str(self.tmp), PARALLEL="-j1")
        process = subprocess.Popen(shlex.split(command.replace("--for 8h", length)), cwd=self.dir,
                                   env=self.env, stdin=subprocess.DEVNULL,
                                   stdout=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def test_the_documented_command_runs_every_shard_at_once(self):
        process = self.parallel("(?!--sshlogin)", "--for 8h")
        files = [self.dir / f"night/shard-{i}-of-4/baby-shark/progress.json" for i in (1, 2, 3, 4)]
        wait_until(lambda: all(map(saved_cases, files)), "every shard has run some cases")
        process.terminate()
        process.wait()
        shutil.copytree(self.dir / "night", self.dir / "copy")
        self.assertEqual(self.json("report", "night", "copy")["cases"],
                         sum(map(saved_cases, self.dir.glob("night/*/*/progress.json"))))

    @unittest.skipUnless(shutil.which("/usr/sbin/sshd"), "it needs openssh-server")
    def test_the_documented_command_for_many_machines(self):
        self.env["PARALLEL_SSH"] = serve_ssh(self, ["first", "second"], BUILD)
        self.assertEqual(self.parallel("--sshlogin", "--cases 60").wait(), 0)
        shards = [[name for name in os.listdir(self.dir / host / "night") if "shard" in name]
                  for host in ("first", "second")]
        self.assertCountEqual(shards, [["shard-1-of-2"], ["shard-2-of-2"]])
        self.assertEqual(self.json("report", "first/night", "second/night")["cases"], 2 * 60)


class Toy(Case):
    program = BUILD / "tests/toyfuzz"

    def test_check_fuzz_and_pack_work_on_a_problem_with_no_optional_part(self):
        program = "import sys\nfor row in list(sys.stdin)[1:]: print(sum(map(int, row.split()%s)))"
        right, wrong = self.write("a.py", program % ""), self.write("b.py", program % "[:2]")
        self.out("check", "row-sums", right, "--cases", 80, "--html", "pass.html")
        found = self.json("check", "row-sums", wrong, "--html", "fail.html", "--seed", 1, status=1)
        self.assertEqual(len(found["counterexample"]["expected"].splitlines()), 3)
        self.assertEqual(self.json("fuzz", "row-sums", wrong, "--dir", "c", "--cases", 50,
                                   status=1)["cases"], 50)
        self.out("pack", "row-sums", "--out", "tests", "--tests", 6, "--against", wrong)
        self.out("judge", "row-sums", right, "--data", "tests")
        self.out("judge", "row-sums", wrong, "--data", "tests", status=1)
        self.assertIn("no trace", self.refusal("explain", "row-sums", "tests/1.in"))

    def test_a_crash_or_hang_in_a_built_in_solver_does_not_end_the_night(self):
        for problem, verdict in ("crashing-sums", "runtime-error"), ("hanging-sums", "time-limit"):
            result = self.json("fuzz", problem, "--dir", problem, "--cases", 600, "--seed", 1,
                               "--time-limit", "100ms", status=1)
            self.assertEqual((result["cases"], result["failures"][0]["verdict"]), (600, verdict))
            self.assertEqual(result["failures"][0]["counterexample"]["input"].split()[1], "42")

    def test_our_own_fault_is_exit_3(self):
        result = self.json("check", "wrong-sums", "--solver", "reference", status=3)
        self.assertIn("solvers disagree", result["error"])
