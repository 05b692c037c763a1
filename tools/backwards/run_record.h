#pragma once

#include <array>

#include "core/files.h"
#include "tools/backwards/model.h"

namespace sharkfuzz::backwards {

inline constexpr std::size_t kMostDraws = 12'000'000;

// What a run of the validator has done so far. It is in memory shared with the forked process, so
// that it survives a crash or a timeout. Only the pages that are used take memory.
struct RunRecord {
  template <class T, std::size_t kCapacity>
  struct Column {
    std::size_t size;
    std::array<T, kCapacity> items;

    bool is_full() const { return size >= kCapacity; }
    void add(const T& item) { items[size++] = item; }
    std::vector<T> copy() const { return {items.data(), items.data() + std::min(size, kCapacity)}; }
  };

  ValidatorRun::End end;
  unsigned long long conditions_met;
  sharkfuzz_testlib::Text text;
  Column<ReadPlace, kMostPlaces> places;
  Column<Rejection, 1'000'000> failures;
  Column<Span, kMostDraws> bounds;
  Column<Draw, kMostDraws> draws;
  std::array<char, kLargestFile> bytes;
};

}  // namespace sharkfuzz::backwards
