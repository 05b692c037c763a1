#pragma once

// A problem as the Competitive Companion browser extension sends it.

#include <string>

#include "core/files.h"
#include "core/new_problem.h"

namespace sharkfuzz {

struct SentProblem : NewProblem {
  // Throws UserError if the text is not the extension's JSON.
  static SentProblem parse(const std::string& json);

  // The problems of a contest are sent one by one, with the same batch.
  std::string batch;
  std::size_t batch_size = 1;

  // Writes the problem as a new folder in `parent`, and returns that folder.
  Path write_into(const Path& parent) const;
};

// The title's letters and digits, with a hyphen for each gap.
std::string folder_name_for(std::string_view title);

}  // namespace sharkfuzz
