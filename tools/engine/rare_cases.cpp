#include "tools/engine/rare_cases.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <set>

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostSlots = 4000;
// One change seldom matters to more, and they are slow to run.
constexpr long long kMostValues = 600;
constexpr std::size_t kWordsLookedAt = 6;
constexpr std::size_t kBytesLookedAt = 4096;
constexpr int kContenders = 3;

std::string kind_of_word(std::string_view word) {
  constexpr double kSmall = 4;
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error == std::errc{} && end == word.data() + word.size() && std::isfinite(number)) {
    if (std::abs(number) <= kSmall && number == std::floor(number))
      return fmt::format("{}", number);
    return fmt::format("{}2^{}", number < 0 ? "-" : "", std::ilogb(number));
  }
  // YES and IMPOSSIBLE are kinds. A string that was worked out is one of countless others.
  const bool is_verdict = word.size() <= 12 && word[0] >= 'A' && word[0] <= 'Z';
  return is_verdict ? std::string(word) : fmt::format("text{}", std::bit_width(word.size()));
}

}  // namespace

Words kinds_of_answer(std::string_view answer) {
  const std::vector<std::string_view> words = words_of(answer.substr(0, kBytesLookedAt));
  std::set<std::string> kinds = {fmt::format("words{}", std::bit_width(words.size()))};
  for (std::size_t i = 0; i < std::min(words.size(), kWordsLookedAt); ++i)
    kinds.insert(kind_of_word(words[i]));
  return {kinds.begin(), kinds.end()};
}

void RareCases::add_sample(const Case& input) {
  if (!problem_.inputs->is_large(input)) samples_.push_back(input);
}

// The newest takes the place, so that the search drifts through the inputs of one kind.
void RareCases::put(const std::string& kind, const Case& input) {
  if (!places_.contains(kind) && slots_.size() == kMostSlots) return;
  const auto [place, is_new] = places_.try_emplace(kind, slots_.size());
  if (is_new) slots_.emplace_back();
  Slot& slot = slots_[place->second];
  slot.input = input;
  ++slot.seen;
}

bool RareCases::offer(const Case& input, std::string_view answer, const Events& met) {
  const auto values = static_cast<std::uint64_t>(problem_.inputs->size(input)[0]);
  if (values > kMostValues) return false;
  const std::size_t kinds = slots_.size();
  for (const std::string& kind : kinds_of_answer(answer))
    put(fmt::format("{} {}", kind, std::bit_width(values * values)), input);
  for (std::size_t event = 0; event < problem_.info.situations.events.size(); ++event) {
    if (met[event]) put(fmt::format("limit {}", event), input);
  }
  return slots_.size() > kinds;
}

std::optional<Case> RareCases::pick(Rng& rng) const {
  if (!samples_.empty() && (slots_.empty() || rng.percent(5))) return rng.pick(samples_);
  if (slots_.empty()) return std::nullopt;
  const auto wear = [&](const Slot& slot) {
    return slot.seen * (problem_.inputs->size(slot.input)[0] + 10);
  };
  const Slot* best = &slots_[rng.below(slots_.size())];
  for (int contender = 1; contender < kContenders; ++contender) {
    const Slot& other = slots_[rng.below(slots_.size())];
    if (wear(other) < wear(*best)) best = &other;
  }
  return best->input;
}

}  // namespace sharkfuzz
