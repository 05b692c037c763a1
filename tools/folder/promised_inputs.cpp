#include "tools/folder/promised_inputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/shape/input_error.h"
#include "tools/problem/fault.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

using Result = PromiseCheck::Result;

// How many inputs a profile draws before a mutation stands in, indexed by its Cost.
constexpr std::array<int, 4> kDrawsOfACase = {6, 2, 1, 1};
// So many small inputs show whether the reference declares any invalid. If none of them is valid,
// the drawing goes on up to the second number.
constexpr int kFirstDraws = 72;
constexpr int kMostFirstDraws = 5000;
constexpr int kGrowthSteps = 240;
// Mutating is cheap and asking is not, so a step tries this many mutations to get a longer input.
constexpr int kMutationsOfAStep = 60;
constexpr int kMutationsOfAStandIn = 3;

}  // namespace

Reading PromisedInputs::read(const std::string& bytes, Strictness strictness) const {
  Reading reading = inner_.read(bytes, strictness);
  if (check_.may_be_needed() && check_.ask(reading.input, Patience::patient) == Result::broken)
    throw InputError({}, fmt::format("it breaks a promise of the statement: {} exits with {}",
                                     problem_.describe(kReference), kInvalidInputStatus));
  return reading;
}

// An input that no solver can decide counts as valid only if no promise is known of.
// Otherwise a right program could be blamed for failing on it.
Result PromisedInputs::ask(const Case& input) const {
  const Result result = check_.ask(input, Patience::thrifty);
  if (result != Result::undecided) return result;
  first_inputs();
  return check_.is_needed() ? result : Result::kept;
}

bool PromisedInputs::admits(const Case& input) const {
  if (!check_.may_be_needed()) return true;
  const Result result = ask(input);
  ++drawn_;
  broken_ += result == Result::broken ? 1 : 0;
  undecided_ += result == Result::undecided ? 1 : 0;
  return result == Result::kept;
}

const std::vector<Case>& PromisedInputs::first_inputs() const {
  const std::lock_guard lock(mutex_);
  if (first_) return *first_;
  // The list exists from here on, since ask() comes back to this function.
  std::vector<Case>& found = first_.emplace(problem_.tests->samples());
  std::vector<int> profiles = problem_.profiles_of(Cost::small);
  if (profiles.empty()) profiles = {0};
  const Deadline deadline(durations::kFindingAValidInput);
  for (int draw = 0; draw < (found.empty() ? kMostFirstDraws : kFirstDraws) && !deadline.passed();
       ++draw) {
    cancellation_.throw_if_requested();
    const int turn = draw / static_cast<int>(profiles.size());
    const Case input =
        inner_.generate(profiles[draw % profiles.size()], Rng::mix(draw, 0), turn % kRecipes);
    if (admits(input)) found.push_back(input);
  }
  return found;
}

// Every other step makes one of the longest inputs longer. The rest change any, for variety.
const std::vector<Case>& PromisedInputs::grown_inputs() const {
  const std::lock_guard lock(mutex_);
  if (grown_) return *grown_;
  std::vector<Case> inputs = first_inputs();
  const auto length = [&](const Case& input) { return size(input).extent; };
  std::ranges::stable_sort(inputs, {}, length);
  Rng rng(1);
  const Deadline deadline(durations::kFindingAValidInput);
  for (int step = 0; step < kGrowthSteps && !inputs.empty() && can_shrink() && !deadline.passed();
       ++step) {
    cancellation_.throw_if_requested();
    const bool grows = step % 2 == 0 && !is_large(inputs.back());
    const std::size_t choices = grows ? std::min<std::size_t>(inputs.size(), 3) : inputs.size();
    const Case parent = inputs[inputs.size() - 1 - rng.below(choices)];
    Case child = inner_.mutate(parent, rng);
    for (int tries = 1; grows && tries < kMutationsOfAStep && length(child) <= length(parent);
         ++tries)
      child = inner_.mutate(parent, rng);
    if (write(child) != write(parent) && admits(child))
      inputs.insert(std::ranges::upper_bound(inputs, length(child), {}, length), child);
  }
  return grown_.emplace(std::move(inputs));
}

bool PromisedInputs::can_generate() const {
  return inner_.can_generate() && (!check_.may_be_needed() || !first_inputs().empty());
}

bool PromisedInputs::draws_from_all() const { return !discards() && inner_.draws_from_all(); }

Case PromisedInputs::generate(int profile, std::uint64_t seed, int recipe) const {
  Case input = inner_.generate(profile, seed, recipe);
  if (!check_.may_be_needed()) return input;
  const Cost cost = problem_.info.profiles[profile].cost;
  Rng rng(~seed);
  for (int draws = kDrawsOfACase[static_cast<int>(cost)]; draws > 0; --draws) {
    if (admits(input)) {
      yields_[profile] = Yield::some;
      return input;
    }
    if (draws > 1) input = inner_.generate(profile, rng.next(), recipe);
  }
  Yield not_asked = Yield::not_asked;
  yields_[profile].compare_exchange_strong(not_asked, Yield::none);

  const std::vector<Case>& grown = grown_inputs();
  if (grown.empty())
    throw fault_of(problem_,
                   fmt::format("{} exits with {} on every input that was tried. Add a sample or a "
                               "generator that keeps the promise",
                               problem_.describe(kReference), kInvalidInputStatus));
  // A small profile takes any of them, and the others one of the longest quarter.
  input = grown[grown.size() - 1 - rng.up_to((grown.size() - 1) / (cost == Cost::small ? 1 : 4))];
  for (int step = 0; step < kMutationsOfAStandIn; ++step) input = mutate(input, rng);
  return input;
}

std::vector<int> PromisedInputs::barren_profiles() const {
  const std::vector<int> below = inner_.barren_profiles();
  std::vector<int> profiles;
  for (int profile = 0; profile < std::ssize(yields_); ++profile) {
    if (yields_[profile] == Yield::none || std::ranges::count(below, profile) > 0)
      profiles.push_back(profile);
  }
  return profiles;
}

std::optional<Discards> PromisedInputs::discards() const {
  if (!check_.has_found_one_broken() && undecided_ == 0) return std::nullopt;
  return Discards{drawn_, broken_, undecided_};
}

}  // namespace sharkfuzz
