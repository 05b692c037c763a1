"""Functions, stress folders, ten-case exams, the AtCoder Library and Competitive Companion."""

import http.client
import json
import re
import shlex

from harness import Case

# Each gives how many cells of each row hold the mark, and prints something beside its answer.
FUNCTIONS = {
    "py": """class Solution:
    def count(self, board: List[List[str]], mark: str) -> List[int]:
        print("debug")
        return [Counter(row)[mark] + BUG * (len(row) == 3) for row in board]
""",
    "cpp": """#define int long long
class Solution {
 public:
  vector<int> count(vector<vector<char>>& board, char mark) {
    cout << "debug";
    vector<int> all;
    auto from = [&](this auto&& from, int r) -> void {
      all.push_back(ranges::count(board[r], mark) + BUG * (board[r].size() == 3));
      if (r + 1 < ssize(board)) from(r + 1);
    };
    from(0);
    return all;
  }
};
""",
    "java": """class Solution {
  public List<Long> count(String[] board, char mark) {
    System.out.print("debug");
    List<Long> all = new ArrayList<>();
    for (String row : board)
      all.add(row.chars().filter(c -> c == mark).count() + BUG * (row.length() == 3 ? 1 : 0));
    return all;
  }
}
""",
    "js": """function count(board, mark) {
  console.log("debug");
  return board.map((row) => row.split(mark).length - 1 + BUG * (row.length === 3));
}
""",
}


class Functions(Case):
    def setUp(self):
        super().setUp()
        self.write("p/input.shape", 'R:1..4 C:1..4\nboard[R][C]:"ab"\nmark:"ab"\n')
        self.write("p/sharkfuzz.yaml", "call: count(board, mark)\n")
        self.write("p/reference.py", "_, _, *rows, mark = open(0).read().split()\n"
                                     "print([row.count(mark) for row in rows])\n")

    def test_a_right_function_passes_in_each_language(self):
        for extension, source in FUNCTIONS.items():
            with self.subTest(extension):
                file = self.write("right." + extension, source.replace("BUG", "0"))
                result = self.json("check", "p", file, "--cases", 60, "--seed", 1)
                self.assertEqual((result["verdict"], result["adapted"]), ("passed", False))

    def test_a_wrong_one_is_shown_as_its_own_call_and_mended_on_its_own_line(self):
        for extension, call, line in [("py", 'count([["a","a","a"]], "a")', 4),
                                      ("js", 'count(["aaa"], "a")', 3)]:
            with self.subTest(extension):
                file = self.write("wrong." + extension, FUNCTIONS[extension].replace("BUG", "1"))
                result = self.json("check", "p", file, "--cases", 500, "--seed", 1, "--no-saved",
                                   "--shrink-for", "5m", "--fix-for", "5m", status=1)
                self.assertEqual(result["counterexample"]["call"], call)
                self.assertEqual(result["edit"]["line"], line)

    def test_a_function_that_returns_nothing_answers_with_its_first_argument(self):
        self.write("q/input.shape", "a[0..5]:-9..9\n")
        self.write("q/sharkfuzz.yaml", "call: order(a)\n")
        self.write("q/reference.py", "def order(a):\n    return sorted(a)\n")
        self.write("a.py", "def order(a) -> None:\n    a.sort()\n    a[3]\n")
        result = self.json("check", "q", "a.py", "--seed", 1, "--cases", 99, status=1)
        self.assertEqual((result["verdict"], result["location"]["line"]), ("runtime-error", 3))
        self.write("a.py", "def order(a) -> None:\n    a.sort()\n")
        self.run_it("check", "q", "a.py", "--seed", 1, "--cases", 60)


