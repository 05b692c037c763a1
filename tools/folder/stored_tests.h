#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "tools/folder/description.h"
#include "tools/folder/own_program.h"

namespace sharkfuzz {

// A problem's samples and stored tests. They are read when they are asked for, and only the small
// ones are kept. Every call is safe from any thread.
class StoredTests final : public TestSet {
 public:
  // Reads a test's text by the rules of the test's own groups. Throws InputError.
  using Reader = std::function<Reading(const std::string& bytes, const PackagedTest& test)>;

  StoredTests(const Problem& problem, const Description& description, Reader read,
              Listener& listener);

  // In a package, an invalid sample is skipped with a note. In our own layout it is an error.
  std::vector<Case> samples() const override;
  std::size_t count() const override { return tests_.size(); }
  std::size_t small_count() const override { return small_count_; }
  std::optional<Case> at(std::size_t place) const override;
  std::string name_of(std::size_t place) const override;
  std::optional<std::size_t> number_of(const Case& input) const override;
  std::optional<std::string> stated_answer(const Case& input) const override;
  Words skipped() const override;

  // A random sample or small test, or the smallest test if there is neither.
  std::optional<Case> any(Rng& rng) const;
  // The sample or test that an input is, or null. A copy of a test may be known only once that is
  // read.
  const PackagedTest* test_of(const Case& input) const;
  std::optional<Path> answer_file_of(const Case& input) const;
  // The rules by which an input is judged. Null if it is no test, or has no group.
  const GroupRules* rules_of(const Case& input) const;
  // The arguments of a checker or of the interactor on that input.
  Words arguments_for(const Path& program, const Case& input) const;

 private:
  std::string name_of(const PackagedTest& test) const;
  std::string generated_text(const PackagedTest& test) const;
  std::optional<Case> load(const PackagedTest& test) const;

  const Problem& problem_;
  const Description& description_;
  Reader read_;
  Listener& listener_;
  std::map<Path, OwnProgram> generators_;
  // The stored tests from the smallest, and all tests by their numbers.
  std::vector<const PackagedTest*> tests_;
  std::map<std::size_t, const PackagedTest*> by_number_;
  std::multimap<std::uintmax_t, std::size_t> places_by_size_;
  // Whether a test would be judged wrongly if it were taken for a new input.
  bool must_know_each_test_ = false;
  std::size_t small_count_ = 0;

  mutable std::vector<std::atomic<bool>> is_read_ =
      std::vector<std::atomic<bool>>(description_.tests.size());
  mutable std::once_flag all_read_;
  mutable std::mutex sampling_;
  mutable std::optional<std::vector<Case>> samples_;
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, std::optional<Case>> small_tests_;
  // The key is the SHA-256 digest of the input.
  mutable std::map<std::string, const PackagedTest*> by_hash_;
  mutable std::set<std::string> skipped_;
  mutable std::mutex generating_;
  // What each run of a generator of several tests wrote.
  mutable std::map<std::pair<Path, Words>, std::vector<NamedFile>> generated_files_;
};

// Strips the trailing blanks of each line, and the blank lines at the end.
std::string tidied(std::string_view text);

// A test's input as its file has it, neither parsed nor validated. It must not be a generated test.
Case unchecked_input_of(const PackagedTest& test);

// The tidied texts of the first few samples and small tests. They are not validated.
Words small_stored_texts(const Description& description);

}  // namespace sharkfuzz
