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

// The result of Runner::run_batch.
struct BatchResult {
  std::uint64_t passed = 0;
  // The outcome of the case after those that passed, if it stopped the batch.
  std::optional<Outcome> stopped;
};

// Runs a target for one thread.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual Outcome run(const Case& input, const RunOptions& options) = 0;
  // Generates, runs and judges `count` cases of a plan in one go. The default runs no cases.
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
  // Set if the target was built from a source. Call between runs. The target must outlive it.
  virtual std::optional<Blueprint> blueprint() const { return std::nullopt; }

  // How an outside program is started. The target must outlive it.
  virtual Launch launch() const { return {}; }

  bool is_c_or_cpp() const { return language != nullptr && language->is_c_or_cpp(); }

  TargetSpec spec;
  // Null unless the target was built from a source.
  const Language* language = nullptr;
  Limits limits;
  // Changes when the program does.
  std::string fingerprint;
  // `advice` says what we adapted that a judge would not, and `warnings` has other remarks. A run
  // may add to either, so read them between runs.
  std::vector<Phrase> advice;
  std::vector<Phrase> warnings;
  // Roughly what a cold start costs. It is a constant for each language, so that the amounts of
  // work that are derived from it do not depend on timing.
  Seconds start_up{};
  // Set if the target is one of the problem's own solvers.
  std::optional<Solver> solver;
  bool is_its_own_oracle = false;
  // True for a solver that is compiled into sharkfuzz, and false for an outside program.
  bool is_built_in = false;
  // A faster language that runs the same file, if one is installed.
  std::optional<std::string> faster_language;

  bool is_warm() const { return warm_; }
  // Turns warm runs off, and tells the user why if they were on.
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

// What a program is run for.
enum class Role {
  // The program is under test, and gets the verdict that a judge would give it.
  judged,
  // The program gives the answers by which others are judged.
  solver,
  // A checker, interactor, validator or generator. It need not read, print or be deterministic.
  helper,
};

// How one of a folder's own programs is built.
TargetSpec spec_of_own_file(const ProblemFiles& files, const Path& file, Role role = Role::solver);

// Throws UserError if the target is the only solver that there is to compare it with.
void require_an_oracle_for(const Problem& problem, const TargetSpec& spec);

// Builds the target if it needs building. Throws UserError if it cannot run.
std::unique_ptr<Target> make_target(const Problem& problem, const TargetSpec& spec,
                                    Listener& listener);

}  // namespace sharkfuzz
