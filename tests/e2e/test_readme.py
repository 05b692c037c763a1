import gzip
import re
import shlex
import shutil
import subprocess

from harness import AMPLE_TIME, BUILD, ROOT, UNHURRIED, Case

README = (ROOT / "README.md").read_text()

# In place of the real sources, which take minutes: a program that runs the one under test.
PROJECT = """cmake_minimum_required(VERSION 3.22)
project(sharkfuzz VERSION 1.0.0 LANGUAGES CXX)
add_executable(sharkfuzz tools/main.cpp)
include(cmake/install.cmake)
"""
MAIN = f"""#include <unistd.h>
int main(int, char** argv) {{ return execv(R"({BUILD}/sharkfuzz)", argv); }}
"""


def steady_lines(report):
    """Without the cases and the time taken."""
    return re.sub(r"\d+ cases?, [\d.]+ m?s(?=, seed)", "TIME", report).splitlines()


class Readme(Case):
    def setUp(self):
        """A checkout of our own, so that ./run leads to the build under test and to no other."""
        super().setUp()
        for name in "docs", "scripts", "cmake":
            shutil.copytree(ROOT / name, self.dir / name)
        for name in "run", "CMakePresets.json", "README.md", "README.ko.md", "CHANGELOG.md":
            shutil.copy(ROOT / name, self.dir)
        for name in "core", "reference", "solvers", "generators":
            (self.dir / name).mkdir()
        self.write("CMakeLists.txt", PROJECT)
        self.write("tools/main.cpp", MAIN)
        self.program = "./run"

    def shell(self, command):
        result = subprocess.run(["bash", "-c", command], cwd=self.dir, env=self.env, text=True,
                                capture_output=True)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}\n{result.stderr}")
        return result.stdout

    def test_the_commands_run_as_written_and_the_first_prints_what_is_shown(self):
        self.write("build/run.built", "")
        (self.dir / "build/sharkfuzz").symlink_to(BUILD / "sharkfuzz")
        commands = {}
        for name in "README.md", "README.ko.md":
            found = re.findall(r"^    \./run (?!tests|bench)(.*)$", (ROOT / name).read_text(), re.M)
            self.assertGreaterEqual(len(found), 3)
            commands.update(dict.fromkeys(tuple(shlex.split(line, True)) for line in found))
        start, first, *others = commands
        self.out(*start)
        shown = README.split("```\n")[1]
        seed = re.search(r"seed (\d+)", shown)[1]
        report = steady_lines(self.out(*first, "--seed", seed, *UNHURRIED, status=1))
        self.assertEqual(report[:5], steady_lines(shown))
        self.write("own/input.shape", README.split("```\n")[3])
        self.out("gen", "./own")
        # Neither the length of the night nor a verdict is left to the machine's speed.
        bounds = {"fuzz": ("--cases", 400), "judge": AMPLE_TIME}
        for words in others:
            finds_a_failure = words[0] == "check"
            self.out(*words, *bounds.get(words[0], ()), status=1 if finds_a_failure else 0)

    def test_a_first_run_without_standard_error_leaves_everything_ready_to_install(self):
        section = README.split("## Installing")[1]
        first_run = re.search(r"`(\./run \w+)`", section)[1]
        self.assertIn("baby-shark", self.shell(f"{first_run} 2>&-"))
        self.env["DESTDIR"] = str(self.dir / "root")
        self.shell(re.search(r"^    (?:.* )?sudo (cmake --install .*)$", section, re.M)[1])
        prefix = self.dir / "root/usr/local"
        self.assertIn("baby-shark", self.shell(f"{prefix}/bin/sharkfuzz list"))
        self.assertEqual(gzip.decompress((prefix / "share/man/man1/sharkfuzz.1.gz").read_bytes()),
                         self.out("manual", "man").encode())
        self.assertEqual((prefix / "share/bash-completion/completions/sharkfuzz").read_text(),
                         self.out("manual", "bash"))
        self.assertTrue((prefix / "share/doc/sharkfuzz/docs/fuzzing.md").exists())

        del self.env["DESTDIR"]
        pack, package = re.search(r"(cpack .*) && sudo apt install (\S+)", section).groups()
        # Finding the libraries that it depends on is slow, and needs more tools.
        self.shell(f"{pack} -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF")
        self.assertIn("man1/sharkfuzz.1.gz", self.shell(f"dpkg-deb --contents {package}"))

    def test_every_shape_in_the_manual_gives_inputs(self):
        self.program = BUILD / "sharkfuzz"
        self.write("own/brute.py", "")
        blocks = re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / "docs/shapes.md").read_text(),
                            re.M | re.S)
        shapes = [text for language, text in blocks if not language]
        self.assertGreater(len(shapes), 3)
        for shape in shapes:
            self.write("own/input.shape", shape)
            self.out("validate", "./own", "--strict", stdin=self.out("gen", "./own"))

    def test_every_link_leads_to_a_file(self):
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
            for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page}: {link}")
