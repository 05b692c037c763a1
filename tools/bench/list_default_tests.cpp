// Prints tools/judge/default_tests.inc: the tests that `pack` would choose for each problem.

#include <fmt/core.h>

#include <algorithm>

#include "tools/data/goals.h"
#include "tools/judge/listed_case.h"
#include "tools/problem/built_in.h"
#include "tools/problem/input_files.h"
#include "tools/problem/oracle.h"
#include "tools/search/coverage.h"

namespace sharkfuzz {
namespace {

// Climbs again one step at a time, to see which steps are kept.
std::string kept_steps(const Problem& problem, const Derivation& from) {
  Case input = Schedule(problem, {.seed = kDefaultSeed, .profile = from.profile}).at(from.index);
  Rng rng = climbing_rng(kDefaultSeed, from.measure);
  std::vector<int> digits((from.steps + 3) / 4);
  for (int step = 0; step < from.steps; ++step) {
    const Case next = climb(problem, input, from.measure, 1, rng);
    if (next.instance != input.instance) digits[step / 4] += 1 << (step % 4);
    input = next;
  }
  std::string text;
  for (const int digit : digits) text += fmt::format("{:x}", digit);
  return text;
}

// Chooses the usual number of tests, or as many more as it takes to reach every reachable goal.
std::vector<std::size_t> complete_choice(const std::vector<Candidate>& all,
                                         const std::vector<Goal>& goals) {
  for (std::size_t count = kDefaultTests;; ++count) {
    Choice choice = choose_tests(all, goals, count, Filling::to_the_count);
    const auto is_reached = [&](const Goal& goal) {
      const std::size_t served = std::ranges::count_if(choice.tests, [&](std::size_t c) {
        return std::ranges::binary_search(goal.served_by, c);
      });
      return served >= std::min(goal.tests_wanted, goal.served_by.size());
    };
    if (std::ranges::all_of(goals, is_reached)) return std::move(choice.tests);
  }
}

void print_rows(const Problem& problem) {
  Listener silent;
  Pool pool(available_cores());
  Candidates candidates(problem, pool, silent);
  candidates.generate(kDefaultSeed, kDefaultTests);
  candidates.improve_records(kDefaultSeed);
  const std::vector<Candidate>& all = candidates.all();
  for (const std::size_t c : complete_choice(all, goals_of(problem, all))) {
    const Case input = candidates.input_of(c);
    const Derivation from = all[c].pedigree.derivation.value_or(Derivation{});
    fmt::print(R"({{"{}", "{}", {}, "{}")", problem.name(),
               problem.info.profiles[from.profile].name, from.index,
               checksum_of(problem, input, make_oracle(problem)->confirm(input).text));
    if (from.steps > 0) fmt::print(R"(, {}, "{}")", from.measure, kept_steps(problem, from));
    fmt::print("}},\n");
  }
}

}  // namespace
}  // namespace sharkfuzz

int main() {
  fmt::print(
      "// Rows of ListedCase. Do not edit: after a change to a generator or a mistake, run\n"
      "// build/tools/bench/list_default_tests > tools/judge/default_tests.inc\n");
  for (const auto& problem : sharkfuzz::built_in_problems()) sharkfuzz::print_rows(*problem);
}
