#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "tools/folder/folder_checker.h"
#include "tools/folder/solving.h"

namespace sharkfuzz {

// Decides whether a checker's marks are full, and adds up a package's scores. Every call is safe
// from any thread.
class Marking {
 public:
  Marking(const Problem& problem, const Description& description, const StoredTests& tests,
          const FolderChecker& checker, Listener& listener);

  // As FolderChecker::rule, but an output with less than full marks is partial.
  Ruling rule(const Case& input, std::string_view expected, std::string_view output) const;
  // Nothing unless the package gives points.
  std::optional<Scoring> scoring() const;

 private:
  bool is_a_full_share(const Case& input, std::string_view expected, double share) const;
  bool are_full(const Case& input, std::string_view expected, double points) const;
  std::optional<Marks> marks_of_a_right_solution(const Case& input,
                                                 std::string_view expected) const;
  Grade ask_grader(const Words& arguments, const std::vector<Grade>& members) const;

  const Problem& problem_;
  const Description& description_;
  const StoredTests& tests_;
  const FolderChecker& checker_;
  std::optional<OwnSolver> right_solution_;
  std::optional<OwnProgram> grader_;
  std::optional<Grades> grades_;
  mutable std::mutex mutex_;
  // A right solution's marks on each stored test, by its number.
  mutable std::map<std::size_t, std::optional<Marks>> right_marks_;
  // The grader's results, by its arguments and its input.
  mutable std::map<std::pair<Words, std::string>, Grade> known_grades_;
};

}  // namespace sharkfuzz
