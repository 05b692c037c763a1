#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/data/test_data.h"
#include "tools/judge/judged_target.h"

namespace sharkfuzz {

struct NamedTarget {
  TargetSpec spec;
  // The name that reports show.
  std::string name = spec.name;
};

struct JudgeRequest {
  std::vector<NamedTarget> targets;
  // The folder of tests. Without one, the problem's default tests are used.
  std::optional<Path> data;
  int jobs = 1;
  // When a class is judged, no program may hold up the rest. One that cannot be built or run gets a
  // row instead of an error, and one that keeps running out of time gets shorter waits.
  bool is_a_class = false;
  // Whether to shrink and explain each target's failure.
  bool explains = false;
};

struct JudgeResult {
  std::vector<JudgedTarget> targets;
  std::vector<UnusedFile> unused;
  std::vector<Repeat> repeats;
  // If judging was interrupted, `targets` holds only those that were finished.
  bool interrupted = false;
};

// Runs every test cold. Throws UserError for trouble with the machine or the data, such as a stored
// answer that is wrong.
JudgeResult judge(const Problem& problem, const JudgeRequest& request, Listener& listener);

}  // namespace sharkfuzz
