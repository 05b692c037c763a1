#include "tools/runner/exam_form.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/problem/exam.h"
#include "tools/problem/exam_text.h"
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

// Runs a program on small cases, in one form.
class FormTrial {
 public:
  FormTrial(const Problem& single, ExamForm form, const TargetSpec& spec, Listener& listener)
      : single_(single),
        exam_(exam_of(single, form)),
        target_(make_target(*exam_, spec, listener)) {}

  // Whether the program ends well, with a label for each case.
  bool fits() const {
    const Case small = single_.inputs->generate(0, 0, 0);
    return labels_in(output_on({small})) == cases_in_exam(exam_input(*exam_, {small})).size();
  }

  // In C, reading past the end of the input is silent, so a program that is out of step with the
  // cases may print ten labels. But then a case's answer depends on its place. This counts the
  // answers that do not.
  int steadiness() const {
    constexpr int kPairs = 3;
    const std::vector<int> profiles = single_.profiles_of(Cost::small);
    int steady = 0;
    for (int i = 0; i < kPairs && !profiles.empty(); ++i) {
      const Case a = single_.inputs->generate(profiles[0], i, i);
      const Case b = single_.inputs->generate(profiles.back(), kPairs + i, kPairs + i);
      const std::array outputs = {output_on({a, b}), output_on({b, a})};
      const auto a_first = answers_in_exam(outputs[0], kTenCases);
      const auto b_first = answers_in_exam(outputs[1], kTenCases);
      for (std::size_t place = 1; a_first && b_first && place < kTenCases; ++place) {
        if (trimmed(a_first->at(0)) == trimmed(b_first->at(place)) &&
            trimmed(b_first->at(0)) == trimmed(a_first->at(place)))
          ++steady;
      }
    }
    return steady;
  }

 private:
  // It is empty if the program fails.
  std::string output_on(const std::vector<Case>& cases) const {
    const Outcome outcome = target_->open()->run(
        exam_input(*exam_, cases),
        {.cold = true, .budget = durations::kLeastOracleLimit + target_->start_up});
    return outcome.verdict == Verdict::passed ? outcome.output : "";
  }

  const Problem& single_;
  const std::shared_ptr<const Problem> exam_;
  const std::unique_ptr<Target> target_;
};

}  // namespace

ExamForm exam_form_read_by(const Problem& single, const TargetSpec& spec, Listener& listener) {
  using enum ExamForm;
  if (!single.inputs->can_generate() || FormTrial(single, counted, spec, listener).fits())
    return counted;
  const FormTrial plain(single, ten, spec, listener);
  const FormTrial numbered(single, ten_numbered, spec, listener);
  if (!numbered.fits()) return plain.fits() ? ten : counted;
  return plain.fits() && plain.steadiness() >= numbered.steadiness() ? ten : ten_numbered;
}

}  // namespace sharkfuzz
