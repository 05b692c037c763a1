#pragma once

// The files and settings of a problem that is kept in a folder. docs/folders.md describes them. For
// a built-in problem, all of this is empty.

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/call.h"
#include "core/comparison.h"
#include "core/files.h"
#include "core/text.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

struct Subtask {
  std::string name;
  double points = 0;
  // The conditions that its inputs meet, written in the shape language.
  Words conditions;
  // The names of the wrong or slow programs that are meant to pass this subtask.
  Words passes;
};

struct OwnFile {
  // The name by which commands know the program, such as that of its mistake or profile.
  std::string name;
  Path path;
};

// The system whose folder layout a problem follows.
enum class FolderLayout { own, testcase_ac, polygon, kattis, pack };
inline constexpr std::array<std::string_view, 5> kLayoutNames = {"sharkfuzz", "testcase.ac",
                                                                 "Polygon", "Kattis", "pack"};

// How a package says to run one of its programs.
struct ProgramSetup {
  std::optional<std::string> language;
  // The other files of a program that is a folder of several sources.
  std::vector<Path> other_files;
  // The arguments of a validator, a checker or an interactor on a new input. A stored test has
  // those of its own group.
  Words arguments;
  // What the package promises a checker, if it needs more than we give every helper.
  Seconds time_limit{};
  int memory_megabytes = 0;
  // For a generator: the package's command lines, which are used in turn instead of a bare seed.
  std::vector<Words> command_lines;
  // Set if the program follows sharkfuzz's conventions although it is in a package, as when `pack`
  // has wrapped it in scripts for Kattis.
  bool is_wrapped = false;
};

// What a package's judge asks of a submission, besides its time and memory.
struct SubmissionRules {
  std::optional<std::size_t> output_bytes;
  std::optional<std::size_t> source_bytes;
  // The languages that it takes, by our names, if it does not take all.
  std::optional<Words> languages;
  // Whether it runs Python programs with PyPy.
  bool uses_pypy = false;
  // Whether it starts a Java program from whichever class has main().
  bool finds_main_class = false;
  // Set if it calls a function, and runs no whole program.
  std::optional<Call> call;
  // The files that are to be used in place of standard input and output, if any.
  std::string input_file;
  std::string output_file;
};

struct ProblemFiles {
  FolderLayout layout = FolderLayout::own;
  // The path that names the problem on a command line, from any working directory.
  Path address;
  // The flags that named some of its parts, which a command needs besides the address.
  Words flags;
  // The folder that holds the files. It differs from `address` if they came from an archive.
  Path root;
  std::optional<Path> reference;
  std::optional<Path> fast;
  // An output is right only if all of these accept it. Only a Kattis package may have several.
  std::vector<Path> checkers;
  std::optional<Path> interactor;
  // An input is valid only if all of these accept it.
  std::vector<Path> validators;
  // Set if one of the package's validators cannot be run, so no mutated input is known to be valid.
  bool lacks_a_validator = false;
  std::vector<OwnFile> generators;
  std::vector<OwnFile> accepted;
  // In the order of the problem's mistakes.
  std::vector<OwnFile> mistakes;
  Comparison comparison;
  std::vector<Subtask> subtasks;
  std::map<Path, ProgramSetup> setups;
  // A package's constants, which are put into its programs' sources.
  std::vector<std::pair<std::string, std::string>> constants;
  SubmissionRules submissions;
  // What the shape's marks say: the reasons why it may allow inputs that the problem does not.
  Words shape_marks;
  // See Settings::lacks_time_limit.
  bool lacks_time_limit = false;

  // An imported package's solvers are accepted solutions, so none is a brute force. But its
  // validator may allow inputs that no test had, and that those solutions get wrong.
  bool is_imported() const { return layout != FolderLayout::own; }
  ProgramSetup setup_of(const Path& file) const {
    const auto found = setups.find(file);
    return found != setups.end() ? found->second : ProgramSetup{};
  }
  // Whether a checker or validator takes its arguments and exits as the Kattis format says.
  bool follows_kattis(const Path& file) const {
    return layout == FolderLayout::kattis && !setup_of(file).is_wrapped;
  }
  // The programs that decide whether an output is right.
  std::vector<Path> judging_programs() const {
    std::vector<Path> all = checkers;
    if (interactor) all.insert(all.begin(), *interactor);
    return all;
  }
  // The name of one of the problem's files in a message.
  std::string name_of(const Path& file) const { return file.lexically_relative(root); }
};

}  // namespace sharkfuzz
