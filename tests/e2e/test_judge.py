import os
import struct
import subprocess
import warnings
import zipfile

from harness import EXAMPLES, SMALL, Case

MIB = 1 << 20


def unused(result):
    return {entry["file"]: entry["why"] for entry in result["unused"]}


class Judge(Case):
    def test_stored_and_missing_answers(self):
        for name, content in [("2.in", "2\n9 1\n1 3\n"), ("2.out", "3\r\n"), ("10.in", "2 9 0 0 1"),
                              ("11.in", "2 9 1 0 0"), ("11.ans", "1")]:
            self.write("data/" + name, content)
        result = self.json("judge", "16236", "--cmd", "echo 3", "--data", "data", status=1)
        [row] = result["targets"]
        self.assertEqual([(test["name"], test["verdict"]) for test in row["tests"]],
                         [("2", "passed"), ("10", "wrong-answer"), ("11", "wrong-answer")])
        self.assertRegex(self.out("judge", "16236", "--data", "data"), r"10 +passed +\S+ s +\d+ MB")

    def test_a_wrong_stored_answer_gives_no_verdict(self):
        for name, content in [("1.in", SMALL), ("1.ans", "3"), ("1.out", "4")]:
            self.write("data/" + name, content)
        for program in "echo 3", "echo 4", "false":
            self.assertIn("data/1.out holds '4', and the reference gives 3",
                          self.refusal("judge", "16236", "--cmd", program, "--data", "data"))

    def test_a_folder_of_programs_is_a_table_and_a_broken_one_is_a_row(self):
        right = (EXAMPLES / "accepted/baby_shark.py").read_text()
        self.write("class/broken.c", "int main(")
        self.write("class/right.py", right)
        self.write("class/wrong.py", "print(0)")
        self.write("class/kim.py.txt", right)
        self.write("class/.old/lee.py", right)
        self.write("class/notes.txt", "not a program")
        (self.dir / "class/gone.py").symlink_to("nowhere")
        os.mkfifo(self.dir / "class/pipe.py")
        command = ["judge", "baby-shark", "class", "--data", "data"]
        self.write("data/1.in", SMALL)
        result = self.json(*command, status=1)
        self.assertEqual([row["verdict"] for row in result["targets"]],
                         ["compile-error", "passed", "wrong-answer"])
        self.assertEqual(set(unused(result)), {"class/" + name for name in [
            "kim.py.txt", ".old", "notes.txt", "gone.py", "pipe.py"]})
        text = self.out(*command, status=1)
        self.assertRegex(text, r"class/right.py +passed .* \.\n")
        self.assertRegex(text, r"Not used .*rename it.*\n  class/kim.py.txt\n")
        self.refusal("judge", "baby-shark", "class/broken.c")

    def test_the_machines_trouble_is_not_a_row(self):
        self.write("class/a.c", f"// {self.dir}\nint main() {{}}")
        self.env["PATH"] = str(self.tmp)
        self.assertIn("gcc", self.refusal("judge", "16236", "class"))
        self.assertIn("gcc", self.refusal("pack", "16236", "--out", "out", "--against", "class"))

    def test_an_adapted_program_is_marked(self):
        self.write("data/1.in", SMALL)
        self.write("class/file.py", "open('input.txt').read()\nprint(3)")
        self.write("class/plain.py", "print(3)")
        judge = ["judge", "16236", "--data", "data"]
        self.assertEqual([row["adapted"] for row in self.json(*judge, "class")["targets"]],
                         [True, False])
        self.assertRegex(self.out(*judge, "class"),
                         r"(?s)file.py +passed\* .*plain.py +passed .*\n\* .*--as-is")
        self.assertRegex(self.out(*judge, "class/file.py"), r"(?s)file.py: \w+\* .*--as-is")
        self.assertNotIn("*", self.out(*judge, "class/plain.py"))


