#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// Cases worth mutating, where a problem names no situations of its own. There is one for each kind
// of answer at each size of input, and one for each limit that is met. Kinds that are seldom seen
// are picked most, so an answer that random inputs hardly give is grown into larger ones.
class RareCases {
 public:
  explicit RareCases(const Problem& problem) : problem_(problem) {}

  // A sample is kept for good.
  void add_sample(const Case& input);
  // True if it is the first of some kind.
  bool offer(const Case& input, std::string_view answer, const Events& met);
  // Nothing while none is kept.
  std::optional<Case> pick(Rng& rng) const;

 private:
  struct Slot {
    Case input;
    std::uint64_t seen = 0;
  };

  void put(const std::string& kind, const Case& input);

  const Problem& problem_;
  std::vector<Case> samples_;
  std::vector<Slot> slots_;
  std::map<std::string, std::size_t> places_;
};

// A few words that tell an answer from those that are not like it: YES from NO, and -1 from 0, from
// a small number and from a large one.
Words kinds_of_answer(std::string_view answer);

}  // namespace sharkfuzz
