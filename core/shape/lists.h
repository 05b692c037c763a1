#pragma once

// Each first_* function returns the first index at which a list condition fails, or nothing.

#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/shape/allowed.h"

namespace sharkfuzz {

// A view of consecutive values in a column.
struct List {
  const Number* data;
  std::size_t size;

  const Number* begin() const { return data; }
  const Number* end() const { return data + size; }
  Number operator[](std::size_t i) const { return data[i]; }
  // The values as characters.
  std::string text() const { return {begin(), end()}; }
};

// Dictionary order, or the order of their values for the digits of big numbers.
bool comes_before(List a, List b, bool are_big_numbers = false);
// Numbers the strings in that order, with the same number for equal ones.
std::vector<Number> ranks_of(const std::vector<List>& strings, bool are_big_numbers);

// Each opening bracket is followed by its closing one.
inline constexpr std::string_view kBrackets = "()[]{}";

// The lists have the same length, and are compared as rows: row i has the i-th value of each.
std::optional<std::size_t> first_repeat(const std::vector<List>& lists);
// `order` is `sorted`, `increasing` or `decreasing`.
std::optional<std::size_t> first_out_of_order(List list, Op order);
// Blames a bracket that closes nothing or the wrong kind, or else the first that is never closed.
std::optional<std::size_t> first_unbalanced(List string);
std::optional<std::size_t> first_loop_or_double(List from, List to);
// If the graph is disconnected, no one edge is to blame, so this returns the length of the lists.
std::optional<std::size_t> first_fault_of_connection(List from, List to, Span vertices,
                                                     bool is_tree);
bool has_cycle(List from, List to);
std::optional<std::size_t> first_odd_cycle(List from, List to);

// A vertex that a search has reached, and the index of the edge that led to it.
struct Arrival {
  Number vertex;
  std::size_t edge;
};
// The vertices other than `start` that it can reach along directed edges, the nearest first.
std::vector<Arrival> reached_from(Number start, List from, List to);

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  // Returns the least member of the set that holds `member`.
  std::size_t find(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  // Returns false if the two were already in the same set.
  bool join(std::size_t a, std::size_t b) {
    a = find(a);
    b = find(b);
    parents_[a < b ? b : a] = a < b ? a : b;
    return a != b;
  }

 private:
  std::vector<std::size_t> parents_;
};

}  // namespace sharkfuzz
