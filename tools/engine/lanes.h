#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "generators/common/profile.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// One source of cases in a mix, and how much of the search it has had.
struct Lane {
  enum class Source { profile, rare_cases, slowest_case, aimed, growing };

  Source source = Source::profile;
  int profile = 0;
  Cost cost = Cost::small;
  // The lane's part of its share of the time, as against the other lanes of that share.
  int weight = 1;
  std::uint64_t taken = 0;
  // How many of the cases taken were skipped as repeats.
  std::uint64_t repeats = 0;
  Seconds spent{};
  bool is_open = true;

  bool is_large() const { return cost >= Cost::large; }
  bool needs_feedback() const { return source >= Source::aimed; }
};

// Shares the time of a search between its lanes. Small, medium and large cases and two kinds of
// mutation each have a fixed share, which their lanes split. So a lane with slow cases gets fewer
// turns.
class Lanes {
 public:
  // Small profiles alone give the first `opening` cases, and then every profile gives one.
  Lanes(std::vector<Lane> lanes, std::uint64_t opening)
      : lanes_(std::move(lanes)), opening_(opening) {}

  std::size_t size() const { return lanes_.size(); }
  const Lane& operator[](std::size_t lane) const { return lanes_[lane]; }
  bool has_untried_profile() const;
  Seconds spent_on_small_cases() const;
  // Whether large cases have had more time than all the others, which have had little.
  bool are_large_cases_starving_the_rest() const;

  // Picks the lane that is furthest behind its share, and charges it the usual cost of a case.
  std::optional<std::size_t> take(bool may_be_large);
  // Corrects that charge to the real time. Without this call, the order does not depend on a clock.
  void settle(std::size_t lane, Seconds took);
  // Lets the lanes that need the probes take turns.
  void open_to_feedback() { has_feedback_ = true; }
  void note_repeat(std::size_t lane) { ++lanes_[lane].repeats; }
  // Closes a lane in which the target ran out of time, and the others that this rules out.
  void note_time_out(std::size_t lane);
  void close_all_but_small();

 private:
  std::vector<Lane> lanes_;
  std::uint64_t opening_;
  std::uint64_t taken_ = 0;
  bool has_feedback_ = false;
};

}  // namespace sharkfuzz
