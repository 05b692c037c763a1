"""Each judge's package of a folder, used as that judge would use it."""

import json
import subprocess
import zipfile

import yaml
from harness import Case

# Any position of the greatest number is right.
FIRST = "input()\na = input().split()\nprint(a.index(max(a)) + 1)\n"
LAST = "input()\na = input().split()\nprint(len(a) - a[::-1].index(max(a)))\n"
CHECKERS = {
    "checker.py": """from __future__ import annotations
import sys
a = open(sys.argv[1]).read().split()[1:]
got, best = (int(open(name).read()) for name in sys.argv[2:4])
sys.exit(a[got - 1] < a[best - 1])
""",
    "checker.cpp": """#include "testlib.h"
int main(int count, char** arguments) {
  registerTestlibCmd(count, arguments);
  std::vector<int> a = inf.readInts(inf.readInt());
  if (a.at(ouf.readInt() - 1) < a.at(ans.readInt() - 1)) quitf(_wa, "not the greatest");
  quitf(_ok, "right");
}
"""}
SETTINGS = """title: 50% of $5
subtasks:
- {name: few, points: 30, where: N <= 3}
- {name: all, points: 70}
"""


class FolderPackages(Case):
    def pack(self, form, out, seed=1):
        self.out("pack", "./own", "--format", form, "--out", out, "--tests", 6, "--mutants", 0,
                 "--seed", seed)
        return self.dir / out

    def make_folder(self, checker=None, settings=SETTINGS):
        self.write("own/input.shape", "N:1..9\na[N]:1..9\n")
        self.write("own/reference.py", FIRST)
        self.write("own/statement.md", "Find the *greatest* $a_i$ & its place.\n")
        self.write("own/sharkfuzz.yaml", settings)
        if checker:
            self.write("own/" + checker, CHECKERS[checker])
        for name, text in [("in", "3\n9 1 9\n"), ("ans", "1\n"), ("also", "3\n"), ("bad", "2\n")]:
            self.write(name, text)

    def status(self, *command, stdin="in"):
        with open(self.dir / stdin) as file:
            return self.exit_status(*command, stdin=file)

    def built(self, folder):
        subprocess.run("./build", cwd=folder, check=True)
        return folder / "run"

    def test_a_legacy_kattis_package_has_groups_a_checker_and_both_validators(self):
        self.make_folder("checker.cpp")
        self.write("own/validator.py", "import sys\nassert '1 1 1' not in sys.stdin.read()\n")
        self.write("own/wrong/세 개만.py", FIRST.replace("split()", "split()[:3]"))
        self.write("own/samples/1.in", "2\n1 2\n")
        package = self.pack("kattis", "greatest")
        meta = yaml.safe_load((package / "problem.yaml").read_text())
        self.assertEqual((meta["type"], meta["validation"]), ("scoring", "custom"))
        self.assertEqual((package / "data/sample/1.in").read_text(), "2\n1 2\n")
        self.assertTrue((package / "submissions/partially_accepted/solution.py").exists())
        tex = (package / "problem_statement/problem.en.tex").read_text()
        self.assertIn("\\problemname{50\\% of \\$5}", tex)
        self.assertIn("\\emph{greatest} $a_i$ \\& its", tex)

        checker = self.built(package / "output_validators/checker")
        self.assertEqual([self.status(checker, "in", "ans", f"{self.tmp}/", stdin=output)
                          for output in ("also", "bad")], [42, 43])
        own = self.built(package / "input_validators/validator1")
        self.write("ones", "4\n1 1 1 1\n")
        self.assertEqual([self.status(own), self.status(own, stdin="ones")], [42, 43])
        validator = self.compile(package / "input_validators/validate.cpp", "validate")
        few = yaml.safe_load((package / "data/secret/1-few/testdata.yaml").read_text())
        self.assertEqual(few["accept_score"], 30)
        for file in package.glob("data/secret/2-all/*.in"):
            self.assertEqual(self.status(validator, stdin=file), 42)
            self.assertEqual(self.status(validator, few["input_validator_flags"], stdin=file),
                             42 if file.is_symlink() else 43)
        self.out("check", package, self.write("last.py", LAST), "--cases", 40)

    def test_the_newer_kattis_form_keeps_its_uuid_and_reads_back_from_an_archive(self):
        self.make_folder("checker.py")
        metas = []
        for name, seed in ("a.zip", 1), ("b.zip", 2):
            with zipfile.ZipFile(self.pack("kattis-2025", name, seed)) as archive:
                metas.append(yaml.safe_load(archive.read("problem.yaml")))
                group = yaml.safe_load(archive.read("data/secret/1-few/test_group.yaml"))
                self.assertIn(b"few (30 points)", archive.read("statement/problem.en.md"))
                self.assertTrue(archive.getinfo("output_validator/run").external_attr >> 16 & 0o100)
        self.assertEqual(metas[0], metas[1])
        self.assertEqual((metas[0]["problem_format_version"], metas[0]["limits"]["time_limit"]),
                         ("2025-09", 2))
        self.assertEqual(group["max_score"], 30)
        self.out("check", "a.zip", self.write("last.py", LAST), "--cases", 40)
        self.out("check", "a.zip", self.write("one.py", "print(1)"), status=1)

    def test_the_newer_checker_has_no_subfolder_which_bapctools_would_refuse(self):
        self.make_folder("checker.cpp")
        whole = self.pack("kattis-2025", "own2025") / "output_validator"
        self.assertCountEqual([each.name for each in whole.iterdir()],
                              ["build", "run", "checker.cpp", "testlib.h"])
        run = self.built(whole)
        self.assertEqual([self.status(run, "in", "ans", ".", stdin=name)
                          for name in ("also", "bad")], [42, 43])

    def test_dmoj_and_hydro_get_batches_and_a_checker_that_they_can_call(self):
        self.make_folder("checker.py")
        dmoj = self.pack("dmoj", "dmoj")
        init = yaml.safe_load((dmoj / "init.yml").read_text())
        self.assertEqual([batch["points"] for batch in init["test_cases"]], [30, 70])
        few, every = ([(dmoj / test["in"]).read_text() for test in batch["batched"]]
                      for batch in init["test_cases"])
        self.assertEqual((few, len(every)), ([text for text in every if text[0] <= "3"], 6))
        [checker] = init["checker"]["args"]["files"]
        self.assertEqual([self.status("python3", dmoj / checker, "in", output, "ans")
                          for output in ("also", "bad")], [0, 1])
        self.out("judge", "./dmoj", self.write("last.py", LAST))

        hydro = self.pack("hydro", "hydro")
        config = yaml.safe_load((hydro / "config.yaml").read_text())
        self.assertEqual((config["time"], config["memory"], config["checker_type"]),
                         ("2000ms", "512m", "hustoj"))
        self.assertEqual([(each["score"], len(each["cases"])) for each in config["subtasks"]],
                         [(30, len(few)), (70, 6)])
        self.assertEqual([self.status("python3", hydro / config["checker"], "in", "ans", output)
                          for output in ("also", "bad")], [0, 1])

    def test_a_tolerance_becomes_flags_or_a_checker(self):
        self.make_folder(settings="tolerance: 0.5\n")
        meta = yaml.safe_load((self.pack("kattis", "near") / "problem.yaml").read_text())
        self.assertEqual(meta["validator_flags"], "case_sensitive float_tolerance 0.5")
        hydro = self.pack("hydro", "hydro")
        name = yaml.safe_load((hydro / "config.yaml").read_text())["checker"]
        checker = self.compile(self.write("checker.cc", (hydro / name).read_text()), "checker")
        # The tolerance is relative to the answer, so it shows which file is taken for that.
        self.write("ten", "10\n")
        self.write("six", "6.0")
        self.assertEqual([self.status(checker, "in", "ten", "six"),
                          self.status(checker, "in", "six", "ten")], [0, 1])
        self.assertEqual(json.loads((hydro / "manifest.json").read_text())["checker"],
                         "problem/checker.cpp")

    def test_large_answers_come_from_an_accepted_program_or_are_not_guessed(self):
        self.write("own/input.shape", "N:1..3000\na[N]:1..9\n")
        self.write("own/reference.py", FIRST + "while len(a) > 2000:\n    pass\n")
        options = "--tests", 4, "--mutants", 0, "--seed", 1
        text = self.out("pack", "./own", "--out", "small", *options)
        self.assertIn("the largest inputs have no test", text)
        self.write("own/accepted/quick.py", FIRST)
        result = self.json("pack", "./own", "--out", "large", *options)
        self.assertTrue((self.dir / "large/4.in").read_text().startswith("3000\n"))
        self.assertGreater(result["unconfirmed"], 0)
