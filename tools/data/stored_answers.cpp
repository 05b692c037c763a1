#include "tools/data/stored_answers.h"

#include "core/text.h"

namespace sharkfuzz {

std::vector<WrongAnswer> wrong_answers_of(const Problem& problem, Oracle& oracle,
                                          const StoredTest& test, const Case& input) {
  constexpr std::size_t kShownBytes = 200;
  std::vector<WrongAnswer> wrong;
  // An interactive problem's answer file is for its interactor, and is nobody's output.
  if (problem.interactor) return wrong;
  for (const StoredAnswer& answer : test.answers) {
    const TrustedAnswer quick = oracle.answer(input, {.patience = Patience::patient});
    if (!quick.solver || problem.checker.allows(input, quick.text, answer.text)) continue;
    const TrustedAnswer expected = oracle.confirm(input);
    wrong.push_back({test.name, answer.file,
                     std::string(trimmed(answer.text).substr(0, kShownBytes)),
                     std::string(trimmed(expected.text).substr(0, kShownBytes)),
                     expected.trust() == Trust::confirmed});
  }
  return wrong;
}

}  // namespace sharkfuzz
