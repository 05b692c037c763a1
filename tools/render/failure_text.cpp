#include "tools/render/failure_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/shell_words.h"
#include "core/terminal_text.h"
#include "tools/problem/exam.h"
#include "tools/render/field_views.h"
#include "tools/render/run_text.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

constexpr int kMargin = 10;
constexpr int kScreenHeight = 24;
// A picture gets at least this many lines, even if the report then needs scrolling.
constexpr int kLeastPictureLines = 12;
constexpr std::size_t kMostInputLines = 24;

std::string fact_text(const Fact& fact, const Style& style) {
  if (!fact.verbatim) return style.labelled(fact.label, fact.text, kMargin, fact.tone);
  const std::string safe = printable(fact.text);
  std::string text;
  for (const std::string_view line : lines_of(safe)) {
    text += style.paint(padded(text.empty() ? fact.label : "", kMargin), Tone::strong) +
            style.paint(line, fact.tone) + "\n";
  }
  return text;
}

// An input that has been saved, or its first line if it is too long to show.
std::string excerpt_of_lines(const std::string& input, const Style& style) {
  const std::vector<std::string_view> lines = lines_of(input);
  const auto too_wide = [](std::string_view line) { return line.size() > kScreenWidth - kMargin; };
  if (lines.size() <= kMostInputLines && std::ranges::none_of(lines, too_wide)) return input;
  return fmt::format("{}\n{}\n", lines[0].substr(0, kScreenWidth - kMargin),
                     style.say({"... {0} {0|line|lines} in all, in the saved file",
                                "... 모두 {0}줄, 저장된 파일 참고"},
                               lines.size()));
}

// The last of the different cases fills the ten, so it is shown only once.
std::string start_of_ten_cases(const Problem& exam, const Case& input, const Style& style) {
  std::string text;
  std::size_t number = 0;
  for (const Case& one : different_cases_in_exam(input)) {
    if (++number; exam.info.exam_form == ExamForm::ten_numbered)
      text += fmt::format("{}\n", number);
    const Problem& single = exam.single();
    text += single.inputs->fields_of(one) != nullptr
                ? std::string(trimmed_end(labelled_input(single, one, kScreenWidth - kMargin,
                                                         kMostInputLines, style))) +
                      "\n"
                : excerpt_of_lines(single.inputs->write(one), style);
  }
  return text + style.say({"... and that case {0} more {0|time|times}, to make ten",
                           "... 마지막 케이스를 {0}번 더 되풀이해 모두 10개"},
                          cases_in_exam(input).size() - number);
}

std::string no_failure_text(const Problem& problem, const CheckResult& result,
                            const std::vector<Fact>& facts, const Style& style) {
  return style.paint(headline_of(problem, result, style),
                     result.missing ? Tone::warning : Tone::good) +
         "\n" + facts_text(facts, style);
}

}  // namespace

std::string facts_text(const std::vector<Fact>& facts, const Style& style) {
  std::string text;
  for (const Fact& fact : facts) text += fact_text(fact, style);
  return text;
}

std::string input_text(const Problem& problem, const Finding& finding, const Style& style) {
  if (problem.is_exam() && !finding.file.empty() &&
      cases_in_exam(finding.input).size() > different_cases_in_exam(finding.input).size())
    return verbatim(kInputLabel, start_of_ten_cases(problem, finding.input, style), style);
  if (problem.inputs->fields_of(finding.input) != nullptr && !finding.file.empty())
    return verbatim(
        kInputLabel,
        labelled_input(problem, finding.input, kScreenWidth - kMargin, kMostInputLines, style),
        style);
  const std::string input = problem.inputs->write(finding.input);
  return verbatim(kInputLabel, finding.file.empty() ? input : excerpt_of_lines(input, style),
                  style);
}

std::string verbatim(Wording label, const std::string& text, const Style& style) {
  return fact_text({style.say(label), text, Tone::plain, true}, style);
}

std::string replay_command(const CheckResult& result, const std::string& program) {
  return quote_command({contains(program, "/") ? from_anywhere(program).string() : program}) + " " +
         quote_command(result.replay);
}

std::string check_text(const Problem& problem, const CheckResult& result, const Style& style) {
  if (!result.finding)
    return no_failure_text(problem, result, brief_facts_of(problem, result, style), style);
  return counterexample_text(problem, result, style) + reasons_text(problem, result, style) +
         mend_text(result, style);
}

std::string verbose_check_text(const Problem& problem, const CheckResult& result,
                               const Style& style) {
  return no_failure_text(problem, result, facts_of(problem, result, style), style);
}

std::string counterexample_text(const Problem& problem, const CheckResult& result,
                                const Style& style) {
  const Finding& finding = result.finding.value();
  return style.paint(headline_of(problem, result, style), Tone::bad) + "\n" +
         input_text(problem, finding, style) +
         facts_text(outcome_facts(problem, finding, style), style);
}

std::string mend_text(const CheckResult& result, const Style& style) {
  return result.edit_search ? facts_text(mend_facts(*result.edit_search, style), style) : "";
}

std::string reasons_text(const Problem& problem, const CheckResult& result, const Style& style) {
  const Finding& finding = result.finding.value();
  const std::string top = facts_text(reason_facts(problem, finding, style), style) +
                          facts_text(note_facts(result, style), style);
  std::string bottom = verbatim(kSavedLabel, finding.file, style) +
                       verbatim(kReplayLabel, replay_command(result, style.program), style);
  if (!problem.info.has_trace || finding.slow || has_extra_words(problem, finding.trial))
    return top + bottom;

  const auto used = static_cast<int>(
      std::ranges::count(counterexample_text(problem, result, style) + top + bottom, '\n'));
  const Solver drawn = solver_to_draw(problem, finding);
  const std::string picture =
      problem.inputs->is_large(finding.input) && drawn == kReference
          ? ""
          : brief_explanation_text(explain(problem, finding.input, drawn),
                                   std::max(kScreenHeight - used, kLeastPictureLines), style);
  if (drawn == kReference && !finding.file.empty())
    bottom += verbatim({"Explain", "풀이 보기"},
                       quote_command(explain_command(problem, finding.file, style.program)), style);
  return top + picture + bottom;
}

}  // namespace sharkfuzz
