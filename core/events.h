#pragma once

#include <bitset>
#include <cstddef>
#include <vector>

namespace sharkfuzz {

// A set of events, each known by its index in the problem's list. The first 64 need no allocation,
// because a survey may keep thousands of these sets.
class Events {
 public:
  bool operator[](std::size_t event) const { return word(event / kBits)[event % kBits]; }

  Events& set(std::size_t event, bool holds = true) {
    if (event / kBits > more_.size()) more_.resize(event / kBits);
    (event < kBits ? first_ : more_[event / kBits - 1])[event % kBits] = holds;
    return *this;
  }

  std::size_t count() const {
    std::size_t sum = first_.count();
    for (const Word& bits : more_) sum += bits.count();
    return sum;
  }
  bool any() const { return count() > 0; }

  Events& operator|=(const Events& other) {
    first_ |= other.first_;
    if (other.more_.size() > more_.size()) more_.resize(other.more_.size());
    for (std::size_t i = 0; i < other.more_.size(); ++i) more_[i] |= other.more_[i];
    return *this;
  }
  friend Events operator|(Events a, const Events& b) { return a |= b; }

  Events without(const Events& other) const {
    Events result = *this;
    result.first_ &= ~other.first_;
    for (std::size_t i = 0; i < more_.size(); ++i) result.more_[i] &= ~other.word(i + 1);
    return result;
  }
  friend Events operator&(const Events& a, const Events& b) { return a.without(a.without(b)); }

 private:
  static constexpr std::size_t kBits = 64;
  using Word = std::bitset<kBits>;

  Word word(std::size_t index) const {
    if (index == 0) return first_;
    return index <= more_.size() ? more_[index - 1] : Word();
  }

  Word first_;
  std::vector<Word> more_;
};

}  // namespace sharkfuzz
