"""The whole program on the inputs that a shape alone cannot keep valid, small or few."""

import subprocess

from harness import ECHO, Case


class Shapes(Case):
    def problem(self, shape, reference):
        self.write("p/input.shape", shape)
        self.write("p/brute.sh", reference)

    def check(self, program, *options, status=0):
        return self.json("check", "./p", self.write("mine.sh", program), "--seed", 1,
                         *options, status=status)

    def test_a_small_domain_is_tried_once_in_order_and_that_is_a_proof(self):
        self.problem("N:-40..59\n", ECHO)
        log = self.dir / "log"
        logging = self.write("log.sh", f"#!/bin/sh\nread n; echo $n; echo $n >> '{log}'\n")
        run = ["check", "./p", "--cmd", self.dir / logging, "--seed", 1, "--cases", 500,
               "--jobs", 1]
        result = self.json(*run)
        self.assertEqual((result["exhaustive"], result["checked"], result["cases"]),
                         (True, 100, 100))
        tried = [int(line) for line in log.read_text().split()]
        self.assertEqual(sorted(tried), list(range(-40, 60)))
        self.assertEqual(tried[:3], [0, 1, -1])
        self.assertIn("all 100 valid inputs were tried, so this pass is a proof", self.out(*run))
        self.assertFalse(self.check(ECHO, "--cases", 99)["exhaustive"])

    def test_a_proof_covers_only_the_inputs_that_keep_the_promise(self):
        self.problem("N:1..100\n", "#!/bin/sh\nread n; [ $((n % 2)) = 1 ] && exit 77; echo $n\n")
        result = self.check("#!/bin/sh\nread n; echo $((n / 2 * 2))\n", "--cases", 500)
        self.assertEqual((result["exhaustive"], result["checked"]), (True, 50))
        self.assertGreater(result["discarded"]["broken"], 0)

    def test_a_compiled_reference_can_check_a_promise_with_or_without_a_sample(self):
        self.write("p/input.shape", "N:1..1e9\n")
        self.write("p/brute.c", '#include <stdio.h>\nint main() { int n; scanf("%d", &n);\n'
                                'if (n % 2) return 77; printf("%d\\n", n); }\n')
        halves = "#!/bin/sh\nread n; echo $((n / 2 * 2))\n"
        self.assertGreater(self.check(halves, "--cases", 40)["discarded"]["broken"], 0)
        self.write("p/samples/1.in", "3\n")
        refusal = self.run_it("check", "./p", "mine.sh", status=3)
        self.assertIn("one of its samples is invalid", refusal.stdout + refusal.stderr)

    def test_a_promise_whose_status_is_worked_out_gets_no_right_program_blamed(self):
        self.problem("N:1..1e9\n",
                     "#!/bin/sh\nread n; [ $n -gt 999 ] && exit $((7 * 11)); echo $n\n")
        self.check("#!/bin/sh\nread n; [ $n -gt 999 ] && exit 1; echo $n\n", "--cases", 60)

    def test_answers_that_only_the_fast_solver_gave_make_no_proof(self):
        self.problem("N:1..40\n", "#!/bin/sh\nread n; [ $n = 40 ] && sleep 99; echo $n\n")
        self.write("p/fast.sh", ECHO)
        result = self.check(ECHO, "--cases", 100)
        self.assertEqual((result["checked"], result["exhaustive"]), (40, False))

    def test_a_promise_that_no_input_keeps_is_inconclusive(self):
        self.problem("N:1..1e9\n", "#!/bin/sh\nexit 77\n")
        self.assertIn("promise", self.check(ECHO, "--cases", 100, status=4)["missing"])

    def test_a_search_runs_as_many_different_inputs_as_it_was_asked_for(self):
        self.problem("N:1..9\na[N]:0..3\n", ECHO)
        results = [self.check(ECHO, "--cases", 150, "--jobs", jobs) for jobs in (1, 3)]
        self.assertEqual((results[0]["cases"], results[0]["checked"]), (150, 150))
        self.assertEqual(results[0]["coverage"], results[1]["coverage"])

    def test_the_exported_validator_needs_no_library_for_any_form(self):
        self.problem('N:1..10^30 h:00..23":"m:00..59\n"["x[i:2 ","]:1..i"]"\n'
                     'w[2][1..3]:"ab"\nwhere distinct(w) and matches(w, "a.*")\n'
                     "where all(i:1..2, x[i] <= N)\n", ECHO)
        self.out("pack", "./p", "--out", "pack", "--tests", 3, "--seed", 1)
        source, = (self.dir / "pack").rglob("validate.cpp")
        validator = self.compile(source, "validate", "-std=c++17", "-pedantic-errors")
        valid = f"{10**30} 07:05\n[1,2]\na\nab\n"
        for text, status in [(valid, 42), (valid.replace("0 ", "1 "), 43),
                             (valid.replace("07", "7"), 43), (valid.replace("ab", "a"), 43)]:
            done = subprocess.run([validator], input=text, text=True, capture_output=True)
            self.assertEqual(done.returncode, status, text + done.stderr)
