#include "tools/pack/hard_search.h"

#include "tools/data/great_answers.h"
#include "tools/data/medleys.h"
#include "tools/pack/climb.h"
#include "tools/pack/right_solutions.h"

namespace sharkfuzz {
namespace {

constexpr double kLeastShareOfAClimb = 0.2;

}  // namespace

HardSearch::HardSearch(Candidates& candidates, std::uint64_t seed, std::size_t tests)
    : candidates_(candidates) {
  const Problem& problem = candidates.problem();
  candidates.generate(seed, tests);
  if (!problem.effort.seeks_rare_answers) return;
  extremes_.emplace(candidates);
  const ProblemFiles& files = problem.info.files;
  const std::vector<Path> readable = right_solutions_of(files, 1);
  const std::optional<Path> solution =
      readable.empty() ? (files.fast ? files.fast : files.reference) : readable[0];
  // A pack of few tests has no room for much of what the search finds.
  const double share =
      std::clamp(static_cast<double>(tests) / kUsualTests, kLeastShareOfAClimb, 1.0);
  if (solution)
    candidates.disputes().spare(
        [&] { climb_on(candidates, *solution, seed, share * durations::kCountedClimb); });
  for (const auto add : {add_medleys, add_great_answers})
    candidates.disputes().spare([&] { add(candidates); });
}

std::vector<Goal> HardSearch::goals(double share) {
  if (!extremes_) return {};
  candidates_.study();
  extremes_->rate();
  std::vector<Goal> goals = hard_goals_of(candidates_.problem(), candidates_.all(), share);
  std::ranges::move(extremes_->goals(share), std::back_inserter(goals));
  return goals;
}

}  // namespace sharkfuzz
