#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/wording.h"
#include "tools/folder/grading.h"
#include "tools/folder/settings.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

inline constexpr const char* kShapeFile = "input.shape";
inline constexpr const char* kSettingsFile = "sharkfuzz.yaml";
inline constexpr const char* kOtherSettingsFile = "sharkfuzz.yml";
inline constexpr const char* kManifestFile = "manifest.json";

// How the tests of one of a package's groups are validated and judged.
struct GroupRules {
  // The arguments of each validator, and those of each checker and of the interactor.
  std::map<Path, Words> validating;
  std::map<Path, Words> judging;
  Comparison comparison;

  bool judges_like(const GroupRules& other) const {
    return judging == other.judging && comparison.is_like(other.comparison);
  }
};

// A sample or a stored test.
struct PackagedTest {
  Path input;
  std::optional<Path> answer;
  // If set, `input` is a generator to run with these. The test is what that prints, or else what it
  // writes to `generated_file`.
  std::optional<Words> arguments;
  std::string generated_file;
  // See TestSet::number_of.
  std::size_t number = 0;
  // The indexes in Description::rules of the groups that hold it, all of which judge alike.
  std::vector<std::size_t> rules;
};

// How a Kattis judge derives a time limit that the package does not state.
struct TimeRule {
  // The limit is the slowest run of any of these programs, times the factor, rounded up to a step.
  std::vector<Path> programs;
  double factor = 1;
  Seconds step{1};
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
  std::vector<PackagedTest> samples;
  std::vector<PackagedTest> tests;
  // The different rules of a package's groups. Those for new inputs are in `files`, and belong to
  // the group of the test `model_test`.
  std::vector<GroupRules> rules;
  std::size_t model_test = 0;
  std::optional<Grading> grading;
  // Set if a checker's points are a percentage of what the test is worth.
  bool are_points_percentages = false;
  TimeRule time_rule;
  // These are in the same order as `files.mistakes`.
  std::vector<KnownMistake> mistakes;
  // Notes for the user, mostly about files that look important but are not used.
  std::vector<Phrase> notes;
  // If no output can be judged, this says why. Inputs can still be made.
  std::optional<std::string> obstacle;
  // If no right solution can be run, this says why. Only tests with stored answers can be judged.
  std::optional<std::string> no_solver;
  // Set for a folder in our own layout that has no reference, and nothing to stand in for one.
  bool lacks_a_solver = false;
  // What the command line said, and the arguments that it or the settings give each generator.
  FolderRequest request;
  std::map<std::string, Words> generator_arguments;
  // If the folder is a pack of a built-in problem, that problem's name.
  std::optional<std::string> built_in;

  bool has_only_tests() const { return no_solver && !obstacle; }
  // The samples and then the other tests.
  std::vector<const PackagedTest*> all_tests() const;
  // Gives the test the next number, and adds it.
  PackagedTest& add_test(PackagedTest test, bool is_sample);
  // Makes new inputs follow the rules at this index.
  void adopt_rules(std::size_t index);
};

// Reads a folder in our own layout, or in one of those under layouts/. Throws UserError.
Description describe_folder(const Path& folder, const FolderRequest& request = {});

// Whether a folder is meant to be a problem, by the names of its files alone.
bool holds_a_problem(const Path& folder);

}  // namespace sharkfuzz
