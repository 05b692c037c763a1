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
  ProblemFinder(Index built_in, FolderRequest request, Settling settling, Console& console)
      : index_(std::move(built_in)),
        request_(std::move(request)),
        settling_(settling),
        console_(console) {}

  const Index& index() const { return index_; }
  // The built-in problems, and any others that find() or exam() has returned.
  Catalog catalog();
  // A command names one problem, so later calls return the first result. Throws UserError.
  const Problem& find(const std::string& name);
  // A command has one form, so `choose` is called only once.
  const Problem& exam(const Problem& single, const std::function<ExamForm()>& choose);
  const std::vector<Path>& targets() const { return request_.targets; }

 private:
  std::shared_ptr<const Problem> built_in(const std::string& name) const;
  std::shared_ptr<const Problem> load(const std::string& name);

  // This is declared before the problems, so that it outlives those that use its files.
  std::optional<Staging> unpacked_;
  Index index_;
  FolderRequest request_;
  Settling settling_;
  std::shared_ptr<const Problem> found_;
  Catalog built_in_;
  Catalog exams_;
  std::optional<ExamForm> exam_form_;
  Console& console_;
};

}  // namespace sharkfuzz
