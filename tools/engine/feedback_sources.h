#pragma once

// The sources whose cases come from what the probes have seen. The corpus must outlive the source,
// and its owner must call Corpus::observe() for each run.

#include "tools/engine/corpus.h"
#include "tools/feedback/grown_patterns.h"

namespace sharkfuzz {

// The case `base` with the values of the pattern, grown to its sizes.
PlannedCase grown_case(const Problem& problem, Case pattern, Growing way, Case base);

// Mutations of the frontier's inputs, aimed by the operands of comparisons and by the constants in
// the sources. If no program can be probed, it mutates the cases with rare answers.
class AimedSource final : public CaseSource {
 public:
  AimedSource(const Problem& problem, Corpus& corpus, std::vector<long long> constants,
              std::uint64_t seed)
      : problem_(problem), corpus_(corpus), constants_(std::move(constants)), seed_(seed) {}

  std::optional<PlannedCase> next(std::uint64_t number) override;

 private:
  Case changed(const Frontier::Lead& lead, Rng& rng) const;
  std::optional<PlannedCase> from_middling_case(Rng& rng);

  const Problem& problem_;
  Corpus& corpus_;
  const std::vector<long long> constants_;
  std::uint64_t seed_;
};

// The patterns that hold a record at middling sizes, built at the greatest size.
class GrowingSource final : public CaseSource {
 public:
  GrowingSource(const Problem& problem, Corpus& corpus, std::uint64_t seed)
      : problem_(problem), corpus_(corpus), seed_(seed) {}

  std::optional<PlannedCase> next(std::uint64_t number) override;

 private:
  const Problem& problem_;
  Corpus& corpus_;
  std::uint64_t seed_;
};

}  // namespace sharkfuzz
