#include "tools/search/finding.h"

#include <algorithm>

#include "tools/search/look_alikes.h"

namespace sharkfuzz {

void Finding::forget_reasons() {
  is_examined = false;
  diagnosis.clear();
  cause.reset();
  location.reset();
  hints.clear();
  conditions.clear();
}

Solver solver_to_draw(const Problem& problem, const Finding& finding) {
  for (const Solver mistake : finding.slow ? Mistakes{} : finding.diagnosis) {
    if (finding.diagnosis.size() == 1 ||
        behave_alike(finding.trial.outcome, behaviour_of(problem, {mistake}, finding.input)))
      return mistake;
  }
  return kReference;
}

Words situations_in(const Problem& problem, const Case& input) {
  const Events met = problem.insight.survey(input).met;
  Words names;
  for (std::size_t event = 0; event < problem.info.situations.events.size(); ++event) {
    if (met[event]) names.emplace_back(problem.info.situations.events[event].name);
  }
  return names;
}

bool has_answer_at_an_end(const std::vector<std::string_view>& expected,
                          const std::vector<std::string_view>& actual) {
  return std::equal(expected.rbegin(), expected.rend(), actual.rbegin()) ||
         std::equal(expected.begin(), expected.end(), actual.begin());
}

bool has_extra_words(const Problem& problem, const Trial& trial) {
  const std::vector<std::string_view> expected = words_of(trial.expected);
  const std::vector<std::string_view> actual = words_of(trial.outcome.output);
  if (trial.verdict() != Verdict::wrong_answer || actual.size() <= expected.size() ||
      problem.interactor || problem.info.files.submissions.call)
    return false;
  if (problem.info.has_plain_answers) return true;
  // A folder's answers vary in length, so only text beside the right list of numbers counts.
  const auto is_number = [](std::string_view word) {
    return word.find_first_not_of("-.0123456789") == std::string_view::npos;
  };
  return has_answer_at_an_end(expected, actual) && !expected.empty() &&
         std::ranges::all_of(expected, is_number) && !std::ranges::all_of(actual, is_number);
}

}  // namespace sharkfuzz
