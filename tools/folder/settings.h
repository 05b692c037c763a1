#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "core/shape/shape.h"
#include "tools/problem/problem_files.h"

namespace sharkfuzz {

// What sharkfuzz.yaml says.
struct Settings {
  std::optional<std::string> title;
  std::chrono::milliseconds time_limit{2000};
  // Neither the package nor sharkfuzz.yaml states one.
  bool is_time_limit_assumed = false;
  bool extra_time = true;
  int memory_megabytes = 512;
  Comparison comparison;
  // Whether `compare` or `tolerance` was given.
  bool is_comparison_stated = false;
  // Outputs that look like nonsense can be right, so the checker is not probed with them.
  bool is_checker_lenient = false;
  std::vector<Subtask> subtasks;
};

// Each key of the text takes the place of that setting in `base`. The subtasks' conditions are held
// against `shape`, which may be null. Throws a UserError that starts "FILE:LINE:COLUMN: ".
Settings parse_settings(const std::string& text, const Path& file, const Shape* shape,
                        const Settings& base = {});

}  // namespace sharkfuzz
