#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

namespace sharkfuzz {

// The inputs that a search has run, so that it runs none twice. Make one call at a time.
class SeenInputs {
 public:
  using Key = std::size_t;

  static Key key_of(const std::string& text) { return std::hash<std::string>()(text); }

  // Returns false if the input is there already. Once full, it takes every other input for new.
  bool add(Key key) {
    return was_judged_.size() < kMostKept ? was_judged_.try_emplace(key).second
                                          : !was_judged_.contains(key);
  }
  // For an input whose run was abandoned, and so may have to be made again.
  void remove(Key key) { was_judged_.erase(key); }

  void note_judged(Key key) {
    if (const auto found = was_judged_.find(key); found != was_judged_.end()) found->second = true;
  }
  bool was_judged(Key key) const {
    const auto found = was_judged_.find(key);
    return found != was_judged_.end() && found->second;
  }

 private:
  // So many take about 80 MB. The inputs that repeat are small ones, which come early.
  static constexpr std::size_t kMostKept = 2'000'000;

  std::unordered_map<Key, bool> was_judged_;
};

}  // namespace sharkfuzz
