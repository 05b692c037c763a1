import hashlib
import json
import re
import signal
import subprocess
import zipfile

import yaml
from harness import AMPLE_TIME, BUILD, Case, wait_until
from test_check import KNOWN, RARE, UNKNOWN


class KattisChecks:
    def kattis_submissions_get_their_verdicts(self, package):
        inputs = sorted(package.glob("data/*/*.in"))
        validator = self.compile(package / "input_validators/validate.cpp", "validate")
        clean = inputs[0].read_bytes()
        for text, status in [*((file.read_bytes(), 42) for file in inputs), (b"0" + clean, 43),
                             (clean + b"\n", 43), (clean + b"1", 43), (clean[:-1], 43),
                             (clean.replace(b" ", b"  ", 1), 43)]:
            self.assertEqual(self.exit_status(validator, input=text), status)

        # One precompiled header spares each submission most of its build.
        headers = {line for source in package.glob("submissions/*/*.cpp")
                   for line in re.findall(r"#include <.*>", source.read_text())}
        self.compile(self.write("all.h", "\n".join(sorted(headers))), "all.h.gch")
        for source in sorted(package.glob("submissions/*/*.cpp")):
            program = self.compile(source, "submission", "-include", "all.h")
            self.assertEqual(self.first_verdict(program, inputs, source.parent.name),
                             source.parent.name, source.name)

    def first_verdict(self, program, inputs, hoped):
        for file in inputs:
            try:
                run = subprocess.run(program, input=file.read_bytes(), capture_output=True,
                                     timeout=1 if hoped == "time_limit_exceeded" else 60)
            except subprocess.TimeoutExpired:
                return "time_limit_exceeded"
            if run.returncode != 0:
                return "run_time_error"
            if run.stdout != file.with_suffix(".ans").read_bytes():
                return "wrong_answer"
        return "accepted"

    def test_the_package(self):
        problem = self.problem
        result = self.json("pack", problem, "--format", "kattis", "--out", "package", "--seed", 1,
                           "--license", "cc by", "--author", 'A: "B"', "--time-limit", "3s")
        self.assertEqual((result["tests"], result["left_out"]), (40, []))
        package = self.dir / "package"
        meta = yaml.safe_load((package / "problem.yaml").read_text())
        self.assertEqual(set(meta), {"name", "uuid", "license", "author", "rights_owner", "limits"})
        self.assertEqual((meta["rights_owner"], list(meta["limits"])), ('A: "B"', ["memory"]))
        self.assertEqual((package / ".timelimit").read_text(), "3\n")
        statement = (package / "problem_statement/problem.en.tex").read_text()
        self.assertTrue(statement.startswith("\\problemname{"))

        texts = [file.read_text() for file in sorted(package.glob("data/secret/*.in"))]
        self.assertEqual(texts, sorted(texts, key=len))
        self.assertEqual(len({file.read_text() for file in package.glob("data/*/*.in")}), 43)
        self.out("audit", problem, package)
        wrong = [m["name"] for m in self.json("show", problem)["mistakes"] if m["verdicts"]]
        for mistake in wrong:
            self.assertRegex((package / "catches.md").read_text(), rf"\| {mistake} \| \d+ \d+")
        self.assertEqual(len(list(package.glob("submissions/*/*.cpp"))), len(wrong) + 1)
        self.kattis_submissions_get_their_verdicts(package)

        # The pack was made without these programs.
        self.faulty(problem, "right", *KNOWN[problem], *UNKNOWN[problem], *RARE[problem])
        rows = self.json("judge", problem, problem, "--data", package, status=1)["targets"]
        self.assertEqual([row["name"] for row in rows if row["verdict"] == "passed"],
                         [f"{problem}/right"])

        # So they fail judge's default tests too, which are this very pack.
        self.out("judge", problem, "--cmd", f"sh -c 'sha256sum >> {self.dir}/seen'", status=1)
        self.assertEqual(set(re.findall(r"\w+", (self.dir / "seen").read_text())),
                         {hashlib.sha256(text.encode()).hexdigest() for text in texts},
                         "run build/tools/bench/list_default_tests > tools/judge/default_tests.inc")


class PackBabyShark(KattisChecks, Case):
    problem = "baby-shark"


class PackFishingKing(KattisChecks, Case):
    problem = "fishing-king"


class PackRainWizard(KattisChecks, Case):
    problem = "rain-wizard"


class PackAgainst(Case):
    program = BUILD / "tests/toyfuzz"

    def test_being_slow_is_not_being_caught(self):
        # Prints the sum of each row, which is right, and then runs the given ending.
        script = ("#!/usr/bin/awk -f\n{ bytes += length + 1 }\n"
                  "NR > 1 { sum = 0; for (i = 1; i <= NF; i++) sum += $i; print sum }\n"
                  "END { %s }\n")
        slow = "while (bytes > 100) {}"
        for name, ending in [("slow", slow), ("endless", "while (NR == 2) {}"),
                             ("both", slow + "; if (sum == 7) print 0")]:
            self.write("given/" + name, script % ending)
        self.write("given/broken.c", "int main(")
        self.write("given/kim.py.txt", "")
        result = self.json("pack", "row-sums", "--out", "out", "--against", "given", "--seed", 1,
                           "--time-limit", "50ms")
        self.assertEqual((result["too_slow"], result["survivors"]), (["given/slow"], []))
        self.assertEqual({entry["file"] for entry in result["unused"]},
                         {"given/broken.c", "given/kim.py.txt"})
        table = (self.dir / "out/catches.md").read_text()
        self.assertIn("| given/slow | none: it is only too slow |", table)
        self.assertRegex(table, r"\| given/endless \| \d+ \d+")
        caught = re.search(r"\| given/both \| (\d+ [\d ]+) \|", table)[1].split()
        [row] = self.json("judge", "row-sums", "given/both", "--data", "out", "--time-limit",
                          "50ms", status=1)["targets"]
        self.assertEqual([t["name"] for t in row["tests"] if t["verdict"] == "wrong-answer"],
                         caught)


