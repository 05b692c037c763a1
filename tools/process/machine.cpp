#include "tools/process/machine.h"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <optional>

#include "core/error.h"

namespace sharkfuzz {
namespace {

// An unconfined program's files may grow from case to case, so this limit only protects the disk.
constexpr rlim_t kLargestKeptFile = rlim_t{4} << 30U;
constexpr rlim_t kOpenFiles = 1024;
constexpr unsigned long kNearlyFullBlocks = 16;

// Sets a soft limit, raising the hard limit if needed. If that is refused, returns the hard limit.
std::optional<rlim_t> set_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  const rlimit raised{wanted, std::max(wanted, limit.rlim_max)};
  if (setrlimit(resource, &raised) == 0) return std::nullopt;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(resource, &limit);
  return limit.rlim_max;
}

// How many processes the kernel has killed for want of memory.
long count_oom_kills() {
  std::ifstream counters("/proc/vmstat");
  std::string name;
  for (long count = 0; counters >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

bool is_disk_full() {
  struct statvfs disk {};
  return statvfs(".", &disk) == 0 && disk.f_blocks > 0 &&
         (disk.f_bavail < kNearlyFullBlocks || (disk.f_files > 0 && disk.f_favail == 0));
}

// The files in the working directory that have reached the size limit.
Words full_files() {
  Words names;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(".", error)) {
    if (entry.is_regular_file(error) && entry.file_size(error) >= kLargestKeptFile)
      names.push_back(entry.path().filename());
  }
  return names;
}

// The first line of the run's standard error or output that contains one of `complaints`.
std::optional<std::string> line_with(const Outcome& outcome, const Words& complaints) {
  for (const std::string* text : {&outcome.errors, &outcome.output}) {
    for (const std::string_view line : lines_of(*text)) {
      if (std::ranges::any_of(complaints, [&](const auto& words) { return contains(line, words); }))
        return std::string(line);
    }
  }
  return std::nullopt;
}

}  // namespace

Machine::Machine(const Launch& launch)
    : is_compiler_(launch.is_compiler),
      keeps_files_(launch.confinement == Confinement::none),
      oom_kills_(count_oom_kills()) {
  const auto ask = [&](int resource, rlim_t wanted, std::string_view option, rlim_t unit,
                       const std::vector<int>& signals, const Words& complaints) {
    if (const std::optional<rlim_t> most = set_limit(resource, wanted)) {
      shortages_.push_back({fmt::format("'ulimit {} {}' allows less than a judge does, "
                                        "and cannot be raised from here",
                                        option, *most / unit),
                            signals, complaints});
    }
  };
  ask(RLIMIT_STACK, launch.stack_kilobytes * rlim_t{1024}, "-s", 1024, {SIGSEGV, SIGBUS},
      {"overflowed its stack", "stack-overflow", "Segmentation fault"});
  Words short_of_memory = {"out of memory",          "insufficient memory",
                           "can't start new thread", "AddressSanitizer failed",
                           "Cannot allocate memory", "Could not reserve"};
  short_of_memory.insert(short_of_memory.end(), kOutOfMemoryMessages.begin(),
                         kOutOfMemoryMessages.end());
  // Address space is unlimited, or a JVM would not start. The watchdog limits resident memory.
  for (const auto& [resource, option] : {std::pair(RLIMIT_AS, "-v"), {RLIMIT_DATA, "-d"}}) {
    ask(resource, RLIM_INFINITY, option, 1024, {SIGSEGV, SIGABRT, SIGTRAP}, short_of_memory);
  }
  ask(RLIMIT_FSIZE,
      is_compiler_   ? RLIM_INFINITY
      : keeps_files_ ? kLargestKeptFile
                     : kLargestWrittenFile,
      "-f", 1024, {SIGXFSZ}, {"File too large", "File size limit exceeded"});
  ask(RLIMIT_CPU, RLIM_INFINITY, "-t", 1, {SIGXCPU, SIGKILL}, {});
  ask(RLIMIT_NOFILE, kOpenFiles, "-n", 1, {}, {"Too many open files"});
  ask(RLIMIT_NPROC, RLIM_INFINITY, "-u", 1, {},
      {"unable to create native thread", "Resource temporarily unavailable"});
  set_limit(RLIMIT_CORE, 0);
}

void Machine::throw_if_at_fault(const Outcome& outcome) const {
  if (outcome.verdict != Verdict::runtime_error && outcome.signal != SIGXFSZ) return;
  const auto refuse = [&](const std::string& cause) {
    throw UserError(fmt::format("the {} ended with {}, which may be this machine's fault: {}",
                                is_compiler_ ? "compiler" : "program", outcome.ending, cause));
  };
  for (const Shortage& shortage : shortages_) {
    if (std::ranges::count(shortage.signals, outcome.signal) > 0 ||
        line_with(outcome, shortage.complaints))
      refuse(shortage.cause);
  }
  // Python and Java ignore SIGXFSZ, and end with an exception.
  const Words full =
      keeps_files_ && (outcome.signal == SIGXFSZ || line_with(outcome, {"File too large"}))
          ? full_files()
          : Words{};
  if (keeps_files_ && (outcome.signal == SIGXFSZ || !full.empty()))
    throw UserError(
        fmt::format("the program was stopped because {} has grown to {} GiB. If that is a log that "
                    "every case adds to, delete it, and have the program empty it at the start",
                    full.empty() ? "a file" : joined(full, ", "), kLargestKeptFile >> 30U));
  if (outcome.signal == SIGKILL && count_oom_kills() > oom_kills_)
    refuse("it has run out of memory");
  if (is_disk_full()) refuse("the disk that it runs on is full");

  // Messages from the C library, its loader, env, the JVM and GCC's driver.
  Words complaints = {"No space left on device",
                      "Disk quota exceeded",
                      "error while loading shared libraries",
                      "' not found (required by",
                      "/usr/bin/env: ",
                      "Error occurred during initialization of VM",
                      "Could not create the Java Virtual Machine"};
  if (is_compiler_) {
    complaints.insert(complaints.end(), {"Killed signal terminated", ": out of memory allocating",
                                         "virtual memory exhausted"});
    // After a refusal, "Permission denied" is the source's fault: it included a hidden file.
    if (outcome.refusals.empty()) complaints.emplace_back(": Permission denied");
  }
  if (const std::optional<std::string> line = line_with(outcome, complaints)) refuse(*line);
}

}  // namespace sharkfuzz
