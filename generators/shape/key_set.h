#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/shape/expression.h"

namespace sharkfuzz {

// A hash set whose greatest size is known in advance. std::unordered_set allocates for each key,
// which would cost more than all the rest of making a large input.
class KeySet {
 public:
  // All keys are below `bound`. If that is small enough, the set is a bitmap.
  KeySet(std::size_t most, Wide bound) : is_dense_(bound <= Wide{most} * 128) {
    taken_.resize(is_dense_ ? static_cast<std::size_t>(bound) : std::bit_ceil(2 * most + 2));
    keys_.resize(is_dense_ ? 0 : taken_.size());
  }

  // Returns false if the key was already in the set.
  bool insert(std::uint64_t key) {
    std::size_t slot =
        is_dense_ ? key : key * 0x9E3779B97F4A7C15ULL >> (64 - std::countr_zero(taken_.size()));
    while (!is_dense_ && taken_[slot] && keys_[slot] != key)
      slot = (slot + 1) & (taken_.size() - 1);
    if (taken_[slot]) return false;
    taken_[slot] = true;
    if (!is_dense_) keys_[slot] = key;
    return true;
  }

 private:
  bool is_dense_;
  std::vector<bool> taken_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace sharkfuzz
