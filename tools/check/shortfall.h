#pragma once

// Decides whether a check that found no failure has done enough for a pass. See docs/verdicts.md.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/wording.h"
#include "tools/problem/schedule.h"

namespace sharkfuzz {

// How many different inputs must have had their answers checked, where so many exist.
inline constexpr std::uint64_t kInputsForAPass = 30;

// Why a check is inconclusive.
enum class Shortfall {
  skipped_tests,
  unusable_validator,
  unrun_tests,
  no_reference,
  // The rest are the reasons why too few different inputs were checked.
  broken_promises,
  own_oracle,
  slow_reference,
  unanswered_by_package,
  repeated_inputs,
  too_few_runs,
};

// What a check that found no failure has done.
struct Evidence {
  std::uint64_t runs = 0;
  std::uint64_t unjudged_runs = 0;
  // The cases that were not run because the same input had been.
  std::uint64_t repeats = 0;
  // The number of different inputs whose answers were checked.
  std::uint64_t checked = 0;
  // The user's --cases.
  std::optional<std::uint64_t> cases_asked;
  // Set if the check ran only a fixed list, because no other input was wanted or could be made.
  bool ran_only_a_list = false;
  // How many inputs exist, if they are fewer than kInputsForAPass.
  std::optional<std::uint64_t> domain;
  Omissions omissions;
  // The number of stored tests that did not run because the check was interrupted.
  std::uint64_t unrun_tests = 0;
  bool is_own_oracle = false;
  bool lacks_a_reference = false;
  bool is_a_package = false;
  std::optional<Discards> discards;
};

// Nothing if the evidence is enough for a pass.
std::optional<Shortfall> shortfall_of(const Evidence& evidence);
// What is missing, and what to do about it.
Phrase account_of(Shortfall shortfall, const Evidence& evidence);

// All the inputs that a plan can give, if they are fewer than kInputsForAPass and the problem has
// no others. They are found by drawing some hundreds of cases.
std::optional<std::vector<Case>> small_domain_of(const Problem& problem, const Plan& plan,
                                                 const Cancellation& cancellation);

}  // namespace sharkfuzz
