import csv

from browser import Browser
from harness import Case

# Scripts and C, since explaining a row has only a few seconds, and their runs cost the least.
SUM = "#!/bin/sh\nread n; read a; s=0\nfor x in $a; do s=$((s + x)); done\necho $s\n"
TWO_ONLY = "#!/bin/sh\nread n; read a b rest\necho $((a + ${b:-0}))\n"
KNOWN_MISTAKE = """// Reads two.
#include <stdio.h>
int main(void) {
  int a, b = 0;
  scanf("%*d %d %d", &a, &b);
  printf("%d\\n", a + b);
}
"""
HANGS = """#include <stdio.h>
int main(void) {
  int n, x, sum = 0;
  for (scanf("%d", &n); scanf("%d", &x) == 1;) sum += x;
  while (n > 2) {}
  printf("%d\\n", sum);
}
"""
HOSTILE = "=<b>김.sh"


class Grading(Browser, Case):
    def test_a_class_is_scored_and_each_failure_opens_on_the_page(self):
        self.write("sum/input.shape", "N:1..30\na[N]:-9..9\n")
        self.write("sum/reference.sh", SUM)
        self.write("sum/wrong/two-only.c", KNOWN_MISTAKE)
        self.write("sum/sharkfuzz.yaml", "time_limit: 600ms\nextra_time: false\nsubtasks:\n"
                   "- {name: few, points: 40, where: N <= 2}\n- {name: all, points: 60}\n")
        programs = {HOSTILE: TWO_ONLY.replace("rest", "more"), "broken.c": "int main(",
                    "hangs.c": HANGS, "right.py": "input()\nprint(sum(map(int, input().split())))",
                    "short.sh": TWO_ONLY.replace("a + ", "0 + a + ")}
        names = [self.write(name, text) for name, text in programs.items()]
        for n in 1, 2, 3, 4, 5, 20:
            self.write(f"data/{n}.in", f"{n}\n{' '.join(['7'] * n)}\n")
        command = ["judge", "./sum", *names, "--data", "data", "--jobs", 1, "--html", "page.html"]
        self.write("mine.csv", "mine")
        self.assertIn("not a table", self.refusal(*command, "--csv", "mine.csv"))
        result = self.json(*command, "--csv", "marks.csv", status=1)

        rows = result["targets"]
        self.assertEqual([row["score"] for row in rows], [40, 0, 40, 100, 40])
        self.assertEqual([test["cut_short"] for test in rows[2]["tests"]], [False] * 4 + [True] * 2)
        self.assertEqual(rows[0]["diagnosis"][0]["mistake"], "two-only")
        common = [(each["name"], len(each["targets"])) for each in result["common_mistakes"]]
        self.assertEqual(common, [("two-only", 2), ("endless-loop", 1)])
        with open(self.dir / "marks.csv", encoding="utf-8-sig", newline="") as file:
            self.assertEqual(list(csv.reader(file))[1],
                             ["'" + HOSTILE, "wrong-answer", "40", "3", "two-only", "0", "no"])

        self.open()
        lines = self.browser.find_elements("css selector", ".class > tbody > tr:not(.details)")
        self.assertEqual([line.find_element("css selector", "th").text for line in lines], names)
        self.assertIn("2 of 5\ntwo-only: Reads two.", self.find("section:last-of-type").text)
        details = self.browser.find_elements("css selector", ".details")
        self.assertEqual([each.is_displayed() for each in details], [False] * 4)
        lines[0].click()
        self.assertRegex(details[0].text, r"(?s)Reads two.*\n3\n0 0 -?1\n")
        lines[1].find_element("css selector", "button").send_keys(" ")
        self.assertIn("broken.c", details[1].text)
        lines[2].click()
        self.assertIn("hangs.c:5", details[2].text)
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
        self.assertLessEqual(self.script("document.documentElement.scrollWidth"),
                             self.script("innerWidth"))
