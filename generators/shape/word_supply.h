#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/shape/word_pattern.h"
#include "generators/shape/building.h"

namespace sharkfuzz {

// Gives strings, or big numbers, that are valid for a list and that nothing else has. It counts up
// from the first that was asked for, so replacing a whole list takes linear time.
class WordSupply {
 public:
  WordSupply(const Expr& list, const std::vector<std::string>& taken, Building& input);

  // The result has the same length if it can. It is `word` itself if none is left.
  std::string unused_like(const std::string& word);

 private:
  // How far the counting has got. Every string has been tried once it has started again twice.
  struct Counter {
    std::string word;
    int restarts = 0;
  };

  std::optional<std::string> next_unused(Counter& counter);
  void count_up(Counter& counter) const;
  void count_up_number(Counter& counter) const;

  std::unordered_set<std::string> taken_;
  // Null for big numbers, which have `numbers_` instead.
  std::shared_ptr<const WordPattern> pattern_;
  BigAllowed numbers_;
  // The lengths that a string may change to. There are none if the input gives its length.
  Span lengths_{1, 0};
  // One counter for each length. Big numbers share the one for 0.
  std::map<Number, Counter> counters_;
};

}  // namespace sharkfuzz
