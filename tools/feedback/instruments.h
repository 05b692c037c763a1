#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <mutex>
#include <vector>

#include "tools/feedback/memory_watch.h"
#include "tools/feedback/probed_program.h"
#include "tools/runner/target.h"

namespace sharkfuzz {

// The copies of a target, and of its problem's solver, through which a search sees them run. Each
// takes seconds to build, so none is built until it is asked for. Every call is safe from any
// thread.
class Instruments {
 public:
  // All three must outlive this object.
  Instruments(const Problem& problem, const Target& target, const Cancellation& cancellation);
  // Stops the builds that are under way.
  ~Instruments();

  // Starts to build the copies in the background, once the search has gone on for a while. Most
  // faults show before that, and would only be delayed.
  void build_when_due();
  bool is_probed_target_built() const { return probed_target_.is_built; }
  bool are_both_probed_built() const { return probed_target_.is_built && probed_solver_.is_built; }
  bool is_memory_watch_built() const { return memory_watch_.is_built; }
  // Whether the target is a C or C++ source, and the user has not asked for it to run as it is.
  bool may_sanitize() const;

  // These build their copy, or wait for it. They return null if it cannot be had.
  const ProbedProgram* probed_target();
  const MemoryWatch* memory_watch() { return watch_with(Fill::pattern); }

  // Runs the probed copies on an input. Unless it `waits`, it uses only those that are built.
  Behaviour behaviour_on(const Case& input, bool waits, const Cancellation& cancellation);
  // Repeats a run that ended well with this `output` under the sanitizers. Returns their report of
  // a memory error, or "" if the answer rests on a value that was never set.
  std::optional<std::string> memory_error_on(const Case& input, std::string_view output,
                                             const RunOptions& options);
  // The numbers in the sources of the target and the solver.
  const std::vector<long long>& constants();

  // Ends the copies' processes until they are needed again.
  void release() const;

 private:
  template <class Program>
  struct Copy {
    std::mutex mutex;
    std::unique_ptr<Program> program;
    std::atomic<bool> is_built = false;

    const Program* if_built() const { return is_built ? program.get() : nullptr; }
  };

  template <class Program, class Make>
  const Program* built(Copy<Program>& copy, const Make& make);
  const MemoryWatch* watch_with(Fill fill);
  bool changes_the_answer(const Case& input, std::string_view output, const Outcome& other) const;
  const ProbedProgram* probed_solver();
  std::unique_ptr<ProbedProgram> probed(const std::optional<Blueprint>& blueprint);
  // The file of the problem's quickest solver that is not the target.
  std::optional<Path> solver_file() const;

  const Problem& problem_;
  const Target& target_;
  const Stopwatch age_;
  std::atomic<bool> is_dropped_ = false;
  Listener quiet_;
  Copy<ProbedProgram> probed_target_;
  Copy<ProbedProgram> probed_solver_;
  Copy<MemoryWatch> memory_watch_;
  // This is built only once the other has changed an answer.
  Copy<MemoryWatch> zeroed_watch_;
  std::mutex mutex_;
  std::optional<std::vector<long long>> constants_;
  std::atomic<bool> has_started_ = false;
  std::future<void> building_;
};

}  // namespace sharkfuzz
