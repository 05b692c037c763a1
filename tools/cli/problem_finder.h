#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tools/cli/console.h"
#include "tools/folder/settling.h"
#include "tools/problem/exam.h"

namespace sharkfuzz {

// Finds the problem that a command names: one that is built in, a folder, or an archive of one.
class ProblemFinder {
 public:
  ProblemFinder(Index built_in, Settling settling, Console& console)
      : index_(std::move(built_in)), settling_(settling), console_(console) {}

  const Index& index() const { return index_; }
  // The built-in problems, and any others that find() or exam() has returned.
  Catalog catalog();
  // A command names one problem, so later calls return the first result. Throws UserError.
  const Problem& find(const std::string& name);
  const Problem& exam(const Problem& single) { return exam_of(single, exams_); }

 private:
  std::shared_ptr<const Problem> load(const std::string& name);

  // This is declared before the problems, so that it outlives those that use its files.
  std::optional<Staging> unpacked_;
  Index index_;
  Settling settling_;
  std::shared_ptr<const Problem> found_;
  Catalog built_in_;
  Catalog exams_;
  Console& console_;
};

}  // namespace sharkfuzz
