import re

from browser import Browser
from harness import PROBLEMS, SMALL, Case, columns, wait_until

TIE = "5\n0 0 9 0 1\n0 1 0 0 0\n" + "0 0 0 0 0\n" * 3
MISTAKES = {"baby-shark": "column-before-row", "fishing-king": "smaller-wins",
            "rain-wizard": "diagonals-wrap"}


class Explain(Case):
    def test_each_problem_gives_its_reasons(self):
        for problem, text, expected in [
            ("baby-shark", TIE, ["2 fish at distance 2; the upper one, (1,5), wins", "o * [@2]"]),
            ("fishing-king", "2 2 2\n1 2 1 2 3\n2 2 0 4 8\n", ["8 eats 3", "3v1", "[8<0]"]),
            ("rain-wizard", "3 1\n2 0 0\n0 0 0\n0 0 0\n1 3\n", [":1:", "[1+2]", "(0)"]),
        ]:
            drawn = " ".join(self.out("explain", problem, stdin=text).split())
            for part in expected:
                self.assertIn(part, drawn)

    def test_two_runs_are_shown_where_they_first_differ(self):
        args = ["explain", "baby-shark", "--solver", "ties-by-search-order"]
        self.assertRegex(self.out(*args, stdin=TIE),
                         r"first differ at step 1:\nCorrect run: .*  ties-by")
        self.assertEqual(self.json(*args, stdin=TIE)["mistaken"]["parts_at"], 1)
        self.assertIn("agree at every step", self.out(*args, stdin=SMALL))

    def test_a_mistake_is_shown_in_a_variant_that_is_wrong_here(self):
        corner_to_corner = "11 9" + " 0" * 119 + " 1"
        self.assertRegex(self.out("explain", "16236", "--solver", "far-sentinel",
                                  stdin=corner_to_corner), r"differ at step 1:\n.*far-sentinel:3")
        self.assertEqual(self.out("solve", "16236", "--solver", "far-sentinel:3",
                                  stdin=corner_to_corner), "0\n")

    def test_steps_are_picked_and_checked(self):
        steps = self.json("explain", "16236", "--step", "1-2", stdin=TIE)["steps"]
        self.assertEqual([(step["step"], step["total"]) for step in steps], [(1, 2), (2, 6)])
        self.assertIn("steps 0..3", self.refusal("explain", "16236", "--step", 9, stdin=TIE))

    def test_any_run_fits_80_columns_in_either_language(self):
        for problem in PROBLEMS:
            for profile in "tiny", "small", "max":
                text = self.out("gen", problem, "--profile", profile, "--seed", 5, "--index", 3)
                for options in [], ["--solver", MISTAKES[problem]], ["--step", 1]:
                    for locale in "en", "ko":
                        drawn = self.out("explain", problem, *options, "--locale", locale,
                                         stdin=text)
                        self.assertLessEqual(max(map(columns, drawn.splitlines())), 80)
                        self.assertEqual(drawn.isascii(), locale == "en")
                        self.assertTrue("--step" in options or drawn.count("\n") < 200)

    def test_korean_comes_from_the_environment_and_leaves_names_alone(self):
        english = [self.json("show", problem) for problem in PROBLEMS]
        self.env["LC_ALL"] = "ko_KR.UTF-8"
        for problem, shown in zip(PROBLEMS, english):
            korean = self.json("show", problem)
            for kind in "profiles", "situations", "mistakes":
                for theirs, ours in zip(korean[kind], shown[kind], strict=True):
                    self.assertEqual(theirs["name"], ours["name"])
                    self.assertRegex(theirs["summary"], "[가-힣]")
            for step in self.json("explain", problem, stdin=self.out("gen", problem))["steps"]:
                self.assertIsNone(re.search("[a-z]{2}", step["caption"]), step["caption"])

    def test_a_page_replaces_only_a_page(self):
        for _ in range(2):
            self.out("explain", "16236", "--html", "run.html", stdin=TIE)
        mine = self.write("mine.html", "<p>mine")
        self.assertIn("not a page", self.refusal("explain", "16236", "--html", mine, stdin=TIE))


READ_BOARD = """
    return [...document.querySelectorAll(".run")[arguments[0]].querySelectorAll(".cell")]
    .map((cell) => ({figure: "none", heading: "none", ...cell.dataset,
                     ...cell.querySelector(".thing")?.dataset,
                     text: cell.querySelector(".number")?.textContent}))"""


