#include "tools/diagnosis/leftover_state.h"

#include <algorithm>

#include "tools/diagnosis/located_cause.h"
#include "tools/engine/time_outs.h"
#include "tools/folder/word_edits.h"
#include "tools/problem/exam.h"
#include "tools/problem/exam_text.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostUnreadLines = 12;

// Advice from comparing the second case's output with the right answers of both cases.
std::optional<Wording> sign_in_answers(const Trial& trial) {
  const auto right = answers_in_exam(trial.expected, 2);
  const auto given = answers_in_exam(trial.outcome.output, 2);
  if (!right || !given) return std::nullopt;
  const std::array words = {words_of((*right)[0]), words_of((*right)[1]), words_of((*given)[1])};
  const auto place =
      static_cast<std::size_t>(std::ranges::mismatch(words[1], words[2]).in1 - words[1].begin());
  std::array<double, 3> numbers{};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<long long> number =
        place < words[i].size() ? integer_in(words[i][place]) : std::nullopt;
    if (!number) return std::nullopt;
    numbers[i] = static_cast<double>(*number);
  }
  const auto [first, second, printed] = numbers;
  if (printed == first)
    return Wording{
        "It prints the first answer again, so look for a total, or a best so far, that is never "
        "reset.",
        "첫 케이스의 답을 다시 출력합니다. 초기화하지 않은 합계나 최댓값, 최솟값 변수가 있는지 "
        "확인하세요."};
  if (printed == first + second)
    return Wording{
        "It prints the sum of both answers, so look for a total or a counter that is never reset.",
        "두 답의 합을 출력합니다. 초기화하지 않은 합계나 개수 변수가 있는지 확인하세요."};
  return std::nullopt;
}

// In an input of ten cases, only the first runs as it would alone.
bool is_first_answer_right(const Problem& exam, const Case& first, const Trial& trial) {
  const auto first_answer = [](std::string_view all) {
    return answers_in_exam(all.substr(0, all.find("#2")), 1);
  };
  const auto right = first_answer(trial.expected);
  const auto given = first_answer(trial.outcome.output);
  return right && given && exam.single().checker.accepts(first, right->at(0), given->at(0));
}

}  // namespace

std::optional<Cause> leftover_in(Referee& referee, const Finding& finding) {
  const Problem& exam = referee.problem();
  if (!exam.is_exam() || finding.flaky || finding.slow) return std::nullopt;
  const bool has_ten = exam.info.exam_form != ExamForm::counted;
  std::vector<Case> cases = different_cases_in_exam(finding.input);
  if (has_ten && cases.size() == 1) cases.push_back(cases[0]);
  const RunOptions options{.budget =
                               4 * short_limit_for(referee.target()) +
                               (finding.short_limit ? Seconds(0) : 2 * finding.trial.outcome.cpu)};
  const auto passes = [&](const std::vector<Case>& some, std::size_t cut_lines = 0) {
    const Case whole = exam_input(exam, some);
    // Judge by the whole input's answer, since the input with lines cut is invalid and has none.
    const Trial trial =
        referee.judge(whole, referee.runner(0).run(exam_input(exam, some, cut_lines), options),
                      options, Patience::patient);
    return trial.passed() ||
           (has_ten && some.size() == 1 && is_first_answer_right(exam, some[0], trial));
  };
  if (cases.size() < 2 ||
      !std::ranges::all_of(cases, [&](const Case& one) { return passes({one}); }))
    return std::nullopt;

  const Problem& single = exam.single();
  const std::string first = single.inputs->write(cases[0]);
  for (std::size_t cut = 1; cut < std::min(lines_of(first).size(), kMostUnreadLines + 1); ++cut) {
    if (passes(cases, cut) && passes({cases[0]}, cut))
      return cause_of(Cause::Kind::unread_input,
                      {"It leaves the last {0} {0|line|lines} of case 1 unread, and takes that for "
                       "the start of the next. Read all of a case before you stop early.",
                       "1번 케이스의 마지막 {0}줄을 읽지 않아 다음 케이스의 입력으로 읽게 됩니다. "
                       "일찍 끝내더라도 케이스의 입력은 끝까지 읽으세요."},
                      cut);
  }

  std::optional<Wording> sign = cases.size() == 2 && finding.verdict() == Verdict::wrong_answer
                                    ? sign_in_answers(finding.trial)
                                    : std::nullopt;
  if (!sign && cases.size() == 2 &&
      single.inputs->size(cases[0]).extent > single.inputs->size(cases[1]).extent &&
      passes({cases[1], cases[0]}) && passes({cases[0], cases[0]}))
    sign = {
        "It takes a larger case before a smaller one, so look for old values beyond the part of an "
        "array that is cleared.",
        "큰 케이스 뒤에 작은 케이스가 올 때만 틀립니다. 배열에서 초기화한 범위 밖에 예전 값이 "
        "남는지 확인하세요."};
  return cause_of(
      Cause::Kind::leftover_state,
      {"State is left over from an earlier case: each of these {0} cases passes alone. {1}",
       "앞 케이스의 상태가 남아 있습니다. 이 {0}개의 케이스는 따로 실행하면 모두 통과합니다. {1}"},
      cases.size(),
      sign.value_or(Wording{"Reset every total, list and board of marks at the start of each case.",
                            "케이스를 시작할 때마다 합계, 목록, 방문 표시를 모두 초기화하세요."}));
}

}  // namespace sharkfuzz
