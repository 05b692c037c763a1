#include "generators/shape/worlds.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/shape/writer.h"
#include "generators/shape/builder.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostBytes = 2000;

// Makes each sequence of choices in turn, like an odometer whose wheels depend on those before
// them.
class Odometer final : public Chooser {
 public:
  Odometer(const ShapeRules& rules, int growth, int variety, Rng& source)
      : Chooser(source), rules_(rules), growth_(growth), variety_(variety) {}

  Number value(NodeId node, const Allowed& allowed) override {
    const NodeRules& rules = rules_[node];
    const Allowed& common = rules.common ? *rules.common : allowed;
    const bool takes_all = rules.label_of != kNoNode || !rules_.shape[node].is_field();
    const std::uint64_t last =
        std::min<std::uint64_t>(common.last_index(), takes_all       ? kMostBytes
                                                     : rules.is_size ? growth_
                                                                     : variety_ - 1);
    // Choose among the values around the simplest, followed by the rare values that are counted.
    const std::uint64_t simplest = common.index_of(rules.simplest);
    const std::uint64_t first =
        std::min(simplest - std::min(simplest, last / 2), common.last_index() - last);
    if (next_ == wheels_.size())
      wheels_.push_back({0, last + (rules.common ? rules.counted.size() : 0)});
    const std::uint64_t choice = wheels_[next_++].at;
    return allowed.nearest(choice <= last ? common.at(first + choice)
                                          : rules.counted[choice - last - 1]);
  }

  // Moves to the next sequence. Returns false once every sequence has been made.
  bool advance() {
    wheels_.resize(std::exchange(next_, 0));
    while (!wheels_.empty() && wheels_.back().at == wheels_.back().last) wheels_.pop_back();
    if (!wheels_.empty()) ++wheels_.back().at;
    return !wheels_.empty();
  }

 private:
  struct Wheel {
    std::uint64_t at;
    std::uint64_t last;
  };

  const ShapeRules& rules_;
  std::uint64_t growth_;
  std::uint64_t variety_;
  std::vector<Wheel> wheels_;
  std::size_t next_ = 0;
};

}  // namespace

std::optional<World<Value>> world_of(const std::shared_ptr<const ShapeRules>& rules, int growth,
                                     int variety, std::size_t most) {
  Rng fixed(1);
  Odometer odometer(*rules, growth, variety, fixed);
  // The builder mends an invalid sequence into a valid input, so a set removes the duplicates.
  const auto shorter = [](const Numbers& a, const Numbers& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  };
  std::set<Numbers, decltype(shorter)> found;
  std::size_t tries = 0;
  do {
    const Built built = build(*rules, odometer, nullptr, kMostBytes);
    if (++tries > most || (!built.value && built.obstacle == kNoNode)) return std::nullopt;
    if (built.value) found.insert(to_numbers(rules->shape, *built.value));
  } while (odometer.advance());
  if (found.empty()) return std::nullopt;

  const auto all = std::make_shared<const std::vector<Numbers>>(found.begin(), found.end());
  return World<Value>{
      {fmt::format("every input with sizes up to {} above their least, and the {} simplest values",
                   growth, variety),
       all->size()},
      [rules, all](std::uint64_t index) { return from_numbers(rules->shape, all->at(index)); }};
}

std::vector<World<Value>> worlds_of(const std::shared_ptr<const ShapeRules>& rules) {
  constexpr std::uint64_t kQuick = 2000;
  constexpr std::size_t kMostTries = 100'000;
  std::vector<World<Value>> worlds;
  for (const auto& [growth, variety] :
       {std::pair(0, 2), {1, 2}, {1, 3}, {2, 3}, {3, 3}, {4, 3}, {4, 4}, {5, 5}, {6, 6}, {8, 10}}) {
    std::optional<World<Value>> world = world_of(rules, growth, variety, kMostTries);
    if (!world) break;
    if (world->info.cases <= kQuick) worlds.clear();
    if (!worlds.empty() && worlds.back().info.cases > kQuick) worlds.pop_back();
    worlds.push_back(std::move(*world));
  }
  return worlds;
}

}  // namespace sharkfuzz
