#include "tools/engine/corpus.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostExamples = 4000;
constexpr std::size_t kMostStoredTests = 16;
// One change seldom alters the answer to a case with more values, and such a case is slow to run.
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
  // A word such as YES or IMPOSSIBLE is a kind of its own. Other strings go by their length.
  const bool is_verdict = word.size() <= 12 && word[0] >= 'A' && word[0] <= 'Z';
  return is_verdict ? std::string(word) : fmt::format("text{}", std::bit_width(word.size()));
}

// A case with an equal score also replaces the best, so that a search can cross a plateau.
bool contend(Corpus::Best& best, const Case& input, long double score) {
  if (best.input.instance && score < best.score) return false;
  best.has_improved = best.has_improved || !best.input.instance || score > best.score;
  best.input = input;
  best.score = score;
  return true;
}

}  // namespace

Words kinds_of_answer(std::string_view answer) {
  const std::vector<std::string_view> words = words_of(answer.substr(0, kBytesLookedAt));
  std::set<std::string> kinds = {fmt::format("words{}", std::bit_width(words.size()))};
  for (std::size_t i = 0; i < std::min(words.size(), kWordsLookedAt); ++i)
    kinds.insert(kind_of_word(words[i]));
  return {kinds.begin(), kinds.end()};
}

Corpus::Corpus(const Problem& problem) : problem_(problem) {
  const Situations& situations = problem.info.situations;
  for (std::size_t i = 0; i < situations.measures.size(); ++i)
    bests_.push_back({Best::Kind::record, i});
  for (std::size_t i = 0; i < situations.events.size(); ++i)
    bests_.push_back({Best::Kind::event, i});
  bests_.push_back({Best::Kind::slowest});
}

Frontier::Gain Corpus::observe(const PlannedCase& planned, const Feedback& feedback) {
  if (!feedback.has_run()) return {};
  offer_survey(feedback.input, feedback.survey);
  // Most changes to a case that fails would only find the same fault again.
  if (feedback.trial.stops_a_search()) return {};
  offer_time(feedback.input, planned.provenance, feedback.trial.outcome.cpu);
  if (feedback.trial.trust != Trust::none)
    offer_answer(feedback.input, feedback.trial.expected, feedback.survey.met);
  const long long values = problem_.inputs->size(feedback.input).extent;
  contend(largest_, feedback.input, values);
  if (values <= kMostValuesProbed && feedback.trial.passed())
    contend(largest_probed_, feedback.input, values);
  return feedback.behaviour.is_empty()
             ? Frontier::Gain{}
             : frontier_.offer(feedback.input, values, feedback.behaviour);
}

void Corpus::offer_survey(const Case& input, const Survey& survey) {
  const Size size = problem_.inputs->size(input);
  for (Best& best : bests_) {
    if (best.kind == Best::Kind::record) contend(best, input, survey.measures[best.situation]);
    if (best.kind == Best::Kind::event && survey.met[best.situation])
      contend(best, input, -(size.extent + size.pieces));
  }
}

void Corpus::offer_time(const Case& input, const Provenance& provenance, Seconds cpu) {
  if (contend(bests_.back(), input, cpu.count()) && provenance.profile)
    origin_of_slowest_ = provenance;
}

bool Corpus::offer_answer(const Case& input, std::string_view answer, const Events& met) {
  const auto values = static_cast<std::uint64_t>(problem_.inputs->size(input).extent);
  if (values > kMostValues) return false;
  const std::size_t kinds = examples_.size();
  for (const std::string& kind : kinds_of_answer(answer))
    keep_example(fmt::format("{} {}", kind, std::bit_width(values * values)), input);
  for (std::size_t event = 0; event < problem_.info.situations.events.size(); ++event) {
    if (met[event]) keep_example(fmt::format("limit {}", event), input);
  }
  return examples_.size() > kinds;
}

// The newest case replaces the last, so that the search moves through the inputs of one kind.
void Corpus::keep_example(const std::string& kind, const Case& input) {
  if (!example_of_kind_.contains(kind) && examples_.size() == kMostExamples) return;
  const auto [entry, is_new] = example_of_kind_.try_emplace(kind, examples_.size());
  if (is_new) examples_.emplace_back();
  examples_[entry->second].input = input;
  ++examples_[entry->second].times_seen;
}

void Corpus::add_tests() {
  tests_ = problem_.tests->samples_and_small_tests(kMostStoredTests);
  std::erase_if(tests_, [&](const Case& input) { return problem_.inputs->is_large(input); });
}

std::vector<Corpus::Best> Corpus::take_improved() {
  std::vector<Best> improved;
  for (Best& best : bests_) {
    if (std::exchange(best.has_improved, false)) improved.push_back(best);
  }
  return improved;
}

// A tournament: of a few examples drawn at random, the rarest and shortest wins.
std::optional<Case> Corpus::pick_rare(Rng& rng) const {
  if (!tests_.empty() && (examples_.empty() || rng.percent(5))) return rng.pick(tests_);
  if (examples_.empty()) return std::nullopt;
  const auto dullness = [&](const Example& example) {
    return example.times_seen * (problem_.inputs->size(example.input).extent + 10);
  };
  const Example* winner = &examples_[rng.below(examples_.size())];
  for (int contender = 1; contender < kContenders; ++contender) {
    const Example& other = examples_[rng.below(examples_.size())];
    if (dullness(other) < dullness(*winner)) winner = &other;
  }
  return winner->input;
}

}  // namespace sharkfuzz
