#include "tools/search/finding.h"

#include <algorithm>

namespace sharkfuzz {

Words situations_in(const Problem& problem, const Case& input) {
  const Events met = problem.survey(input).met;
  Words names;
  for (std::size_t event = 0; event < problem.info.situations.events.size(); ++event) {
    if (met[event]) names.emplace_back(problem.info.situations.events[event].name);
  }
  return names;
}

bool has_extra_words(const Trial& trial) {
  const std::vector<std::string_view> expected = words_of(trial.expected);
  const std::vector<std::string_view> actual = words_of(trial.outcome.output);
  return trial.verdict == Verdict::wrong_answer && actual.size() > expected.size() &&
         std::search(actual.begin(), actual.end(), expected.begin(), expected.end()) !=
             actual.end();
}

}  // namespace sharkfuzz
