#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "tools/folder/own_program.h"
#include "tools/folder/stored_tests.h"

namespace sharkfuzz {

// Rules on an output by the folder's checkers or its comparison, as the input's group asks. In an
// interactive problem, the interactor's ruling comes first. Every call is safe from any thread.
class FolderChecker {
 public:
  FolderChecker(const Problem& problem, const Description& description, const StoredTests& tests,
                Listener& listener);

  const std::deque<OwnProgram>& programs() const { return checkers_; }
  // An output with marks counts as right here, as in ruling_in(). Throws ProblemFault.
  Ruling rule(const Case& input, std::string_view expected, std::string_view output) const;
  // See Checker::identity.
  std::string identity() const;

 private:
  // What a checker is asked about.
  struct Query {
    const Case& input;
    std::string_view expected;
    std::string_view output;
  };

  Ruling rule_on_dialogue(const Query& query) const;
  Ruling rule_without_answer(const Case& input, std::string_view output) const;
  Ruling ask_all(const Query& query, bool is_a_model_answer) const;
  Ruling ask_warily(const OwnProgram& checker, const Query& query) const;
  bool compares_two_files(const OwnProgram& checker, std::string_view answer) const;
  Ruling ask_about_the_answer(const OwnProgram& checker, const Query& query) const;
  Ruling ask(const OwnProgram& checker, const Query& query) const;

  const Problem& problem_;
  const Description& description_;
  const ProblemFiles& files_ = description_.files;
  const StoredTests& tests_;
  std::deque<OwnProgram> checkers_;
  // With no solver, false answers by which to see whether the checker needs one.
  Words usual_answers_;
  mutable std::mutex mutex_;
  // The rulings on the answers to large inputs, by a hash of the checker, the input and the answer.
  mutable std::map<std::string, Ruling> rulings_on_answers_;
};

// A comparison's settings, as text.
std::string identity_of(const Comparison& comparison);

}  // namespace sharkfuzz
