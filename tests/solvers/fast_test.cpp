#include <algorithm>

#include "reference/baby_shark/rules.h"
#include "reference/fishing_king/rules.h"
#include "reference/rain_wizard/rules.h"
#include "tests/properties.h"
// Made by CMake.
#include "problem_solvers.h"

namespace sharkfuzz {
namespace {

// A kernel of any width also compiles to plain instructions, so the wide ones are tested even on a
// processor that would never choose them.
template <int kBytes, class Instance>
Answer solve_at_width(const Instance& instance) {
  if constexpr (std::is_same_v<Instance, fishing_king::Instance>) {
    return fishing_king::rings::Pond<kBytes>(instance).run(instance.cols);
  } else if constexpr (std::is_same_v<Instance, rain_wizard::Instance>) {
    return rain_wizard::byte_rows::Field<kBytes>(instance).run(instance);
  } else {
    return baby_shark::bit_rows::Hunt(instance).run();
  }
}

// The fast solver at every width and with every instruction set that this processor has, and the
// benchmarks' baseline.
template <class Instance>
bool all_agree(std::string_view name, const Case& input) {
  const auto& instance = instance_in<Instance>(input);
  Words answers = {problem(name).solvers->solve(kFast, input).output,
                   answer_text(solve_textbook(instance))};
  if constexpr (requires { solve_fast(instance, Isa::portable); }) {
    for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
      if (isa <= best_isa()) answers.push_back(answer_text(solve_fast(instance, isa)));
    }
    answers.insert(answers.end(), {answer_text(solve_at_width<32>(instance)),
                                   answer_text(solve_at_width<64>(instance))});
  }
  return answers == Words(answers.size(), problem(name).solvers->solve(kReference, input).output);
}

RC_GTEST_PROP(FastSolverTest, EqualsTheReference, ()) {
  for_each_domain(
      []<class Instance>(const Statement& statement, auto /*make*/, Instance* /*type*/) {
        for (const Case& input : some_cases(statement.name))
          ASSERT_ON(statement.name, input, all_agree<Instance>(statement.name, input));
      });
}

// The reference takes up to a second on each, so they stay out of the property.
TEST(HugeBoardsTest, TheFastSolverEqualsTheReference) {
  int boards = 0;
  for_each_domain(
      [&]<class Instance>(const Statement& statement, auto /*make*/, Instance* /*type*/) {
        const Problem& of = problem(statement.name);
        for (const int profile : of.profiles_of(Cost::huge)) {
          ++boards;
          EXPECT_TRUE(all_agree<Instance>(statement.name, of.inputs->generate(profile, 1, 0)))
              << of.info.profiles[profile].name;
        }
      });
  EXPECT_GT(boards, 0);
}

// Surveys, traces and mistakes rest on the quick rules, so those must match the literal ones at
// every step, and give the same answer when nothing watches.
template <class Instance, class Rules>
void require_same_run(std::string_view name) {
  for (const Case& input : some_cases(name, Cost::small)) {
    Trace trace;
    Rules literal;
    literal.trace = &trace;
    const std::string answer = literal.run(instance_in<Instance>(input));
    const auto same = [](const Step& a, const Step& b) {
      return a.boards == b.boards && a.total == b.total;
    };
    ASSERT_ON(name, input, problem(name).solvers->solve_with({}, input).value().output == answer);
    ASSERT_ON(name, input,
              std::ranges::equal(trace.steps, problem(name).insight.trace(kReference, input).steps,
                                 same));
  }
}

RC_GTEST_PROP(QuickRulesTest, TakeTheSameStepsAsTheLiteralOnes, ()) {
  require_same_run<baby_shark::Instance, baby_shark::Rules>("baby-shark");
  require_same_run<fishing_king::Instance, fishing_king::Rules>("fishing-king");
  require_same_run<rain_wizard::Instance, rain_wizard::Rules>("rain-wizard");
}

RC_GTEST_PROP(TraceTest, EndsWithTheAnswer, ()) {
  const Problem& of = *problems()[*rc::gen::resize(
      rc::kNominalSize, rc::gen::inRange<std::size_t>(0, problems().size()))];
  for (const Case& input : some_cases(of.info.statement.name, Cost::small))
    ASSERT_ON(of.name(), input,
              of.insight.trace(kReference, input).steps.back().total ==
                  of.solvers->solve(kFast, input).output);
}

// `change` alters the answer of none of these solvers.
template <class Instance, class Change>
void require_invariant(std::string_view name, std::initializer_list<Solver> solvers,
                       Change change) {
  for (const Case& input : some_cases(name, Cost::small)) {
    Instance changed = instance_in<Instance>(input);
    change(changed);
    for (const Solver solver : solvers)
      ASSERT_ON(name, input,
                problem(name).solvers->solve(solver, case_holding(changed)) ==
                    problem(name).solvers->solve(solver, input));
  }
}

RC_GTEST_PROP(InvarianceTest, TheOrderOfLinesIsIrrelevant, (std::uint64_t seed)) {
  require_invariant<fishing_king::Instance>("fishing-king", {kFast, kReference},
                                            [&](auto& pond) { Rng(seed).shuffle(pond.sharks); });
  require_invariant<fireball_wizard::Instance>("fireball-wizard", {kFast, kReference},
                                               [&](auto& sky) { Rng(seed).shuffle(sky.balls); });
}

// Only the references take such numbers.
RC_GTEST_PROP(InvarianceTest, AFullLapMoreChangesNothing, ()) {
  require_invariant<fishing_king::Instance>("fishing-king", {kReference}, [](auto& pond) {
    for (auto& shark : pond.sharks) shark.speed += 2 * pond.span(shark);
  });
  require_invariant<rain_wizard::Instance>("rain-wizard", {kReference}, [](auto& field) {
    for (auto& move : field.moves) move.distance += field.side();
  });
}

RC_GTEST_PROP(InvarianceTest, FireballsMayAllStartOneRowFurtherDown, ()) {
  require_invariant<fireball_wizard::Instance>("fireball-wizard", {kFast, kReference},
                                               [](auto& sky) {
                                                 for (auto& ball : sky.balls)
                                                   ball.at.row = (ball.at.row + 1) % sky.side;
                                               });
}

RC_GTEST_PROP(InvarianceTest, ColoursAndPupilsMayBeRenumbered, ()) {
  require_invariant<shark_middle_school::Instance>(
      "shark-middle-school", {kFast, kReference}, [](auto& game) {
        for (int& block : game.blocks.cells()) block = block > 0 ? game.colours + 1 - block : block;
      });
  require_invariant<shark_elementary::Instance>(
      "shark-elementary", {kFast, kReference}, [](auto& room) {
        for (auto& pupil : room.pupils) {
          for (int& liked : pupil.liked) liked = liked % (room.side * room.side) + 1;
          pupil.number = pupil.number % (room.side * room.side) + 1;
        }
      });
}

}  // namespace
}  // namespace sharkfuzz
