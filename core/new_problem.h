#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace sharkfuzz {

// What a judge's page says about a problem: enough to start a folder with.
struct NewProblem {
  struct Sample {
    std::string input;
    std::string answer;
  };

  std::string title;
  std::optional<std::chrono::milliseconds> time_limit;
  std::optional<int> memory_megabytes;
  bool has_extra_time = false;
  // The settings `tolerance` and `call`, as their text.
  std::optional<std::string> tolerance;
  std::optional<std::string> call;
  bool ignores_case = false;
  bool is_interactive = false;
  std::vector<Sample> samples;
};

}  // namespace sharkfuzz
