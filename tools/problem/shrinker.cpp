#include "tools/problem/shrinker.h"

#include <algorithm>
#include <utility>

#include "tools/problem/schedule.h"

namespace sharkfuzz {
namespace {

constexpr int kDrawsOfItsProfile = 8 * kRecipes;
constexpr int kGuidedTries = 4;
constexpr std::size_t kMostCasesAWorker = 16;
constexpr int kCostlyDraws = 400;
// An input with no more values than this is cut down quickly as it is.
constexpr long long kFewValuesToRaise = 60;

bool is_a_list_of_numbers(const InputColumn& column) {
  return column.kind == InputColumn::Kind::number && column.values.size() > 1;
}

// Puts one column of numbers, or all of them, at the upper bound or at a negative lower bound.
struct Raising {
  std::optional<std::size_t> column;
  bool goes_down = false;

  bool operator()(InputColumns& columns) const {
    bool has_gone_down = false;
    for (std::size_t place = 0; place < columns.size(); ++place) {
      InputColumn& each = columns[place];
      if (!is_a_list_of_numbers(each) || place != column.value_or(place)) continue;
      const bool is_lowered = goes_down && each.bounds.low < 0;
      std::ranges::fill(each.values, is_lowered ? each.bounds.low : each.bounds.high);
      has_gone_down = has_gone_down || is_lowered;
    }
    return has_gone_down == goes_down;
  }
};

std::vector<Raising> raisings_of(const InputColumns& columns) {
  std::vector<Raising> raisings = {{std::nullopt, false}, {std::nullopt, true}};
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (is_a_list_of_numbers(columns[place]))
      raisings.insert(raisings.end(), {{place, false}, {place, true}});
  }
  return raisings;
}

}  // namespace

bool Shrinker::is_new(const Case& input) const {
  return !passed_.contains(std::hash<std::string>()(problem_.inputs->write(input)));
}

std::optional<std::size_t> Shrinker::attempt(const std::vector<Case>& inputs) {
  const std::optional<std::size_t> failing = inputs.empty() ? std::nullopt : probe_(inputs);
  for (std::size_t i = 0; i < failing.value_or(inputs.size()); ++i) {
    passed_.insert(std::hash<std::string>()(problem_.inputs->write(inputs[i])));
  }
  if (failing) best_ = inputs[*failing];
  return failing;
}

bool Shrinker::run_pass(int pass) {
  bool shrunk = false;
  ShrinkSteps<Case> options = problem_.inputs->shrink_steps(best_, pass);
  for (int step = 0; step < options.count && !stop_();) {
    std::vector<Case> batch;
    std::vector<int> steps;
    for (; step < options.count && batch.size() < width_ && !stop_(); ++step) {
      std::optional<Case> smaller = options.at(step);
      if (!smaller || !is_new(*smaller)) continue;
      batch.push_back(std::move(*smaller));
      steps.push_back(step);
    }
    if (const std::optional<std::size_t> failing = attempt(batch)) {
      shrunk = true;
      step = steps[*failing];
      options = problem_.inputs->shrink_steps(best_, pass);
    }
  }
  return shrunk;
}

// An overflow needs fewer values if they are larger, and the shrink steps give up only one value at
// a time for that. So the numbers are put at a bound first, and the input is cut from there.
bool Shrinker::cut_with_values_raised() {
  const Case start = best_;
  const long long values = problem_.inputs->size(start).extent;
  if (values <= kFewValuesToRaise) return false;
  for (const Raising& raising : raisings_of(problem_.inputs->columns_of(start))) {
    if (stop_()) break;
    const std::optional<Case> raised = problem_.inputs->edited(start, raising);
    if (!raised || problem_.inputs->write(*raised) == problem_.inputs->write(start) ||
        !is_new(*raised) || !attempt({*raised}))
      continue;
    while (run_pass(0)) {
    }
    if (problem_.inputs->size(best_).extent < values) return true;
    // The probe's owner must hear last of the case that is kept.
    attempt({start});
    best_ = start;
  }
  return false;
}

// Passes come in order of how much they can gain, so any success sends us back to the first.
bool Shrinker::descend() {
  bool has_raised = false;
  for (int pass = 0; pass < problem_.info.shrink_passes && !stop_();) {
    const bool has_shrunk = run_pass(pass) || (pass == 0 && !std::exchange(has_raised, true) &&
                                               cut_with_values_raised());
    pass = has_shrunk ? 0 : pass + 1;
  }
  return !stop_();
}

