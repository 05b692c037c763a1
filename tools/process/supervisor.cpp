#include "tools/process/supervisor.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/error.h"
#include "tools/process/syscall_filter.h"
#include "tools/process/watchdog.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kFloodKept = std::size_t{8} << 10U;

Seconds seconds_of(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

Outcome ended(int status, long peak_kilobytes, long allowed_kilobytes) {
  Outcome outcome = outcome_of_status(status);
  outcome.peak_kilobytes = peak_kilobytes;
  if (peak_kilobytes > allowed_kilobytes) {
    outcome.verdict = Verdict::memory_limit;
    outcome.ending = fmt::format("used {} MB", peak_kilobytes / 1024);
  }
  return outcome;
}

Outcome timed(Outcome outcome, Seconds cpu, Seconds time_limit) {
  outcome.cpu = cpu;
  if (cpu > time_limit && outcome.verdict != Verdict::memory_limit) {
    outcome.verdict = Verdict::time_limit;
    outcome.ending = fmt::format("took {:.2f} s of CPU time", cpu.count());
  }
  return outcome;
}

// Reads a bounded amount, so that a program that never stops writing cannot keep us here.
void read_available(int fd, std::string& text) {
  static std::array<char, 65536> buffer;
  for (int round = 0; round < 32; ++round) {
    const ssize_t got = read(fd, buffer.data(), buffer.size());
    if (got > 0) text.append(buffer.data(), got);
    if (got < std::ssize(buffer)) return;
  }
}

}  // namespace

Supervisor::Supervisor(Launch launch, Trapping trapping, int abandon_fd)
    : launch_(std::move(launch)),
      trapping_(launch_.fixed_files.watched || !launch_.readable.empty() ? Trapping::reads_too
                                                                         : trapping),
      abandon_fd_(abandon_fd),
      machine_(launch_),
      input_(memfd_create("input", MFD_CLOEXEC)) {
  // Orphaned descendants become children of this process, even if they left their process group.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  child_signals_ = Descriptor(signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC));
  if (!input_ || !child_signals_) throw os_error("cannot start a worker");
  // The keeper ends when sharkfuzz does, and no signal may stop it before it has cleaned up.
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) sigaddset(&signals, number);
  sigprocmask(SIG_BLOCK, &signals, nullptr);

  for (const Pipe* pipe : {&output_pipe_, &error_pipe_})
    fcntl(pipe->read.get(), F_SETFL, O_NONBLOCK);
  umask(S_IWGRP | S_IWOTH);
  if (!launch_.image.empty()) {
    image_ = Descriptor(open(launch_.image.c_str(), O_RDONLY | O_CLOEXEC));
    if (!image_) throw os_error("cannot run " + launch_.command[0]);
  }
  enter_folder();
  start_spawner();
}

void Supervisor::enter_folder() {
  std::string folder = launch_.folder;
  if (folder.empty()) {
    folder = scratch_.emplace(std::move(launch_.files)).path();
    launch_.environment.push_back("TMPDIR=" + folder);
    for (const std::string& name : launch_.temporary_variables)
      launch_.environment.push_back(name + "=" + scratch_->add_temporary_folder().string());
  }
  if (chdir(folder.c_str()) != 0) throw os_error("cannot enter " + folder);
}

void Supervisor::start_spawner() {
  const bool confines = launch_.confinement != Confinement::none;
  spawner_.emplace(launch_.environment, [&] {
    if (confines) restrict_files(scratch_.value().path(), launch_.readable);
    return confines || launch_.fixed_files.watched
               ? install_filter({confines, trapping_ == Trapping::reads_too})
               : Descriptor();
  });
  if (Descriptor listener = spawner_->take_listener())
    broker_.emplace(std::move(listener), launch_, scratch_.value().path(), input_);
}

Supervisor::~Supervisor() { stop_server(); }

Supervisor::Pipe Supervisor::make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw os_error("cannot start a worker");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Standard input is a file, as on a judge: it can be reopened, measured, or never read.
void Supervisor::prepare_run(const Job& job) {
  const std::string& input = job.input;
  // If a cleaner removed the scratch folder, Landlock's rules would not cover a new one.
  if (scratch_ && scratch_->was_removed()) throw NeedsNewKeeper{trapping_};
  if (pwrite(input_.get(), input.data(), input.size(), 0) != std::ssize(input) ||
      ftruncate(input_.get(), std::ssize(input)) != 0 || lseek(input_.get(), 0, SEEK_SET) != 0) {
    throw os_error("cannot hand over the input");
  }
  // The last run may have made the pipes non-blocking.
  for (const Pipe* pipe : {&output_pipe_, &error_pipe_}) fcntl(pipe->write.get(), F_SETFL, 0);
  if (!scratch_) return;
  scratch_->reset();
  scratch_->add_run_files(job.files);
}

