#include "tools/folder/wrap_probes.h"

#include <algorithm>
#include <map>

#include "generators/shape/builder.h"
#include "generators/shape/list_sampler.h"

namespace sharkfuzz {
namespace {

// 1 << 31 is already negative.
constexpr Number kFirstToWrap = 31;
constexpr int kWideCases = 3;
constexpr std::size_t kMostBytes = 20'000;

class SizeChooser final : public Chooser {
 public:
  SizeChooser(const ShapeRules& rules, std::map<NodeId, Number> sizes, Rng& source)
      : Chooser(source), rules_(rules), sizes_(std::move(sizes)) {}

  Number value(NodeId node, const Allowed& allowed) override {
    if (const auto size = sizes_.find(node); size != sizes_.end())
      return allowed.nearest(size->second);
    if (rules_[node].is_size) return allowed.nearest(1);
    return allowed.nearest(
        draw(allowed.last_index() < 100 ? Palette::even : Palette::low, allowed, rng));
  }
  bool is_random() const override { return true; }

 private:
  const ShapeRules& rules_;
  std::map<NodeId, Number> sizes_;
};

void add_probe(const ShapeRules& rules, const std::map<NodeId, Number>& sizes,
               std::function<bool(const Value&)> could_wrap, std::vector<WrapProbe>& probes) {
  Rng rng(1);
  const auto make = [&](const std::map<NodeId, Number>& with) {
    SizeChooser chooser(rules, with, rng);
    return build(rules, chooser, nullptr, kMostBytes).value;
  };
  std::optional<Value> small = make({});
  if (!small) return;
  WrapProbe& probe = probes.emplace_back(WrapProbe{std::move(*small), {}, std::move(could_wrap)});
  for (int i = 0; i < kWideCases; ++i) {
    if (std::optional<Value> wide = make(sizes)) probe.wide.push_back(std::move(*wide));
  }
}

}  // namespace

std::vector<WrapProbe> wrap_probes_of(const Shape& shape) {
  const ShapeRules rules(shape);
  std::vector<WrapProbe> probes;
  for (const NodeId size : rules.sizes()) {
    if (shape[size].extent.high < kFirstToWrap) continue;
    const auto could_wrap = [size](const Value& value) {
      return std::ranges::any_of(value[size], [](Number each) { return each >= kFirstToWrap; });
    };
    std::map<NodeId, Number> sizes = {{size, kFirstToWrap - 1}};
    // If other sizes bound this one, raise them too. Thirty edges need enough vertices.
    for (const NodeId other : rules.sizes()) {
      if (other < size && shape[size].scope != kNoNode) sizes.emplace(other, 9);
    }
    add_probe(rules, sizes, could_wrap, probes);
  }
  for (const NodeId cell : rules.fields()) {
    if (!rules[cell].is_grid) continue;
    const NodeId row = shape[cell].parent;
    const NodeId grid = rules[cell].list;
    const auto could_wrap = [row, grid](const Value& value) {
      return !value[row].empty() &&
             std::ranges::max(value[row]) * std::ranges::max(value[grid]) >= kFirstToWrap;
    };
    // This asks for 5 by 6 cells. In a square grid both sides are one field, which gets 5.
    add_probe(rules, {{shape[grid].expr.field, 5}, {shape[row].expr.field, 6}}, could_wrap, probes);
  }
  return probes;
}

}  // namespace sharkfuzz
