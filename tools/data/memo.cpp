#include "tools/data/memo.h"

#include <fmt/core.h>

#include <sstream>

#include "core/sha256.h"
#include "tools/toolchain/build_cache.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kKeyLength = 24;

std::string cache_key_for(const std::string& seal) {
  return sha256("results " SHARKFUZZ_VERSION + seal);
}

}  // namespace

Memo::Key Memo::key_of(std::initializer_list<std::string_view> causes) {
  std::string all;
  for (const std::string_view cause : causes) all += fmt::format("{} {}", cause.size(), cause);
  return sha256(all).substr(0, kKeyLength);
}

void Memo::load(const std::string& seal) {
  const std::optional<Products> stored = BuildCache::of_user().load(cache_key_for(seal));
  if (!stored || stored->files.empty()) return;
  std::istringstream records(stored->files[0].bytes);
  const std::lock_guard lock(mutex_);
  Key key;
  for (std::size_t size = 0; records >> key >> size && records.ignore();) {
    std::string& result = loaded_[key] = std::string(size, '\0');
    records.read(result.data(), std::ssize(result));
  }
}

void Memo::save(const std::string& seal) const {
  const std::lock_guard lock(mutex_);
  if (used_.empty()) return;
  Products products{{{"memo", ""}}};
  for (const auto& [key, result] : used_)
    products.files[0].bytes += fmt::format("{} {}\n{}\n", key, result.size(), result);
  BuildCache::of_user().store(cache_key_for(seal), products);
}

std::optional<std::string> Memo::find(const Key& key) {
  const std::lock_guard lock(mutex_);
  used_.insert(loaded_.extract(key));
  const auto found = used_.find(key);
  return found != used_.end() ? std::optional(found->second) : std::nullopt;
}

void Memo::keep(const Key& key, std::string result) {
  const std::lock_guard lock(mutex_);
  used_[key] = std::move(result);
}

std::string identity_of_inputs(const Problem& problem) {
  std::string identity = problem.info.shape ? problem.info.shape->source : "";
  for (const Path& validator : problem.info.files.validators)
    identity += Dependency::on(validator).digest;
  return sha256(identity);
}

}  // namespace sharkfuzz
