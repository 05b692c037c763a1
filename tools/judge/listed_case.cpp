#include "tools/judge/listed_case.h"

#include "core/sha256.h"
#include "core/text.h"
#include "tools/data/candidates.h"
#include "tools/problem/schedule.h"

namespace sharkfuzz {

Case make_listed_case(const Problem& problem, const ListedCase& row) {
  const Plan plan{.seed = kDefaultSeed, .profile = problem.profile_named(row.profile)};
  Case input = Schedule(problem, plan).at(row.index);
  Rng rng = climbing_rng(kDefaultSeed, row.measure);
  for (const char digit : row.kept_steps) {
    const std::size_t kept = std::string_view("0123456789abcdef").find(digit);
    for (unsigned step = 0; step < 4; ++step) {
      Case next = problem.inputs->mutate(input, rng);
      if ((kept >> step & 1U) != 0) input = std::move(next);
    }
  }
  return input;
}

std::string checksum_of(const Problem& problem, const Case& input, const std::string& answer) {
  return sha256(problem.inputs->write(input) + answer).substr(0, 8);
}

}  // namespace sharkfuzz
