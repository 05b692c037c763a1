#include "tools/problem/built_in.h"

#include "generators/shape/tuning.h"
#include "tools/problem/rules_parts.h"
// CMake generates this header, which includes the headers of every problem.
#include "problem_headers.h"

// Macros, since a namespace cannot be passed as an argument.
#define SHARKFUZZ_BIND(folder, statement, domain)                                           \
  listing_of(folder::statement,                                                             \
             kit_of<folder::Instance, folder::Rules, folder::QuickRules, folder::Combined>, \
             #folder, [] { return domain; })
#define SHARKFUZZ_PROBLEM(folder) SHARKFUZZ_BIND(folder, statement, folder::domain())
#define SHARKFUZZ_TWIN(folder) SHARKFUZZ_BIND(folder, twin_statement, folder::twin_domain())
#define SHARKFUZZ_UNTUNED(folder) \
  SHARKFUZZ_BIND(folder, statement, domain_of<folder::Instance>(folder::kShape))

namespace sharkfuzz {
namespace {

Listing listing_of(Statement (*statement)(), RulesKit (*kit)(std::string_view),
                   std::string_view folder, Domain<Case> (*domain)()) {
  return {statement(),
          [=] { return bind_problem(rules_parts(kit(folder), statement(), domain())); }};
}

}  // namespace

Index built_in_index() {
  return {
      SHARKFUZZ_PROBLEM(baby_shark),       SHARKFUZZ_PROBLEM(fishing_king),
      SHARKFUZZ_PROBLEM(rain_wizard),      SHARKFUZZ_PROBLEM(teen_shark),
      SHARKFUZZ_PROBLEM(adult_shark),      SHARKFUZZ_PROBLEM(fireball_wizard),
      SHARKFUZZ_PROBLEM(tornado_wizard),   SHARKFUZZ_PROBLEM(firestorm_wizard),
      SHARKFUZZ_PROBLEM(shark_elementary), SHARKFUZZ_PROBLEM(shark_middle_school),
      SHARKFUZZ_PROBLEM(blizzard_wizard),  SHARKFUZZ_PROBLEM(copy_wizard),
      SHARKFUZZ_TWIN(rain_wizard),         SHARKFUZZ_TWIN(adult_shark),
      SHARKFUZZ_TWIN(firestorm_wizard),    SHARKFUZZ_TWIN(shark_middle_school),
      SHARKFUZZ_TWIN(blizzard_wizard),     SHARKFUZZ_TWIN(copy_wizard),
  };
}

Catalog built_in_problems() { return bind_all(built_in_index()); }

Catalog untuned_problems() {
  return bind_all({SHARKFUZZ_UNTUNED(baby_shark), SHARKFUZZ_UNTUNED(fishing_king),
                   SHARKFUZZ_UNTUNED(rain_wizard)});
}

}  // namespace sharkfuzz
