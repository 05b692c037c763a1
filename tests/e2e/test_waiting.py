"""What keeps a user's wait short: precompiled headers, and a bounded search for an edit."""

import itertools
import re

from harness import SMALL, Case

LIBRARY = "#include <bits/stdc++.h>\n"
# It gives SMALL's answer only if the compiler could see a precompiled header.
TELLTALE = 'int main() { printf("%d", 3 * HAS_GCH); }\n'
HAS_GCH = """
#if __has_include(<{}.gch>)
#define HAS_GCH 1
#else
#define HAS_GCH 0
#endif
"""
# A build in which GCC turns a header down then fails, and is made again without it.
STRICT = "--flags=-Werror=invalid-pch"


class PrecompiledHeaders(Case):
    def setUp(self):
        super().setUp()
        self.cache = self.tmp.parent / "cache"
        self.env["XDG_CACHE_HOME"] = str(self.cache)
        self.versions = itertools.count()

    def headers(self):
        return list(self.cache.rglob("*.gch"))

    def write_telltale(self, start):
        version = f"// version {next(self.versions)}\n"
        return self.write("a.cpp", version + start + HAS_GCH.format("bits/stdc++.h") + TELLTALE)

    def is_offered(self, start, flags=STRICT):
        """`judge` makes no header, so it shows what the cache has at no further cost."""
        self.write("tests/1.in", SMALL)
        self.write("tests/1.out", "3\n")
        result = self.run_it("judge", "baby-shark", self.write_telltale(start), "--data", "tests",
                             flags, status=None)
        self.assertRegex(result.stdout, r"(?i)passed +\d|wrong.answer", result.stderr)
        return result.returncode == 0

    def test_a_check_leaves_a_header_that_serves_only_builds_of_its_own_kind(self):
        right = self.write("right.cpp", LIBRARY + 'int main() { puts("3"); }\n')
        self.on_small(right, STRICT, "--as-is", status=0)
        [header] = self.headers()
        self.assertTrue(self.is_offered(LIBRARY))
        self.assertTrue(self.is_offered(LIBRARY * 2))
        self.assertFalse(self.is_offered("#define _GLIBCXX_DEBUG\n" + LIBRARY))
        self.assertFalse(self.is_offered(LIBRARY, STRICT + " -std=gnu++11"))
        self.assertFalse(self.is_offered("#include <cstdio>\n"))

        # The cache knows of every file behind the header, as it does without one.
        reads = [set(re.findall(rb"read\0(.*?)\0", (each.parent / ".manifest").read_bytes()))
                 for each in self.cache.glob("sharkfuzz/builds/*/main.cpp")
                 if re.search("puts|version 0", each.read_text())]
        self.assertEqual(len(reads), 2)
        self.assertNotEqual(reads[0], set())
        self.assertEqual(reads[0], reads[1])

        with header.open("r+b") as file:
            file.truncate(1 << 20)
        self.assertFalse(self.is_offered(LIBRARY))

    def test_a_problems_programs_share_one_for_testlib(self):
        self.write("sum/input.shape", "N:1..9\n")
        self.write("sum/reference.py", "print(1)\n")
        checker = '#include "testlib.h"\n' + HAS_GCH.format("testlib.h") + """
            int main(int count, char** arguments) {
              registerTestlibCmd(count, arguments);
              int answer = ouf.readInt();
              quitf(answer == 1 || (answer == 7 && HAS_GCH) ? _ok : _wa, "done");
            }"""
        arguments = ("check", "./sum", self.write("a.py", "print(7)\n"), "--no-shrink",
                     "--input", self.write("1.in", "1\n"))
        self.write("sum/checker.cpp", checker)
        self.run_it(*arguments, status=1)
        self.assertEqual([each.name for each in self.headers()], ["testlib.h.gch"])
        self.write("sum/checker.cpp", checker + "\n")
        self.run_it(*arguments, status=0)


class EditSearchEnding(Case):
    def setUp(self):
        super().setUp()
        self.write("twice/input.shape", "N:1..40\n")
        self.write("twice/reference.py", "print(2 * int(input()))\n")

    def arguments(self, source, time):
        return "check", "./twice", self.write("a.py", source), "--seed", 1, "--fix-for", time

    def search(self, source, time):
        return self.json(*self.arguments(source, time), status=1)["edit_search"]

    def test_it_says_that_it_found_one_or_did_not_look(self):
        self.assertEqual(self.search("print(3 * int(input()))\n", "1h")["ending"], "found")
        self.assertIsNone(self.search("print(3 * int(input()))\n", "0s"))

    def test_it_says_that_it_tried_every_edit(self):
        source = "print(len(input()) + 7)\n"
        search = self.search(source, "1h")
        self.assertEqual((search["ending"], search["tried"]), ("exhausted", search["edits"]))
        self.assertIn(f"None found: tried all {search['edits']} one-line edits.",
                      self.out(*self.arguments(source, "1h"), status=1))

    def test_it_says_that_time_ran_out(self):
        source = "print(len(input()) + 7)\n"
        search = self.search(source, "1ms")
        self.assertEqual(search["ending"], "out-of-time")
        self.assertLess(search["tried"], search["edits"])
        self.assertRegex(self.out(*self.arguments(source, "1ms"), status=1),
                         r"time ran out after \d+ of \d+ edits. Try --fix-for 10s\n")
