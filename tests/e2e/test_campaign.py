import json
import random
import re
import resource
import shlex
import shutil
import signal
import subprocess
import time

from harness import BUILD, FIXTURES, ROOT, Case, wait_until

WRONG = ["fuzz", "baby-shark", "--solver", "start-cell-blocks", "--dir", "night"]
TRACK = "night/shard-1-of-1/baby-shark"


class Campaign(Case):
    def test_it_resumes_with_its_seed_and_counts_for_this_run(self):
        self.assertEqual(self.json("fuzz", "--dir", "night", "--cases", 100)["cases"], 100)
        result = self.json("fuzz", "--dir", "night", "--cases", 50)
        self.assertEqual((result["cases"], result["failures"]), (150, []))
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
        self.out(*WRONG, "--cases", 20, "--seed", 1, status=1)
        for number, pattern in enumerate(["campaign.json", "*/*/progress.json", "*/*/corpus/*.in",
                                          "*/*/failures/*.in", "*/*/failures/*.json"]):
            victim = next((self.dir / "night").glob(pattern))
            victim.write_text("{broken")
            result = self.run_it(*WRONG, "--cases", 1, "--json", status=1)
            self.assertIn(f"{victim.name} is damaged", result.stderr)
            self.assertEqual(len(json.loads(result.stdout)["failures"]), 1)
            aside = [path.read_text() for path in (self.dir / "night/damaged").iterdir()]
            self.assertEqual(aside, ["{broken"] * (number + 1))
        self.assertEqual(json.loads((self.dir / "night/campaign.json").read_text())["seed"], 1)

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
        self.assertEqual(self.json(*WRONG, "--cases", 5, status=1)["cases"], 25)


class Night(Case):
    def test_the_fast_solvers_pass_the_smallest_worlds(self):
        for problem, cases in ("baby-shark", 1372), ("17143", 41472), ("21610", 65536):
            report = self.out("fuzz", problem, "--exhaustive", "--dir", problem, "--cases", cases)
            self.assertIn("Walked", report)

    def test_kills_at_random_moments_lose_no_announced_finding(self):
        [target] = self.faulty("baby-shark", "corner-costs-more+tie-array-24+equal-blocks")
        moments = random.Random(1)
        announced, cases = set(), 0
        for _ in range(10):
            process = self.start("fuzz", "baby-shark", target, "--dir", "night", "--seed", 1)
            self.assertIn("fuzzing into", process.stderr.readline())
            time.sleep(moments.uniform(0, 2))
            process.kill()
            notes = process.stderr.read()
            process.wait()
            self.assertNotIn("damaged", notes)
            announced |= set(re.findall(r"new failure (\S+),", notes))
            report = self.json("report", "night", status=None)
            files = [self.dir / group["counterexample"]["file"] for group in report["failures"]]
            self.assertLessEqual(announced, {file.name.split(".")[0] for file in files})
            self.assertTrue(all(file.exists() for file in files))
            self.assertGreaterEqual(report["cases"], cases)
            cases = report["cases"]
        self.assertNotEqual(announced, set())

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
        self.assertEqual(sum(group["count"] for group in groups), 3000)
        self.assertLessEqual(len(groups), 4)

    def test_an_edited_target_is_tried_again(self):
        target = self.write("a.py", "print(-1)")
        self.out("fuzz", "baby-shark", target, "--dir", "night", "--cases", 1, status=1)
        self.write(target, "print(-2)")
        result = self.run_it("fuzz", "16236", target, "--dir", "night", "--cases", 1, status=1)
        self.assertIn("still fails", result.stderr)

    def test_the_documented_parallel_command(self):
        [command] = re.findall(r"^    (parallel (?!--sshlogin).*)$",
                               (ROOT / "docs/fuzzing.md").read_text(), re.M)
        self.env.update(PATH=f"{BUILD}:{self.env['PATH']}", HOME=str(self.tmp))
        subprocess.run(shlex.split(command.replace("--for 8h", "--cases 60")), cwd=self.dir,
                       env=self.env, check=True, capture_output=True)
        shutil.copytree(self.dir / "night", self.dir / "copy")
        self.assertEqual(self.json("report", "night", "copy")["cases"], 4 * 60)


class Toy(Case):
    program = BUILD / "tests/toyfuzz"

    def test_check_fuzz_and_pack_work_on_a_problem_with_no_optional_part(self):
        program = "import sys\nfor row in list(sys.stdin)[1:]: print(sum(map(int, row.split()%s)))"
        right, wrong = self.write("a.py", program % ""), self.write("b.py", program % "[:2]")
        self.out("check", "row-sums", right, "--cases", 80, "--html", "pass.html")
        found = self.json("check", "row-sums", wrong, "--html", "fail.html", status=1)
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
