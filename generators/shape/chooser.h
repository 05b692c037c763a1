#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/shape/shape.h"
#include "generators/common/rng.h"

namespace sharkfuzz {

enum class Tree {
  random,
  path,
  star,
  caterpillar,
  balanced,
  broom,
  deep,
  two_arms,
  uneven_arms,
  deep_binary
};

// Proposes each value of an input. The builder uses the proposal where the shape allows it.
class Chooser {
 public:
  explicit Chooser(Rng& source) : rng(source) {}
  virtual ~Chooser() = default;

  // Proposes a value for a field, or the number of a branch for an either.
  virtual Number value(NodeId node, const Allowed& allowed) = 0;
  virtual void fill(NodeId node, const Allowed& allowed, std::span<Number> values) {
    for (Number& each : values) each = value(node, allowed);
  }
  // The next `count` values of a node make a list, or a grid if `columns` is not 0.
  virtual void begin_list(NodeId /*node*/, std::size_t /*count*/, std::size_t /*columns*/) {}
  // How much of the `spare` part of a Total the next round may use.
  virtual Wide share(Wide spare, Number /*rounds_left*/) { return spare; }
  // The kind of tree that should replace a graph's first edges, or nothing to keep them as drawn.
  virtual std::optional<Tree> tree() { return std::nullopt; }
  // Whether the builder may use `rng` to make a failed choice again.
  virtual bool is_random() const { return false; }

  Rng& rng;
};

}  // namespace sharkfuzz
