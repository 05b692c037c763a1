#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "tools/cli/progress_meter.h"
#include "tools/render/style.h"
#include "tools/support/clock.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Results go to standard output, and notes and progress to standard error. Progress is a live line
// on a terminal, and otherwise a line of a log now and then. A thread of the console's own writes
// it, so that it goes on while the work is blocked.
class Console final : public Listener {
 public:
  explicit Console(const std::string& invoked_as);
  ~Console() override;

  const Style& style() const { return style_; }
  // Throws UserError.
  void set_locale(std::string_view name);

  // Prints a result. That ends the work that led to it, so the progress line is cleared too.
  void print(std::string_view text);
  // As print(), and flushes, for a part of a result that should not wait for the rest.
  void show(std::string_view text);
  void complain(std::string_view message);
  void note(const Phrase& message) override;
  void progress(const Phrase& status, double fraction) override;
  // Shows no progress until more is reported.
  void end_progress();
  // Throws UserError if the results could not be written.
  void finish();

 private:
  void clear_live_line();
  void show_progress_until_closed();
  void write_status(const Status& status, Seconds now);

  Style style_;
  bool live_;
  Stopwatch watch_;
  std::mutex mutex_;
  ProgressMeter meter_;
  std::string live_line_;
  bool closing_ = false;
  std::condition_variable closed_;
  std::thread progress_thread_;
};

}  // namespace sharkfuzz
