#pragma once

#include <cstdint>
#include <optional>

#include "tools/search/coverage.h"
#include "tools/search/finding.h"

namespace sharkfuzz {

struct Budget {
  std::optional<std::uint64_t> cases;
  std::optional<Seconds> duration;
  // Whether to go on past the duration until every profile has had its opening.
  bool finishes_opening = false;
  // Whether a failure may be a mere suspect. After one, it goes on as before, and gives no other.
  bool minds_loops = false;
};

// A way of choosing cases for a target, until one fails.
class Search {
 public:
  virtual ~Search() = default;

  // Nothing once the budget is spent. The time between calls is not counted. After a time-out, it
  // goes on with cheaper cases only.
  virtual std::optional<Failure> next_failure() = 0;
  // Gives a search that has spent its time some more.
  virtual void extend(Seconds time) = 0;
  virtual std::uint64_t cases_run() const = 0;
  virtual Coverage coverage() const = 0;
};

}  // namespace sharkfuzz
