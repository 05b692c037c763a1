#include "tools/problem/schedule.h"

#include <algorithm>
#include <limits>
#include <random>

namespace sharkfuzz {

Schedule::Schedule(const Problem& problem, const Plan& plan) : problem_(&problem), plan_(plan) {
  const std::vector<ProfileInfo>& profiles = problem.info.profiles;
  for (int profile = 0, sum = 0; profile < std::ssize(profiles); ++profile) {
    const Effort::Share share = problem.effort.shares[static_cast<int>(profiles[profile].cost)];
    opening_.insert(opening_.end(), share.opening, profile);
    weight_sums_.push_back(sum += share.weight);
    // The seed comes from the profile's name, so that adding a profile does not change the others.
    std::uint64_t seed = plan.seed;
    for (const char letter : profiles[profile].name)
      seed = Rng::mix(seed, static_cast<unsigned char>(letter));
    profile_seeds_.push_back(seed);
  }
  std::ranges::stable_sort(opening_, {}, [&](int profile) { return profiles[profile].cost; });
  if (plan.exhaustive) worlds_ = problem.inputs->worlds();
  if (plan.profile) opening_ = {*plan.profile};
}

int Schedule::profile_at(std::uint64_t position) const {
  if (plan_.profile) return *plan_.profile;
  const std::uint64_t index = index_at(position);
  if (index < opening_.size()) return opening_[index];
  const int ticket = Rng(Rng::mix(plan_.seed, index)).below(weight_sums_.back());
  return static_cast<int>(std::ranges::upper_bound(weight_sums_, ticket) - weight_sums_.begin());
}

Case Schedule::at(std::uint64_t position) const {
  std::uint64_t index = index_at(position);
  if (plan_.exhaustive) {
    int world = 0;
    while (index >= worlds_.at(world).cases) index -= worlds_[world++].cases;
    return problem_->inputs->world_case(world, index);
  }
  const int profile = profile_at(position);
  return problem_->inputs->generate(profile, Rng::mix(profile_seeds_[profile], index),
                                    static_cast<int>(index % kRecipes));
}

std::vector<std::uint64_t> Schedule::heaviest() const {
  std::vector<std::uint64_t> positions;
  for (std::size_t at = opening_.size(); at-- > 1;) {
    if (opening_[at] != opening_[at - 1] &&
        problem_->info.profiles[opening_[at]].cost >= Cost::large)
      positions.push_back(at);
  }
  return positions;
}

std::uint64_t Schedule::length() const {
  if (!plan_.exhaustive) return std::numeric_limits<std::int64_t>::max();
  std::uint64_t total = 0;
  for (const WorldInfo& world : worlds_) total += world.cases;
  return (total + plan_.shard.count - plan_.shard.number) / plan_.shard.count;
}

std::vector<Schedule> schedules_by_profile(const Problem& problem, std::uint64_t seed) {
  std::vector<Schedule> schedules;
  schedules.reserve(problem.info.profiles.size());
  for (int profile = 0; profile < std::ssize(problem.info.profiles); ++profile)
    schedules.emplace_back(problem, Plan{.seed = seed, .profile = profile});
  return schedules;
}

// The seed has at most nine digits, so that it is easy to type again.
std::uint64_t random_seed() { return std::random_device()() % 1'000'000'000; }

}  // namespace sharkfuzz
