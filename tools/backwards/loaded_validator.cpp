#include "tools/backwards/loaded_validator.h"

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "core/descriptor.h"
#include "core/error.h"
#include "tools/backwards/server.h"
#include "tools/process/own_process.h"
#include "tools/support/durations.h"

namespace sharkfuzz::backwards {
namespace {

constexpr int kKattisAccepts = 42;
// The address space that a run may use on top of what the server had at its start.
constexpr std::size_t kMostBytes = std::size_t{2} << 30U;
constexpr std::size_t kFewDraws = 20'000;

ReadRecorder* the_recorder = nullptr;
bool is_small_run = false;

// The CPU time of this process and of its finished children.
Seconds processor_time() {
  tms used{};
  times(&used);
  const clock_t ticks = used.tms_utime + used.tms_stime + used.tms_cutime + used.tms_cstime;
  return Seconds(static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)));
}

void end_after(Seconds cpu) {
  const auto micro = static_cast<long>(cpu.count() * 1e6);
  const itimerval timer{.it_value = {micro / 1'000'000, micro % 1'000'000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

}  // namespace

LoadedValidator::LoadedValidator(const Path& library, Words arguments)
    : arguments_(std::move(arguments)) {
  arguments_.insert(arguments_.begin(), "validator");
  // The library is loaded from memory, since the temporary folder may be mounted noexec.
  const Descriptor copy(memfd_create("validator", MFD_CLOEXEC));
  if (!copy || !write_all(copy.get(), read_file(library))) throw os_error("cannot load it");
  void* handle = dlopen(copy.path().c_str(), RTLD_NOW);
  if (handle == nullptr) throw UserError(dlerror());
  main_ = reinterpret_cast<int (*)(int, char**)>(dlsym(handle, "main"));
  hooks_ = static_cast<sharkfuzz_testlib::Hooks*>(dlsym(handle, "sharkfuzz_hooks"));
  if (main_ == nullptr || hooks_ == nullptr) throw UserError("it has no main function");
  void* memory = mmap(nullptr, sizeof(RunRecord), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) throw os_error("cannot load it");
  shared_ = static_cast<RunRecord*>(memory);
  std::ifstream("/proc/self/statm") >> bytes_at_start_;
  bytes_at_start_ *= sysconf(_SC_PAGESIZE);
}

void LoadedValidator::begin_job(Model known, Seconds time) {
  if (draws_ > kMostDraws / 10) madvise(shared_, sizeof(RunRecord), MADV_REMOVE);
  model = std::move(known);
  runs_ = draws_ = 0;
  began_ = processor_time();
  time_ = kForkSlowdown * time;
}

double LoadedValidator::share_of_time_used() const { return (processor_time() - began_) / time_; }

void LoadedValidator::run_in_fork(const ValidatorJob& job) {
  // The validator must not touch the server's requests and replies.
  close_range(0, 4, 0);
  const rlimit memory{bytes_at_start_ + kMostBytes, bytes_at_start_ + kMostBytes};
  setrlimit(RLIMIT_AS, &memory);
  const std::size_t size = job.text                ? job.text->size()
                           : job.script != nullptr ? job.script->size()
                                                   : job.strategy.volume;
  is_small_run = size <= kFewDraws;
  const Seconds time = durations::kValidatorRun + durations::kValidatorRunPerValue * size;
  end_after(time);
  alarm(static_cast<unsigned>(10 * time.count()));

  ReadRecorder recorder(model, job, *shared_);
  the_recorder = &recorder;
  *hooks_ = {&shared_->text,
             [](const sharkfuzz_testlib::Read* read) { the_recorder->before_read(*read); },
             [](const Breach* breach) {
               if (std::exchange(is_small_run, false)) end_after(durations::kValidatorAfterABreach);
               the_recorder->on_breach(*breach);
             },
             &shared_->conditions_met};
  std::vector<char*> words;
  for (std::string& argument : arguments_) words.push_back(argument.data());
  words.push_back(nullptr);
  try {
    _exit(main_(static_cast<int>(arguments_.size()), words.data()));
  } catch (...) {
    _exit(1);
  }
}

ValidatorRun LoadedValidator::run(const ValidatorJob& job) {
  RunRecord& shared = *shared_;
  shared.end = ValidatorRun::End::stopped;
  shared.conditions_met = shared.failures.size = shared.bounds.size = shared.draws.size = 0;
  shared.places.size = model.places.size();
  std::ranges::copy(model.places, shared.places.items.begin());
  const pid_t child = fork();
  if (child < 0) throw os_error("cannot run it");
  if (child == 0) run_in_fork(job);
  const int status = wait_for(child);

  model.places = shared.places.copy();
  ValidatorRun run{shared.end, shared.draws.copy(), shared.bounds.copy(), shared.failures.copy()};
  ++runs_;
  draws_ += run.draws.size();
  const bool accepts =
      WIFEXITED(status) && (WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == kKattisAccepts);
  if (run.end == ValidatorRun::End::finished && !accepts) run.end = ValidatorRun::End::stopped;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF && !run.failures.empty() &&
      run.draws.size() <= kFewDraws)
    model.fatal_lines.push_back(run.failures.back().breach.line);
  if (run.end != ValidatorRun::End::finished && run.failures.empty()) {
    const int place = run.draws.empty() ? 0 : run.draws.back().place;
    run.failures.push_back({{-1 - place}, run.draws.size(), shared.conditions_met});
  }
  if (run.is_valid())
    run.text = job.text.value_or(std::string_view(shared.bytes.data(), shared.text.size));
  return run;
}

ValidatorRun LoadedValidator::replay(const Tape& script, const Strategy& strategy) {
  return run({.script = &script,
              .strategy = strategy,
              .most_draws = std::min(kMostDraws, ValidatorJob().most_draws + 2 * script.size())});
}

}  // namespace sharkfuzz::backwards
