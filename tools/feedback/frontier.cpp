#include "tools/feedback/frontier.h"

#include <algorithm>
#include <map>

#include "core/shape/allowed.h"
#include "generators/common/domain.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostGoalsOfAKind = 3000;

// On an input of up to this size, one change can still raise a count by a good part.
constexpr long long kMostValuesToClimb = 130;
constexpr int kRivals = 4;
// The key of the record for all the steps of the target's run.
constexpr std::uint64_t kStepsKey = 0;
// A comparison that is often equal, as a loop's condition is, gets up to this many times fewer
// picks than one that never is.
constexpr std::uint64_t kMostTimesEqual = 30;

// Counts are told apart roughly, as 1, 2 to 3, 4 to 15, and more.
int bucket_of(std::uint64_t count) { return count < 2 ? 0 : count < 4 ? 1 : count < 16 ? 2 : 3; }

}  // namespace

// Enters one input for every goal that its runs bear on.
class Frontier::Contest {
 public:
  Contest(Frontier& frontier, const Case& input, long long values)
      : frontier_(frontier), input_(input), values_(values) {}

  // Returns a hash of the ways in which the run reached its sites.
  std::uint64_t enter(const ProbedRun& run, std::uint64_t program) {
    std::uint64_t path = 0;
    for (const Site& site : run.sites) {
      const std::uint64_t key = Rng::mix(program, site.key);
      for (std::size_t order = 0; order < site.counts.size(); ++order) {
        if (site.counts[order] == 0) continue;
        path += Rng::mix(key, order);
        contend(edge, key + 8 * order + bucket_of(site.counts[order]), 0);
      }
      if (site.kind == Site::Kind::comparison && site.count() > 0) enter_comparison(site, key);
      if (site.count() > 1) enter_record(key, site.count());
      enter_record(key + 1, site.greatest);
      enter_record(key + 2, site.index);
    }
    return path;
  }

  void enter_record(std::uint64_t key, std::uint64_t amount) {
    if (amount > 0) contend(kind_of_records_, key, static_cast<long double>(amount));
  }

  // The input takes the goal if it scores more than the holder, or as much and is no larger. So the
  // search can cross a plateau. Returns the goal's holder, or null if there is no room for it.
  Holder* contend(Kind kind, std::uint64_t key, long double score) {
    Goals& goals = frontier_.goals_[kind];
    auto found = goals.place_of_key.find(key);
    if (found == goals.place_of_key.end()) {
      if (goals.holders.size() == kMostGoalsOfAKind) return nullptr;
      found = goals.place_of_key.emplace(key, goals.holders.size()).first;
      goals.holders.push_back({.values = values_, .score = score});
      gain.is_new_behaviour = gain.is_new_behaviour || kind == edge;
    }
    Holder& holder = goals.holders[found->second];
    if (score < holder.score || (score == holder.score && values_ > holder.values)) return &holder;
    if (score > holder.score) {
      holder.picks /= 2;
      gain.beaten = key;
    }
    // A tie keeps its number, since its pattern is not worth growing again.
    if (score > holder.score || !holder.input.instance) holder.offer = frontier_.offers_;
    holder.input = input_;
    holder.values = values_;
    holder.score = score;
    return &holder;
  }

  Gain gain;

 private:
  // A large input comes near by chance, but a change to it moves too much, so each size has a goal.
  void enter_comparison(const Site& site, std::uint64_t key) {
    if (site.nearest.left == site.nearest.right) return;
    Holder* holder = contend(comparison, Rng::mix(key, kind_of_records_),
                             -static_cast<long double>(gap(site.nearest.left, site.nearest.right)));
    if (holder == nullptr) return;
    if (site.counts[Site::equal] > 0) ++holder->times_equal;
    if (holder->input.instance != input_.instance) return;
    holder->nearest = site.nearest;
    holder->last = site.last;
  }

  Frontier& frontier_;
  const Case& input_;
  const long long values_;
  const Kind kind_of_records_ = values_ <= kMostValuesIfTiny    ? tiny_record
                                : values_ <= kMostValuesToClimb ? small_record
                                                                : middling_record;
};

