"""init --from, from a statement to a counterexample."""

from harness import EXAMPLES, UNHURRIED, Case

FERRY = EXAMPLES / "ferry"
PAGE = (FERRY / "page.txt").read_text()
PROMISE = "It is guaranteed that some pair fits."


class Statements(Case):
    def check(self, *more):
        return ("check", "p", FERRY / "wrong/pairs.py", "--reference", FERRY / "brute.py",
                *UNHURRIED, *more)

    def test_a_mark_is_printed_and_shown_with_each_counterexample_until_it_is_deleted(self):
        self.write("page.txt", PAGE.replace("\nOutput\nPrint", f"{PROMISE}\n\nOutput\nPrint"))
        self.assertIn(PROMISE, self.out("init", "p", "--from", "page.txt"))
        self.assertIn("time_limit: 1000ms", (self.dir / "p/sharkfuzz.yaml").read_text())
        self.assertIn("A ferry takes", self.out("show", "p"))
        self.assertIn(PROMISE, self.out(*self.check(), status=1))
        self.assertEqual(self.json(*self.check(), status=1)["shape_marks"],
                         ["Not understood: " + PROMISE])
        self.out("fuzz", *self.check()[1:5], "--dir", "night", "--cases", 300, "--seed", 1,
                 status=1)
        self.assertIn(PROMISE, self.out("report", "night", status=1))

        self.write("crash.py", "if input() != '4 10': raise ValueError\nprint(3)\n")
        fault = self.run_it("check", "p", FERRY / "brute.py", "--reference", "crash.py",
                            status=3).stderr
        self.assertIn(PROMISE, fault)

        shape = self.dir / "p/input.shape"
        shape.write_text(shape.read_text().split("\n", 1)[1])
        self.assertNotIn(PROMISE, self.out(*self.check(), status=1))

    def test_a_page_as_windows_saves_it_gives_the_same_folder(self):
        self.write("clean.txt", PAGE)
        self.write("windows.txt", PAGE.replace("\n", "\r\n").encode("utf-16"))
        for name in "clean", "windows":
            self.out("init", name, "--from", name + ".txt")
        for name in "input.shape", "samples/1.in", "samples/1.out", "statement.md":
            self.assertEqual((self.dir / "windows" / name).read_bytes(),
                             (self.dir / "clean" / name).read_bytes())

    def test_a_refusal_writes_nothing(self):
        self.write("letter.txt", "Dear Ann, the ferry is late.")
        self.write("huge.txt", PAGE + " " * (5 << 20))
        self.assertIn("letter.txt", self.refusal("init", "p", "--from", "letter.txt"))
        self.assertIn("4 MiB", self.refusal("init", "p", "--from", "huge.txt"))
        self.assertFalse((self.dir / "p").exists())
        self.write("q/sharkfuzz.yml", "title: Mine\n")
        self.write("r/statement.md", f"<html><!--{' ' * (2 << 20)}--><pre>{PAGE}</pre></html>")
        self.assertIn("sharkfuzz.yml", self.refusal("init", "q", "--from", FERRY / "page.txt"))
        self.assertIn("1 MiB", self.refusal("init", "r", "--from", "r/statement.md"))
        self.assertEqual([len(list((self.dir / name).iterdir())) for name in "qr"], [1, 1])
        self.write("p/statement.md", PAGE)
        self.assertIn("already exists", self.refusal("init", "p", "--from", FERRY / "page.txt"))
        self.assertEqual([file.name for file in (self.dir / "p").iterdir()], ["statement.md"])
        self.out("init", "p", "--from", "p/statement.md")
        self.assertEqual((self.dir / "p/statement.md").read_text(), PAGE)
