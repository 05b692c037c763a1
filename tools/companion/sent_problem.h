#pragma once

// A problem as the Competitive Companion browser extension sends it.

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "core/files.h"

namespace sharkfuzz {

struct SentProblem {
  struct Sample {
    std::string input;
    std::string answer;
  };

  // Throws UserError if the text is not the extension's JSON.
  static SentProblem parse(const std::string& json);

  std::string title;
  // A limit that is missing, or that no judge has, is left out.
  std::optional<std::chrono::milliseconds> time_limit;
  std::optional<int> memory_megabytes;
  bool has_extra_time = false;
  bool is_interactive = false;
  std::vector<Sample> samples;
  // The problems of a contest are sent one by one, with the same batch.
  std::string batch;
  std::size_t batch_size = 1;

  // Writes the problem as a new folder in `parent`, and returns that folder.
  Path write_into(const Path& parent) const;
};

// The title's letters and digits, with a hyphen for each gap.
std::string folder_name_for(std::string_view title);

}  // namespace sharkfuzz
