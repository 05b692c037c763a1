#include "tools/campaign/progress.h"

#include <random>

#include "core/sha256.h"

namespace sharkfuzz {

Group& Progress::adopt(const std::string& name, Group group) {
  if (const auto waiting = unrecorded.extract(name)) group.count = waiting.mapped();
  return groups[name] = std::move(group);
}

std::uint64_t new_progress_id() {
  return Rng::mix(std::random_device()(), std::random_device()()) % kSeedLimit;
}

std::string group_name(const Problem& problem, const Finding& finding) {
  const std::string verdict = std::string(name_of(finding.verdict())) + "-";
  if (finding.slow) return verdict + "slow";
  Words mistakes;
  for (const Solver mistake : finding.diagnosis) mistakes.push_back(problem.name_of(mistake));
  if (!mistakes.empty()) return verdict + joined(mistakes, "-and-");
  if (finding.flaky) return verdict + "flaky";
  Words marks = situations_in(problem, finding.input);
  if (finding.location) marks.push_back(std::to_string(finding.location->line));
  for (const Condition& condition : finding.conditions) marks.push_back(condition.trait);
  return verdict + sha256(joined(marks, " ")).substr(0, 6);
}

std::optional<Verdict> verdict_of_group(std::string_view name) {
  for (std::size_t end = name.find('-'); end < name.size(); end = name.find('-', end + 1)) {
    if (const std::optional<Verdict> verdict = verdict_named(name.substr(0, end))) return verdict;
  }
  return std::nullopt;
}

}  // namespace sharkfuzz
