"""What goes into a pack so that it works on its judge, and what stays out."""

import subprocess
import zipfile

import yaml
from harness import Case

TWICE = "print(2 * int(input()))\n"
IN_C = '#include <stdio.h>\n%s\nint main(void) { int n = 0; %s scanf("%%d", &n); %s }\n'
PRINTS = 'printf("%d\\n", 2 * n);'
GROUPS = """memory_limit: 1024
subtasks:
- {name: trial, points: 0, where: N <= 2}
- {name: all, points: 90}
"""


class Judges(Case):
    def setUp(self):
        super().setUp()
        self.write("p/input.shape", "N:1..30\n")
        self.write("p/reference.py", TWICE)

    def arguments(self, form, out):
        return ("pack", "./p", "--format", form, "--out", out, "--tests", 4, "--mutants", 0,
                "--seed", 1)

    def test_an_archive_has_no_links_and_its_programs_work_without_our_flags(self):
        self.write("p/sharkfuzz.yaml", GROUPS)
        self.write("p/accepted/lib/twice.h", "#define TWICE(n) (2 * (n))\n")
        self.write("p/accepted/header.c", IN_C % ('#include "lib/twice.h"', "",
                                                  'printf("%d\\n", TWICE(n));'))
        reopens = 'freopen("input.txt", "r", stdin);'
        self.write("p/accepted/guarded.c",
                   IN_C % ("", f"\n#ifndef ONLINE_JUDGE\n{reopens}\n#endif\n", PRINTS))
        self.write("p/accepted/file.c", IN_C % ("", reopens, PRINTS))
        self.write("p/accepted/Twice.java", """public class Twice {
  public static void main(String[] words) {
    System.out.println(2 * new java.util.Scanner(System.in).nextInt());
  }
}""")
        [note] = self.json(*self.arguments("domjudge", "p1.zip"))["notes"]
        self.assertIn("accepted/file.c is not in the package", note)
        with zipfile.ZipFile(self.dir / "p1.zip") as archive:
            self.assertEqual(archive.read("data/secret/2-all/1.in"),
                             archive.read("data/secret/1-trial/1.in"))
            self.assertLessEqual({"Twice/", "header/lib/twice.h", "guarded.c"},
                                 {name.removeprefix("submissions/accepted/")
                                  for name in archive.namelist()})
            guarded = self.write("g.cpp", archive.read("submissions/accepted/guarded.c").decode())
        self.assertEqual(subprocess.check_output(self.compile(guarded, "g"), input=b"4"), b"8\n")

    def test_a_checker_gets_the_standard_and_the_trimming_that_it_needs(self):
        (self.dir / "p/reference.py").rename(self.dir / "p/correct_1.py")
        self.write("p/metadata.yaml", "title: Twice\n")
        self.write("p/checker.cpp", """#include <fstream>
#include <string>
int main(int, char** names) {
  std::string got, want;
  std::getline(std::ifstream(names[2]), got, '\\0');
  std::getline(std::ifstream(names[3]), want, '\\0');
  return got.ends_with('\\n') || got != want;
}
""")
        self.out(*self.arguments("kattis", "p1"))
        folder = self.dir / "p1/output_validators/checker"
        subprocess.run("./build", cwd=folder, check=True)
        self.write("answer", "8\n")
        self.assertEqual([self.exit_status(folder / "run", "answer", "answer", ".", input=output)
                          for output in (b"8 \n\n", b"9\n")], [42, 43])
        self.assertIn("gets its files untrimmed", self.refusal(*self.arguments("dmoj", "d")))
        self.assertFalse((self.dir / "d").exists())

    def test_the_packs_for_pupils_compare_words_and_hold_no_solution(self):
        self.write("p/sharkfuzz.yaml", GROUPS)
        self.write("p/reference.py", "n = int(input())\nprint(n, n + 1)\n")
        self.out(*self.arguments("dmoj", "d"))
        init = yaml.safe_load((self.dir / "d/init.yml").read_text())
        self.assertEqual([batch["points"] for batch in init["test_cases"]], [90, 0])
        checker = self.compile(self.dir / "d" / init["checker"]["args"]["files"][0], "checker")
        self.out(*self.arguments("flat", "f"), "--html", "f.html")
        self.assertIn("What it is for", (self.dir / "f.html").read_text())
        qingdao = self.compile(self.write("q.cpp", (self.dir / "f/problem/qingdao_checker.c")
                                          .read_text()), "qingdao")
        answer = (self.dir / "f/1.out").read_text()
        for output, status in (answer.replace(" ", " \r\n"), 0), (answer.replace(" ", ""), 1):
            self.write("output", output)
            self.assertEqual([self.exit_status(checker, "f/1.in", "output", "f/1.out"),
                              self.exit_status(qingdao, "f/1.in", "output")], [status, status])

        notes = self.json(*self.arguments("hydro", "h"), "--with-programs")["notes"]
        config = yaml.safe_load((self.dir / "h/config.yaml").read_text())
        self.assertEqual((config["memory"], [each["score"] for each in config["subtasks"]],
                          config["checker_type"], len(notes)), ("512m", [90], "hustoj", 2))
        self.assertEqual([str(path.relative_to(self.dir)) for path in self.dir.glob("?/**/*.py")
                          if path.parts[-2] != "p"], ["h/problem/accepted/reference.py"])

    def test_a_solution_does_not_reach_pupils_through_a_header_or_the_page(self):
        self.assertIn("outside --out",
                      self.refusal(*self.arguments("flat", "t"), "--html", "t/../t/page.html"))
        self.write("p/twice.h", "int twice(int n) { return 2 * n; }\n")
        self.write("p/fast.c", IN_C % ('#include "twice.h"', "", 'printf("%d\\n", twice(n));'))
        self.write("p/validator.c", IN_C % ('#include "twice.h"', "", "return !twice(n);"))
        self.assertIn("validator.c includes twice.h", self.refusal(*self.arguments("flat", "t")))

    def test_force_keeps_the_format_and_the_samples_and_spares_another_problem(self):
        self.write("p/input.shape", "N:1..3\n")
        self.write("p/samples/1.in", "2\n")
        self.json(*self.arguments("kattis", "t"))
        self.json("pack", "./p", "--out", "t", "--mutants", 0, "--force")
        self.assertEqual((self.dir / "t/data/sample/1.in").read_text(), "2\n")
        self.assertIn("holds the tests of p",
                      self.refusal("pack", "baby-shark", "--out", "t", "--force"))
