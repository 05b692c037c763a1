#pragma once

#include <optional>
#include <set>
#include <string>

#include "tools/support/clock.h"

namespace sharkfuzz {

// What a command is doing, and how far it has got.
struct Status {
  // Identifies the step. All its statuses share this, whatever numbers and names their text has.
  std::string step;
  std::string text;
  // From 0 to 1, or negative when the end is unknown.
  double fraction = -1;
};

// How long a status waits after the last one that was shown.
struct Pace {
  // The wait for a step that has not been shown before, and so for the first line.
  Seconds new_step;
  // Any other status waits as long as the command had run at the last line, within these bounds.
  Seconds shortest;
  Seconds longest;
};

// A terminal redraws one line, so it can do so often.
inline constexpr Pace kTerminalPace = {Seconds(0.1), Seconds(0.1), Seconds(0.1)};
// A log keeps every line, so the lines thin out: a night makes about 60.
inline constexpr Pace kLogPace = {Seconds(2), Seconds(5), Seconds(600)};

// Keeps the latest status, and says when to show it. The status stays until it is replaced, so a
// step that blocks need only report once.
class ProgressMeter {
 public:
  explicit ProgressMeter(Pace pace) : pace_(pace) {}

  // A fraction of exactly 1 ends the step, and brings back the one that it interrupted.
  void set(Status status);
  void clear();
  // The status, if it should be shown `now`, which is counted from the start of the command.
  std::optional<Status> take_due(Seconds now);

 private:
  Pace pace_;
  std::optional<Status> current_;
  std::optional<Status> interrupted_;
  std::set<std::string> steps_shown_;
  Seconds last_shown_{};
};

}  // namespace sharkfuzz