Frontier::Gain Frontier::offer(const Case& input, long long values, const Behaviour& behaviour) {
  ++offers_;
  Contest contest(*this, input, values);
  contest.enter_record(kStepsKey, behaviour.target.steps);
  const std::uint64_t target_path = contest.enter(behaviour.target, 1);
  const std::uint64_t solver_path = contest.enter(behaviour.solver, 2);
  // One program may tell two inputs apart where the other does not.
  if (values <= kMostValuesToClimb) contest.contend(pair, Rng::mix(target_path, solver_path), 0);
  for (const Site& site : behaviour.target.sites) {
    if (site.kind == Site::Kind::statement && site.count() > 0)
      lines_reached_.insert(static_cast<int>(site.line));
  }
  return contest.gain;
}

std::vector<Case> Frontier::leaders(std::size_t most) const {
  std::multimap<std::uint64_t, Case, std::greater<>> by_offer;
  std::set<const void*> known;
  for (const Kind kind : {edge, tiny_record, small_record, middling_record}) {
    for (const Holder& holder : goals_[kind].holders) {
      if (known.insert(holder.input.instance.get()).second)
        by_offer.emplace(holder.offer, holder.input);
    }
  }
  std::vector<Case> inputs;
  for (const auto& [offer, input] : by_offer) inputs.push_back(input);
  inputs.resize(std::min(inputs.size(), most));
  return inputs;
}

// A tournament: of a few holders drawn at random, the one that has had the least work wins.
Frontier::Holder* Frontier::least_tried(Kind kind, Rng& rng) {
  std::vector<Holder>& holders = goals_[kind].holders;
  const auto work = [](const Holder* holder) {
    return (holder->picks + 1) * (holder->values + 10) *
           (std::min(holder->times_equal, kMostTimesEqual) + 1);
  };
  Holder* winner = nullptr;
  for (int rival = 0; rival < kRivals && !holders.empty(); ++rival) {
    Holder* other = &holders[rng.below(holders.size())];
    if (winner == nullptr || work(other) < work(winner)) winner = other;
  }
  if (winner != nullptr) ++winner->picks;
  return winner;
}

std::optional<Frontier::Lead> Frontier::pick_lead(Rng& rng) {
  Kind kind = rng.pick({edge, edge, pair, comparison, comparison, comparison, comparison,
                        tiny_record, small_record, small_record});
  if (goals_[kind].holders.empty()) kind = edge;
  const Holder* holder = least_tried(kind, rng);
  if (holder == nullptr) return std::nullopt;
  if (kind != comparison) return Lead{holder->input};
  // A fault at equality may be put right by later steps, unless it comes last.
  const bool aims_at_last = rng.coin() && holder->last.left != holder->last.right;
  return Lead{holder->input, aims_at_last ? holder->last : holder->nearest};
}

std::optional<Frontier::Pattern> Frontier::pick_small_pattern(Rng& rng) {
  Goals& records = goals_[small_record];
  const auto costliest = records.place_of_key.find(kStepsKey);
  const Holder* holder = costliest != records.place_of_key.end() && rng.percent(30)
                             ? &records.holders[costliest->second]
                             : least_tried(rng.percent(80) ? small_record : tiny_record, rng);
  return holder != nullptr ? std::optional(Pattern{holder->input}) : std::nullopt;
}

std::optional<Frontier::Pattern> Frontier::pick_middling_pattern(Rng& rng, int most_times_grown) {
  constexpr int kDraws = 50;
  const Goals& records = goals_[middling_record];
  const auto costliest = records.place_of_key.find(kStepsKey);
  if (times_grown_.size() > kMostGoalsOfAKind) times_grown_.clear();
  for (int draw = rng.coin() ? 0 : 1; draw < kDraws && !records.holders.empty(); ++draw) {
    const Holder& holder = records.holders[draw == 0 && costliest != records.place_of_key.end()
                                               ? costliest->second
                                               : rng.below(records.holders.size())];
    if (int& times = times_grown_[holder.offer]; times < most_times_grown)
      return Pattern{holder.input, times++};
  }
  return std::nullopt;
}

}  // namespace sharkfuzz
