#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "core/shape/shape.h"
#include "tools/folder/given_parts.h"
#include "tools/problem/problem_files.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

inline constexpr Seconds kLongestTimeLimit{600};
inline constexpr int kMostMegabytes = 1 << 18;

// The settings from sharkfuzz.yaml, or from a package's own files.
struct Settings {
  std::optional<std::string> title;
  std::chrono::milliseconds time_limit{2000};
  // True if neither the package nor sharkfuzz.yaml states a time limit, and none has been derived.
  // `time_limit` then only bounds the package's own solutions.
  bool lacks_time_limit = false;
  bool extra_time = true;
  int memory_megabytes = 512;
  Comparison comparison;
  // Whether `compare` or `tolerance` was given.
  bool is_comparison_stated = false;
  // Whether outputs that look like nonsense can be right. If so, probe_checker() is skipped.
  bool is_checker_lenient = false;
  std::vector<Subtask> subtasks;
  std::optional<Call> call;
};

// Each key in `text` overrides that setting of `base`. The subtasks' conditions are checked against
// `shape`, which may be null. Throws a UserError that starts with "FILE:LINE:COLUMN: ".
Settings parse_settings(const std::string& text, const Path& file, const Shape* shape,
                        const Settings& base = {});

// The parts that the same text names. They are read first, since they decide how the rest of the
// folder is read. Throws as parse_settings() does.
GivenParts parse_parts(const std::string& text, const Path& file);

}  // namespace sharkfuzz
