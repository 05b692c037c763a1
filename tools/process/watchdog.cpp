#include "tools/process/watchdog.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <utility>

#include "core/descriptor.h"
#include "core/text.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// Fields of /proc/PID/stat, counted from the one after the command's name.
constexpr std::size_t kState = 0;
constexpr std::size_t kParent = 1;
constexpr std::size_t kFirstTime = 11;
constexpr std::size_t kResidentPages = 21;

// Reads a file under /proc. Returns "" if the process has gone.
std::string proc_text(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 2048> buffer{};
  for (ssize_t got = 0; (got = read(file.get(), buffer.data(), buffer.size())) > 0;)
    text.append(buffer.data(), got);
  return text;
}

long number_in(std::string_view word) {
  long value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  return value;
}

Words stat_fields(const std::filesystem::path& folder) {
  const std::string text = proc_text(folder / "stat");
  const std::vector<std::string_view> fields =
      words_of(std::string_view(text).substr(text.rfind(')') + 1));
  return fields.size() > kResidentPages ? Words(fields.begin(), fields.end()) : Words{};
}

std::vector<std::filesystem::path> threads_of(pid_t process) {
  std::vector<std::filesystem::path> threads;
  std::error_code error;
  for (std::filesystem::directory_iterator it(fmt::format("/proc/{}/task", process), error), end;
       !error && it != end; it.increment(error)) {
    threads.push_back(it->path());
  }
  return threads;
}

void add_children(const std::filesystem::path& thread, std::vector<pid_t>& children) {
  const std::string text = proc_text(thread / "children");
  for (const std::string_view word : words_of(text))
    children.push_back(static_cast<pid_t>(number_in(word)));
}

// The processes' total memory, counting each page that they share only once.
long proportional_kilobytes(const std::vector<pid_t>& family) {
  constexpr std::string_view kField = "\nPss:";
  long sum = 0;
  for (const pid_t process : family) {
    const std::string text = proc_text(fmt::format("/proc/{}/smaps_rollup", process));
    if (const std::size_t at = text.find(kField); at != std::string::npos)
      sum += number_in(trimmed(std::string_view(text).substr(at + kField.size())));
  }
  return sum;
}

bool wants_to_run(pid_t process) {
  return std::ranges::any_of(threads_of(process), [](const std::filesystem::path& thread) {
    const Words fields = stat_fields(thread);
    return !fields.empty() && (fields[kState] == "R" || fields[kState] == "D");
  });
}

}  // namespace

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  for (const std::filesystem::path& thread : threads_of(process)) add_children(thread, children);
  return children;
}

std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  add_children("/proc/thread-self", children);
  return children;
}

bool is_alive(pid_t process) {
  return std::ranges::any_of(threads_of(process), [](const std::filesystem::path& thread) {
    const Words fields = stat_fields(thread);
    return !fields.empty() && fields[kState] != "Z" && fields[kState] != "X";
  });
}

std::optional<pid_t> parent_of(pid_t process) {
  const Words fields = stat_fields(fmt::format("/proc/{}", process));
  if (fields.empty()) return std::nullopt;
  return static_cast<pid_t>(number_in(fields[kParent]));
}

// /proc/PID/wchan names the kernel function in which a thread sleeps.
Activity activity_of(std::vector<pid_t> family) {
  bool do_all_read = true;
  bool does_any_listen = false;
  for (std::size_t i = 0; i < family.size(); ++i) {
    if (wants_to_run(family[i])) return Activity::running;
    for (const std::filesystem::path& thread : threads_of(family[i])) {
      const std::string place = proc_text(thread / "wchan");
      const bool reads = contains(place, "pipe_read");
      do_all_read = do_all_read && (reads || place == "do_wait");
      does_any_listen = does_any_listen || reads || contains(place, "poll");
      add_children(thread, family);
    }
  }
  if (do_all_read) return Activity::reading_a_pipe;
  return does_any_listen ? Activity::listening : Activity::asleep;
}

void Watchdog::excuse_a_wait() { asleep_ -= durations::kTrappedCall; }

std::optional<Outcome> Watchdog::look() {
  std::vector<pid_t> family = {process_};
  long ticks = 0;
  long resident_sum = 0;
  for (std::size_t i = 0; i < family.size(); ++i) {
    const Words fields = stat_fields(fmt::format("/proc/{}", family[i]));
    if (fields.empty()) continue;
    // Sum the user and system time of the process and of its finished children.
    for (std::size_t field = kFirstTime; field < kFirstTime + 4; ++field)
      ticks += number_in(fields[field]);
    const long resident = number_in(fields[kResidentPages]) * (sysconf(_SC_PAGESIZE) / 1024);
    resident_sum += resident;
    peak_kilobytes_ = std::max(peak_kilobytes_, resident);
    for (const pid_t child : children_of(family[i])) family.push_back(child);
  }
  const Seconds cpu(static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)));
  if (!cpu_at_start_) cpu_at_start_ = cpu;
  // The exact total is slow to read, so we read it only when it could matter. It must hold for two
  // looks in a row, since a fork or an exit between two reads can count a page twice.
  const bool matters = resident_sum > std::max(peak_kilobytes_, limits_.memory_kilobytes / 2);
  const long together = matters ? proportional_kilobytes(family) : 0;
  peak_kilobytes_ =
      std::max(peak_kilobytes_, std::min(together, std::exchange(last_together_, together)));

  // A long gap between looks means that the watchdog was delayed, so the gap is capped.
  const Seconds gap =
      std::min<Seconds>(std::exchange(since_last_look_, {}).elapsed(), 5 * kWatchInterval);
  if (!may_sleep_ && std::exchange(last_cpu_, cpu) == cpu &&
      std::ranges::none_of(family, wants_to_run))
    asleep_ += gap;

  Outcome broken{.verdict = Verdict::time_limit,
                 .cpu = cpu - *cpu_at_start_,
                 .peak_kilobytes = peak_kilobytes_};
  if (peak_kilobytes_ > limits_.memory_kilobytes) {
    broken.verdict = Verdict::memory_limit;
    broken.ending = fmt::format("stopped at {} MB", peak_kilobytes_ / 1024);
  } else if (broken.cpu > limits_.time + grace_) {
    broken.ending = fmt::format("stopped after {:.2f} s of CPU time", broken.cpu.count());
  } else if (asleep_ > limits_.time + 10 * kWatchInterval) {
    broken.ending = fmt::format("stopped after {:.2f} s asleep or waiting", asleep_.count());
  } else {
    return std::nullopt;
  }
  return broken;
}

}  // namespace sharkfuzz