// The seed is fixed, so a given failure always shrinks the same way.
std::vector<Case> Shrinker::fresh_cases(std::optional<int> origin_profile) const {
  std::vector<Case> inputs;
  const auto draw = [&](int profile, int count) {
    const Schedule schedule(problem_, {.profile = profile});
    for (int i = 0; i < count && !stop_(); ++i) {
      if (Case input = schedule.at(i); is_much_smaller(input)) inputs.push_back(std::move(input));
    }
  };
  const std::vector<ProfileInfo>& profiles = problem_.info.profiles;
  const int draws = problem_.effort.redrawing.draws;
  draw(0, draws);
  if (profiles.size() > 1 && profiles[1].cost == Cost::small) draw(1, draws / 10);
  if (origin_profile > 1 && profiles[*origin_profile].cost < problem_.effort.redrawing.too_costly)
    draw(*origin_profile, kDrawsOfItsProfile);
  return inputs;
}

// Draws from the small profiles in turn, and sorts the result from the smallest.
std::vector<Case> Shrinker::few_fresh_cases(const Deadline& deadline) const {
  const std::vector<ProfileInfo>& profiles = problem_.info.profiles;
  // If inputs cannot be shrunk, drawing is the only way to a smaller case, so it gets more tries.
  const int draws = problem_.info.can_change_inputs() ? kCostlyDraws : 5 * kCostlyDraws;
  std::vector<Case> inputs;
  for (int round = 0, drawn = 0; drawn < draws && !deadline.passed() && !stop_(); ++round) {
    for (int profile = 0; profile < std::ssize(profiles); ++profile) {
      if (profiles[profile].cost != Cost::small) continue;
      ++drawn;
      Case input = problem_.inputs->generate(profile, Rng::mix(profile, round), round % kRecipes);
      if (is_much_smaller(input)) inputs.push_back(std::move(input));
    }
  }
  std::ranges::stable_sort(inputs, {},
                           [&](const Case& input) { return problem_.inputs->size(input); });
  return inputs;
}

// Compares only how many things the inputs hold. Lowering their values is left to descend().
bool Shrinker::is_much_smaller(const Case& input) const {
  const Size a = problem_.inputs->size(input);
  const Size b = problem_.inputs->size(best_);
  if (!problem_.info.has_two_counts) return a.extent < b.extent;
  return std::pair(a.extent, a.pieces) < std::pair(b.extent, b.pieces);
}

void Shrinker::try_fresh(const std::vector<Case>& inputs,
                         const std::function<bool(const Case&)>& promising, int tries) {
  // After a success the search resumes at the very next case, so the batch size changes nothing.
  // Most of these cases pass, so batches grow, which keeps every worker busy.
  for (std::size_t next = 0, width = width_; next < inputs.size() && tries > 0 && !stop_();) {
    std::vector<Case> batch;
    std::vector<std::size_t> places;
    for (; next < inputs.size() && batch.size() < std::min<std::size_t>(width, tries); ++next) {
      if (!is_much_smaller(inputs[next]) || !promising(inputs[next]) || !is_new(inputs[next]))
        continue;
      batch.push_back(inputs[next]);
      places.push_back(next);
    }
    const std::optional<std::size_t> failing = attempt(batch);
    tries -= static_cast<int>(failing.value_or(batch.size()));
    width = failing ? width_ : std::min(2 * width, kMostCasesAWorker * width_);
    if (!failing) continue;
    next = places[*failing] + 1;
    descend();
  }
}

bool Shrinker::search_afresh(const std::vector<Solver>& guides, int blind_tries,
                             std::optional<int> origin_profile, const Deadline& drawing) {
  std::vector<Case> inputs =
      problem_.effort.has_costly_inputs ? few_fresh_cases(drawing) : fresh_cases(origin_profile);
  std::unordered_set<std::string> seen;
  std::erase_if(inputs, [&](const Case& input) {
    return !seen.insert(problem_.inputs->write(input)).second;
  });
  std::vector<Case> smallest_first = inputs;
  std::ranges::stable_sort(smallest_first, {},
                           [&](const Case& input) { return problem_.inputs->size(input).extent; });
  for (const Solver guide : guides) {
    const auto trips_the_guide = [&](const Case& input) {
      return is_caught(problem_, guide, input, problem_.solvers->solve(kFast, input).output);
    };
    try_fresh(smallest_first, trips_the_guide, kGuidedTries);
  }
  // The list starts with the smallest cases and ends with those most like the failure. Try both.
  const auto any = [](const Case&) { return true; };
  try_fresh(inputs, any, blind_tries);
  std::ranges::reverse(inputs);
  try_fresh(inputs, any, blind_tries / 4);
  return !stop_();
}

}  // namespace sharkfuzz