class PackFormats(Case):
    """Writing a pack is the same for any problem, and the toy problem's takes no time."""

    program = BUILD / "tests/toyfuzz"

    def test_a_flat_archive_is_the_same_at_any_jobs_and_matches_its_manifest(self):
        for jobs in 2, 3:
            self.out("pack", "row-sums", "--out", f"{jobs}.zip", "--seed", 9, "--jobs", jobs,
                     "--tests", 3)
        self.assertEqual((self.dir / "2.zip").read_bytes(), (self.dir / "3.zip").read_bytes())
        with zipfile.ZipFile(self.dir / "2.zip") as archive:
            tests = json.loads(archive.read("manifest.json"))["tests"]
            self.assertEqual([test["input"] for test in tests], [f"{i}.in" for i in range(1, 4)])
            for test in tests:
                self.assertEqual(hashlib.sha256(archive.read(test["answer"])).hexdigest(),
                                 test["answer_sha256"])
                self.assertNotEqual(test["why"], [])
        self.assertEqual(self.json("audit", "row-sums", "2.zip")["tests"], 3)

    def test_dmoj_with_given_programs_and_a_campaign(self):
        script = ("#!/usr/bin/awk -f\n"
                  "NR > 1 { sum = 0; for (i = 1; i <= NF; i++) sum += $i; print sum %s }\n")
        self.write("given/right", script % "")
        wrong = self.write("given/wrong", script % "+ (sum == 7)")
        [group, *_] = self.json("fuzz", "row-sums", "--cmd", "echo -1", "--dir", "night", "--cases",
                                1, "--seed", 2, status=1)["failures"]
        result = self.json("pack", "row-sums", "--format", "dmoj", "--out", "out", "--against",
                           "given", "--from", "night", "--seed", 1)
        self.assertEqual(result["survivors"], ["given/right"])
        [batch] = yaml.safe_load((self.dir / "out/init.yml").read_text())["test_cases"]
        self.assertIn(group["counterexample"]["input"],
                      [(self.dir / "out" / test["in"]).read_text() for test in batch["batched"]])
        [row] = self.json("judge", "row-sums", wrong, "--data", "out", status=1)["targets"]
        self.assertGreaterEqual(sum(test["verdict"] != "passed" for test in row["tests"]), 2)

    def test_it_is_written_whole_or_not_at_all(self):
        self.write("mine/1.in", "mine")
        self.assertIn("already exists", self.refusal("pack", "row-sums", "--out", "mine"))
        kattis = ["pack", "row-sums", "--format", "domjudge", "--out"]
        self.assertIn("[a-z0-9]+", self.refusal(*kattis, "baby-shark"))
        self.assertIn("--author", self.refusal(*kattis, "a", "--license", "cc0"))
        waiter = self.write("mine/wait.sh", f"#!/bin/sh\ntouch {self.tmp}/up; sleep 600")
        process = self.start("pack", "row-sums", "--out", "out", "--against", waiter,
                             "--unconfined", *AMPLE_TIME)
        wait_until((self.tmp / "up").exists, "it is at work")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        self.assertEqual([path.name for path in self.dir.iterdir()], ["mine"])

    def test_force_replaces_only_an_untouched_pack_and_keeps_its_seed(self):
        pack = ["pack", "row-sums", "--out", "out", "--tests", 3]
        self.out(*pack, "--seed", 77)
        self.assertIn("--force", self.refusal(*pack))
        self.assertEqual(self.json(*pack[:-1], 2, "--force")["seed"], 77)
        self.assertEqual(len(list(self.dir.glob("out/*.in"))), 2)
        self.write("out/2.out", "mine")
        self.assertIn("out/2.out has been changed", self.refusal(*pack, "--force"))
        self.assertEqual((self.dir / "out/2.out").read_text(), "mine")
        self.assertEqual([path.name for path in self.dir.iterdir()], ["out"])

    def test_an_unwritable_out_is_noticed_before_any_work(self):
        self.write("file", "")
        for out in "file/tests", "file/tests.zip", "new/" + "x" * 300:
            # Each would otherwise stop first at what is missing.
            for command in ["pack", "1", "--against", "missing"], ["audit", "1", "missing"]:
                self.assertIn(f"cannot write {out}", self.refusal(*command, "--out", out))
        self.assertEqual([path.name for path in self.dir.iterdir()], ["file"])


class Audit(Case):
    def test_audit_finds_each_kind_of_gap_and_closes_those_in_coverage(self):
        dry = "2 1\n0 0\n0 0\n1 1\n"
        for name, text in [("a.in", dry), ("a.out", "9"), ("b.in", dry + "\n"), ("b.ans", "8")]:
            self.write("data/" + name, text)
        result = self.json("audit", "rain-wizard", "data", "--out", "data/more", status=1)
        self.assertRegex(result["invalid_inputs"][0], "^data/b.in:5:1: ")
        self.assertEqual(result["wrong_answers"], [{"test": "a", "stored": "9", "expected": "8"}])
        self.assertIn("codetree-directions", result["passing_mistakes"])
        self.assertIn("brimming", result["unmet_situations"])
        self.assertLess(result["tests_written"], 15)
        self.write("data/a.out", "8")
        self.write("data/b.in", dry)
        self.out("audit", "rain-wizard", "data")
