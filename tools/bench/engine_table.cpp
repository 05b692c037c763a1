// Compares the shape engine alone with each problem's tuned profiles and shrink steps.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.h"
#include "tools/engine/sources.h"
#include "tools/problem/built_in.h"
#include "tools/runner/solver_worker.h"
#include "tools/search/investigate.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kSeeds = 3;
constexpr std::uint64_t kMostCases = 2000;

struct MistakeResults {
  std::array<int, kSeeds> caught{};
  std::vector<std::size_t> numbers;
  std::vector<std::size_t> bytes;
};

void try_mistake(const Problem& problem, std::string_view mistake, MistakeResults& results) {
  Listener silent;
  Referee referee(problem, {.name = std::string(mistake)}, available_cores(), silent);
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    const Schedule schedule(problem, {seed});
    ScheduleSource source(schedule);
    const RunSummary found = run_cases(referee, source, {.end = kMostCases});
    if (found.failures.empty()) {
      fmt::print(stderr, "seed {} misses {} {}\n", seed, problem.name(), mistake);
      continue;
    }
    const std::string text =
        problem.inputs->write(investigate(referee, found.failures[0], Seconds(5)).input);
    ++results.caught[seed - 1];
    results.numbers.push_back(words_of(text).size());
    results.bytes.push_back(text.size());
  }
}

std::size_t percentile(std::vector<std::size_t> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[values.size() * percent / 100];
}

void print_row(std::string_view name, const Catalog& catalog) {
  MistakeResults results;
  int mistakes = 0;
  for (const auto& problem : catalog) {
    for (const MistakeInfo& mistake : problem->info.mistakes) {
      if (mistake.is_slow()) continue;
      ++mistakes;
      try_mistake(*problem, mistake.name, results);
    }
  }
  Words caught;
  for (const int count : results.caught) caught.push_back(std::to_string(count));
  fmt::print("| {} | {} of {} | {} | {} | {} |\n", name, joined(caught, ", "), mistakes,
             percentile(results.numbers, 50), percentile(results.bytes, 50),
             percentile(results.numbers, 90));
}

}  // namespace
}  // namespace sharkfuzz

int main(int argc, char** argv) {
  using namespace sharkfuzz;
  become_worker_if_asked(argc, argv, built_in_index);
  fmt::print(
      "| Profiles and shrink steps | Caught, on seeds 1 to {} | Median numbers | Median bytes | "
      "Numbers, 90th percentile |\n|---|--:|--:|--:|--:|\n",
      kSeeds);
  print_row("From the shape alone", untuned_problems());
  Catalog tuned = built_in_problems();
  tuned.resize(untuned_problems().size());
  print_row("Tuned", tuned);
}
