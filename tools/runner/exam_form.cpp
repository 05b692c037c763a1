#include "tools/runner/exam_form.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/problem/exam.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// How far the labels in an output count up from "#1".
std::size_t labels_in(std::string_view output) {
  std::size_t count = 0;
  for_each_word(output, [&](std::string_view word) {
    if (word == fmt::format("#{}", count + 1)) ++count;
  });
  return count;
}

}  // namespace

ExamForm exam_form_read_by(const Problem& single, const TargetSpec& spec, Listener& listener) {
  if (!single.inputs->can_generate()) return ExamForm::counted;
  const Case small = single.inputs->generate(0, 0, 0);
  const auto fits = [&](ExamForm form) {
    const std::shared_ptr<const Problem> exam = exam_of(single, form);
    const Case input = exam_input(*exam, {small});
    // Compile errors are left for the command to report.
    const std::unique_ptr<Target> target = make_target(*exam, spec, listener);
    const Outcome outcome = target->open()->run(
        input, {.cold = true, .budget = durations::kLeastOracleLimit + target->start_up});
    return outcome.verdict == Verdict::passed &&
           labels_in(outcome.output) == cases_in_exam(input).size();
  };
  // A program that ignores the numbers of the cases is out of step, and may print ten labels all
  // the same. One that prints those numbers as its labels gets them right only if they are there.
  for (const ExamForm form : {ExamForm::counted, ExamForm::ten, ExamForm::ten_numbered}) {
    if (fits(form)) return form;
  }
  return ExamForm::counted;
}

}  // namespace sharkfuzz
