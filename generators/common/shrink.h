#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <functional>
#include <optional>

namespace sharkfuzz {

// How far an input is from the simplest. Sizes are compared field by field, in this order. Every
// shrink step lowers the size, so shrinking ends.
struct Size {
  // How many values the input has. For a built-in problem, how large its board is.
  long long extent = 0;
  // How many of the values are not the simplest, or how many things are on the board.
  long long pieces = 0;
  // How far the values are from the simplest, in all: the part that matters more, and the rest.
  long long weight = 0;
  long long fine_weight = 0;

  friend auto operator<=>(const Size&, const Size&) = default;
  Size operator+(const Size& other) const {
    return {extent + other.extent, pieces + other.pieces, weight + other.weight,
            fine_weight + other.fine_weight};
  }
};

// The steps of one kind from one instance, which must outlive them. They are numbered, so a
// shrinker can carry on from where it was without building the ones before.
template <class Instance>
struct ShrinkSteps {
  int count = 0;
  // Nothing if this step does not apply. A result is valid, and is dropped unless it is smaller.
  std::function<std::optional<Instance>(int step)> at;
};

template <class Instance>
using ShrinkPass = std::function<ShrinkSteps<Instance>(const Instance&)>;

template <class Instance>
ShrinkPass<Instance> pass_of(int (*count)(const Instance&),
                             std::optional<Instance> (*step)(const Instance&, int index)) {
  return [=](const Instance& instance) {
    return ShrinkSteps<Instance>{count(instance),
                                 [&instance, step](int index) { return step(instance, index); }};
  };
}

template <class Instance>
ShrinkPass<Instance> pass_of(int count,
                             std::optional<Instance> (*step)(const Instance&, int index)) {
  return [=](const Instance& instance) {
    return ShrinkSteps<Instance>{count,
                                 [&instance, step](int index) { return step(instance, index); }};
  };
}

// A run of items, from `begin` up to but not including `end`.
struct Chunk {
  int begin = 0;
  int end = 0;
};

// The chunks of a list are all of it, its halves, its quarters, and so on down to single items.
inline int chunk_count(std::size_t items) {
  int count = 0;
  for (std::size_t length = items; length > 0; length /= 2)
    count += static_cast<int>((items + length - 1) / length);
  return count;
}

inline Chunk chunk_at(std::size_t items, int index) {
  const int total = static_cast<int>(items);
  for (int length = total; length > 0; length /= 2) {
    const int count = (total + length - 1) / length;
    // From the back, since the end of a run is the likeliest part not to matter.
    if (index < count) return {std::max(0, total - (index + 1) * length), total - index * length};
    index -= count;
  }
  return {};
}

}  // namespace sharkfuzz
