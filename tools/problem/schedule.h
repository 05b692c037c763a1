#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// Shard `number` of `count`, counted from 1, takes every `count`-th case.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  friend auto operator<=>(const Shard&, const Shard&) = default;
};

// Which cases to make. It is plain data, so it can be sent to a worker process.
struct Plan {
  std::uint64_t seed = 0;
  // If this is not set, the profiles are mixed.
  std::optional<int> profile;
  // Whether to go through the problem's small worlds instead of any profile.
  bool exhaustive = false;
  Shard shard;

  friend bool operator==(const Plan&, const Plan&) = default;
};

// Numbers the cases of a plan. A case depends on the problem, the seed, its profile and its index
// alone. A mixed schedule opens with a block of every profile, cheapest first. After that each case
// draws its profile at random, cheap ones far more often.
class Schedule {
 public:
  Schedule(const Problem& problem, const Plan& plan);

  const Problem& problem() const { return *problem_; }
  const Plan& plan() const { return plan_; }
  // A position counts the cases of this shard, and an index those of all shards.
  std::uint64_t index_at(std::uint64_t position) const {
    return position * plan_.shard.count + plan_.shard.number - 1;
  }
  // The plan must not be exhaustive.
  int profile_at(std::uint64_t position) const;
  Case at(std::uint64_t position) const;

  // The length of the opening, after which every profile has had a case.
  std::uint64_t opening() const { return opening_.size(); }
  // The first position of each expensive profile, the most expensive first.
  std::vector<std::uint64_t> heaviest() const;
  // The number of cases, which is practically endless unless the plan is exhaustive.
  std::uint64_t length() const;

 private:
  const Problem* problem_;
  Plan plan_;
  std::vector<int> opening_;
  std::vector<int> weight_sums_;
  std::vector<std::uint64_t> profile_seeds_;
  std::vector<WorldInfo> worlds_;
};

// One schedule for each of the problem's profiles, in their order.
std::vector<Schedule> schedules_by_profile(const Problem& problem, std::uint64_t seed);

// Seeds stay below 2^53, so that JSON carries them exactly.
inline constexpr std::uint64_t kSeedLimit = std::uint64_t{1} << 53U;
std::uint64_t random_seed();

}  // namespace sharkfuzz
