#include "tools/folder/stored_tests.h"

#include <algorithm>

#include "core/error.h"
#include "core/sha256.h"
#include "core/unicode.h"
#include "tools/folder/helpers.h"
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
  const std::uintmax_t bytes = std::filesystem::file_size(test.input, missing);
  return test.arguments ? kLargestFile : missing ? 0 : bytes;
}

// Reads a stored test as its groups ask. It runs no solver, since a solver's run may need a test.
class InputsOfATest final : public ForwardingInputs {
 public:
  InputsOfATest(const Inputs& inner, const StoredTests::Reader& read, const PackagedTest& test)
      : ForwardingInputs(inner), read_(read), test_(test) {}

  Reading read(const std::string& bytes, Strictness /*strictness*/) const override {
    return read_(bytes, test_);
  }

 private:
  const StoredTests::Reader& read_;
  const PackagedTest& test_;
};

}  // namespace

StoredTests::StoredTests(const Problem& problem, const Description& description, Reader read,
                         Listener& listener)
    : problem_(problem), description_(description), read_(std::move(read)), listener_(listener) {
  std::multimap<std::uintmax_t, const PackagedTest*> by_size;
  for (const PackagedTest& test : description.tests) by_size.emplace(bytes_of(test), &test);
  for (const auto& [bytes, test] : by_size) {
    places_by_size_.emplace(bytes, tests_.size());
    tests_.push_back(test);
    small_count_ += bytes <= kLargestSmallTest ? 1 : 0;
  }
  for (const PackagedTest* test : description.all_tests()) {
    by_number_[test->number] = test;
    if (test->arguments)
      generators_.try_emplace(test->input, problem, test->input, Role::helper, listener);
  }
  must_know_each_test_ = description.has_only_tests() || description.grading ||
                         std::ranges::any_of(description.rules, [&](const GroupRules& rules) {
                           return !rules.judges_like(description.rules[0]);
                         });
}

std::string StoredTests::generated_text(const PackagedTest& test) const {
  const OwnProgram& generator = generators_.at(test.input);
  const Words& arguments = test.arguments.value();
  if (test.generated_file.empty()) return print_with(problem_, generator, arguments);
  const std::lock_guard lock(generating_);
  const std::pair run(test.input, arguments);
  if (!generated_files_.contains(run)) {
    Words names;
    for (const PackagedTest* other : description_.all_tests()) {
      if (other->input == test.input && other->arguments == arguments &&
          !other->generated_file.empty())
        names.push_back(other->generated_file);
    }
    generated_files_.emplace(run, files_written_by(problem_, generator, arguments, names));
  }
  const std::vector<NamedFile>& files = generated_files_.at(run);
  const auto file = std::ranges::find(files, test.generated_file, &NamedFile::name);
  if (file == files.end()) throw UserError(name_of(test) + ": the generator writes no such file");
  return file->bytes;
}

