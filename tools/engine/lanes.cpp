#include "tools/engine/lanes.h"

#include <algorithm>
#include <tuple>

#include "tools/engine/time_outs.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// The shares of small, medium and large cases, of mutations of cases with rare answers, and of
// aimed mutations.
constexpr std::array kShares = {0.28, 0.17, 0.35, 0.2, 0.3};

std::size_t share_of(const Lane& lane) {
  if (lane.source == Lane::Source::rare_cases) return 3;
  if (lane.source == Lane::Source::aimed) return 4;
  return static_cast<std::size_t>(std::min(lane.cost, Cost::large));
}

Seconds usual_time_of(const Lane& lane) {
  return durations::kUsualCase[static_cast<int>(lane.cost)];
}

// A profile that has given only repeats gets a few more turns, since it may have no new input.
bool is_untried_profile(const Lane& lane) {
  constexpr std::uint64_t kMostFirstTurns = 4;
  return lane.is_open && lane.source == Lane::Source::profile && lane.taken == lane.repeats &&
         lane.taken < kMostFirstTurns;
}

// Where a large case takes seconds, there is time for only a few. So a large profile with a greater
// weight gets its next turns before the profiles after it get their first.
bool has_a_head_start(const Lane& lane) {
  return lane.source == Lane::Source::profile && lane.is_large() &&
         lane.taken + 1 < static_cast<std::uint64_t>(lane.weight);
}

}  // namespace

bool Lanes::has_untried_profile() const { return std::ranges::any_of(lanes_, is_untried_profile); }

Seconds Lanes::spent_on_small_cases() const {
  Seconds sum{};
  for (const Lane& lane : lanes_) sum += lane.cost == Cost::small ? lane.spent : Seconds(0);
  return sum;
}

bool Lanes::are_large_cases_starving_the_rest() const {
  Seconds large{};
  Seconds rest{};
  for (const Lane& lane : lanes_) (lane.is_large() ? large : rest) += lane.spent;
  return rest < std::min(large, durations::kLeastForSmallCases);
}

std::optional<std::size_t> Lanes::take(bool may_be_large) {
  std::array<Seconds, kShares.size()> spent{};
  for (const Lane& lane : lanes_) spent[share_of(lane)] += lane.spent;
  const auto rank = [&](const Lane& lane) {
    if (is_untried_profile(lane)) return std::tuple(false, Seconds(0), lane.spent / lane.weight);
    if (has_a_head_start(lane)) return std::tuple(false, Seconds(0), Seconds(0));
    return std::tuple(true, spent[share_of(lane)] / kShares[share_of(lane)],
                      lane.spent / lane.weight);
  };
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < lanes_.size(); ++i) {
    const Lane& lane = lanes_[i];
    const bool is_due =
        (taken_ >= opening_ || share_of(lane) == 0) && (has_feedback_ || !lane.needs_feedback());
    if (lane.is_open && is_due && (may_be_large || !lane.is_large()) &&
        (!best || rank(lane) < rank(lanes_[*best])))
      best = i;
  }
  if (!best) return std::nullopt;
  ++taken_;
  ++lanes_[*best].taken;
  lanes_[*best].spent += usual_time_of(lanes_[*best]);
  return best;
}

void Lanes::settle(std::size_t lane, Seconds took) {
  lanes_[lane].spent += took - usual_time_of(lanes_[lane]);
}

void Lanes::close_all_but_small() {
  for (Lane& lane : lanes_) lane.is_open = lane.is_open && lane.cost == Cost::small;
}

void Lanes::note_time_out(std::size_t lane) {
  lanes_[lane].is_open = false;
  for (Lane& other : lanes_)
    other.is_open = other.is_open && !rules_out(lanes_[lane].cost, other.cost);
}

}  // namespace sharkfuzz
