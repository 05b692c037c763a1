#pragma once

// What a probed copy of a program reports of one run. It only guides a search, and never gives a
// verdict. Everything here is counted and nothing is timed, so it is the same on any machine.

#include <array>
#include <cstdint>
#include <vector>

namespace sharkfuzz {

// An input with more values than this is not probed, since probes slow a program down many times.
inline constexpr long long kMostValuesProbed = 3000;

struct Operands {
  std::int64_t left = 0;
  std::int64_t right = 0;
};

// One place in a program. The probes in tools/toolchain/probes/sites.* print it in this layout.
struct Site {
  enum class Kind : std::uint64_t { statement, comparison, access, depth };
  // Indexes into `counts`, for a comparison.
  enum Order { less, equal, greater };

  std::uint64_t key = 0;
  Kind kind = Kind::statement;
  std::uint64_t line = 0;
  // How often a statement ran, or how often a comparison came out in each order.
  std::array<std::uint64_t, 3> counts{};
  // The greatest magnitude of a comparison's left side or of a value that was read. For the site of
  // the kind `depth`, it is the greatest number of calls under way.
  std::uint64_t greatest = 0;
  // A number that grows with the greatest index of an access.
  std::uint64_t index = 0;
  // The two sides when they were closest without being equal, and when they were last compared.
  Operands nearest;
  Operands last;

  std::uint64_t count() const { return counts[less] + counts[equal] + counts[greater]; }
};

struct ProbedRun {
  std::vector<Site> sites;
  // How many statements and comparisons ran.
  std::uint64_t steps = 0;
  // Whether the probe stopped the run because it took too many steps.
  bool is_cut = false;
};

// The runs of the target and of the problem's solver on one input. Either is empty if its program
// cannot be probed.
struct Behaviour {
  ProbedRun target;
  ProbedRun solver;

  bool is_empty() const { return target.sites.empty() && solver.sites.empty(); }
};

}  // namespace sharkfuzz