std::optional<Case> StoredTests::load(const PackagedTest& test) const {
  const Problem of_the_test{
      .info = problem_.info,
      .inputs = std::make_shared<const InputsOfATest>(*problem_.inputs, read_, test)};
  try {
    FolderInput input = input_in(
        test.arguments
            ? parse_input(of_the_test, joined({test.input, joined(*test.arguments, " ")}, " "),
                          generated_text(test), listener_)
            : load_input(of_the_test, test.input, listener_));
    input.stored_test = test.number;
    const std::string hash = sha256(input.text);
    const std::lock_guard lock(mutex_);
    // Of several tests with one input, the first that has an answer stands for them all.
    const PackagedTest*& known = by_hash_[hash];
    if (known == nullptr ||
        std::pair(!test.answer, test.number) < std::pair(!known->answer, known->number))
      known = &test;
    return case_from(std::move(input));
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
  for (const PackagedTest& sample : description_.samples) {
    if (const std::optional<Case> input = load(sample)) inputs.push_back(*input);
  }
  return samples_.emplace(std::move(inputs));
}

std::optional<Case> StoredTests::at(std::size_t place) const {
  std::unique_lock lock(mutex_);
  if (const auto known = small_tests_.find(place); known != small_tests_.end())
    return known->second;
  lock.unlock();
  std::optional<Case> input = load(*tests_[place]);
  is_read_[place] = true;
  lock.lock();
  if (place < std::max<std::size_t>(small_count_, 1)) small_tests_.emplace(place, input);
  return input;
}

std::string StoredTests::name_of(std::size_t place) const { return name_of(*tests_[place]); }

std::string StoredTests::name_of(const PackagedTest& test) const {
  Words words = test.arguments.value_or(Words{});
  words.insert(words.begin(), description_.files.name_of(test.input));
  if (!test.generated_file.empty()) words.push_back("> " + test.generated_file);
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

const PackagedTest* StoredTests::test_of(const Case& input) const {
  if (const std::optional<std::size_t> number = input_in(input).stored_test)
    return by_number_.at(*number);
  if (by_number_.empty()) return nullptr;
  samples();
  const std::string& text = input_in(input).text;
  const std::string hash = sha256(text);
  const auto find = [&] {
    const std::lock_guard lock(mutex_);
    const auto found = by_hash_.find(hash);
    return found != by_hash_.end() ? found->second : nullptr;
  };
  if (const PackagedTest* test = find(); test != nullptr || !must_know_each_test_) return test;
  // Only a test of this size can be the input, unless its file needs tidying or has to be
  // generated.
  for (auto [each, end] = places_by_size_.equal_range(text.size()); each != end; ++each) {
    if (!is_read_[each->second]) at(each->second);
  }
  if (find() == nullptr && description_.has_only_tests()) {
    std::call_once(all_read_, [&] {
      for (std::size_t place = 0; place < count(); ++place) at(place);
    });
  }
  return find();
}

std::optional<std::size_t> StoredTests::number_of(const Case& input) const {
  const PackagedTest* test = test_of(input);
  return test != nullptr ? std::optional(test->number) : std::nullopt;
}

std::optional<Path> StoredTests::answer_file_of(const Case& input) const {
  const PackagedTest* test = test_of(input);
  // The same input may be there twice, once with an answer.
  if (test != nullptr && !test->answer) test = test_of(case_from({input_in(input).text}));
  return test != nullptr ? test->answer : std::nullopt;
}

std::optional<std::string> StoredTests::stated_answer(const Case& input) const {
  const std::optional<Path> file = answer_file_of(input);
  return file ? std::optional(with_lf_line_ends(to_utf8(read_file(*file)))) : std::nullopt;
}

const GroupRules* StoredTests::rules_of(const Case& input) const {
  // Finding the test takes a hash of the input, and most problems have no groups.
  const PackagedTest* test = description_.rules.empty() ? nullptr : test_of(input);
  return test != nullptr && !test->rules.empty() ? &description_.rules[test->rules[0]] : nullptr;
}

Words StoredTests::arguments_for(const Path& program, const Case& input) const {
  const GroupRules* rules = rules_of(input);
  return rules != nullptr && rules->judging.contains(program)
             ? rules->judging.at(program)
             : description_.files.setup_of(program).arguments;
}

std::string tidied(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : lines_of(trimmed_end(text)))
    tidy.append(trimmed_end(line)) += '\n';
  return tidy;
}

Case unchecked_input_of(const PackagedTest& test) {
  return case_from({.text = with_lf_line_ends(read_file(test.input)), .stored_test = test.number});
}

Words small_stored_texts(const Description& description) {
  Words texts;
  for (const PackagedTest* test : description.all_tests()) {
    if (texts.size() < kMostStudiedTexts && bytes_of(*test) <= kLargestSmallTest &&
        exists(test->input))
      texts.push_back(tidied(to_utf8(read_file(test->input))));
  }
  return texts;
}

}  // namespace sharkfuzz
