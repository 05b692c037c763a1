import re
import shlex
import shutil

from harness import ROOT, Case


class Readme(Case):
    def test_the_commands_run_as_written(self):
        shutil.copytree(ROOT / "docs", self.dir / "docs")
        self.program = ROOT / "run"
        commands = {}
        for name in "README.md", "README.ko.md":
            found = re.findall(r"^    \./run (?!tests|bench)(.*)$", (ROOT / name).read_text(), re.M)
            self.assertGreaterEqual(len(found), 3)
            commands.update(dict.fromkeys(tuple(shlex.split(line, True)) for line in found))
        for words in commands:
            finds_a_failure = "docs/examples/first_found.py" in words
            self.out(*["1s" if word == "8h" else word for word in words],
                     status=1 if finds_a_failure else 0)

    def test_every_link_leads_to_a_file(self):
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
            for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page}: {link}")