class Habits(Case):
    def test_the_command_that_answers_a_question_works_and_is_replayed(self):
        self.write("s/data.py", "import random\nprint(random.randint(1, 9))\n")
        self.write("s/two_old.py", "print(int(input()) * 2)\n")
        self.write("s/two.py", "print(int(input()) + 2)\n")
        question = self.refusal("check", "s", "s/two.py", "--seed", 1, "--cases", 50)
        report = self.run_it(*shlex.split(question.splitlines()[-1])[1:], status=1)
        self.assertIn("data.py is taken for the generator", report.stderr)
        replay = shlex.split(re.search(r"^Replay +(.*)", report.stdout, re.M)[1])
        self.assertIn("Wrong answer", self.out(*replay[1:], status=1))

    def test_a_very_wrong_answer_in_a_fixed_file_is_still_the_answer(self):
        self.write("p/input.shape", "n:1..9\n")
        self.write("p/reference.py", "print(input())\n")
        self.write("a.py", "print(input(), 'and more', file=open('mine.out', 'w'))\n")
        result = self.json("check", "p", "a.py", "--seed", 1, status=1)
        self.assertEqual(result["counterexample"]["actual"], "1 and more")

    def test_an_overflow_fails_a_program_that_has_no_reference(self):
        self.write("p/input.shape", "a:1..1e9 b:1..1e9\n")
        self.write("a.c", '#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b);\n'
                          'printf("%d", a * b); }\n')
        result = self.json("check", "p", "a.c", "--seed", 1, "--cases", 99, "--shrink-for", "1s",
                           status=1)
        self.assertEqual((result["cause"]["kind"], result["location"]["line"]), ("overflow", 3))

    def test_an_exam_of_ten_cases_is_recognised(self):
        self.write("p/input.shape", "n:1..99\n")
        self.write("p/reference.py", "print(int(input()) + 1)\n")
        for label in "t", "input()":
            self.write("a.py", f"for t in range(1, 11): print(f'#{{{label}}}', int(input()) + 1)\n")
            self.run_it("check", "p", "a.py", "--exam", "--seed", 1, "--cases", 40)
        self.write("a.c", '#include <stdio.h>\nint main(void) { int n;'
                          'for (int t = 1; t <= 10; ++t)'
                          ' { scanf("%*d %d", &n); printf("#%d %d\\n", t, n + 1); } }\n')
        self.run_it("check", "p", "a.c", "--exam", "--as-is", "--seed", 1, "--cases", 40)
        self.write("a.py", "s = 1\nfor t in range(1, 11):\n s += int(input()); print(f'#{t}', s)\n")
        result = self.json("check", "p", "a.py", "--exam", "--seed", 1, "--cases", 40, status=1)
        self.assertEqual(result["counterexample"]["input"], "1\n" * 10)
        self.assertIn("State is left over", result["cause"]["summary"])

    def test_the_atcoder_library_is_found_or_asked_for(self):
        self.env["HOME"] = str(self.dir / "home")
        self.write("p/samples/1.in", "2\n")
        self.write("p/samples/1.out", "7\n")
        self.write("abc/a.cpp", "#include <cstdio>\n#include <atcoder/seven>\n"
                                'int main() { int n; scanf("%d", &n); printf("%d", seven); }\n')
        self.assertIn("git clone", self.refusal("check", "p", "abc/a.cpp"))
        self.write("home/ac-library/atcoder/all", "")
        self.write("home/ac-library/atcoder/seven", "const int seven = 7;\n")
        self.assertFalse(self.json("check", "p", "abc/a.cpp")["adapted"])
        self.run_it("judge", "p", "abc/a.cpp")

    def test_ones_own_header_in_a_folder_called_atcoder_is_to_be_pasted_in(self):
        self.write("p/samples/1.in", "2\n")
        self.write("p/samples/1.out", "7\n")
        self.write("a.cpp", '#include <cstdio>\n#include "atcoder/mine.h"\n'
                            'int main() { printf("%d", seven); }\n')
        self.write("atcoder/mine.h", "const int seven = 7;\n")
        self.assertIn("paste that in", json.dumps(self.json("check", "p", "a.cpp")))
        self.write("atcoder/all", "")
        self.assertNotIn("paste that in", json.dumps(self.json("check", "p", "a.cpp")))


class Companion(Case):
    def send(self, name, size=2, **headers):
        body = json.dumps({"name": name, "timeLimit": 1500, "memoryLimit": 256,
                           "tests": [{"input": "1 2\n", "output": "3\n"}],
                           "batch": {"id": "one", "size": size}})
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        self.addCleanup(connection.close)
        connection.request("POST", "/", body.encode(), {"Content-Type": "application/json", **{
            key.replace("_", "-"): value for key, value in headers.items()}})
        return connection.getresponse().status

    def test_a_contest_is_taken_from_the_extension_alone(self):
        process = self.start("init", "contest", "--companion", "--port", 0)
        self.port = int(re.search(r"port (\d+)", process.stderr.readline())[1])
        taken = self.refusal("init", "x", "--companion", "--port", self.port)
        self.assertIn("cannot listen", taken)
        for headers, status in [({"Origin": "https://example.org"}, 403), ({"Origin": "null"}, 403),
                                ({"Host": "example.org"}, 403),
                                ({"Content_Type": "text/plain"}, 415),
                                ({"Content_Encoding": "gzip"}, 411),
                                ({"Content_Length": str(9 << 20)}, 413)]:
            self.assertEqual(self.send("Bad", **headers), status, headers)
        self.assertEqual(self.send("A. Sum", Origin="moz-extension://1"), 200)
        self.assertEqual(self.send("../B", Origin="chrome-extension://1"), 200)
        self.assertEqual(process.wait(), 0)
        self.assertEqual(sorted(path.name for path in self.dir.glob("*/*")), ["a-sum", "b"])
        self.write("sum.py", "print(sum(map(int, input().split())))\n")
        self.assertEqual(self.json("check", "contest/a-sum", "sum.py")["time_limit"], 1.5)
