#include "tests/planted.h"

#include <cstdio>
#include <cstdlib>

#include "generators/baby_shark/domain.h"
#include "reference/baby_shark/rules.h"
#include "reference/baby_shark/statement.h"
#include "solvers/baby_shark/fast.h"
#include "tools/problem/bind.h"
#include "tools/problem/built_in.h"

namespace sharkfuzz {
namespace {

using Sea = baby_shark::Instance;

BuiltInParts baby_shark_named(std::string_view name) {
  BuiltInParts parts{
      .statement = baby_shark::statement(),
      .reference =
          [](const Case& input) { return baby_shark::Rules().run(instance_in<Sea>(input)); },
      .domain = baby_shark::domain()};
  parts.statement.name = name;
  return parts;
}

// Its fast solver goes through `fault` on boards of this side and more.
BuiltInParts planted(std::string_view name, Answer (*fault)(Answer), int side = 17) {
  BuiltInParts parts = baby_shark_named(name);
  parts.fast = [=](const Case& input) {
    const Sea& sea = instance_in<Sea>(input);
    return std::to_string(sea.side() >= side ? fault(solve_fast(sea)) : solve_fast(sea));
  };
  return parts;
}

Answer one_more(Answer right) { return right + 1; }

Answer spin(Answer right) {
  for (volatile bool forever = true; forever;) {
  }
  return right;
}

Answer flood(Answer right) {
  while (std::puts("debugging") >= 0) {
  }
  return right;
}

}  // namespace

Catalog test_problems() {
  BuiltInParts unshrinkable = planted("unshrinkable", one_more, 4);
  unshrinkable.domain.passes.clear();
  Catalog catalog = built_in_problems();
  for (BuiltInParts& parts :
       std::vector{planted("wrong", one_more), planted("spinning", spin),
                   planted("crashing", [](Answer) -> Answer { std::abort(); }),
                   planted("flooding", flood), baby_shark_named("only-naive"), unshrinkable}) {
    catalog.push_back(bind_problem(std::move(parts)));
  }
  return catalog;
}

}  // namespace sharkfuzz