class StoredData(Case):
    def judged(self, data):
        result = self.json("judge", "16236", "--cmd", "echo 3", "--data", data)
        return [test["name"] for test in result["targets"][0]["tests"]], result

    def zip(self, name, entries):
        with zipfile.ZipFile(self.dir / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # It warns of a name that is there twice.
                for entry, content in entries:
                    file.writestr(entry, content)
        return self.dir / name

    def test_a_package_with_links_reads_alike_as_a_folder_and_as_an_archive(self):
        for name, content in [("sample/1.in", SMALL), ("sample/1.ans", "3"), ("secret/9.ans", "3"),
                              ("invalid_input/1.in", "junk")]:
            self.write("p/data/" + name, content)
        links = {"1.in": "../sample/1.in", "1.ans": "../group/1.ans", "2.in": "gone.in",
                 "3.in": "3.in", "up": "..", "../group": "sample"}
        entries = [(str(file.relative_to(self.dir / "p")), file.read_text())
                   for file in self.dir.glob("p/data/*/*")]
        for name, target in links.items():
            (self.dir / "p/data/secret" / name).symlink_to(target)
            link = zipfile.ZipInfo(os.path.normpath("data/secret/" + name))
            link.external_attr = 0o120777 << 16
            entries.append((link, target))
        self.zip("p.zip", entries)
        for data in "p", "p.zip":
            names, result = self.judged(data)
            self.assertEqual(names, ["data/group/1", "data/sample/1", "data/secret/1"])
            self.assertEqual(result["repeats"],
                             [{"test": name, "same_as": names[0]} for name in names[1:]])
            self.assertEqual(unused(result), {f"{data}/data/{name}": why for name, why in [
                ("secret/2.in", "a broken link"), ("secret/3.in", "a broken link"),
                ("secret/up", "a link back to a folder that holds it"),
                ("secret/9.ans", "an answer with no input"),
                ("invalid_input", "for validators, not for solutions")]})
            audit = self.json("audit", "16236", data, status=1)
            self.assertEqual([audit[key] for key in ("unused", "repeats", "missing_answers")],
                             [result["unused"], result["repeats"], []])
            self.assertRegex(self.out("audit", "16236", data, status=1),
                             "(?s)secret/9.ans.*data/secret/1 = data/group/1")

    def test_odd_names_in_an_archive(self):
        archive = self.zip("a.zip", [("1.in", "junk"), ("./1.in", "junk"), ("1.in", SMALL),
                                     ("QQ.in", SMALL), ("RR.in", SMALL), ("in\\2.txt", SMALL)])
        archive.write_bytes(archive.read_bytes().replace(b"QQ.in", b"\xb0\xa1.in")
                            .replace(b"RR.in", b"\xb0\xa2.in"))
        names, result = self.judged("a.zip")
        self.assertEqual([name.lower() for name in names],
                         ["1", "in/2", "가", "각"])
        self.assertEqual([entry["file"] for entry in result["unused"]], ["a.zip/1.in"] * 2)

    def test_too_much_data_is_refused(self):
        def refusal(data):
            return self.refusal("audit", "16236", data)

        def declare(archive, size):
            content = bytearray(archive.read_bytes())
            with zipfile.ZipFile(archive) as file:
                place = file.start_dir
                for entry in file.infolist():
                    struct.pack_into("<I", content, entry.header_offset + 22, size)
                    struct.pack_into("<I", content, place + 24, size)
                    place += 46 + len(entry.filename)
            archive.write_bytes(content)
            return archive

        (self.dir / "big").mkdir()
        names = [f"{i}.in" for i in range(20)]
        subprocess.run(["truncate", "-s", "15M", *names], cwd=self.dir / "big", check=True)
        os.truncate(self.dir / self.write("huge.zip", ""), 1024 * MIB)
        many = declare(self.zip("many.zip", [(name, SMALL) for name in names]), 15 * MIB)
        for data in "big", "huge.zip", many:
            self.assertIn("allowed up to 256 MiB", refusal(data))
        liar = declare(self.zip("liar.zip", [("1.in", bytes(70 * MIB))]), 10)
        self.assertRegex(refusal(liar), "allowed up to 64 MiB|cannot read")
        cut = self.zip("cut.zip", [(name, SMALL) for name in names])
        os.truncate(cut, cut.read_bytes().index(b"PK\1\2") + 4)
        self.assertIn("cannot read", refusal(cut))