Words Supervisor::arguments_of(const Job& job) const {
  Words words = job.arguments;
  for (std::string& word : words) {
    if (word.starts_with(kScratchPlaceholder))
      word = scratch_.value().path() / word.substr(kScratchPlaceholder.size());
  }
  return words;
}

pid_t Supervisor::spawn(const Words& command, const Streams& streams, const Server* server) {
  std::vector<int> descriptors = {input_.get(), output_pipe_.write.get(),
                                  (launch_.is_compiler ? output_pipe_ : error_pipe_).write.get()};
  std::array<Descriptor, 2> pipes;
  if (streams.are_given()) {
    pipes = {Descriptor(open(streams.input.c_str(), O_RDONLY | O_CLOEXEC)),
             Descriptor(open(streams.output.c_str(), O_WRONLY | O_CLOEXEC))};
    if (!pipes[0] || !pipes[1]) throw os_error("cannot join a program to its interactor");
    descriptors[0] = pipes[0].get();
    descriptors[1] = pipes[1].get();
  }
  if (server != nullptr)
    descriptors.insert(descriptors.end(),
                       {server->requests.read.get(), server->replies.write.get()});
  return spawner_.value().spawn({command, descriptors, image_.get()});
}

std::optional<Outcome> Supervisor::reap(pid_t process, Seconds time_limit) const {
  signalfd_siginfo taken{};
  if (read(child_signals_.get(), &taken, sizeof taken) < 0) return std::nullopt;
  int status = 0;
  rusage usage{};
  if (wait4(process, &status, WNOHANG, &usage) != process) return std::nullopt;
  return timed(ended(status, usage.ru_maxrss, launch_.memory_kilobytes),
               seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), time_limit);
}

std::optional<Outcome> Supervisor::read_reply(Seconds elapsed, Seconds time_limit) const {
  std::array<char, 64> line{};
  if (read(server_.replies.read.get(), line.data(), line.size() - 1) <= 0) return std::nullopt;
  char* rest = nullptr;
  const auto status = static_cast<int>(std::strtol(line.data(), &rest, 10));
  Outcome outcome = ended(status, std::strtol(rest, &rest, 10), launch_.memory_kilobytes);
  outcome.warm = true;
  outcome.cpu = elapsed;
  if (*rest != ' ') return outcome;
  return timed(outcome, std::chrono::microseconds(std::strtol(rest, nullptr, 10)), time_limit);
}

void Supervisor::drain() {
  read_available(output_pipe_.read.get(), output_);
  read_available(error_pipe_.read.get(), errors_);
  errors_.erase(0, errors_.size() - std::min(errors_.size(), launch_.error_bytes));
}

