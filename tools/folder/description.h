#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/wording.h"
#include "tools/folder/settings.h"

namespace sharkfuzz {

inline constexpr const char* kShapeFile = "input.shape";
inline constexpr const char* kSettingsFile = "sharkfuzz.yaml";

struct SampleFiles {
  Path input;
  std::optional<Path> answer;
};

// A test of a package: a file, or what a generator prints with these arguments.
struct PackagedTest {
  SampleFiles files;
  std::optional<Words> arguments;
};

// One of the programs under wrong/ or slow/.
struct KnownMistake {
  std::string name;
  bool is_slow = false;
  std::string advice;
};

// A problem as its folder describes it, with nothing built or run. Another layout of files needs
// only another way to fill this in.
struct Description {
  std::string name;
  ProblemFiles files;
  Settings settings;
  // The text of a shape that parses.
  std::optional<std::string> shape;
  std::string statement;
  std::vector<SampleFiles> samples;
  std::vector<PackagedTest> tests;
  // In the order of `files.mistakes`.
  std::vector<KnownMistake> mistakes;
  // Files that look as if they were meant to play a part, and do not.
  std::vector<Phrase> notes;
  // Why no output can be judged, though inputs can still be made.
  std::optional<std::string> obstacle;
  // Why only the tests that have answers can be.
  std::optional<std::string> no_solver;
  // The name of the built-in problem that this is a pack of.
  std::optional<std::string> built_in;

  bool has_only_tests() const { return no_solver && !obstacle; }
};

// In our own layout, or in one of those under layouts/. Throws UserError.
Description describe_folder(const Path& folder);

// Whether a folder is meant to be a problem, by the names of its files alone.
bool holds_a_problem(const Path& folder);

}  // namespace sharkfuzz
