#include "tools/check/confirmation.h"

#include <array>
#include <atomic>
#include <mutex>

#include "tools/catalog/schedule.h"

namespace sharkfuzz {
namespace {

// A small case that takes longer is taken to loop.
constexpr Seconds kLongestSmallRun{1.5};
// Costly profiles get this many cases each at least, by their Cost, and more while they are quick.
constexpr std::array<std::uint64_t, 4> kLeastOfAProfile = {0, 4, 2, 1};
constexpr Seconds kTimeForMore{0.4};

class Confirmer {
 public:
  Confirmer(Referee& referee, std::uint64_t seed) : referee_(referee), problem_(referee.problem()) {
    for (int profile = 0; profile < std::ssize(problem_.info.profiles); ++profile)
      schedules_.emplace_back(problem_, Plan{.seed = seed, .profile = profile});
  }

  Confirmation run(std::vector<Case> known, std::uint64_t fresh) {
    for (const Case& sample : problem_.samples()) known.push_back(sample);
    try_all(known.size(), [&](std::size_t i) { return known[i]; });
    try_stored_tests(0, problem_.small_stored_tests());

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
      const Deadline spare(kTimeForMore);
      for (std::uint64_t round = 0;
           has_enough && !is_over() && round < kRecipes &&
           (round < kLeastOfAProfile[static_cast<int>(cost)] || !spare.passed());
           ++round)
        try_profiles(profiles, round * profiles.size(), profiles.size());
    }
    if (has_enough) try_stored_tests(problem_.small_stored_tests(), problem_.stored_tests());
    result_.has_passed = has_enough && !is_over();
    return result_;
  }

 private:
  bool is_over() const { return has_failed_ || referee_.cancelled(); }

  void try_profiles(const std::vector<int>& profiles, std::uint64_t first, std::uint64_t count) {
    try_all(count, [&](std::size_t i) {
      return schedules_[profiles[(first + i) % profiles.size()]].at((first + i) / profiles.size());
    });
  }

  void try_stored_tests(std::size_t first, std::size_t end) {
    try_all(end - first, [&](std::size_t i) { return problem_.stored_test(first + i); });
  }

  void try_all(std::size_t count, const std::function<std::optional<Case>(std::size_t)>& make) {
    referee_.pool().for_each(count, [&](int worker, std::size_t i) {
      const std::optional<Case> made = is_over() ? std::nullopt : make(i);
      if (!made) return;
      const Case& input = *made;
      RunOptions options{.abandon_if = [&] { return is_over(); }};
      if (!problem_.is_large(input))
        options.budget = std::min(kLongestSmallRun, referee_.target().limits.time);
      // The first is the counterexample, which is run as a judge would.
      options.cold = i == 0;
      Trial trial = referee_.run_confirmed(worker, input, options);
      const std::lock_guard lock(mutex_);
      if (trial.is_abandoned()) return;
      ++(trial.passed() ? result_.cases : result_.unchecked);
      if (trial.failed() && !has_failed_.exchange(true))
        result_.failure = {input, std::move(trial)};
    });
  }

  Referee& referee_;
  const Problem& problem_;
  std::vector<Schedule> schedules_;
  std::mutex mutex_;
  std::atomic<bool> has_failed_ = false;
  Confirmation result_;
};

}  // namespace

Confirmation confirm_target(Referee& referee, const std::vector<Case>& known, std::uint64_t fresh,
                            std::uint64_t seed) {
  return Confirmer(referee, seed).run(known, fresh);
}

}  // namespace sharkfuzz
