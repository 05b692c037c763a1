#pragma once

#include "core/rules.h"
#include "solvers/common/combination.h"
#include "tools/problem/bind.h"

namespace sharkfuzz {

// Each mistake's name and variant.
using NamedMistakes = std::vector<std::pair<std::string_view, int>>;

// All that depends on the C++ types of a problem's rules, so that the rest needs no templates.
struct RulesKit {
  std::string_view folder;
  Situations situations;
  std::map<int, ListedMistake> mistakes;
  std::string (*reference)(const Case&);
  std::string (*fast)(const Case&);
  std::unique_ptr<RulesBase> (*quick_rules)();
  std::unique_ptr<RulesBase> (*rules_with)(const NamedMistakes&);
  std::string (*run)(RulesBase&, const Case&);
};

// `QuickRules` gives the same results as `Rules` but faster, and may be the same type. `Combined`
// makes several mistakes at once. solve_fast() is found in the namespace of `Instance`.
template <class Instance, class Rules, class QuickRules, class Combined>
RulesKit kit_of(std::string_view folder) {
  return {folder,
          situations_of<Rules>(),
          listed_mistakes<QuickRules>(),
          [](const Case& input) { return Rules().run(instance_in<Instance>(input)); },
          [](const Case& input) { return answer_text(solve_fast(instance_in<Instance>(input))); },
          []() -> std::unique_ptr<RulesBase> { return std::make_unique<QuickRules>(); },
          [](const NamedMistakes& mistakes) -> std::unique_ptr<RulesBase> {
            auto rules = std::make_unique<Combined>();
            for (const auto& [name, variant] : mistakes) rules->made.add(*rules, name, variant);
            return rules;
          },
          [](RulesBase& rules, const Case& input) {
            return static_cast<Rules&>(rules).run(instance_in<Instance>(input));
          }};
}

// Makes the BuiltInParts of a problem that has rules, with its situations, mistakes and traces.
BuiltInParts rules_parts(RulesKit kit, const Statement& statement, Domain<Case> domain);

}  // namespace sharkfuzz
