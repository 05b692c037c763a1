#pragma once

#include "core/rules.h"
#include "solvers/common/combination.h"
#include "tools/problem/bind.h"

namespace sharkfuzz {

// A mistake's name, and a variant of it.
using NamedMistakes = std::vector<std::pair<std::string_view, int>>;

// All that depends on the types of a problem's rules.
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

// `QuickRules` makes the same run as `Rules`, and may be the same type. `Combined` makes several
// mistakes at once. solve_fast() is found in the namespace of `Instance`.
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

// The parts of a problem that has every optional one.
BuiltInParts rules_parts(RulesKit kit, const Statement& statement, Domain<Case> domain);

}  // namespace sharkfuzz
