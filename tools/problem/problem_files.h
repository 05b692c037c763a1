#pragma once

// The files and settings of a problem that is kept in a folder. docs/folders.md describes them. For
// a built-in problem, all of this is empty.

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/comparison.h"
#include "core/files.h"
#include "core/text.h"

namespace sharkfuzz {

struct Subtask {
  std::string name;
  double points = 0;
  // In the language of shapes.
  Words conditions;
  // The mistakes that are meant to earn it.
  Words passes;
};

struct OwnFile {
  // Of the mistake or the profile.
  std::string name;
  Path path;
};

// Whose way of laying out a problem it is.
enum class FolderLayout { own, testcase_ac, polygon, kattis, pack };
inline constexpr std::array<std::string_view, 5> kLayoutNames = {"sharkfuzz", "testcase.ac",
                                                                 "Polygon", "Kattis", "pack"};

// What a package says of one of its programs.
struct ProgramSetup {
  std::optional<std::string> language;
  // For every run.
  Words arguments;
  // Of a generator that is run with these in turn, and not with a seed alone.
  std::vector<Words> command_lines;
  // It is a folder's own program, in scripts that `pack` wrote to make it speak as Kattis wants.
  bool is_wrapped = false;
};

struct ProblemFiles {
  FolderLayout layout = FolderLayout::own;
  // Names the problem on a command line, from anywhere.
  Path address;
  // Where its files are, which differs for an archive.
  Path root;
  std::optional<Path> reference;
  std::optional<Path> fast;
  std::optional<Path> checker;
  // An input must pass them all.
  std::vector<Path> validators;
  // It has another, which cannot be run. So nothing says that a changed input is valid.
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

  // Its solvers are solutions that a judge accepted, so none is naive. But its validator may allow
  // inputs that no test had, and that they cannot do.
  bool is_imported() const { return layout != FolderLayout::own; }
  ProgramSetup setup_of(const Path& file) const {
    const auto found = setups.find(file);
    return found != setups.end() ? found->second : ProgramSetup{};
  }
  // Whether a checker or a validator is run, and exits, as Kattis has it.
  bool follows_kattis(const Path& file) const {
    return layout == FolderLayout::kattis && !setup_of(file).is_wrapped;
  }
  // As a message names one of those files.
  std::string name_of(const Path& file) const { return file.lexically_relative(root); }
};

}  // namespace sharkfuzz
