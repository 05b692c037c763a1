#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>

#include "tools/search/search.h"
#include "tools/search/sweep.h"

namespace sharkfuzz {

// Takes a schedule's cases in order, but for one thing: if the budget might end before the
// expensive profiles come up, one case of each runs early. The cases keep their numbers.
class SearchOrder final : public Search {
 public:
  SearchOrder(Referee& referee, const Schedule& schedule, const Budget& budget);

  std::optional<Failure> next_failure() override;
  void extend(Seconds time) override { left_ = time; }
  std::uint64_t cases_run() const override { return cases_run_; }
  Coverage coverage() const override;

 private:
  // Every position below this has run, unless one timed out.
  std::uint64_t reached() const { return stretch_.begin; }
  std::optional<Failure> sweep_to(std::uint64_t end);
  void probe();
  bool is_skipped(std::uint64_t position) const;
  void avoid_like(const Failure& failure);

  Referee& referee_;
  const Schedule& schedule_;
  const Budget budget_;
  std::uint64_t end_;
  Seconds left_;
  SweepRequest stretch_;
  std::uint64_t cases_run_ = 0;
  std::vector<std::uint64_t> probes_;
  std::set<std::uint64_t> probed_;
  // A probe's failure waits for the smaller cases, whose failures are quicker to shrink.
  std::optional<Failure> waiting_;
  std::set<int> too_slow_;
};

}  // namespace sharkfuzz
