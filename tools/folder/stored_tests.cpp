#include "tools/folder/stored_tests.h"

#include <algorithm>

#include "core/error.h"
#include "core/sha256.h"
#include "core/unicode.h"
#include "tools/folder/input_form.h"
#include "tools/problem/input_files.h"

namespace sharkfuzz {
namespace {

constexpr std::uintmax_t kLargestSmallTest = 8000;
constexpr std::size_t kMostStudiedTexts = 16;
constexpr std::size_t kMostNotedRefusals = 3;

// The size of a generated test is unknown, so it counts as large.
std::uintmax_t bytes_of(const PackagedTest& test) {
  std::error_code missing;
  const std::uintmax_t bytes = std::filesystem::file_size(test.files.input, missing);
  return test.arguments ? kLargestFile : missing ? 0 : bytes;
}

}  // namespace

StoredTests::StoredTests(const Problem& problem, const Description& description, Printer print,
                         Listener& listener)
    : problem_(problem), description_(description), print_(std::move(print)), listener_(listener) {
  std::multimap<std::uintmax_t, const PackagedTest*> by_size;
  for (const PackagedTest& test : description.tests) by_size.emplace(bytes_of(test), &test);
  for (const auto& [bytes, test] : by_size) {
    tests_.push_back(*test);
    small_count_ += bytes <= kLargestSmallTest ? 1 : 0;
  }
}

std::optional<Case> StoredTests::load(const PackagedTest& test) const {
  const Path& file = test.files.input;
  // A solver's run may need a test, so reading one must not run a solver.
  const Problem unasked{.info = problem_.info,
                        .inputs = {problem_.inputs, &problem_.inputs->without_promises()}};
  try {
    Case input = test.arguments
                     ? parse_input(unasked, joined({file, joined(*test.arguments, " ")}, " "),
                                   print_(file, *test.arguments), listener_)
                     : load_input(unasked, file, listener_);
    const std::lock_guard lock(mutex_);
    if (test.files.answer) answer_files_.emplace(sha256(input_in(input).text), *test.files.answer);
    return input;
  } catch (const UserError& error) {
    if (!description_.files.is_imported()) throw;
    const std::lock_guard lock(mutex_);
    if (skipped_.insert(name_of(test)).second && skipped_.size() <= kMostNotedRefusals)
      listener_.note(
          phrase({"skipping a test: {0}", "테스트 하나를 건너뜁니다: {0}"}, error.what()));
    return std::nullopt;
  }
}

std::vector<Case> StoredTests::samples() const {
  const std::lock_guard lock(sampling_);
  if (samples_) return *samples_;
  std::vector<Case> inputs;
  for (const SampleFiles& files : description_.samples) {
    if (const std::optional<Case> input = load({files})) inputs.push_back(*input);
  }
  return samples_.emplace(std::move(inputs));
}

std::optional<Case> StoredTests::at(std::size_t place) const {
  std::unique_lock lock(mutex_);
  if (const auto known = small_tests_.find(place); known != small_tests_.end())
    return known->second;
  lock.unlock();
  std::optional<Case> input = load(tests_[place]);
  lock.lock();
  if (place < std::max<std::size_t>(small_count_, 1)) small_tests_.emplace(place, input);
  return input;
}

std::string StoredTests::name_of(std::size_t place) const { return name_of(tests_[place]); }

std::string StoredTests::name_of(const PackagedTest& test) const {
  Words words = test.arguments.value_or(Words{});
  words.insert(words.begin(), description_.files.name_of(test.files.input));
  return joined(words, " ");
}

Words StoredTests::skipped() const {
  const std::lock_guard lock(mutex_);
  return {skipped_.begin(), skipped_.end()};
}

std::optional<Case> StoredTests::any(Rng& rng) const {
  const std::vector<Case> known = samples();
  const std::size_t place = rng.below(std::max<std::size_t>(known.size() + small_count_, 1));
  if (place < known.size()) return known[place];
  for (std::size_t i = 0; i < tests_.size(); ++i) {
    if (std::optional<Case> input = at((place - known.size() + i) % tests_.size())) return input;
    if (!known.empty()) break;
  }
  return known.empty() ? std::nullopt : std::optional(known[0]);
}

std::optional<Path> StoredTests::answer_file_of(const Case& input) const {
  samples();
  const std::lock_guard lock(mutex_);
  if (answer_files_.empty()) return std::nullopt;
  const auto found = answer_files_.find(sha256(input_in(input).text));
  return found != answer_files_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::string> StoredTests::stated_answer(const Case& input) const {
  std::optional<Path> file = answer_file_of(input);
  // With no solver, only a stored answer will do, so read every test to look for this input.
  if (!file && description_.has_only_tests()) {
    std::call_once(all_read_, [&] {
      for (std::size_t place = 0; place < count(); ++place) at(place);
    });
    file = answer_file_of(input);
  }
  return file ? std::optional(with_lf_line_ends(to_utf8(read_file(*file)))) : std::nullopt;
}

std::string tidied(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : lines_of(trimmed_end(text)))
    tidy.append(trimmed_end(line)) += '\n';
  return tidy;
}

Words small_stored_texts(const Description& description) {
  std::vector<PackagedTest> all;
  all.reserve(description.samples.size());
  for (const SampleFiles& files : description.samples) all.push_back({files});
  all.insert(all.end(), description.tests.begin(), description.tests.end());
  Words texts;
  for (const PackagedTest& test : all) {
    if (texts.size() < kMostStudiedTexts && bytes_of(test) <= kLargestSmallTest)
      texts.push_back(tidied(to_utf8(read_file(test.files.input))));
  }
  return texts;
}

}  // namespace sharkfuzz
