#pragma once

#include <optional>
#include <vector>

#include "tools/drafting/rules.h"

namespace sharkfuzz::drafting {

struct GraphRules {
  // False if no rows of the layout can be the edges.
  bool fits;
  std::vector<Rule> rules;
};

// The rules for a verb such as `tree`, which says nothing of which fields are the edges. Returns
// nothing for a verb that is not about a graph.
std::optional<GraphRules> graph_rules(std::string_view verb, const Fields& fields,
                                      const Claim& claim);

}  // namespace sharkfuzz::drafting
