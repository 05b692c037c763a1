#pragma once

// The sources whose cases come from a corpus. The corpus must outlive the source, and its owner
// must call Corpus::observe() for each run.

#include "tools/engine/corpus.h"

namespace sharkfuzz {

// Mutations of the small cases whose kinds of answer are rare. It gives nothing while the corpus
// has none.
class RareAnswerSource final : public CaseSource {
 public:
  RareAnswerSource(const Problem& problem, const Corpus& corpus, std::uint64_t seed)
      : problem_(problem), corpus_(corpus), seed_(seed) {}

  std::optional<PlannedCase> next(std::uint64_t number) override;

 private:
  const Problem& problem_;
  const Corpus& corpus_;
  std::uint64_t seed_;
};

// Cases like the one on which the target was slowest: mutations of it, and new cases of its
// profile. It gives nothing while no case has been timed.
class SlowestSource final : public CaseSource {
 public:
  SlowestSource(const Problem& problem, const Corpus& corpus, std::uint64_t seed);

  std::optional<PlannedCase> next(std::uint64_t number) override;

 private:
  const Problem& problem_;
  const Corpus& corpus_;
  std::uint64_t seed_;
  // One schedule for each profile.
  std::vector<Schedule> schedules_;
  std::uint64_t turn_ = 0;
};

// A mutation of `parent`. The problem must outlive the result.
PlannedCase mutated_case(const Problem& problem, Case parent, std::uint64_t seed,
                         std::uint64_t number);

}  // namespace sharkfuzz
