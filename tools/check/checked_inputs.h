#pragma once

#include <mutex>
#include <unordered_set>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The name of the only size of a problem without size fields: the number of values in an input.
inline constexpr std::string_view kValuesSize = "(values)";

// The different inputs on which a program's answer was checked and found right, and how large they
// got. Every call is safe from any thread.
class CheckedInputs {
 public:
  explicit CheckedInputs(const Problem& problem);

  void add(const Case& input);
  bool has(const Case& input) const;
  // The count stops at a million, so that a long search does not fill the memory.
  std::uint64_t count() const;
  // The greatest value of each size field, with list lengths before other single numbers. A problem
  // without a shape has only its number of values. Empty if nothing was checked.
  std::vector<Dimension> greatest_sizes() const;

 private:
  std::vector<Dimension> sizes_of(const Case& input, const std::string& text) const;

  const Problem& problem_;
  const std::vector<NodeId> size_fields_;
  mutable std::mutex mutex_;
  std::unordered_set<std::size_t> hashes_;
  std::vector<Dimension> greatest_;
};

}  // namespace sharkfuzz
