#pragma once

#include <memory>
#include <set>
#include <vector>

#include "tools/engine/corpus.h"
#include "tools/engine/lanes.h"

namespace sharkfuzz {

// How a guided source is to share out its cases.
struct Guidance {
  std::uint64_t seed = 0;
  // If this is set, the source ignores the clock, so a seed gives the same cases at any --jobs.
  std::optional<std::uint64_t> cases;
  std::size_t workers = 1;
  // Whether to insist on a case of every profile.
  bool tries_every_profile = false;
  // If the problem has no more valid inputs than this, each is tried once, and then no more.
  std::size_t most_to_enumerate = 0;
  // The numbers in the programs' sources.
  std::vector<long long> constants;
};

// A mix of sources, for a problem whose costs are not known beforehand. It shares its time between
// each profile, mutations of the cases with rare answers, cases like the one on which the target
// was slowest, and the sources that follow the probes. Each source has a lane, and all share one
// corpus. Needs RunRules::surveys and RunRules::probes.
// A problem with few inputs also has them all listed, the simplest first.
class GuidedSource final : public CaseSource {
 public:
  // The problem and the oracle must outlive the source.
  GuidedSource(const Problem& problem, Oracle& oracle, const Guidance& guidance);

  std::optional<PlannedCase> next(std::uint64_t number) override;
  void observe(const PlannedCase& planned, const Feedback& feedback) override;
  bool insists_on(std::uint64_t number) const override;

  bool goes_by_the_clock() const { return !guidance_.cases; }
  void keep_to_small_cases() { lanes_.close_all_but_small(); }
  Seconds spent_on_small_cases() const { return lanes_.spent_on_small_cases(); }
  const Corpus& corpus() const { return corpus_; }
  // How many valid inputs the problem has, once all of them have been listed.
  std::optional<std::uint64_t> size_of_domain() const;

 private:
  bool may_take_a_large_case() const;
  std::optional<PlannedCase> next_of_domain(std::uint64_t number);
  void observe_in_domain(const PlannedCase& planned, const Feedback& feedback);

  const Problem& problem_;
  Oracle& oracle_;
  const Guidance guidance_;
  Corpus corpus_{problem_};
  const Schedule smallest_{problem_, {.seed = guidance_.seed, .profile = 0}};
  Lanes lanes_;
  // One source for each lane.
  std::vector<std::unique_ptr<CaseSource>> sources_;
  std::size_t large_in_hand_ = 0;
  // The cases that the lanes have run, and the large ones among them that got no answer.
  std::uint64_t runs_ = 0;
  std::uint64_t large_unchecked_ = 0;
  bool has_run_one_ = false;
  std::optional<World<Case>> domain_ = problem_.inputs->whole_domain(guidance_.most_to_enumerate);
  // How many of the domain's cases have been planned, how many observed, and how many found valid.
  std::uint64_t listed_ = 0;
  std::uint64_t valid_ = 0;
  std::uint64_t observed_ = 0;
  // The places of those whose runs were abandoned, and so must be made again.
  std::set<std::uint64_t> abandoned_;
  Seconds spent_on_domain_{};
  std::uint64_t repeats_in_a_row_ = 0;
};

}  // namespace sharkfuzz
