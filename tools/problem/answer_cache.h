#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "tools/support/clock.h"

namespace sharkfuzz {

// Keeps the solvers' answers for the length of a command. When it is full, it drops the oldest.
class AnswerCache {
 public:
  // An answer is asked for again soon, if at all, so a night of small cases need not fill the
  // cache.
  static constexpr std::size_t kMostEntries = 20'000;

  // An answer, or else how long the solver ran without giving one.
  struct Entry {
    std::optional<std::string> text;
    Seconds waited{};
  };

  explicit AnswerCache(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  // Null if nothing is known. The entry lasts until the next call of remember().
  const Entry* find(const std::string& key) const;
  // An answer that is there already is kept.
  void remember(const std::string& key, const Entry& entry);

 private:
  std::size_t most_bytes_;
  std::map<std::string, Entry> entries_;
  std::deque<std::string> oldest_first_;
  std::size_t bytes_ = 0;
};

}  // namespace sharkfuzz
