#pragma once

#include <deque>
#include <optional>

#include "tools/problem/problem.h"

namespace sharkfuzz {

enum class Patience {
  // For one case of many: another will do as well.
  thrifty,
  // For a case like one that has had an answer, as in shrinking.
  steady,
  // For a case that the user gave or will see.
  patient,
};

// Learns which inputs a naive solver can do in time, and so how long each is worth waiting for.
//
// A time-out is blamed on the parts of its load that are above all that the solver has done, and
// rules out inputs that are at least as heavy in those. So a solver that is slow on long lists, and
// one that is slow on large numbers, are each spared just what is slow for them.
class Reach {
 public:
  // A second opinion is waited for less, since another solver has the answer anyway.
  enum class Need { answer, second_opinion };

  explicit Reach(Seconds longest) : longest_(longest), credit_(longest) {}

  // Nothing if the solver is known to need more than it would get.
  std::optional<Seconds> budget_for(const Load& load, Patience patience, Need need = Need::answer);
  // How long it is known to need at least, which is 0 for most loads.
  Seconds least_time_for(const Load& load) const;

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
  // What may still be spent on waiting in vain. Useful work earns more.
  Seconds credit_;
  std::optional<Seconds> quickest_;
  Load heaviest_;
  // Answered, and not lighter than another that was.
  std::deque<Load> frontier_;
  std::deque<Run> slow_answers_;
  // The latest of those with at least half as many values as the longest.
  std::deque<Run> long_answers_;
  std::deque<Run> time_outs_;
  bool has_timed_out_ = false;
};

}  // namespace sharkfuzz
