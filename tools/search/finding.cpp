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
  return trial.verdict == Verdict::wrong_answer &&
         words_of(trial.outcome.output).size() > words_of(trial.expected).size();
}

}  // namespace sharkfuzz
