#pragma once

#include <memory>

#include "tools/pack/formats.h"

namespace sharkfuzz {

// Tries the programs of a folder's pack before it is written. Each is built from the very bytes
// that go into the pack, with the judge's flags and with nothing adapted.
class JudgesTrial {
 public:
  // Builds the checker and the validators. Throws UserError if the judge could not.
  JudgesTrial(const Problem& problem, const Packaging& packaging, Listener& listener);
  ~JudgesTrial();

  // Runs the programs on the tests, and leaves behind each solution that gets another verdict than
  // it did here. Throws UserError if the checker rejects an answer, or a validator a test.
  void try_on(Suite& suite, int jobs);

 private:
  class BuiltProgram;

  bool accepts(const Case& input, const std::string& answer, const std::string& output) const;
  void try_helpers_on(const Test& test) const;
  // Nothing if the solution does as its scorecard says.
  std::optional<Phrase> fault_of_solution(const Scorecard& card, const Suite& suite) const;

  const Problem& problem_;
  const Packaging& packaging_;
  Listener& listener_;
  std::optional<JudgesChecker> judges_checker_;
  std::unique_ptr<BuiltProgram> checker_;
  std::vector<std::unique_ptr<BuiltProgram>> validators_;
};

}  // namespace sharkfuzz
