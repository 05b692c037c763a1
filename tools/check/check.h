#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "tools/check/mending.h"
#include "tools/check/shortfall.h"
#include "tools/search/coverage.h"
#include "tools/search/finding.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

struct CheckResult;

struct CheckRequest {
  TargetSpec target;
  int jobs = 1;
  Plan plan;
  // With neither limit, the check runs for 10 s, and on until every profile has had a case. It goes
  // on for up to a minute if too few inputs have been checked for a pass.
  std::optional<std::uint64_t> cases;
  std::optional<Seconds> duration;
  // If any inputs are given, only these run.
  std::vector<Case> inputs;
  bool use_saved = true;
  std::optional<Seconds> shrink_budget = durations::kShrinking;
  // Where counterexamples are kept.
  Path folder;
  // The time to look for an edit that fixes the program.
  std::optional<Seconds> fix_budget;
  // Called as soon as there is a saved counterexample, and again once it has been explained.
  std::function<void(const CheckResult&)> on_found;
  std::function<void(const CheckResult&)> on_explained;
};

// A run of the same source on the same case, under a faster implementation such as PyPy.
struct Retry {
  std::string language;
  Judgement judgement;
  Seconds cpu{};
};

struct CheckResult {
  std::uint64_t seed = 0;
  std::uint64_t cases = 0;
  // How many of the cases were samples, or were stored, saved or given.
  std::uint64_t listed_cases = 0;
  // How many cases were unjudged. This is set only if nothing failed.
  std::uint64_t unchecked = 0;
  // How many cases passed by the answer of a folder's fast solver alone, if nothing failed.
  std::uint64_t unconfirmed = 0;
  // How many different inputs had their answers checked and found right, and their greatest sizes.
  std::uint64_t checked = 0;
  std::vector<Dimension> checked_up_to;
  // Whether those are all the valid inputs that there are.
  bool is_exhaustive = false;
  std::optional<Discards> discards;
  // Set if the check is inconclusive: what is missing for a pass, and what to do.
  std::optional<Phrase> missing;
  Omissions omissions;
  Seconds elapsed{};
  Seconds time_limit{};
  std::optional<Finding> finding;
  // Set if an edit was looked for.
  std::optional<EditSearch> edit_search;
  std::optional<Retry> retry;
  Coverage coverage;
  std::vector<Phrase> advice;
  std::vector<Phrase> warnings;
  // Why a file that was asked for could not be written. The rest of the result is still valid.
  std::optional<std::string> error;
  // Arguments that run the saved counterexample again.
  Words replay;
  bool interrupted = false;

  std::vector<Phrase> notes() const {
    std::vector<Phrase> all = advice;
    all.insert(all.end(), warnings.begin(), warnings.end());
    return all;
  }
  // Nothing if the check is inconclusive.
  std::optional<Verdict> verdict() const {
    if (finding) return finding->verdict();
    return missing ? std::nullopt : std::optional(Verdict::passed);
  }
};

// Looks for one failure, shrinks it, saves it and explains it.
CheckResult check(const Problem& problem, const CheckRequest& request, Listener& listener);

Path default_counterexample_folder(const Problem& problem);

}  // namespace sharkfuzz
