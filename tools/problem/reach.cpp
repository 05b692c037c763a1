#include "tools/problem/reach.h"

#include <algorithm>
#include <functional>

#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// An input with this many values counts as long.
constexpr long long kManyValues = 1000;
constexpr std::size_t kTellingRuns = 3;
constexpr int kSecondOpinionThrift = 4;
constexpr int kRetryFactor = 3;
constexpr double kCreditShare = 0.25;
constexpr std::size_t kMostKept = 64;

bool is_within(const Load& light, const Load& heavy) {
  return std::ranges::equal(light, heavy, std::less_equal());
}

template <class T>
void keep(std::deque<T>& list, T item) {
  list.push_back(std::move(item));
  if (list.size() > kMostKept) list.pop_front();
}

}  // namespace

bool Reach::has_done(const Load& load) const {
  return std::ranges::any_of(frontier_, [&](const Load& done) { return is_within(load, done); });
}

// Extrapolates linearly from the solver's times on long inputs, which gives a lower bound.
Seconds Reach::time_to_grow_to(long long values) const {
  if (long_answers_.size() < kTellingRuns || values < 4 * heaviest_[0]) return {};
  std::vector<Seconds> paces;
  for (const auto& [load, took] : long_answers_) {
    const Seconds own = took - quickest_.value_or(took);
    paces.push_back(own < durations::kTellingOracleRun ? Seconds(0)
                                                       : own / static_cast<double>(load[0]));
  }
  std::ranges::sort(paces);
  const Seconds time = paces[(paces.size() - 1) / 2] * static_cast<double>(values);
  // The machine may have been busy, so only an estimate far over the budget counts.
  return time > 2 * longest_ ? time : Seconds(0);
}

Seconds Reach::least_time_for(const Load& load) const {
  Seconds least = time_to_grow_to(load[0]);
  for (const auto& [slow, waited] : time_outs_) {
    // If no part of the slow load exceeds what was answered, all its parts share the blame.
    const bool stands_out = !heaviest_.empty() && !is_within(slow, heaviest_);
    const auto is_blamed = [&, &slow = slow](std::size_t i) {
      return !stands_out || slow[i] > heaviest_[i];
    };
    bool covers = true;
    for (std::size_t i = 0; i < load.size(); ++i)
      covers = covers && (!is_blamed(i) || load[i] >= slow[i]);
    // The time grows at least linearly with the number of values, since the solver must read them.
    const double growth = is_blamed(0) && slow[0] > 0
                              ? static_cast<double>(load[0]) / static_cast<double>(slow[0])
                              : 1;
    if (covers) least = std::max(least, waited * growth);
  }
  return least;
}

Load Reach::lightened(Load load, std::uint64_t choice) const {
  const Load before = load;
  std::vector<std::size_t> lowered;
  for (std::size_t i = 1; i < heaviest_.size(); ++i) {
    if (load[i] > heaviest_[i]) lowered.push_back(i);
    load[i] = std::min(load[i], heaviest_[i]);
  }
  // Parts that were each answered may be too much together, so then go by one load that was.
  if (least_time_for(load) > Seconds(0) && !frontier_.empty()) {
    const Load& done = frontier_[choice % frontier_.size()];
    for (std::size_t i = 1; i < done.size(); ++i) load[i] = std::min(load[i], done[i]);
    return load;
  }
  if (lowered.size() < 2) return load;
  Load bolder = load;
  const std::size_t spared = lowered[choice % lowered.size()];
  bolder[spared] = before[spared];
  return least_time_for(bolder) > Seconds(0) ? load : bolder;
}

Seconds Reach::usual_budget_for(const Load& load, Patience patience, Need need) const {
  if (!quickest_) return longest_;
  const int thrift = need == Need::answer ? 1 : kSecondOpinionThrift;
  Seconds sure = std::max(durations::kLeastOracleWait + 2 * *quickest_,
                          has_timed_out_ ? Seconds(0) : durations::kFirstOracleWait / thrift);
  for (const auto& [heavy, took] : slow_answers_) {
    // A search has plenty of short inputs, so it does not wait longer for a slow one.
    const bool is_worth_it = patience == Patience::steady || load[0] >= kManyValues;
    if (is_worth_it && is_within(load, heavy)) sure = std::max(sure, 2 * took);
  }
  return std::min(longest_,
                  sure + std::min(credit_, load[0] * durations::kOracleWaitPerValue) / thrift);
}

std::optional<Seconds> Reach::budget_for(const Load& load, Patience patience, Need need) {
  const Seconds least = least_time_for(load);
  if (patience == Patience::patient)
    return least < longest_ ? std::optional(longest_) : std::nullopt;
  if (least == Seconds(0)) return usual_budget_for(load, patience, need);
  // When there is credit, retry with a longer budget, so that one short wait is not final.
  const Seconds longer = std::min(longest_, kRetryFactor * least);
  if (patience == Patience::steady || least >= longest_ ||
      (need == Need::answer ? 2 : 2 * kSecondOpinionThrift) * longer > credit_ + longest_ / 4)
    return std::nullopt;
  credit_ -= std::min(credit_, longer / 2);
  return longer;
}

void Reach::note_answer(const Load& load, Seconds took) {
  credit_ = std::min(2 * longest_, credit_ + kCreditShare * took);
  quickest_ = std::min(quickest_.value_or(took), took);
  if (2 * took > durations::kLeastOracleWait && !heaviest_.empty())
    keep(slow_answers_, {load, took});
  heaviest_.resize(load.size());
  std::ranges::transform(heaviest_, load, heaviest_.begin(),
                         [](auto a, auto b) { return std::max(a, b); });
  if (load[0] >= kManyValues) keep(long_answers_, {load, took});
  std::erase_if(long_answers_, [&](const Run& run) { return 2 * run.load[0] < heaviest_[0]; });
  if (has_done(load)) return;
  std::erase_if(frontier_, [&](const Load& done) { return is_within(done, load); });
  keep(frontier_, load);
  std::erase_if(time_outs_, [&](const Run& run) { return is_within(run.load, load); });
}

void Reach::note_time_out(const Load& load, Seconds budget, Seconds took) {
  has_timed_out_ = true;
  credit_ -= std::min(credit_, took);
  // If a load as heavy was answered, the time-out is due to this one input, and rules out nothing.
  if (has_done(load)) return;
  std::erase_if(time_outs_,
                [&](const Run& run) { return is_within(load, run.load) && run.time <= budget; });
  keep(time_outs_, {load, budget});
}

}  // namespace sharkfuzz
