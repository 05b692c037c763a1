#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "tools/source/outline.h"

namespace sharkfuzz {

// The variables of a source, which are recognised by how they are used.
class Variables {
 public:
  explicit Variables(const SourceOutline& code);

  // Whether the token uses a variable, and does not declare it.
  bool is_use(int at) const;
  // The other variables that could replace the one at `at`, most similar first.
  std::vector<std::string_view> like(int at) const;
  // The scalar variables that are in scope at `at`, nearest and most used first.
  std::vector<std::string_view> numbers_at(int at) const;
  bool may_be_number(TokenRange operand) const;
  // Up to two moduli that the program seems to use: names, or the usual primes.
  const std::vector<std::string_view>& moduli() const { return moduli_; }

 private:
  struct Usage {
    std::vector<int> places;
    // The greatest number of indexes or members that follow the name.
    int depth = 0;
    bool is_variable = true;
  };
  // The flag is true for a member, so that p.x is kept apart from a variable x.
  using Key = std::pair<bool, std::string_view>;

  Key key_at(int at) const { return {is_among(code_.at(at - 1), ". ->"), code_.at(at)}; }
  bool is_declared_at(int at) const;
  // The distance in tokens to the variable's nearest use, or nothing if it is not in scope at `at`.
  std::optional<int> distance(const Key& key, const Usage& usage, int at) const;

  const SourceOutline& code_;
  std::map<Key, Usage> usages_;
  std::vector<std::string_view> moduli_;
};

}  // namespace sharkfuzz
