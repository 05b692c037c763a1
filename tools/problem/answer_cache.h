#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "tools/support/clock.h"

namespace sharkfuzz {

// What solvers have said of inputs during this command. When it is full, it forgets the oldest.
class AnswerCache {
 public:
  // An answer, or else how long it was waited for in vain.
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