Outcome Supervisor::await(pid_t process, const Job& job, bool from_server) {
  Watchdog watchdog(process, {job.time_limit, launch_.memory_kilobytes}, job,
                    from_server ? Watchdog::Age::old_process : Watchdog::Age::new_process);
  std::array<pollfd, 6> watched = {{{abandon_fd_, POLLIN, 0},
                                    {child_signals_.get(), POLLIN, 0},
                                    {from_server ? server_.replies.read.get() : -1, POLLIN, 0},
                                    {output_pipe_.read.get(), POLLIN, 0},
                                    {error_pipe_.read.get(), POLLIN, 0},
                                    {broker_ ? broker_->fd() : -1, POLLIN, 0}}};
  const auto& [told_to_stop, child_ended, replied, output_ready, errors_ready, call_trapped] =
      watched;
  const Stopwatch run_time;
  std::optional<Outcome> outcome;
  for (Stopwatch since_look; !outcome;) {
    poll(watched.data(), watched.size(), kWatchInterval.count());
    if ((call_trapped.revents & POLLIN) != 0) {
      broker_->answer_one();
      watchdog.excuse_a_wait();
      if (trapping_ == Trapping::changes && broker_->has_stand_ins())
        throw NeedsNewKeeper{Trapping::reads_too};
    }
    if ((output_ready.revents | errors_ready.revents) != 0) drain();
    if (launch_.is_compiler && output_.size() > launch_.output_bytes)
      output_.resize(launch_.output_bytes);
    if (output_.size() > launch_.output_bytes) {
      outcome = printed_over(launch_.output_bytes);
    } else if (told_to_stop.revents != 0) {
      outcome = {.abandoned = true};
    } else if (replied.revents != 0) {
      outcome = read_reply(run_time.elapsed(), job.time_limit)
                    .value_or(Outcome{.verdict = Verdict::runtime_error});
    } else if (child_ended.revents != 0) {
      outcome = reap(process, job.time_limit);
    }
    if (!outcome && since_look.elapsed() >= kWatchInterval) {
      outcome = watchdog.look();
      since_look = {};
    }
  }

  if (!outcome->warm) kill(-process, SIGKILL);
  if (from_server && !outcome->warm) server_ = {};
  kill_strays();
  drain();
  outcome->output = std::exchange(output_, {});
  outcome->errors = std::exchange(errors_, {});
  if (scratch_) outcome->files_left = scratch_->remove_run_files(job.files);
  outcome->read_input = lseek(input_.get(), 0, SEEK_CUR) > 0;
  if (broker_) broker_->report(*outcome);
  // The kernel knows each process's peak, but only the watchdog sees their combined peak.
  if (!from_server)
    outcome->peak_kilobytes = std::max(outcome->peak_kilobytes, watchdog.peak_kilobytes());
  // The last drain(), after the program ended, may have taken the output over its limit.
  if (!launch_.is_compiler && outcome->verdict == Verdict::passed &&
      outcome->output.size() > launch_.output_bytes) {
    outcome->verdict = Verdict::output_limit;
    outcome->ending = printed_over(launch_.output_bytes).ending;
  }
  if (outcome->verdict == Verdict::output_limit)
    outcome->output = outcome->output.substr(0, kFloodKept);
  return *outcome;
}

Outcome Supervisor::run_cold(const Job& job) {
  prepare_run(job);
  Words command = launch_.command;
  for (std::string& word : arguments_of(job)) command.push_back(std::move(word));
  Outcome outcome = await(spawn(command, job.streams, nullptr), job, false);
  if (outcome.verdict == Verdict::runtime_error && scratch_ && scratch_->was_removed())
    throw UserError("the temporary folder " + scratch_->path().string() +
                    " was removed during a run");
  machine_.throw_if_at_fault(outcome);
  if (outcome.signal == SIGXFSZ)
    outcome.ending = fmt::format("wrote over {} MiB to a file", kLargestWrittenFile >> 20U);
  return outcome;
}

std::optional<Outcome> Supervisor::run_warm(const Job& job) {
  // A server gets the arguments as one line, so an empty one or one with blanks needs a cold run.
  const Words arguments = arguments_of(job);
  if (std::ranges::any_of(arguments, [](const std::string& word) {
        return word.empty() || word.find_first_of(kBlanks) != std::string::npos;
      }))
    return run_cold(job);
  prepare_run(job);
  if (server_.process == 0) {
    server_ = {0, make_pipe(), make_pipe()};
    server_.process = spawn(launch_.warm_command, job.streams, &server_);
    const Outcome greeting = await(server_.process, {.time_limit = durations::kServerStart}, true);
    if (greeting.abandoned) return greeting;
    if (!greeting.warm) return std::nullopt;
  }
  write_all(server_.requests.write.get(), joined(arguments, " ") + "\n");
  Outcome outcome = await(server_.process, job, true);
  if (job.streams.are_given()) stop_server();
  return outcome;
}

void Supervisor::stop_server() {
  if (server_.process != 0) kill(-server_.process, SIGKILL);
  server_ = {};
  kill_strays();
}

// Killing a child hands its own children to this process, so this reaches every descendant.
void Supervisor::kill_strays() const {
  siginfo_t unused{};
  while (waitid(P_ALL, 0, &unused, WEXITED | WNOHANG | WNOWAIT) == 0) {
    std::vector<pid_t> strays = own_children();
    std::erase(strays, server_.process);
    std::erase(strays, spawner_.value().id());
    if (strays.empty()) return;
    for (const pid_t stray : strays) kill(stray, SIGKILL);
    for (const pid_t stray : strays) waitpid(stray, nullptr, __WALL);
  }
}

}  // namespace sharkfuzz
