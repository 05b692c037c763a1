#pragma once

#include <deque>
#include <optional>

#include "tools/problem/problem.h"

namespace sharkfuzz {

enum class Patience {
  // For one of many generated cases, which can be dropped if its answer takes too long.
  thrifty,
  // For a case like one that was already answered, as in shrinking.
  steady,
  // For a case that the user gave or will see.
  patient,
};

// Learns which inputs a brute force can do in time, and so how long to wait for it on each.
//
// A time-out is blamed on the parts of the input's Load that exceed all that the solver has
// answered, and rules out the inputs that are at least as heavy in those parts. So a solver that is
// slow on long lists still gets large numbers, and the other way round.
class Reach {
 public:
  // A second opinion gets less time, since another solver has the answer anyway.
  enum class Need { answer, second_opinion };

  explicit Reach(Seconds longest) : longest_(longest), credit_(longest) {}

  // How long to wait for the solver. Nothing if it is known to need longer than it would get.
  std::optional<Seconds> budget_for(const Load& load, Patience patience, Need need = Need::answer);
  // The least time that the solver is known to need. It is 0 for most loads.
  Seconds least_time_for(const Load& load) const;
  // Lowers the parts of a load that are above all that the solver has answered. If several are, it
  // spares the one that `choice` picks, and so learns whether the solver's time depends on that.
  Load lightened(Load load, std::uint64_t choice) const;

  void note_answer(const Load& load, Seconds took);
  void note_time_out(const Load& load, Seconds budget, Seconds took);

 private:
  struct Run {
    Load load;
    Seconds time;
  };

  Seconds time_to_grow_to(long long values) const;
  Seconds usual_budget_for(const Load& load, Patience patience, Need need) const;
  bool has_done(const Load& load) const;

  Seconds longest_;
  // The time that may still be lost on runs that give no answer. Each answer adds to it.
  Seconds credit_;
  std::optional<Seconds> quickest_;
  Load heaviest_;
  // The heaviest loads that were answered. None is within another.
  std::deque<Load> frontier_;
  std::deque<Run> slow_answers_;
  // The latest answers to inputs with at least half as many values as the longest answered.
  std::deque<Run> long_answers_;
  std::deque<Run> time_outs_;
  bool has_timed_out_ = false;
};

}  // namespace sharkfuzz
