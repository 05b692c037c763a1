#include "tools/diagnosis/site_contrast.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace sharkfuzz {
namespace {

// A program has hundreds of sites, so one of them must stand out by far more than one trait does.
constexpr double kMostChanceOfASite = 1e-7;
// A fault need not show each time that it is met, so this share of the runs that meet it may pass.
constexpr double kMostPassingShare = 0.25;
// An equality is a clue only if this many passing runs made the comparison and found none.
constexpr std::size_t kLeastUnequalPasses = 10;

struct SiteTally {
  std::size_t reached = 0;
  // The runs that reached the statement, or in which the comparison was equal.
  std::size_t met = 0;
};

bool is_met(const Site& site) {
  return site.counts[site.kind == Site::Kind::comparison ? Site::equal : 0] > 0;
}

std::map<std::uint64_t, SiteTally> tally_of(const std::vector<ProbedRun>& runs) {
  std::map<std::uint64_t, SiteTally> tallies;
  for (const ProbedRun& run : runs) {
    for (const Site& site : run.sites) {
      tallies[site.key].reached += site.count() > 0 ? 1 : 0;
      tallies[site.key].met += is_met(site) ? 1 : 0;
    }
  }
  return tallies;
}

// The chance that all the failing runs would be among those that meet a site, if it were unrelated.
double chance_of(double failing, double met, double all) {
  return std::exp(std::lgamma(met + 1) - std::lgamma(met - failing + 1) - std::lgamma(all + 1) +
                  std::lgamma(all - failing + 1));
}

}  // namespace

std::optional<LocatedCause> cause_in_sites(const std::vector<ProbedRun>& failing,
                                           const std::vector<ProbedRun>& passing) {
  if (failing.empty()) return std::nullopt;
  std::map<std::uint64_t, SiteTally> in_failing = tally_of(failing);
  std::map<std::uint64_t, SiteTally> in_passing = tally_of(passing);
  // Sites come in the order in which they were first met, and a cause comes before its effects.
  const Site* best = nullptr;
  for (const Site& site : failing[0].sites) {
    const auto [reached, met] = in_passing[site.key];
    const auto all_met = static_cast<double>(failing.size() + met);
    if (!is_met(site) || in_failing[site.key].met < failing.size() ||
        static_cast<double>(met) > kMostPassingShare * all_met ||
        (site.kind == Site::Kind::comparison && reached - met < kLeastUnequalPasses) ||
        chance_of(static_cast<double>(failing.size()), all_met,
                  static_cast<double>(failing.size() + passing.size())) > kMostChanceOfASite)
      continue;
    if (best == nullptr || met < in_passing[best->key].met) best = &site;
  }
  if (best == nullptr) return std::nullopt;
  const std::size_t met = in_passing[best->key].met;
  const int line = static_cast<int>(best->line);
  if (best->kind == Site::Kind::comparison)
    return LocatedCause{
        cause_of(Cause::Kind::equal_sides,
                 {"The two sides of a comparison on this line are exactly equal in all {0} failing "
                  "runs that were watched, and in {1} of {2} passing ones.",
                  "이 줄에서 비교하는 두 값이 정확히 같을 때 실패합니다. 살펴본 실패 {0}번에서는 "
                  "모두 같았고, 통과한 {2}번 중에서는 {1}번 같았습니다."},
                 failing.size(), met, passing.size()),
        line};
  return LocatedCause{
      cause_of(Cause::Kind::failing_line,
               {"This line runs in all {0} failing runs that were watched, and in {1} of {2} "
                "passing ones.",
                "이 줄이 실행될 때 실패합니다. 살펴본 실패 {0}번에서는 모두 실행됐고, 통과한 "
                "{2}번 중에서는 {1}번 실행됐습니다."},
               failing.size(), met, passing.size()),
      line};
}

}  // namespace sharkfuzz
