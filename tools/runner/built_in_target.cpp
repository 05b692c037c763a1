#include "tools/runner/built_in_target.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <limits>

#include "tools/process/channel.h"
#include "tools/process/watchdog.h"
#include "tools/support/error.h"
#include "tools/support/files.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr int kSanitizerAllowance = 20;
#else
constexpr int kSanitizerAllowance = 1;
#endif

enum class Request { run, skim };

// In memory shared with the worker, so that it is known even after a crash.
struct Whereabouts {
  std::atomic<std::uint64_t> passed;
  std::atomic<bool> in_target;
};

Seconds own_cpu_time() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

// The worker's side.
class SolverWorker {
 public:
  SolverWorker(const Problem& problem, Solver solver, Whereabouts& whereabouts)
      : problem_(problem), solver_(solver), whereabouts_(whereabouts) {}

  // An exception ends the worker, as it would end a program.
  [[noreturn]] void serve(const Channel& channel) noexcept {
    while (std::optional<Message> message = channel.receive()) {
      Request request{};
      message->take(request);
      const std::optional<Outcome> outcome =
          request == Request::run ? run(*message) : skim(*message);
      channel.send(Message().put(outcome.has_value(), outcome.value_or(Outcome{})));
    }
    _exit(0);
  }

 private:
  Solution solve(const Case& input) {
    whereabouts_.in_target.store(true, std::memory_order_relaxed);
    Solution solution = problem_.solve(solver_, input);
    whereabouts_.in_target.store(false, std::memory_order_relaxed);
    return solution;
  }

  std::optional<Outcome> run(Message& message) {
    std::string text;
    message.take(text);
    const Case input = problem_.read(text, Strictness::strict).input;
    const Seconds before = own_cpu_time();
    Outcome outcome = outcome_of(solve(input));
    outcome.cpu = own_cpu_time() - before;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    outcome.peak_kilobytes = usage.ru_maxrss;
    return outcome;
  }

  std::optional<Outcome> skim(Message& message) {
    Plan plan;
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    message.take(plan, first, count);
    if (!schedule_ || schedule_->plan() != plan) schedule_.emplace(problem_, plan);
    for (std::uint64_t done = 0; done < count;) {
      const Case input = schedule_->at(first + done);
      const Solution expected = problem_.solve(oracle_for(solver_), input);
      Solution actual = solve(input);
      if (actual.ending != Ending::answered ||
          !problem_.accepts(input, expected.output, actual.output)) {
        return outcome_of(std::move(actual));
      }
      whereabouts_.passed.store(++done, std::memory_order_relaxed);
    }
    return std::nullopt;
  }

  const Problem& problem_;
  Solver solver_;
  Whereabouts& whereabouts_;
  std::optional<Schedule> schedule_;
};

class BuiltInRunner final : public Runner {
 public:
  BuiltInRunner(const Problem& problem, const Target& target) : problem_(problem), target_(target) {
    void* shared = mmap(nullptr, sizeof(Whereabouts), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) throw os_error("cannot start a worker");
    whereabouts_ = new (shared) Whereabouts{};
  }
  BuiltInRunner(const BuiltInRunner&) = delete;
  BuiltInRunner& operator=(const BuiltInRunner&) = delete;

  ~BuiltInRunner() override {
    end_worker();
    munmap(whereabouts_, sizeof(Whereabouts));
  }

  Outcome run(const Case& input, const RunOptions& options) override {
    Outcome outcome = ask(Message().put(Request::run, problem_.write(input)), options).value();
    if (outcome.cpu > options.time_limit.value_or(target_.limits.time))
      outcome.verdict = Verdict::time_limit;
    return outcome;
  }

  Skim skim(const Plan& plan, std::uint64_t first, std::uint64_t count,
            const RunOptions& options) override {
    std::optional<Outcome> stopped = ask(Message().put(Request::skim, plan, first, count), options);
    return {whereabouts_->passed, std::move(stopped)};
  }

