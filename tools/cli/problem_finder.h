#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tools/cli/console.h"
#include "tools/problem/exam.h"

namespace sharkfuzz {

// Finds the problem that a command names: one that is built in, a folder, or an archive of one.
class ProblemFinder {
 public:
  ProblemFinder(Index built_in, Console& console)
      : index_(std::move(built_in)), console_(console) {}

  const Index& index() const { return index_; }
  // The built-in problems, and any other that has been given out.
  Catalog catalog();
  // A command names one problem, so it is found only once. Throws UserError.
  const Problem& find(const std::string& name);
  const Problem& exam(const Problem& single) { return exam_of(single, exams_); }

 private:
  std::shared_ptr<const Problem> load(const std::string& name);

  // Before the problems, which may be using it.
  std::optional<Staging> unpacked_;
  Index index_;
  std::shared_ptr<const Problem> found_;
  Catalog built_in_;
  Catalog exams_;
  Console& console_;
};

}  // namespace sharkfuzz
