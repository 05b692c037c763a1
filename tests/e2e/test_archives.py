"""A problem is found in an archive as people make them."""

import zipfile

from harness import Case


class Archives(Case):
    def archive(self, name, *folders, beside=()):
        with zipfile.ZipFile(self.dir / name, "w") as archive:
            for folder in folders:
                archive.writestr(f"{folder}/input.shape", "N:7..7\n")
                archive.writestr(f"{folder}/reference.py", "print(input())\n")
            for file in beside:
                archive.writestr(file, "Read me.\n")
        return name

    def test_the_problem_may_lie_deeper_and_have_other_files_beside_it(self):
        for name in (self.archive("P.ZIP", "p"),
                     self.archive("readme.zip", "p", beside=["README.txt", "docs/notes.md"]),
                     self.archive("deep.zip", "week/p", beside=["week/README.md"])):
            self.assertEqual(self.out("gen", name), "7\n", name)

    def test_several_problems_are_named(self):
        self.assertIn("two.zip/a and two.zip/b are both problems",
                      self.refusal("gen", self.archive("two.zip", "a", "b")))
