"""A search that sees the program: the sanitizers and the probes, in a check and in a campaign."""

from harness import Case

SHAPE = "N:1..50\na[N]:-1e6..1e6\n"
ADDING = """#include <stdio.h>
int seen[40];
int main(void) {
  int n, x, s = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) {
    scanf("%d", &x);
    BODY
    s += x;
  }
  printf("%d\\n", s);
}
"""


class Hacking(Case):
    def setUp(self):
        super().setUp()
        self.write("sum/input.shape", SHAPE)
        self.write("sum/reference.c", ADDING.replace("BODY", ""))

    def program_with(self, body):
        return self.write("a.c", ADDING.replace("BODY", body))

    def test_a_hidden_memory_error_is_reported_and_replays(self):
        program = self.program_with("seen[i] = 0;")
        text = self.out("check", "./sum", program, "--cases", 150, "--seed", 1, "--shrink-for",
                        "5m", status=1)
        self.assertIn("a.c:8", text)
        self.assertIn("The answer was right this time", text)
        saved, = self.dir.glob("counterexamples/sum/*.in")
        self.run_it("check", "./sum", program, "--input", saved, "--no-shrink", status=1)
        self.run_it("check", "./sum", program, "--input", saved, "--as-is")

    def test_a_campaign_keeps_what_the_probes_saw(self):
        program = self.program_with("if (n > 50)\n      s = 0;")

        def target_after_a_while():
            self.run_it("fuzz", "./sum", program, "--dir", "night", "--for", "3s")
            return self.json("report", "night")["problems"][0]["targets"][0]

        # A busy machine takes several runs, each of which finds more of the builds in the cache.
        target = next(each for each in (target_after_a_while() for _ in range(40))
                      if each["last_new_behaviour"])
        self.assertEqual(target["unrun_lines"], [9])
        self.assertTrue(list(self.dir.glob("night/*/sum/corpus/behaviour-*.in")))
        self.assertRegex(self.out("report", "night"), r"never\s+ran[^:]*:\s+9\.")
