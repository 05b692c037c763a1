#include "generators/shape/worlds.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/shape/writer.h"
#include "generators/shape/builder.h"
#include "generators/shape/shrinks.h"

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
        std::min<std::uint64_t>(common.last_index(), takes_all ? std::max(kMostBytes, variety_)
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

// Takes the middle value each time, and multiplies the numbers of values that it could have taken.
class Surveyor final : public Chooser {
 public:
  using Chooser::Chooser;

  Number value(NodeId /*node*/, const Allowed& allowed) override {
    sequences = calculate(Op::multiply, sequences, Wide{allowed.last_index()} + 1);
    return allowed.at(allowed.last_index() / 2);
  }

  Wide sequences = 1;
};

// The different inputs that an odometer gives, the shortest first. None if that takes over `most`
// tries.
std::vector<Numbers> enumerated(const ShapeRules& rules, int growth, int variety,
                                std::size_t most) {
  Rng fixed(1);
  Odometer odometer(rules, growth, variety, fixed);
  // The builder mends an invalid sequence into a valid input, so a set removes the duplicates.
  const auto shorter = [](const Numbers& a, const Numbers& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  };
  std::set<Numbers, decltype(shorter)> found;
  std::size_t tries = 0;
  std::size_t work = 0;
  do {
    const Built built = build(rules, odometer, nullptr, kMostBytes);
    work += built.work;
    if (++tries > most || work > most * kMostBytes || (!built.value && built.obstacle == kNoNode))
      return {};
    if (built.value) found.insert(to_numbers(rules.shape, *built.value));
  } while (odometer.advance());
  return {found.begin(), found.end()};
}

std::optional<World<Value>> world_holding(const std::shared_ptr<const ShapeRules>& rules,
                                          std::string description, std::vector<Numbers> inputs) {
  if (inputs.empty()) return std::nullopt;
  const auto all = std::make_shared<const std::vector<Numbers>>(std::move(inputs));
  return World<Value>{{std::move(description), all->size()}, [rules, all](std::uint64_t index) {
                        return from_numbers(rules->shape, all->at(index));
                      }};
}

}  // namespace

std::optional<World<Value>> world_of(const std::shared_ptr<const ShapeRules>& rules, int growth,
                                     int variety, std::size_t most) {
  return world_holding(
      rules,
      fmt::format("every input with sizes up to {} above their least, and the {} simplest values",
                  growth, variety),
      enumerated(*rules, growth, variety, most));
}

std::optional<World<Value>> whole_domain_of(const std::shared_ptr<const ShapeRules>& rules,
                                            std::size_t most) {
  // Many sequences are mended into the same input, as the 3,125 of five values into 120 orders.
  const std::size_t tries = std::max<std::size_t>(3 * most, 60'000);
  Rng fixed(1);
  Surveyor surveyor(fixed);
  build(*rules, surveyor, nullptr, kMostBytes);
  if (surveyor.sequences > tries) return std::nullopt;
  // These limits exceed the number of tries, so a listing that they would cut short fails.
  const int unlimited = static_cast<int>(tries) + 2;
  std::vector<Numbers> inputs = enumerated(*rules, unlimited, unlimited, tries);
  if (inputs.size() > most) return std::nullopt;
  std::vector<std::pair<Size, Numbers>> by_size;
  by_size.reserve(inputs.size());
  for (Numbers& input : inputs) {
    const Size size = size_of(*rules, from_numbers(rules->shape, input));
    by_size.emplace_back(size, std::move(input));
  }
  std::ranges::sort(by_size);
  std::ranges::transform(by_size, inputs.begin(),
                         [](auto& each) { return std::move(each.second); });
  return world_holding(rules, "every valid input", std::move(inputs));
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
