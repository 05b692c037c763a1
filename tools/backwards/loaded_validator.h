#pragma once

#include "core/files.h"
#include "tools/backwards/read_recorder.h"
#include "tools/support/clock.h"

namespace sharkfuzz::backwards {

// A validator that was built as a shared library with our testlib.h. Each run is a fork, so it
// starts with fresh globals and may safely crash, loop or take all memory. Because it forks, use
// this only in a process with one thread.
class LoadedValidator {
 public:
  // Throws UserError.
  LoadedValidator(const Path& library, Words arguments);

  ValidatorRun run(const ValidatorJob& job);
  ValidatorRun read(std::string_view text) { return run({.text = text, .most_draws = kMostDraws}); }
  ValidatorRun replay(const Tape& script, const Strategy& strategy = {});

  // Resets the counts of runs and draws. Callers limit work by those counts, so that a case is the
  // same on any machine. `time` is a limit on CPU time that only a slow validator reaches.
  void begin_job(Model known, Seconds time);
  std::size_t runs() const { return runs_; }
  std::size_t draws() const { return draws_; }
  double share_of_time_used() const;
  bool is_out_of_time() const { return share_of_time_used() >= 1; }

  // Each run adds the places that it meets to this model.
  Model model;

 private:
  [[noreturn]] void run_in_fork(const ValidatorJob& job);

  Words arguments_;
  int (*main_)(int, char**);
  sharkfuzz_testlib::Hooks* hooks_;
  RunRecord* shared_;
  std::size_t runs_ = 0;
  std::size_t draws_ = 0;
  Seconds began_{};
  Seconds time_{1};
  std::size_t bytes_at_start_ = 0;
};

}  // namespace sharkfuzz::backwards
