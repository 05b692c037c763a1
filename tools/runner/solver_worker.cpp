#include "tools/runner/solver_worker.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>
#include <ctime>

#include "core/error.h"
#include "tools/backwards/server.h"
#include "tools/problem/exam.h"
#include "tools/problem/oracle.h"
#include "tools/process/keeper.h"
#include "tools/runner/built_in_target.h"

namespace sharkfuzz {
namespace {

Seconds own_cpu_time() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

class SolverWorker {
 public:
  SolverWorker(const Problem& problem, Solver solver, WorkerState& state)
      : problem_(problem), solver_(solver), state_(state) {}

  // An exception ends the worker, as it would end a program.
  [[noreturn]] void serve(const Channel& channel) noexcept {
    while (std::optional<Message> message = channel.receive()) {
      WorkerRequest request{};
      message->take(request);
      const std::optional<Outcome> outcome =
          request == WorkerRequest::run ? run(*message) : run_batch(*message);
      channel.send(Message().put(outcome.has_value(), outcome.value_or(Outcome{})));
    }
    _exit(0);
  }

 private:
  Solution solve(const Case& input) {
    state_.in_target.store(true, std::memory_order_relaxed);
    Solution solution = problem_.solvers->solve(solver_, input);
    state_.in_target.store(false, std::memory_order_relaxed);
    return solution;
  }

  std::optional<Outcome> run(Message& message) {
    std::string text;
    message.take(text);
    const Case input = problem_.inputs->read(text, Strictness::strict).input;
    const Seconds before = own_cpu_time();
    Outcome outcome = outcome_of(solve(input));
    outcome.cpu = own_cpu_time() - before;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    outcome.peak_kilobytes = usage.ru_maxrss;
    return outcome;
  }

  std::optional<Outcome> run_batch(Message& message) {
    Plan plan;
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    message.take(plan, first, count);
    if (!schedule_ || schedule_->plan() != plan) schedule_.emplace(problem_, plan);
    for (std::uint64_t done = 0; done < count;) {
      const Case input = schedule_->at(first + done);
      const TrustedAnswer expected = oracle_->answer(input, {solver_});
      Solution actual = solve(input);
      if (is_caught(problem_, actual, input, expected.text)) return outcome_of(std::move(actual));
      state_.passed.store(++done, std::memory_order_relaxed);
    }
    return std::nullopt;
  }

  const Problem& problem_;
  Solver solver_;
  WorkerState& state_;
  const std::shared_ptr<Oracle> oracle_ = make_oracle(problem_);
  std::optional<Schedule> schedule_;
};

}  // namespace

WorkerState* map_worker_state(int fd) {
  void* shared =
      ftruncate(fd, sizeof(WorkerState)) != 0
          ? MAP_FAILED
          : mmap(nullptr, sizeof(WorkerState), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  if (shared == MAP_FAILED) throw os_error("cannot start a worker");
  return static_cast<WorkerState*>(shared);
}

void become_worker_if_asked(int argc, const char* const* argv, Index (*make_index)()) {
  become_keeper_if_asked(argc, argv);
  backwards::become_server_if_asked(argc, argv);
  const std::optional<Channel> channel = started_as(kWorkerName, argc, argv);
  if (!channel) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::optional<Message> greeting = channel->receive();
  pid_t parent = 0;
  std::string name;
  bool is_exam = false;
  ExamForm form{};
  Solver solver;
  if (greeting) greeting->take(parent, name, is_exam, form, solver);
  if (getppid() != parent) _exit(0);

  // A solver that prints for ever is stopped by SIGXFSZ.
  const rlimit output{1 << 20, 1 << 20};
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_FSIZE, &output);
  setrlimit(RLIMIT_CORE, &no_core);
  Catalog catalog = {listing_named(make_index(), name).bind()};
  const Problem& single = *catalog[0];
  SolverWorker(is_exam ? exam_of(single, form, catalog) : single, solver,
               *map_worker_state(STDERR_FILENO + 1))
      .serve(*channel);
}

}  // namespace sharkfuzz
