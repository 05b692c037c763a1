#include "generators/shape/word_supply.h"

#include <algorithm>

#include "core/shape/estimate.h"

namespace sharkfuzz {

WordSupply::WordSupply(const Expr& list, const std::vector<std::string>& taken, Building& input)
    : taken_(taken.begin(), taken.end()), pattern_(input.rules[list.field].pattern) {
  const Shape& shape = input.rules.shape;
  const NodeId string = shape[list.field].parent;
  if (list.is_big) {
    numbers_ = input.scope.big_allowed(string);
    return;
  }
  if (!pattern_) pattern_ = std::make_shared<const WordPattern>(".*", shape[list.field].extent);
  if (!shape[string].is_open) return;
  const Allowed lengths = Estimator(input.scope, list.list).allowed(string - 1);
  lengths_ = {lengths.low, std::min(lengths.high, pattern_->lengths().high)};
}

std::string WordSupply::unused_like(const std::string& word) {
  const auto of_length = [&](Number length) -> std::optional<std::string> {
    if (pattern_ && !pattern_->can_end(WordPattern::kStart, length)) return std::nullopt;
    const auto [entry, is_new] = counters_.try_emplace(length, Counter{word});
    if (is_new && pattern_) entry->second.word.resize(length, pattern_->letters()[0]);
    return next_unused(entry->second);
  };
  const Number own = pattern_ ? std::ssize(word) : 0;
  std::optional<std::string> found = of_length(own);
  for (Number length = own + 1; !found && length <= lengths_.high; ++length)
    found = of_length(length);
  for (Number length = std::min(own - 1, lengths_.high); !found && length >= lengths_.low; --length)
    found = of_length(length);
  return found.value_or(word);
}

std::optional<std::string> WordSupply::next_unused(Counter& counter) {
  while (counter.restarts < 2 && (pattern_ || !numbers_.ranges.empty())) {
    pattern_ ? count_up(counter) : count_up_number(counter);
    if (taken_.insert(counter.word).second) return counter.word;
  }
  return std::nullopt;
}

// Moves to the next matching string in dictionary order: raises the last letter that can be raised,
// and makes the letters after it as low as they can be.
void WordSupply::count_up(Counter& counter) const {
  std::string& word = counter.word;
  std::vector<WordPattern::State> states = {WordPattern::kStart};
  for (const char letter : word) states.push_back(pattern_->after(states.back(), letter));
  const auto raise = [&](std::size_t place, char above) {
    for (const char letter : pattern_->letters()) {
      if (letter <= above) continue;
      states[place + 1] = pattern_->after(states[place], letter);
      if (!pattern_->can_end(states[place + 1], word.size() - place - 1)) continue;
      word[place] = letter;
      return true;
    }
    return false;
  };
  std::size_t kept = word.size();
  while (kept > 0 && !raise(kept - 1, word[kept - 1])) --kept;
  if (kept == 0) ++counter.restarts;
  for (; kept < word.size(); ++kept) raise(kept, '\0');
}

void WordSupply::count_up_number(Counter& counter) const {
  const BigInt next = BigInt::parse(counter.word) + 1;
  std::optional<BigInt> found;
  for (const auto& [low, high] : numbers_.ranges) {
    if (!(high < next) && (!found || std::max(low, next) < *found)) found = std::max(low, next);
  }
  if (!found) ++counter.restarts;
  counter.word = found.value_or(numbers_.low()).text();
}

}  // namespace sharkfuzz
