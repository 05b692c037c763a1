#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "tools/campaign/store.h"

namespace sharkfuzz {

// Inputs worth mutating. It is bounded, with one slot for each event (the smallest case that meets
// it), one for each measure (its record) and one for the target's slowest run. Safe from any
// thread.
class Corpus {
 public:
  enum class Source { stored, fresh, mutated };

  struct Pick {
    std::size_t slot = 0;
    Case input;
    // The measure that this slot holds the record for.
    std::optional<std::size_t> measure;
  };

  // Keeps the records and the slowest time of `progress` up to date.
  explicit Corpus(Progress& progress);

  void offer(const Case& input, const Survey& survey, Source source);
  void offer_time(const Case& input, Seconds cpu);

  // The slot that has had the least time, so that huge inputs do not crowd out the rest.
  std::optional<Pick> pick();
  void charge(std::size_t slot, Seconds spent);

  void save_changes(const Store& store);

 private:
  struct Slot {
    std::string name;
    Case input;
    Size size{};
    long long value = 0;
    bool changed = false;
    Seconds spent{};
  };

  Progress& progress_;
  const Problem& problem_;
  std::mutex mutex_;
  // Measures, then events, then the slowest.
  std::vector<Slot> slots_;
};

}  // namespace sharkfuzz
