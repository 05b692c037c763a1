// Prints docs/mistakes.md: how soon each problem's mistakes are found. Given problems by name, it
// prints a row for each of their mistakes instead.

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"
#include "tools/problem/built_in.h"
#include "tools/problem/schedule.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kSeeds = 9;
constexpr std::uint64_t kMostCases = 1000;

using Counts = std::vector<std::uint64_t>;

std::uint64_t median(Counts values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

std::string cases_text(std::uint64_t cases) {
  return cases > kMostCases ? fmt::format("over {}", kMostCases) : std::to_string(cases);
}

// For each mistake and seed, the number of cases up to its first failure.
std::vector<Counts> first_failures(const Problem& problem, const Mistakes& mistakes,
                                   std::optional<int> profile) {
  std::vector<Counts> counts(mistakes.size(), Counts(kSeeds, kMostCases + 1));
  Pool(available_cores()).for_each(kSeeds, [&](int /*worker*/, std::size_t seed) {
    const Schedule schedule(problem, {seed + 1, profile});
    for (std::size_t at = 0, left = mistakes.size(); at < kMostCases && left > 0; ++at) {
      const Case input = schedule.at(at);
      const std::string answer = problem.solvers->solve(kFast, input).output;
      for (std::size_t m = 0; m < mistakes.size(); ++m) {
        if (counts[m][seed] <= kMostCases || !is_caught(problem, mistakes[m], input, answer))
          continue;
        counts[m][seed] = at + 1;
        --left;
      }
    }
  });
  return counts;
}

void print_rows(const Problem& problem, bool of_each_mistake) {
  Mistakes mistakes = problem.wrong_solvers();
  std::erase_if(mistakes, [](Solver solver) { return solver.variant > 0; });
  const std::vector<Counts> mixed = first_failures(problem, mistakes, std::nullopt);
  const std::vector<Counts> uniform =
      first_failures(problem, mistakes, problem.profile_named("uniform"));
  Counts all;
  int missed = 0;
  for (std::size_t m = 0; m < mistakes.size(); ++m) {
    all.insert(all.end(), mixed[m].begin(), mixed[m].end());
    missed += median(uniform[m]) > kMostCases ? 1 : 0;
    if (of_each_mistake)
      fmt::print("| {} {} | {} | {} | {} |\n", problem.name(), problem.name_of(mistakes[m]),
                 cases_text(median(mixed[m])), cases_text(std::ranges::max(mixed[m])),
                 cases_text(median(uniform[m])));
  }
  if (!of_each_mistake)
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", problem.name(), mistakes.size(),
               problem.info.mistakes.size() - mistakes.size(), cases_text(median(all)),
               cases_text(std::ranges::max(all)), missed);
}

}  // namespace
}  // namespace sharkfuzz

int main(int argc, char** argv) {
  using namespace sharkfuzz;
  const Catalog catalog = built_in_problems();
  if (argc > 1) {
    fmt::print("| Mistake | Median | Worst | `uniform` |\n|---|--:|--:|--:|\n");
    for (const std::string& name : Words(argv + 1, argv + argc))
      print_rows(problem_named(catalog, name), true);
    return 0;
  }
  fmt::print(
      "# How soon mistakes are found\n\n`./run mistake-table > docs/mistakes.md` makes this page, "
      "over seeds 1 to {}. "
      "`./run mistake-table PROBLEM` gives a row for each mistake,\nand `sharkfuzz show PROBLEM` "
      "says what each is.\n\n"
      "A count is the number of cases up to the first failure. A row gives the median and the "
      "worst count of a problem's mistakes that give a wrong answer. "
      "Mistakes that are only slow are left out.\n"
      "The last column is how many mistakes {} cases of the profile `uniform` miss on most "
      "seeds.\n\n"
      "| Problem | Wrong | Slow | Median | Worst | `uniform` misses |\n|---|--:|--:|--:|--:|--:|\n",
      kSeeds, kMostCases);
  for (const auto& problem : catalog) print_rows(*problem, false);
}
