import shutil
import unittest

from harness import EXAMPLES, SMALL, Case

STRETCH = EXAMPLES / "problems/best-stretch"

# Each is right, and crashes on its third line if FIRST is too large.
KOTLIN = """fun main() {
    val a = readLine()!!.let { readLine()!!.trim().split(" ").map { it.toLong() } }
    var best = a[FIRST]
    var run = 0L
    for (x in a) { run = maxOf(run + x, x); best = maxOf(best, run) }
    println(best)
}
"""
GO = """package main
import ("bufio"; "fmt"; "os")
func first(a []int) int { return a[FIRST] }
func main() {
    in, n, run := bufio.NewReader(os.Stdin), 0, 0
    fmt.Fscan(in, &n)
    a := make([]int, n)
    for i := range a { fmt.Fscan(in, &a[i]) }
    best := first(a)
    for _, x := range a {
        if run < 0 { run = 0 }
        if run += x; run > best { best = run }
    }
    fmt.Println(best)
}
"""
CSHARP = """using System; using System.Linq;
class Program { static void Main() { Console.ReadLine();
        var a = Console.ReadLine().Split(' ').Select(long.Parse).ToArray(); long best = a[FIRST];
        long run = 0;
        foreach (var x in a) { run = Math.Max(run + x, x); best = Math.Max(best, run); }
        Console.WriteLine(best);
    }
}
"""


class Toolchains(Case):
    def passes_and_is_located(self, name, source, *language):
        options = [*language, "--profile", "small", "--cases", 12, "--seed", 1]
        self.out("check", STRETCH, self.write(name, source.replace("FIRST", "0")), *options)
        result = self.json("check", STRETCH, self.write(name, source.replace("FIRST", "9999")),
                           *options, "--no-shrink", status=1)
        self.assertEqual(result["cause"]["kind"], "exception")
        self.assertEqual((result["location"]["file"], result["location"]["line"]), (name, 3))

    @unittest.skipUnless(shutil.which("kotlinc"), "only CI installs Kotlin")
    def test_kotlin(self):
        self.passes_and_is_located("풀이 1.kt", "package boj.gold; " + KOTLIN)

    @unittest.skipUnless(shutil.which("go"), "only CI installs Go")
    def test_go(self):
        self.passes_and_is_located("a_test.go", GO)
        self.assertIn("-nonsense", self.refusal("check", STRETCH, "a_test.go", "--flags=-nonsense"))

    @unittest.skipUnless(shutil.which("mcs"), "only CI installs Mono")
    def test_csharp(self):
        self.passes_and_is_located("a.cs", "\ufeff" + CSHARP, "--lang", "csharp")

    @unittest.skipUnless(shutil.which("dotnet"), "only CI installs .NET")
    def test_newer_csharp_goes_to_dotnet(self):
        source = "int Three(int[] a) => a[^1];\nConsole.WriteLine(Three(new[] {LIST}));\n"
        self.on_small(self.write("a.cs", source.replace("LIST", "3")), status=0)
        empty = self.write("b.cs", source.replace("new[] {LIST}", "new int[0]"))
        self.assertIn("IndexOutOfRange", self.on_small(empty)["cause"]["summary"])


class Flags(Case):
    def test_flags_reach_a_compiler_an_interpreter_and_the_jvm(self):
        self.write("my lib/three.h", "#define THREE 3\n")
        for name, flags, source in [
            ("a.c", "-DSIGN=+ '-Imy lib'",
             '#include <stdio.h>\n#include <three.h>\nint main() { printf("%d", SIGN THREE); }'),
            ("a.py", "-O", "assert False\nprint(3)\n"),
            ("a.js", "--expose-gc --title=x", "console.log(process.title == 'x' ? 3 : 0)\n"),
            ("Main.java", "-Dthree=3 -nowarn", "class Main { public static void main(String[] a) "
             '{ System.out.println(System.getProperty("three")); } }'),
        ]:
            self.on_small(self.write(name, source), "--flags", flags, status=0)
            self.assertNotEqual(self.run_it("check", "baby-shark", name, "--input", "-",
                                            "--no-shrink", stdin=SMALL, status=None).returncode, 0)

    def test_the_replay_command_keeps_them(self):
        result = self.on_small(self.write("a.py", "print(0)\n"), "--flags", "-X utf8")
        self.assertIn("'--flags=-X utf8'", result["replay"])

    def test_a_flag_that_is_not_understood_is_no_verdict(self):
        self.assertIn("nonsense", self.refusal("check", "baby-shark", self.write("a.py", ""),
                                               "--flags", "--nonsense"))
        self.assertIn("source file", self.refusal("check", "16236", "--flags", "-g"))

    def test_a_missing_toolchain_gets_its_command_and_spares_the_rest_of_a_class(self):
        self.env["PATH"] = str(self.tmp)
        for name, package in ("a.kt", "kotlin"), ("a.go", "golang-go"), ("a.cs", "mono-mcs"):
            self.assertIn(f"sudo apt install {package}",
                          self.refusal("check", "baby-shark", self.write("class/" + name, "")))
        self.write("class/three", "#!/bin/sh\necho 3\n")
        self.write("data/1.in", SMALL)
        result = self.run_it("judge", "baby-shark", "class", "--data", "data")
        self.assertIn("compiler is not installed", result.stdout + result.stderr)
