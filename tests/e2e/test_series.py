import re

from harness import EXAMPLES, PROBLEMS, Case, columns

RAIN = (EXAMPLES / "accepted/rain_wizard.py").read_text()


class SeriesChecks:
    def others(self):
        return [p["name"] for p in self.json("list")["problems"] if p["name"] not in PROBLEMS]


class Series(SeriesChecks, Case):
    def test_every_run_fits_80_columns_in_either_language(self):
        for problem in self.others():
            mistake = self.json("show", problem)["mistakes"][2]["name"]
            for profile in "tiny", "max":
                text = self.out("gen", problem, "--profile", profile, "--seed", 5)
                for locale, options in ("en", []), ("ko", ["--solver", mistake]):
                    drawn = self.out("explain", problem, *options, "--locale", locale, stdin=text)
                    self.assertLessEqual(max(map(columns, drawn.splitlines())), 80, problem)
                    self.assertEqual(drawn.isascii(), locale == "en")
                    self.assertLess(drawn.count("\n"), 200, problem)

    def test_a_solution_of_a_twin_is_told_its_name(self):
        for written_for, checked_as in ("pacman", "copy-wizard"), ("21609", "colored-bomb"):
            name = self.json("show", written_for)["problem"]
            program = self.compile(self.write("a.cpp", self.out("source", name)), "a")
            result = self.json("check", checked_as, program, "--seed", 1, status=1)
            self.assertEqual(result["cause"]["kind"], "other-problem")
            self.assertIn(f"check it as {name}", result["cause"]["summary"])

    def test_a_solution_that_fails_both_is_not(self):
        source = self.write("a.py", RAIN + "print(0)\n")
        result = self.json("check", "tree-tycoon", source, "--seed", 1, status=1)
        self.assertEqual(result["cause"]["kind"], "extra-output")


class SeriesExport(SeriesChecks, Case):
    def test_each_solver_builds_as_cpp17_and_gives_the_same_answers(self):
        twins = [p["name"] for p in self.json("list")["problems"] if not p["number"]]
        # A twin shares its code with its original, so the last one stands for all six.
        for problem in [name for name in self.others() if name not in twins[:-1]]:
            slow = [m["name"] for m in self.json("show", problem)["mistakes"] if not m["verdicts"]]
            # A slow mistake's source holds the reference's, so it stands for both.
            self.assert_exports_solve(problem, ["fast", slow[0] if slow else "reference"], 60,
                                      "-pedantic-errors")

    def test_a_packages_validator_holds_the_promises_that_the_shape_cannot(self):
        self.out("pack", "blizzard-wizard", "--format", "kattis", "--out", "package", "--seed", 1)
        validator = self.compile(self.dir / "package/input_validators/validate.cpp", "validate")
        valid = [file.read_bytes() for file in self.dir.glob("package/data/*/*.in")]
        gap = b"3 1\n0 0 0\n1 0 0\n0 2 0\n2 1\n"
        for text, status in [*((text, 42) for text in valid), (gap, 43)]:
            self.assertEqual(self.exit_status(validator, input=text), status)

    def test_the_largest_pages_stay_under_10_mb(self):
        # The twins, which come after these nine, are drawn by the same code.
        for problem in self.others()[:9]:
            mistake = self.json("show", problem)["mistakes"][2]["name"]
            text = self.out("gen", problem, "--profile", "max", "--seed", 1)
            self.out("explain", problem, "--solver", mistake, "--html", "page.html", stdin=text)
            self.assertLess((self.dir / "page.html").stat().st_size, 10_000_000, problem)
            for step in self.json("explain", problem, "--locale", "ko", stdin=text)["steps"]:
                self.assertIsNone(re.search("[a-z]{2}", step["caption"]), step["caption"])
