#pragma once

#include <exception>

#include "core/answer.h"
#include "core/grid.h"

#ifndef EXPORTED
#include "core/situations.h"
#include "core/trace.h"
#endif

namespace sharkfuzz {

// A guarded run throws this instead of hanging.
struct EndlessLoop : std::exception {};

// The base of each problem's `Rules`, which has a virtual function for each rule, and `std::string
// run(const Instance&)`. Each object is used for one run only.
struct RulesBase {
  // Set for runs inside the harness, to stop endless loops. An exported mistake really hangs.
  bool guarded = false;
  // The slow mistakes count their steps here.
  long long work = 0;
  long long turns = 0;

#ifndef EXPORTED
  // A caller sets these to observe the run. An exported solver omits every statement of the form
  // `if (survey) ...`, `if (trace) ...` or `if (alternative) ...`, and every section like this one.
  Survey* survey = nullptr;
  Trace* trace = nullptr;
  // If set, the run makes the other choice at this step.
  const Alternative* alternative = nullptr;
#endif

  virtual ~RulesBase() = default;

  // Call this on each turn of a loop that a mistake could make endless.
  void count_turn(long long most_in_a_right_run) {
    if (guarded && ++turns > most_in_a_right_run + 2) throw EndlessLoop();
  }
};

}  // namespace sharkfuzz
