#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/files.h"
#include "tools/problem/schedule.h"
#include "tools/runner/target.h"

namespace sharkfuzz {

struct FuzzRequest {
  std::vector<const Problem*> problems;
  TargetSpec target;
  int jobs = 1;
  Path folder;
  // Both limits apply to this run only. With neither, the campaign runs until it is interrupted or
  // has tried every small world.
  std::optional<Seconds> duration;
  std::optional<std::uint64_t> cases;
  std::optional<std::uint64_t> seed;
  Shard shard;
  bool exhaustive = false;
  // False if the user named neither a problem nor a target. A campaign on another target is then
  // refused.
  bool may_change_target = true;
};

// Runs or resumes a campaign. Its results are in the folder.
void fuzz(const FuzzRequest& request, Listener& listener);

}  // namespace sharkfuzz
