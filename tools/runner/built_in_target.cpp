#include "tools/runner/built_in_target.h"

#include <sys/mman.h>

#include <csignal>
#include <utility>

#include "core/error.h"
#include "core/files.h"
#include "core/sha256.h"
#include "tools/process/own_process.h"
#include "tools/process/watchdog.h"
#include "tools/runner/solver_worker.h"

namespace sharkfuzz {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr int kSanitizerAllowance = 20;
#else
constexpr int kSanitizerAllowance = 1;
#endif

class BuiltInRunner final : public Runner {
 public:
  BuiltInRunner(const Problem& problem, const Target& target, const Cancellation& cancellation)
      : problem_(problem), target_(target), cancellation_(cancellation) {}
  BuiltInRunner(const BuiltInRunner&) = delete;
  BuiltInRunner& operator=(const BuiltInRunner&) = delete;

  ~BuiltInRunner() override {
    end_worker();
    munmap(state_, sizeof(WorkerState));
  }

  Outcome run(const Case& input, const RunOptions& options) override {
    Outcome outcome =
        ask(Message().put(WorkerRequest::run, problem_.inputs->write(input)), options).value();
    if (outcome.cpu > options.limit_within(target_.limits)) outcome.verdict = Verdict::time_limit;
    return outcome;
  }

  BatchResult run_batch(const Plan& plan, std::uint64_t first, std::uint64_t count,
                        const RunOptions& options) override {
    // A worker's oracle would lack what ours has learnt about solvers that are programs.
    if (problem_.solvers->are_programs()) return {};
    std::optional<Outcome> stopped =
        ask(Message().put(WorkerRequest::run_batch, plan, first, count), options);
    return {state_->passed, std::move(stopped)};
  }

 private:
  void start_worker() {
    errors_ = Descriptor(memfd_create("errors", MFD_CLOEXEC));
    if (!errors_) throw os_error("cannot start a worker");
    worker_ = start_own_process(kWorkerName, {errors_.get(), errors_.get(), shared_.get()});
    worker_.channel.send(Message().put(getpid(), problem_.name(), problem_.is_exam(),
                                       problem_.info.exam_form, target_.solver.value()));
  }

  int end_worker() {
    if (worker_.id == 0) return 0;
    kill(worker_.id, SIGKILL);
    return wait_for(std::exchange(worker_.id, 0));
  }

  Outcome crash() {
    Outcome outcome = outcome_of_status(end_worker());
    outcome.errors.resize(8192);
    outcome.errors.resize(std::max<ssize_t>(
        0, pread(errors_.get(), outcome.errors.data(), outcome.errors.size(), 0)));
    // No solver sends SIGKILL to itself.
    if (outcome.signal == SIGKILL)
      throw UserError("a worker was killed from outside, perhaps because memory ran out");
    if (!state_->in_target && target_.solver != kFast) {
      throw OwnFault("sharkfuzz is at fault: a worker ended with " + outcome.ending +
                     " outside the solver under test\n" + outcome.errors);
    }
    return outcome;
  }

  std::optional<Outcome> ask(const Message& request, const RunOptions& options) {
    if (worker_.id == 0) start_worker();
    state_->passed = 0;
    state_->in_target = false;
    worker_.channel.send(request);

    const Limits limits{options.limit_within(target_.limits), target_.limits.memory_kilobytes};
    std::optional<Watchdog> watchdog;
    for (std::uint64_t watched = 0; !worker_.channel.wait(kWatchInterval);) {
      std::optional<Outcome> stopped;
      if (cancellation_.or_when(options.abandon_if).requested())
        stopped = Outcome{.abandoned = true};
      if (const std::uint64_t passed = state_->passed; !state_->in_target || passed != watched) {
        watched = passed;
        watchdog.reset();
      } else if (!stopped) {
        if (!watchdog) watchdog.emplace(worker_.id, limits, Job{}, Watchdog::Age::old_process);
        stopped = watchdog->look();
      }
      if (!stopped) continue;
      end_worker();
      state_->passed = watched;
      return stopped;
    }

    std::optional<Message> reply = worker_.channel.receive();
    if (!reply) return crash();
    bool stopped = false;
    Outcome outcome;
    reply->take(stopped, outcome);
    return stopped ? std::optional(outcome) : std::nullopt;
  }

  const Problem& problem_;
  const Target& target_;
  const Cancellation& cancellation_;
  Descriptor shared_{memfd_create("state", MFD_CLOEXEC)};
  WorkerState* state_ = map_worker_state(shared_.get());
  OwnProcess worker_;
  Descriptor errors_;
};

class BuiltInTarget final : public Target {
 public:
  BuiltInTarget(const Problem& problem, const TargetSpec& given, Cancellation cancellation)
      : problem_(problem), cancellation_(std::move(cancellation)) {
    const Statement& statement = problem.info.statement;
    spec = given;
    solver = problem.solver_named(spec.name);
    if (!problem.info.has_fast && solver->kind != Solver::Kind::mistake) {
      throw UserError(problem.name() +
                      " has no fast solver, so there is nothing to compare its reference with: "
                      "name a program to test");
    }
    // The reference and the mistakes are not meant to be fast, so they get ten times as long.
    const int allowance = kSanitizerAllowance * (solver == kFast ? 1 : 10);
    limits = {
        spec.time_limit.value_or(statement.time_limit * allowance),
        1024L * spec.memory_megabytes.value_or(statement.memory_megabytes * kSanitizerAllowance)};
    is_built_in = true;
    // A rebuilt sharkfuzz may hold a changed solver.
    fingerprint = sha256(spec.name + stamp_of("/proc/self/exe"));
  }

  std::unique_ptr<Runner> open() override {
    return std::make_unique<BuiltInRunner>(problem_, *this, cancellation_);
  }

 private:
  const Problem& problem_;
  Cancellation cancellation_;
};

}  // namespace

std::unique_ptr<Target> make_built_in_target(const Problem& problem, const TargetSpec& spec,
                                             const Cancellation& cancellation) {
  if (spec.language || spec.sanitize || !spec.flags.empty())
    throw UserError("--lang, --flags and --sanitize need a source file to test");
  return std::make_unique<BuiltInTarget>(problem, spec, cancellation);
}

Outcome outcome_of(Solution solution) {
  if (solution.ending == Ending::looped)
    return {.verdict = Verdict::time_limit, .ending = "an endless loop"};
  if (solution.ending == Ending::crashed)
    return {.verdict = Verdict::runtime_error, .ending = "an index out of range"};
  return {.output = std::move(solution.output)};
}

}  // namespace sharkfuzz
