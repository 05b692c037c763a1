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
  // Gives what one of the problem's generators prints.
  using Printer = std::function<std::string(const Path& generator, const Words& arguments)>;

  StoredTests(const Problem& problem, const Description& description, Printer print,
              Listener& listener);

  // A package's sample that is not valid is noted and left out. In our own layout it is an error.
  std::vector<Case> samples() const override;
  std::size_t count() const override { return tests_.size(); }
  std::size_t small_count() const override { return small_count_; }
  std::optional<Case> at(std::size_t place) const override;
  std::string name_of(std::size_t place) const override;
  std::optional<std::string> stated_answer(const Case& input) const override;
  Words skipped() const override;

  // A sample or a small test, or the smallest test if there is none of those.
  std::optional<Case> any(Rng& rng) const;
  // Of an input that has been read.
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
  // By the input's digest.
  mutable std::map<std::string, Path> answer_files_;
  mutable std::set<std::string> skipped_;
};

// Without blanks at the ends of its lines, or blank lines at its end.
std::string tidied(std::string_view text);

// Of the first few samples and small tests, tidied, and valid or not.
Words small_stored_texts(const Description& description);

}  // namespace sharkfuzz
