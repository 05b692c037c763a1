#pragma once

#include <initializer_list>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The results of the work that went into a pack, so that `pack --force` need not repeat it. Each is
// filed under everything that it depends on, so a change outdates just the results that it bears
// on, and the pack is the same as without the memo. Every call is safe from any thread.
class Memo {
 public:
  using Key = std::string;

  static Key key_of(std::initializer_list<std::string_view> causes);

  // Both use the build cache, and name a pack by its seal. A memo that is lost costs only time.
  void load(const std::string& seal);
  // Saves the results that were found or kept since this object was made.
  void save(const std::string& seal) const;

  std::optional<std::string> find(const Key& key);
  void keep(const Key& key, std::string result);
  // The same two, for an enum or a whole number.
  template <class Number>
  std::optional<Number> find_as(const Key& key) {
    const std::optional<std::string> result = find(key);
    return result ? std::optional(static_cast<Number>(std::stoll(*result))) : std::nullopt;
  }
  template <class Number>
  void keep_as(const Key& key, Number result) {
    keep(key, std::to_string(static_cast<long long>(result)));
  }

  template <class Work>
  std::string result_of(const Key& key, const Work& work) {
    std::optional<std::string> result = find(key);
    if (!result) keep(key, result.emplace(work()));
    return std::move(*result);
  }

 private:
  mutable std::mutex mutex_;
  std::unordered_map<Key, std::string> loaded_;
  std::unordered_map<Key, std::string> used_;
};

// A cause for a key, which changes with the shape and the validators.
std::string identity_of_inputs(const Problem& problem);

}  // namespace sharkfuzz
