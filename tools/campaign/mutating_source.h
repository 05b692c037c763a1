#pragma once

#include "tools/engine/corpus_sources.h"
#include "tools/engine/feedback_sources.h"

namespace sharkfuzz {

// The mutating half of a campaign. It shares its time between the corpus's rare answers, its
// frontier and each of its best cases. The corpus's owner must call Corpus::observe() for each run.
class MutatingSource final : public CaseSource {
 public:
  MutatingSource(const Problem& problem, Corpus& corpus, std::vector<long long> constants,
                 std::uint64_t seed, Cancellation cancellation);

  // Every run of the engine numbers its cases from 0, so each needs a salt of its own.
  void set_salt(std::uint64_t salt) { salt_ = salt; }

  std::optional<PlannedCase> next(std::uint64_t number) override;
  void observe(const PlannedCase& planned, const Feedback& feedback) override;

 private:
  std::optional<PlannedCase> next_of_frontier(std::uint64_t number);
  std::optional<PlannedCase> case_from(const Corpus::Best& best, std::uint64_t number);

  const Problem& problem_;
  Corpus& corpus_;
  const std::uint64_t seed_;
  const Cancellation cancellation_;
  RareAnswerSource rare_{problem_, corpus_, seed_};
  SlowestSource slowest_{problem_, corpus_, seed_};
  AimedSource aimed_;
  GrowingSource growing_{problem_, corpus_, seed_};
  std::uint64_t salt_ = 0;
  // The time that each of the corpus's best cases has been charged.
  std::vector<Seconds> spent_;
  // How much more than their share of the time the rare answers have had.
  Seconds rare_lead_{};
  // The time that the aimed mutations, the grown patterns and all the rest have had since the
  // probes first reported.
  struct Spent {
    Seconds aimed{};
    Seconds grown{};
    Seconds rest{};
  };
  std::optional<Spent> spent_with_probes_;
};

}  // namespace sharkfuzz
