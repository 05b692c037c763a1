#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "core/shape/writer.h"
#include "generators/common/gen.h"
#include "tests/support.h"
// Made by CMake.
#include "problem_domains.h"

namespace sharkfuzz {

// By the problem's name.
inline const std::map<std::string_view, Domain<Case>>& domains() {
  static const auto kAll = [] {
    std::map<std::string_view, Domain<Case>> all;
    for_each_domain([&](const Statement& statement, Domain<Case> (*make)(), void* /*type*/) {
      all.emplace(statement.name, make());
    });
    return all;
  }();
  return kAll;
}

inline std::string clean_text(const Domain<Case>& domain, const Case& input) {
  return write_text(*domain.shape, domain.to_value(input));
}

// Inside a property: a case of each small profile of a problem, and of one other up to a cost. The
// first three problems get one of every such profile.
inline std::vector<Case> some_cases(std::string_view name, Cost dearest = Cost::large) {
  const Domain<Case>& domain = domains().at(name);
  const auto other =
      *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, domain.profiles.size()));
  std::vector<Case> inputs;
  for (std::size_t place = 0; place < domain.profiles.size(); ++place) {
    const Cost cost = domain.profiles[place].info.cost;
    if (cost > dearest || (cost > Cost::small && place != other && !is_of_the_first_three(name)))
      continue;
    inputs.push_back(*gen_of(domain, domain.profiles[place]));
  }
  return inputs;
}

// So that a property that fails says on what.
#define ASSERT_ON(name, input, holds) \
  if (!(holds))                       \
  RC_FAIL(std::string(name) + " fails " #holds " on\n" + problem(name).inputs->write(input))

}  // namespace sharkfuzz
