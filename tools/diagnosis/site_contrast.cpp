#include "tools/diagnosis/site_contrast.h"

#include <map>

#include "tools/diagnosis/contrast.h"

namespace sharkfuzz {
namespace {

// A program has hundreds of sites, so one of them must stand out by far more than one trait does.
constexpr double kMostChanceOfASite = 1e-7;
// A fault need not show each time that it is met, so this share of the runs that meet it may pass.
constexpr double kMostPassingShare = 0.25;
// An equality is a clue only if this many passing runs made the comparison and found none.
constexpr std::size_t kLeastUnequalPasses = 10;

// What a run may have done at a site. A fault at equality is often put right by the steps that
// follow, so that only the last comparison tells.
enum class Sign { ran, equal, equal_at_last };

bool shows(const Site& site, Sign sign) {
  if (sign == Sign::ran) return site.kind == Site::Kind::statement && site.count() > 0;
  return site.counts[Site::equal] > 0 && (sign == Sign::equal || site.last.left == site.last.right);
}

struct SiteTally {
  std::size_t reached = 0;
  std::size_t met = 0;
};

std::map<std::uint64_t, SiteTally> tally_of(const std::vector<ProbedRun>& runs, Sign sign) {
  std::map<std::uint64_t, SiteTally> tallies;
  for (const ProbedRun& run : runs) {
    for (const Site& site : run.sites) {
      tallies[site.key].reached += site.count() > 0 ? 1 : 0;
      tallies[site.key].met += shows(site, sign) ? 1 : 0;
    }
  }
  return tallies;
}

Wording wording_of(Sign sign) {
  if (sign == Sign::ran)
    return {
        "This line ran in all {0} failing runs that were watched, and in {1} of {2} passing ones.",
        "이 줄이 실행될 때 실패합니다. 살펴본 실패 {0}번에서는 모두 실행됐고, 통과한 {2}번 "
        "중에서는 {1}번 실행됐습니다."};
  if (sign == Sign::equal)
    return {
        "This line compared two equal values in all {0} failing runs that were watched, and in "
        "{1} of {2} passing ones.",
        "이 줄에서 비교하는 두 값이 같을 때 실패합니다. 살펴본 실패 {0}번에서는 모두 같았고, "
        "통과한 {2}번 중에서는 {1}번 같았습니다."};
  return {
      "The last two values that this line compared were equal in all {0} failing runs that were "
      "watched, and in {1} of {2} passing ones.",
      "이 줄에서 마지막으로 비교한 두 값이 같을 때 실패합니다. 살펴본 실패 {0}번에서는 모두 "
      "같았고, 통과한 {2}번 중에서는 {1}번 같았습니다."};
}

}  // namespace

std::optional<LocatedCause> cause_in_sites(const std::vector<ProbedRun>& failing,
                                           const std::vector<ProbedRun>& passing) {
  if (failing.empty()) return std::nullopt;
  std::optional<LocatedCause> best;
  // Of two sites that as few passing runs meet, the first to be reached is taken, since a cause
  // comes before its effects. Likewise a comparison comes before the line that it guards.
  std::size_t fewest_passes = passing.size();
  for (const Sign sign : {Sign::equal, Sign::equal_at_last, Sign::ran}) {
    std::map<std::uint64_t, SiteTally> in_failing = tally_of(failing, sign);
    std::map<std::uint64_t, SiteTally> in_passing = tally_of(passing, sign);
    for (const Site& site : failing[0].sites) {
      const auto [reached, met] = in_passing[site.key];
      const auto all_met = static_cast<double>(failing.size() + met);
      if (in_failing[site.key].met < failing.size() || met >= fewest_passes ||
          static_cast<double>(met) > kMostPassingShare * all_met ||
          (sign != Sign::ran && reached - met < kLeastUnequalPasses) ||
          chance_of_coincidence(static_cast<double>(failing.size()), all_met,
                                static_cast<double>(failing.size() + passing.size())) >
              kMostChanceOfASite)
        continue;
      fewest_passes = met;
      best = {cause_of(sign == Sign::ran ? Cause::Kind::failing_line : Cause::Kind::equal_sides,
                       wording_of(sign), failing.size(), met, passing.size()),
              static_cast<int>(site.line)};
    }
  }
  return best;
}

}  // namespace sharkfuzz
