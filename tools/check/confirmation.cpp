#include "tools/check/confirmation.h"

#include <array>
#include <utility>

#include "tools/engine/sources.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// Costly profiles get this many cases each at least, by their Cost, and more while they are quick.
constexpr std::array<std::uint64_t, 4> kLeastOfAProfile = {0, 4, 2, 1};

class Confirmer {
 public:
  Confirmer(Referee& referee, std::uint64_t seed)
      : referee_(referee),
        problem_(referee.problem()),
        schedules_(schedules_by_profile(problem_, seed)) {}

  Confirmation run(std::vector<Case> known, std::uint64_t fresh) {
    for (const Case& sample : problem_.tests->samples()) known.push_back(sample);
    // The first known case is the counterexample, which runs cold, as on a judge.
    const std::size_t cold = std::min<std::size_t>(known.size(), 1);
    try_all(cold, [&](std::size_t i) { return known[i]; }, {.cold = true});
    try_all(known.size() - cold, [&](std::size_t i) { return known[cold + i]; });
    try_stored_tests(0, problem_.tests->small_count());

    const std::uint64_t wanted = result_.cases + fresh;
    std::vector<int> small = problem_.profiles_of(Cost::small);
    if (small.empty()) small = {0};
    for (std::uint64_t done = 0; result_.cases < wanted && done < 4 * fresh && !is_over();) {
      const std::uint64_t count = std::max<std::uint64_t>(wanted - result_.cases, small.size());
      try_profiles(small, std::exchange(done, done + count), count);
    }
    const bool has_enough = result_.cases >= wanted;
    for (const Cost cost : {Cost::medium, Cost::large, Cost::huge}) {
      const std::vector<int> profiles = problem_.profiles_of(cost);
      const Deadline spare(durations::kConfirmingMore);
      for (std::uint64_t round = 0;
           has_enough && !is_over() && round < kRecipes &&
           (round < kLeastOfAProfile[static_cast<int>(cost)] || !spare.passed());
           ++round)
        try_profiles(profiles, round * profiles.size(), profiles.size());
    }
    if (has_enough) try_stored_tests(problem_.tests->small_count(), problem_.tests->count());
    result_.has_passed = has_enough && !is_over();
    return result_;
  }

 private:
  bool is_over() const { return result_.failure || referee_.cancelled(); }

  void try_profiles(const std::vector<int>& profiles, std::uint64_t first, std::uint64_t count) {
    try_all(count, [&](std::size_t i) {
      return schedules_[profiles[(first + i) % profiles.size()]].at((first + i) / profiles.size());
    });
  }

  void try_stored_tests(std::size_t first, std::size_t end) {
    try_all(end - first, [&](std::size_t i) { return problem_.tests->at(first + i); });
  }

  void try_all(std::size_t count, const ListedSource::Maker& make, const RunOptions& options = {}) {
    if (is_over()) return;
    ListedSource source(make);
    RunSummary summary = run_cases(
        referee_, source, {.end = count},
        {.options = options,
         .budget_if_small = std::min(durations::kConfirmingRun, referee_.target().limits.time),
         .order = ResultOrder::by_number,
         .seen = &seen_},
        {[&](std::uint64_t /*number*/, const PlannedCase& /*planned*/, const Feedback& feedback) {
          ++(feedback.trial.passed() ? result_.cases : result_.unchecked);
        }});
    // A repeat of a case that has passed counts, or a problem with few inputs could never have
    // enough.
    result_.cases += summary.repeats - summary.unjudged_repeats;
    if (!summary.failures.empty()) result_.failure = std::move(summary.failures[0]);
  }

  Referee& referee_;
  const Problem& problem_;
  std::vector<Schedule> schedules_;
  Confirmation result_;
  SeenInputs seen_;
};

}  // namespace

Confirmation confirm_target(Referee& referee, const std::vector<Case>& known, std::uint64_t fresh,
                            std::uint64_t seed) {
  return Confirmer(referee, seed).run(known, fresh);
}

}  // namespace sharkfuzz
