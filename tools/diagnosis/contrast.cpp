#include "tools/diagnosis/contrast.h"

#include <algorithm>
#include <climits>
#include <cmath>

#include "tools/diagnosis/traits.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostContrasts = 2;
constexpr double kMostChance = 1e-5;
// A condition must rule out this share of the passing cases.
constexpr double kLeastRuledOut = 0.25;
// Any bug needs some size, so a bound is reported only if this share of the cases within it fail.
constexpr double kLeastSharpness = 0.85;
// A lower bound on a measure is exempt up to this value: "at least three in one fight" is a clue.
constexpr long long kMostOfAFew = 4;
// Later traits are less plain, so one must be better by this factor to replace an earlier one.
constexpr double kLeastGain = 1.1;

struct Observed {
  std::vector<Trait> traits;
  bool failed = false;
  bool is_near = false;
};

struct Separator {
  Contrast contrast;
  bool is_bound = false;
};

std::vector<Separator> candidates_for(const Trait& trait, const std::vector<Observed>& cases) {
  Condition range{trait.name, trait.value, trait.value};
  for (const Observed& each : cases) {
    if (!each.failed) continue;
    const auto own = std::ranges::find(each.traits, trait.name, &Trait::name);
    if (own == each.traits.end()) return {};
    range.least = std::min(range.least, own->value);
    range.most = std::max(range.most, own->value);
  }
  const Sentence subject = trait.subject.in_both();
  if (trait.is_flag) return {{{range, subject}}};
  if (range.least == range.most)
    return {{{range, phrase({"{0} = {1}", "{0}이 {1}"}, subject, range.least).in_both()}}};
  return {{{{trait.name, range.least, LLONG_MAX},
            phrase({"{0} is at least {1}", "{0}이 {1} 이상"}, subject, range.least).in_both()},
           !trait.is_measure || range.least > kMostOfAFew},
          {{{trait.name, LLONG_MIN, range.most},
            phrase({"{0} is at most {1}", "{0}이 {1} 이하"}, subject, range.most).in_both()},
           true}};
}

// Of the cases that meet the condition, the share that fail. It is 0 if the condition is no clue.
double worth_of(const Separator& candidate, const std::vector<Observed>& cases) {
  double failing = 0, passing = 0, ruled_out = 0;
  double near_failing = 0, near_within = 0, near_ruled_out = 0;
  for (const Observed& each : cases) {
    const bool is_within = each.failed || holds(candidate.contrast.condition, each.traits);
    ++(each.failed ? failing : passing);
    ruled_out += is_within ? 0 : 1;
    if (!each.is_near) continue;
    ++(is_within ? near_within : near_ruled_out);
    near_failing += each.failed ? 1 : 0;
  }
  const double chance =
      chance_of_coincidence(near_failing, near_within, near_within + near_ruled_out);
  const double worth = failing / (failing + passing - ruled_out);
  const bool is_telling = chance < kMostChance && ruled_out >= kLeastRuledOut * passing;
  return is_telling && (!candidate.is_bound || worth >= kLeastSharpness) ? worth : 0;
}

}  // namespace

std::vector<Contrast> contrasts_among(const Problem& problem,
                                      const std::vector<Neighbour>& neighbours) {
  std::vector<Observed> cases;
  cases.reserve(neighbours.size());
  for (const auto& [input, trial, is_near] : neighbours)
    cases.push_back({traits_of(problem, input, trial.expected), trial.failed(), is_near});
  std::vector<Contrast> contrasts;
  while (contrasts.size() < kMostContrasts) {
    std::optional<Contrast> best;
    double best_worth = 0;
    for (const Trait& trait : cases[0].traits) {
      for (const Separator& candidate : candidates_for(trait, cases)) {
        const double worth = worth_of(candidate, cases);
        if (worth <= best_worth * kLeastGain) continue;
        best = candidate.contrast;
        best_worth = worth;
      }
    }
    if (!best) break;
    contrasts.push_back(*best);
    std::erase_if(cases,
                  [&](const Observed& each) { return !holds(best->condition, each.traits); });
  }
  return contrasts;
}

double chance_of_coincidence(double failing, double within, double all) {
  return std::exp(std::lgamma(within + 1) - std::lgamma(within - failing + 1) -
                  std::lgamma(all + 1) + std::lgamma(all - failing + 1));
}

}  // namespace sharkfuzz
