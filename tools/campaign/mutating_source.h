#pragma once

#include "tools/campaign/corpus.h"
#include "tools/engine/engine.h"
#include "tools/engine/rare_cases.h"

namespace sharkfuzz {

// Changed copies of the cases in a campaign's corpus, and of those with rare answers. It keeps both
// up to date with what comes of its cases. Needs RunRules::surveys.
class MutatingSource final : public CaseSource {
 public:
  MutatingSource(const Problem& problem, Corpus& corpus, Cancellation cancellation);

  // A case depends on this seed and its number, so every run of the engine needs another seed.
  void reseed(std::uint64_t seed) { seed_ = seed; }
  // For a run of a case from any source.
  void note_answer(const Feedback& feedback);

  std::optional<PlannedCase> next(std::uint64_t number) override;
  void observe(const PlannedCase& planned, const Feedback& feedback) override;

 private:
  Case mutant_of(const Corpus::Pick& pick, Rng rng) const;

  const Problem& problem_;
  Corpus& corpus_;
  const Cancellation cancellation_;
  RareCases rare_{problem_};
  std::uint64_t seed_ = 0;
  // How much more than their share of the time the rare cases have had.
  Seconds rare_lead_{};
};

}  // namespace sharkfuzz
