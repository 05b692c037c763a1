#include "tools/problem/answer_cache.h"

namespace sharkfuzz {
namespace {

std::size_t bytes_of_entry(const std::optional<std::string>& text) {
  constexpr std::size_t kKeysAndNodes = 320;
  return kKeysAndNodes + (text ? text->size() : 0);
}

}  // namespace

const AnswerCache::Entry* AnswerCache::find(const std::string& key) const {
  const auto found = entries_.find(key);
  return found != entries_.end() ? &found->second : nullptr;
}

void AnswerCache::remember(const std::string& key, const Entry& entry) {
  const auto [place, is_new] = entries_.try_emplace(key);
  if (place->second.text) return;
  if (is_new) oldest_first_.push_back(key);
  bytes_ += bytes_of_entry(entry.text) - (is_new ? 0 : bytes_of_entry(std::nullopt));
  place->second = entry;
  for (; bytes_ > most_bytes_ || entries_.size() > kMostEntries; oldest_first_.pop_front())
    bytes_ -= bytes_of_entry(entries_.extract(oldest_first_.front()).mapped().text);
}

}  // namespace sharkfuzz
