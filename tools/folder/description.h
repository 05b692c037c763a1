#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/wording.h"
#include "tools/folder/settings.h"

namespace sharkfuzz {

inline constexpr const char* kShapeFile = "input.shape";
inline constexpr const char* kSettingsFile = "sharkfuzz.yaml";
inline constexpr const char* kManifestFile = "manifest.json";

struct SampleFiles {
  Path input;
  std::optional<Path> answer;
};

// A test of a package. If it has `arguments`, `files.input` is a generator to run with them.
struct PackagedTest {
  SampleFiles files;
  std::optional<Words> arguments;
};

// A program that is known to be wrong or slow. `advice` is its explanation, which may be empty.
struct KnownMistake {
  std::string name;
  bool is_slow = false;
  std::string advice;
};

// A problem as its folder describes it, with nothing built or run. To support another layout of
// files, it is enough to write a function that fills this in.
struct Description {
  std::string name;
  ProblemFiles files;
  Settings settings;
  // The text of a shape that parses.
  std::optional<std::string> shape;
  std::string statement;
  std::vector<SampleFiles> samples;
  std::vector<PackagedTest> tests;
  // These are in the same order as `files.mistakes`.
  std::vector<KnownMistake> mistakes;
  // Notes for the user, mostly about files that look important but are not used.
  std::vector<Phrase> notes;
  // If no output can be judged, this says why. Inputs can still be made.
  std::optional<std::string> obstacle;
  // If no right solution can be run, this says why. Only tests with stored answers can be judged.
  std::optional<std::string> no_solver;
  // If the folder is a pack of a built-in problem, that problem's name.
  std::optional<std::string> built_in;

  bool has_only_tests() const { return no_solver && !obstacle; }
};

// Reads a folder in our own layout, or in one of those under layouts/. Throws UserError.
Description describe_folder(const Path& folder);

// Whether a folder is meant to be a problem, by the names of its files alone.
bool holds_a_problem(const Path& folder);

}  // namespace sharkfuzz
