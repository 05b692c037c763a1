#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/data/test_data.h"
#include "tools/judge/judged_target.h"

namespace sharkfuzz {

struct NamedTarget {
  TargetSpec spec;
  // For reports.
  std::string name = spec.name;
};

struct JudgeRequest {
  std::vector<NamedTarget> targets;
  // Without it, the problem's default tests.
  std::optional<Path> data;
  int jobs = 1;
  // Then none may hold up the rest: one that does not build or cannot be run is a row, and not an
  // error, and one that keeps running out of time is not waited for.
  bool is_a_class = false;
  // Whether to shrink and explain each target's failure.
  bool explains = false;
};

struct JudgeResult {
  std::vector<JudgedTarget> targets;
  std::vector<UnusedFile> unused;
  std::vector<Repeat> repeats;
  // Then `targets` holds only those that were finished.
  bool interrupted = false;
};

// Runs every test cold. Throws UserError for trouble with the machine or the data, such as a stored
// answer that is wrong.
JudgeResult judge(const Problem& problem, const JudgeRequest& request, Listener& listener);

}  // namespace sharkfuzz
