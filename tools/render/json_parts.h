#pragma once

// What the JSON results of all commands share.

#include "tools/render/style.h"
#include "tools/search/finding_json.h"

namespace sharkfuzz {

inline constexpr int kResultVersion = 1;

inline Json result_for(const Problem& problem) {
  return {{"version", kResultVersion}, {"problem", problem.name()}, {"exam", problem.is_exam()}};
}

}  // namespace sharkfuzz
