#pragma once

// Changes draws so that a rule holds, with the same code that meets a shape's conditions. Drawing
// again at random would never give a large tree or a permutation.

#include <map>

#include "generators/shape/chooser.h"
#include "tools/backwards/model.h"

namespace sharkfuzz::backwards {

// How random a repair may be. By default, it changes as little as it can.
struct Randomness {
  bool is_random = false;
  std::optional<Tree> tree;
};

// Returns whether the rule was broken. If so, replay the draws, since a count may have changed.
bool enforce(const Rule& rule, const Model& model, ValidatorRun& run, const Randomness& randomness,
             Rng& rng);
bool holds(const Rule& rule, const Model& model, ValidatorRun run);

// A rule on how often `value` occurs. Its filler is the commonest other value in `tally`.
Rule count_rule(const std::map<Number, Number>& tally, Number value);

// The values of x for which `x relation right` holds. Not for `unequal` or `unknown`.
Span satisfying(Relation relation, Number right);
Relation mirrored(Relation relation);

}  // namespace sharkfuzz::backwards
