import csv

from browser import Browser
from harness import Case

SUM = "input()\na = list(map(int, input().split()))\nprint(sum(a))\n"
HOSTILE = "=<b>김.py"


class Grading(Browser, Case):
    def test_a_class_is_scored_and_each_failure_opens_on_the_page(self):
        self.write("sum/input.shape", "N:1..30\na[N]:-9..9\n")
        self.write("sum/reference.py", SUM)
        self.write("sum/wrong/nine-only.py", "# Reads nine.\n" + SUM.replace("(a)", "(a[:9])"))
        self.write("sum/sharkfuzz.yaml", "time_limit: 600ms\nextra_time: false\nsubtasks:\n"
                   "- {name: few, points: 40, where: N <= 5}\n- {name: all, points: 60}\n")
        for name, text in [(HOSTILE, SUM.replace("(a)", "(a[0:9])")), ("broken.c", "int main("),
                           ("hangs.py", SUM + "while len(a) > 5:\n    pass\n"), ("right.py", SUM),
                           ("short.py", SUM.replace("(a)", "(a[:9], 0)"))]:
            self.write(name, text)
        for n in 2, 5, 6, 7, 8, 9, 20, 21, 22:
            self.write(f"data/{n}.in", f"{n}\n{' '.join(['7'] * n)}\n")
        names = [HOSTILE, "broken.c", "hangs.py", "right.py", "short.py"]
        command = ["judge", "./sum", *names, "--data", "data", "--jobs", 1, "--html", "page.html"]
        self.write("mine.csv", "mine")
        self.assertIn("not a table", self.refusal(*command, "--csv", "mine.csv"))
        result = self.json(*command, "--csv", "marks.csv", status=1)

        rows = result["targets"]
        self.assertEqual([row["score"] for row in rows], [40, 0, 40, 100, 40])
        self.assertEqual([test["cut_short"] for test in rows[2]["tests"]], [False] * 4 + [True] * 5)
        self.assertEqual(rows[0]["diagnosis"][0]["mistake"], "nine-only")
        common = [(each["name"], len(each["targets"])) for each in result["common_mistakes"]]
        self.assertEqual(common, [("nine-only", 2), ("endless-loop", 1)])
        with open(self.dir / "marks.csv", encoding="utf-8-sig", newline="") as file:
            self.assertEqual(list(csv.reader(file))[1],
                             ["'" + HOSTILE, "wrong-answer", "40", "20", "nine-only", "0", "no"])

        self.open()
        lines = self.browser.find_elements("css selector", ".class > tbody > tr:not(.details)")
        self.assertEqual([line.find_element("css selector", "th").text for line in lines], names)
        self.assertIn("2 of 5\nnine-only: Reads nine.", self.find("section:last-of-type").text)
        details = self.browser.find_elements("css selector", ".details")
        self.assertEqual([each.is_displayed() for each in details], [False] * 4)
        lines[0].click()
        self.assertRegex(details[0].text, r"(?s)Reads nine.*\n10\n(0 ){9}-?1\n")
        lines[1].find_element("css selector", "button").send_keys(" ")
        self.assertIn("broken.c", details[1].text)
        lines[2].click()
        self.assertIn("hangs.py:4", details[2].text)
        lines[0].click()
        self.assertFalse(details[0].is_displayed())

    def test_a_built_in_problem_draws_the_run_when_its_row_opens(self):
        programs = self.faulty("baby-shark", "right", "unsorted")
        text = self.out("judge", "baby-shark", *programs, "--html", "page.html", status=1)
        self.assertRegex(text, r"right +passed +100 ")
        self.assertIn("1 of 2        ties-by-search-order", text)
        self.open()
        self.find(".opens").click()
        self.assertEqual(self.script("document.querySelectorAll('.details .run').length"), 2)
        self.assertEqual(self.script("document.documentElement.scrollWidth <= innerWidth"), True)
