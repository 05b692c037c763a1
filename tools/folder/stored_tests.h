#pragma once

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
  // A function that runs one of the problem's generators and returns its output.
  using Printer = std::function<std::string(const Path& generator, const Words& arguments)>;

  StoredTests(const Problem& problem, const Description& description, Printer print,
              Listener& listener);

  // In a package, an invalid sample is skipped with a note. In our own layout it is an error.
  std::vector<Case> samples() const override;
  std::size_t count() const override { return tests_.size(); }
  std::size_t small_count() const override { return small_count_; }
  std::optional<Case> at(std::size_t place) const override;
  std::string name_of(std::size_t place) const override;
  std::optional<std::string> stated_answer(const Case& input) const override;
  Words skipped() const override;

  // A random sample or small test, or the smallest test if there is neither.
  std::optional<Case> any(Rng& rng) const;
  // The answer file of a sample, or of a test that has already been read.
  std::optional<Path> answer_file_of(const Case& input) const;

 private:
  std::string name_of(const PackagedTest& test) const;
  std::optional<Case> load(const PackagedTest& test) const;

  const Problem& problem_;
  const Description& description_;
  Printer print_;
  Listener& listener_;
  std::vector<PackagedTest> tests_;
  std::size_t small_count_ = 0;

  mutable std::once_flag all_read_;
  mutable std::mutex sampling_;
  mutable std::optional<std::vector<Case>> samples_;
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, std::optional<Case>> small_tests_;
  // The key is the SHA-256 digest of the input.
  mutable std::map<std::string, Path> answer_files_;
  mutable std::set<std::string> skipped_;
};

// Strips the trailing blanks of each line, and the blank lines at the end.
std::string tidied(std::string_view text);

// The tidied texts of the first few samples and small tests. They are not validated.
Words small_stored_texts(const Description& description);

}  // namespace sharkfuzz