class Page(Browser, Case):
    def press(self, key):
        self.find("body").send_keys({"left": "\ue012", "right": "\ue014", "home": "\ue011"}[key])

    def assert_shows(self, run, step):
        self.assertEqual(self.script(f"document.querySelectorAll('.caption')[{run}].textContent"),
                         step["caption"])
        expected = {(cell["row"], cell["column"]): cell for cell in step["cells"]}
        cells = self.browser.execute_script(READ_BOARD, run)
        self.assertGreaterEqual(len(cells), 4)
        for cell in cells:
            right = expected.get((int(cell["row"]), int(cell["column"])),
                                 dict(figure="none", heading="none", mark="none"))
            for key in "figure", "heading", "mark":
                self.assertEqual(cell[key], right[key])
            self.assertEqual(cell["text"], None if right["figure"] == "none" else
                             str(right["number"]))

    def test_every_step_matches_the_trace(self):
        for problem in PROBLEMS:
            text = self.out("gen", problem, "--profile", "tiny", "--seed", 2, "--index", 3)
            trace = self.json("explain", problem, "--html", "page.html", stdin=text)
            self.open()
            for step in trace["steps"]:
                self.assert_shows(0, step)
                self.press("right")
            self.press("left")
            self.assert_shows(0, trace["steps"][-2])

    def test_the_largest_inputs_stay_under_10_mb_and_open_where_the_runs_differ(self):
        for problem, profile, mistake in [("baby-shark", "feast", "column-before-row"),
                                          ("fishing-king", "full-mirror", "narrow-speed"),
                                          ("rain-wizard", "max", "diagonals-wrap")]:
            args = ["explain", problem, "--solver", mistake,
                    self.write("in", self.out("gen", problem, "--profile", profile, "--seed", 1))]
            parting = self.json(*args, "--html", "page.html")["mistaken"]["parts_at"]
            self.assertLess((self.dir / "page.html").stat().st_size, 10_000_000)
            self.open()
            trace = self.json(*args, "--step", parting)
            self.assert_shows(0, trace["steps"][0])
            self.assert_shows(1, trace["mistaken"]["steps"][0])
            self.find(".board .differs")

    def test_controls_themes_and_a_phone(self):
        self.out("check", "baby-shark", "--solver", "column-before-row", "--seed", 1, "--html",
                 "page.html", "--locale", "ko", status=1)
        self.open()
        self.assertEqual(self.script("document.documentElement.lang"), "ko")
        self.assertIn(f"--input {self.dir}/counterexamples/", self.find("body").text)
        self.press("home")
        self.find(".play").click()
        wait_until(lambda: self.find("input").get_property("value") != "0", "it plays")
        self.find("input").send_keys("\ue011")
        self.assertEqual(self.find(".play").text, "재생")
        # The button says so only for a moment.
        self.script("new MutationObserver(([{target}]) => { window.said ??= target.textContent; })"
                    ".observe(document.querySelector('.copy'), {childList: true})")
        self.find(".copy").click()
        wait_until(lambda: self.script("window.said"), "it has copied")
        self.assertEqual(self.script("window.said"), "복사됨")

        light = self.find("body").value_of_css_property("background-color")
        self.find(".theme").click()
        self.assertNotEqual(self.find("body").value_of_css_property("background-color"), light)
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     dict(width=360, height=700, deviceScaleFactor=1, mobile=True))
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.open()
        self.assertLessEqual(self.script("document.documentElement.scrollWidth"), 360)

    def test_a_targets_text_stays_text(self):
        markup = "</script><!--<script><img src=x onerror=alert(1)>"
        name = self.write("<b>.sh", f"#!/bin/sh\necho '{markup}'")
        self.out("check", "16236", name, "--input", "-", "--html", "page.html", stdin=SMALL,
                 status=1)
        self.open()
        self.assertIn(markup, self.find("dl").text)
        self.assertEqual(self.script("document.querySelectorAll('img, b').length"), 0)

    def test_a_folders_input_is_drawn_by_its_fields(self):
        self.write("own/input.shape", 'R:1..9 C:1..9\ncell[R][C]:"<b>#"\n')
        self.write("own/brute.sh", "#!/bin/sh\necho 7\n")
        self.out("explain", "./own", "--html", "page.html", stdin="2 3\n<b>\n##b\n")
        self.open()
        self.assertEqual(self.script("[...document.querySelectorAll('.field-name')]"
                                     ".map(name => name.textContent)"), ["R", "C", "cell[2][3]"])
        self.assertEqual(self.script("[...document.querySelectorAll('.grid tr')].slice(1).map("
                                     "row => [...row.cells].map(cell => cell.textContent))"),
                         [["1", "<", "b", ">"], ["2", "#", "#", "b"]])

    def test_a_report_has_a_player_for_each_failure(self):
        self.out("fuzz", "21610", "--solver", "wrong-corner", "--dir", "c", "--cases", 30, status=1)
        self.out("report", "c", "--html", "page.html", status=1)
        self.open()
        self.assertIn("wrong-corner", self.find(".player").text)
