#include "tools/campaign/track.h"

namespace sharkfuzz {

std::string group_name(const Problem& problem, const Finding& finding) {
  const std::string verdict = std::string(name_of(finding.trial.verdict)) + "-";
  if (finding.diagnosis) return verdict + problem.name_of(*finding.diagnosis);
  if (finding.slow) return verdict + "slow";
  if (finding.flaky) return verdict + "flaky";
  return verdict + sha256(joined(situations_in(problem, finding.input), " ")).substr(0, 6);
}

}  // namespace sharkfuzz
