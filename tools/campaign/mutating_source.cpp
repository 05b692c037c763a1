#include "tools/campaign/mutating_source.h"

#include <limits>

#include "tools/search/coverage.h"

namespace sharkfuzz {
namespace {

constexpr int kClimbSteps = 16;
// The tag of a case whose parent is a rare one. Any other tag is a slot of the corpus.
constexpr std::size_t kRareParent = std::numeric_limits<std::size_t>::max();

}  // namespace

MutatingSource::MutatingSource(const Problem& problem, Corpus& corpus, Cancellation cancellation)
    : problem_(problem), corpus_(corpus), cancellation_(std::move(cancellation)) {
  for (const Case& sample : problem.tests->samples()) rare_.add_sample(sample);
}

void MutatingSource::note_answer(const Feedback& feedback) {
  if (problem_.effort.seeks_rare_answers && feedback.trial.trust != Trust::none)
    rare_.offer(feedback.input, feedback.trial.expected, {});
}

std::optional<PlannedCase> MutatingSource::next(std::uint64_t number) {
  Rng rng(Rng::mix(seed_, number));
  const std::optional<Case> rare = rare_lead_ <= Seconds(0) ? rare_.pick(rng) : std::nullopt;
  const std::optional<Corpus::Pick> pick = rare ? Corpus::Pick{kRareParent, *rare} : corpus_.pick();
  if (!pick) return std::nullopt;
  return PlannedCase{[this, parent = *pick, rng] { return mutant_of(parent, rng); },
                     {Origin::mutated},
                     pick->slot};
}

Case MutatingSource::mutant_of(const Corpus::Pick& pick, Rng rng) const {
  if (pick.measure) {
    Case higher = climb(problem_, pick.input, *pick.measure, kClimbSteps, rng, cancellation_);
    if (higher.instance != pick.input.instance) return higher;
  }
  return problem_.inputs->mutate(pick.input, rng);
}

void MutatingSource::observe(const PlannedCase& planned, const Feedback& feedback) {
  if (!feedback.has_run()) return;
  corpus_.offer(feedback.input, feedback.survey, Corpus::Source::mutated);
  if (!feedback.trial.failed()) corpus_.offer_time(feedback.input, feedback.trial.outcome.cpu);
  note_answer(feedback);
  // The corpus has large cases, so it gets a third of the time and not a share of the turns.
  const bool is_rare = planned.tag == kRareParent;
  if (!is_rare) corpus_.charge(planned.tag, feedback.took);
  rare_lead_ += is_rare ? feedback.took : -2 * feedback.took;
}

}  // namespace sharkfuzz
