#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tools/problem/problem.h"
#include "tools/problem/schedule.h"
#include "tools/process/outcome.h"
#include "tools/support/listener.h"
#include "tools/toolchain/blueprint.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// How far a runner got through some cases that it made and judged by itself.
struct BatchResult {
  std::uint64_t passed = 0;
  // What happened on the next case, if that one did not pass.
  std::optional<Outcome> stopped;
};

// Runs a target for one thread.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual Outcome run(const Case& input, const RunOptions& options) = 0;
  // A shortcut for runners that can do a batch of a plan at once. The default gets nowhere.
  virtual BatchResult run_batch(const Plan& /*plan*/, std::uint64_t /*first*/,
                                std::uint64_t /*count*/, const RunOptions& /*options*/) {
    return {};
  }
};

// A program that is built and ready to run.
class Target {
 public:
  virtual ~Target() = default;
  virtual std::unique_ptr<Runner> open() = 0;
  // If it was built from a source. Ask between runs, and keep the target for as long as the answer.
  virtual std::optional<Blueprint> blueprint() const { return std::nullopt; }

  TargetSpec spec;
  Limits limits;
  // Changes when the program does.
  std::string fingerprint;
  // What was adapted that a judge would not, and what else is worth saying. A run may add to
  // either, so read them between runs.
  std::vector<Phrase> advice;
  std::vector<Phrase> warnings;
  // Roughly what a cold start costs. It is a constant of the language, so that what is sized by it
  // does not depend on timing.
  Seconds start_up{};
  // Set if it is one of the problem's own solvers.
  std::optional<Solver> solver;
  bool is_its_own_oracle = false;
  // It is built in, and not a program.
  bool is_built_in = false;
  // A faster language that runs the same file, if one is installed.
  std::optional<std::string> faster_language;

  bool is_warm() const { return warm_; }
  // Says why, the first time.
  void go_cold(Listener& listener, const Phrase& why) {
    if (warm_.exchange(false)) listener.note(why);
  }

 protected:
  std::atomic<bool> warm_ = false;
};

inline constexpr Wording kWarmDisagrees = {
    "a warm run and a cold run disagreed, so every case now gets a new process",
    "재사용한 프로세스와 새 프로세스의 결과가 달라, 이제부터 매번 새 프로세스로 실행합니다"};

// Whether two runs ended alike and, if normally, printed the same words.
bool behave_alike(const Outcome& a, const Outcome& b);

// Throws UserError if the target is the only solver that there is to compare it with.
void require_an_oracle_for(const Problem& problem, const TargetSpec& spec);

// Builds the target if it needs building. Throws UserError if it cannot run.
std::unique_ptr<Target> make_target(const Problem& problem, const TargetSpec& spec,
                                    Listener& listener);

}  // namespace sharkfuzz
