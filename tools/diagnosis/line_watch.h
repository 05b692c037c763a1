#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/source/marks.h"
#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

struct LineUse {
  long long visits = 0;
  // This time includes the overhead of watching.
  Seconds time{};
};

// The lines that a program ran during the period in which it was watched.
struct WatchedLines {
  std::map<int, LineUse> lines;
  // The line of the innermost loop that kept turning, and was neither left nor entered again.
  std::optional<int> loop;
  // Whether the program ended before the period did.
  bool has_ended = false;

  // The line that took the most time, if it took a large enough share.
  std::optional<int> hottest() const;
};

// An instrumented copy of a program, which reports the lines that it runs.
class LineWatch {
 public:
  // Without `is_optimised`, the copy is compiled as quickly as possible. Throws as remake() does.
  LineWatch(const Blueprint& blueprint, bool is_optimised, Listener& listener);

  // Lets the program run for `wait`, and then watches it for `length`. If `line` is given, the
  // other lines may be left out. Any thread may call this.
  WatchedLines watch(const std::string& input, Seconds wait, Seconds length,
                     std::optional<int> line = {}) const;

 private:
  Cancellation cancellation_;
  // This is empty if the copy did not compile.
  std::optional<Remade> program_;
  // This is empty for Python, whose probe reports line numbers directly.
  std::vector<CodeMark> marks_;
};

}  // namespace sharkfuzz