 private:
  void start_worker() {
    auto [ours, theirs] = Channel::pair();
    errors_ = Descriptor(memfd_create("errors", MFD_CLOEXEC));
    const pid_t parent = getpid();
    worker_ = fork();
    if (worker_ < 0) throw os_error("cannot start a worker");
    if (worker_ > 0) {
      channel_ = std::move(ours);
      return;
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(0);
    setpgid(0, 0);
    // A solver that prints for ever is stopped by SIGXFSZ.
    const rlimit output{1 << 20, 1 << 20};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_FSIZE, &output);
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGXFSZ, SIG_DFL);
    dup2(errors_.get(), STDOUT_FILENO);
    dup2(errors_.get(), STDERR_FILENO);
    dup2(theirs.fd(), STDIN_FILENO);
    closefrom(STDERR_FILENO + 1);
    SolverWorker(problem_, target_.solver.value(), *whereabouts_)
        .serve(Channel(Descriptor(STDIN_FILENO)));
  }

  int end_worker() {
    int status = 0;
    if (worker_ <= 0) return status;
    kill(worker_, SIGKILL);
    while (waitpid(worker_, &status, 0) < 0 && errno == EINTR) {
    }
    worker_ = 0;
    return status;
  }

  Outcome crash() {
    const int status = end_worker();
    std::string errors(8192, '\0');
    errors.resize(std::max<ssize_t>(0, pread(errors_.get(), errors.data(), errors.size(), 0)));
    if (!whereabouts_->in_target && target_.solver != kFast) {
      throw OwnFault("sharkfuzz is at fault: a worker ended with " + describe_ending(status) +
                     " outside the solver under test\n" + errors);
    }
    const bool flooded = WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ;
    return {.verdict = flooded ? Verdict::output_limit : Verdict::runtime_error,
            .errors = errors,
            .ending = describe_ending(status)};
  }

  // A fork can inherit a lock that another thread held, such as a sanitizer's allocator's. Solvers
  // never sleep, so a worker that does is stuck, and is replaced.
  bool is_stuck(std::optional<Watchdog>& watch) const {
    constexpr Limits kStall{Seconds(2), std::numeric_limits<long>::max()};
    if (!watch) watch.emplace(worker_, kStall, Watchdog::Age::old_process);
    const std::optional<Outcome> broken = watch->look();
    if (broken) watch.reset();
    return broken && broken->cpu < kStall.time;
  }

  std::optional<Outcome> ask(const Message& request, const RunOptions& options,
                             int restarts_left = 3) {
    if (worker_ <= 0) start_worker();
    whereabouts_->passed = 0;
    whereabouts_->in_target = false;
    channel_.send(request);

    const Limits limits{options.time_limit.value_or(target_.limits.time),
                        target_.limits.memory_kilobytes};
    std::optional<Watchdog> watchdog;
    std::optional<Watchdog> stall_watch;
    for (std::uint64_t watched = 0; !channel_.wait(kWatchInterval);) {
      if (restarts_left > 0 && is_stuck(stall_watch)) {
        end_worker();
        return ask(request, options, restarts_left - 1);
      }
      std::optional<Outcome> stopped;
      if (interrupted() || (options.call_off && options.call_off()))
        stopped = Outcome{.abandoned = true};
      if (const std::uint64_t passed = whereabouts_->passed;
          !whereabouts_->in_target || passed != watched) {
        watched = passed;
        watchdog.reset();
      } else if (!stopped) {
        if (!watchdog) watchdog.emplace(worker_, limits, Watchdog::Age::old_process);
        stopped = watchdog->look();
      }
      if (!stopped) continue;
      end_worker();
      whereabouts_->passed = watched;
      return stopped;
    }

    std::optional<Message> reply = channel_.receive();
    if (!reply) return crash();
    bool stopped = false;
    Outcome outcome;
    reply->take(stopped, outcome);
    return stopped ? std::optional(outcome) : std::nullopt;
  }

  const Problem& problem_;
  const Target& target_;
  Whereabouts* whereabouts_ = nullptr;
  pid_t worker_ = 0;
  Channel channel_;
  Descriptor errors_;
};

// A rebuilt sharkfuzz may hold a changed solver.
std::string own_fingerprint() {
  struct stat status {};
  stat("/proc/self/exe", &status);
  return std::to_string(status.st_size) + "-" + std::to_string(status.st_mtime);
}

class BuiltInTarget final : public Target {
 public:
  BuiltInTarget(const Problem& problem, const TargetSpec& given) : problem_(problem) {
    const Statement& statement = problem.info.statement;
    spec = given;
    solver = problem.solver_named(spec.name);
    // Naive solvers are built in to be compared with, not to be timed.
    const int allowance = kSanitizerAllowance * (solver == kFast && problem.info.has_fast ? 1 : 10);
    limits = {
        spec.time_limit.value_or(statement.time_limit * allowance),
        1024L * spec.memory_megabytes.value_or(statement.memory_megabytes * kSanitizerAllowance)};
    fingerprint = sha256(spec.name + own_fingerprint());
  }

  std::unique_ptr<Runner> open() override {
    return std::make_unique<BuiltInRunner>(problem_, *this);
  }

 private:
  const Problem& problem_;
};

}  // namespace

std::unique_ptr<Target> make_built_in_target(const Problem& problem, const TargetSpec& spec) {
  if (spec.language || spec.sanitize)
    throw UserError("--lang and --sanitize need a source file to test");
  return std::make_unique<BuiltInTarget>(problem, spec);
}

Outcome outcome_of(Solution solution) {
  if (solution.ending == Ending::looped)
    return {.verdict = Verdict::time_limit, .ending = "an endless loop"};
  if (solution.ending == Ending::crashed)
    return {.verdict = Verdict::runtime_error, .ending = "an index out of range"};
  return {.output = std::move(solution.output)};
}

}  // namespace sharkfuzz
