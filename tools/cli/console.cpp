#include "tools/cli/console.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "core/error.h"
#include "core/terminal_text.h"
#include "core/text.h"
#include "core/unicode.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kBarWidth = 16;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Locale locale_from_environment() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view value = variable(name);
    if (!value.empty())
      return value.substr(0, value.find_first_of("_.-@")) == "ko" ? Locale::ko : Locale::en;
  }
  return Locale::en;
}

bool is_terminal(int fd) { return isatty(fd) != 0 && variable("TERM") != "dumb"; }

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                         : kScreenWidth;
}

void write_error(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string elapsed_text(Seconds time) {
  const auto seconds = static_cast<long>(time.count());
  return seconds < 3600
             ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
             : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace

Console::Console(const std::string& invoked_as)
    : style_{locale_from_environment(), is_terminal(STDOUT_FILENO) && variable("NO_COLOR").empty(),
             invoked_as},
      live_(is_terminal(STDERR_FILENO)),
      meter_(live_ ? kTerminalPace : kLogPace) {
  try {
    progress_thread_ = std::thread([this] { show_progress_until_closed(); });
  } catch (const std::system_error&) {
    // Under a ulimit that leaves no room for a thread, a command can do without its progress.
  }
}

Console::~Console() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  closed_.notify_one();
  if (progress_thread_.joinable()) progress_thread_.join();
}

void Console::set_locale(std::string_view name) {
  if (name != "en" && name != "ko")
    throw UserError(fmt::format("--locale is '{}', allowed en or ko", name));
  style_.locale = name == "ko" ? Locale::ko : Locale::en;
}

void Console::clear_live_line() {
  if (!std::exchange(live_line_, "").empty()) write_error("\r\x1b[K");
}

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  meter_.clear();
  clear_live_line();
  std::fwrite(text.data(), 1, text.size(), stdout);
}

void Console::show(std::string_view text) {
  print(text);
  std::fflush(stdout);
}

void Console::complain(std::string_view message) {
  const std::lock_guard lock(mutex_);
  meter_.clear();
  clear_live_line();
  std::fflush(stdout);
  write_error("sharkfuzz: " + printable(trimmed(message)) + "\n");
}

void Console::note(const Phrase& message) {
  const std::lock_guard lock(mutex_);
  clear_live_line();
  write_error(printable(message.in(style_.locale)) + "\n");
}

void Console::progress(const Phrase& status, double fraction) {
  Status latest{std::string(status.wording.in(Locale::en)), status.in(style_.locale), fraction};
  const std::lock_guard lock(mutex_);
  meter_.set(std::move(latest));
}

void Console::end_progress() { print(""); }

void Console::show_progress_until_closed() {
  std::unique_lock lock(mutex_);
  while (!closed_.wait_for(lock, durations::kConsoleTick, [&] { return closing_; })) {
    const Seconds now = watch_.elapsed();
    if (const std::optional<Status> status = meter_.take_due(now)) write_status(*status, now);
  }
}

void Console::write_status(const Status& status, Seconds now) {
  const double done = std::min(status.fraction, 1.0);
  const std::string text = replaced(printable(status.text), "\n", " ");
  if (!live_) {
    const auto percent = static_cast<int>(done * 100);
    return write_error(fmt::format("[{}] {}{}\n", elapsed_text(now), text,
                                   percent > 0 ? fmt::format(" ({}%)", percent) : ""));
  }
  const std::string bar =
      done >= 0 ? fmt::format("[{:<{}}] ", std::string(static_cast<int>(done * kBarWidth), '#'),
                              kBarWidth)
                : "";
  std::string line = fmt::format("{} {}{}", elapsed_text(now), bar, text);
  // The line is cut to the terminal's width, since a line that wrapped could not be erased.
  for (const int room = terminal_width() - 1; width_of(line) > room || !is_utf8(line);)
    line.pop_back();
  if (std::exchange(live_line_, line) != line) write_error("\r" + line + "\x1b[K");
}

void Console::finish() {
  end_progress();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw os_error("cannot write to standard output");
}

}  // namespace sharkfuzz
