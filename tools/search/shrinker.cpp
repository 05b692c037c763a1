#include "tools/search/shrinker.h"

#include <algorithm>
#include <utility>

#include "tools/catalog/schedule.h"

namespace sharkfuzz {
namespace {

constexpr int kFreshDraws = 40'000;
constexpr int kGuidedTries = 12;

// Only the board and the number of things on it: lower values are for `descend` to find.
bool is_much_smaller(const Size& a, const Size& b) {
  return std::pair(a[0], a[1]) < std::pair(b[0], b[1]);
}

}  // namespace

bool is_caught(const Problem& problem, Solver mistake, const Case& input,
               const std::string& expected) {
  const Solution solution = problem.solve(mistake, input);
  return solution.ending != Ending::answered || !problem.accepts(input, expected, solution.output);
}

bool Shrinker::is_new(const Case& input) const {
  return !passed_.contains(std::hash<std::string>()(problem_.write(input)));
}

std::optional<std::size_t> Shrinker::attempt(const std::vector<Case>& inputs) {
  const std::optional<std::size_t> failing = inputs.empty() ? std::nullopt : probe_(inputs);
  for (std::size_t i = 0; i < failing.value_or(inputs.size()); ++i) {
    passed_.insert(std::hash<std::string>()(problem_.write(inputs[i])));
  }
  if (failing) best_ = inputs[*failing];
  return failing;
}

bool Shrinker::run_pass(int pass) {
  bool shrunk = false;
  for (int step = 0, count = problem_.shrink_steps(best_, pass); step < count && !stop_();) {
    std::vector<Case> batch;
    std::vector<int> steps;
    for (; step < count && batch.size() < width_; ++step) {
      std::optional<Case> smaller = problem_.shrink(best_, pass, step);
      if (!smaller || !is_new(*smaller)) continue;
      batch.push_back(std::move(*smaller));
      steps.push_back(step);
    }
    if (const std::optional<std::size_t> failing = attempt(batch)) {
      shrunk = true;
      step = steps[*failing];
      count = problem_.shrink_steps(best_, pass);
    }
  }
  return shrunk;
}

// Passes come in order of how much they can gain, so any success sends us back to the first.
bool Shrinker::descend() {
  for (int pass = 0; pass < problem_.info.shrink_passes && !stop_();)
    pass = run_pass(pass) ? 0 : pass + 1;
  return !stop_();
}

bool Shrinker::try_fresh(const std::function<bool(const Case&)>& promising, int tries) {
  // The seed is fixed, so a given failure always shrinks the same way.
  const std::vector<ProfileInfo>& profiles = problem_.info.profiles;
  const bool two_small = profiles.size() > 1 && profiles[1].cost == Cost::small;
  const Schedule tiny(problem_, {.profile = 0});
  const Schedule small(problem_, {.profile = two_small ? 1 : 0});
  const Size bound = problem_.size(best_);
  std::vector<Case> batch;
  for (int draw = 0; draw < kFreshDraws && tries > 0 && !stop_(); ++draw) {
    Case input = (draw % 5 == 4 ? small : tiny).at(draw);
    if (!is_much_smaller(problem_.size(input), bound) || !promising(input)) continue;
    --tries;
    if (is_new(input)) batch.push_back(std::move(input));
    if (batch.size() == width_ && attempt(std::exchange(batch, {}))) return true;
  }
  return attempt(batch).has_value();
}

bool Shrinker::search_afresh(const std::vector<Solver>& guides, int blind_tries) {
  const auto trips_a_guide = [&](const Case& input) {
    const std::string expected = problem_.solve(kFast, input).output;
    return std::ranges::any_of(
        guides, [&](Solver guide) { return is_caught(problem_, guide, input, expected); });
  };
  while ((!guides.empty() && try_fresh(trips_a_guide, kGuidedTries)) ||
         try_fresh([](const Case&) { return true; }, blind_tries)) {
    descend();
  }
  return !stop_();
}

}  // namespace sharkfuzz
