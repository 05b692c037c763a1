#include "tools/diagnosis/output_form.h"

#include <algorithm>
#include <cstdint>

#include "core/comparison.h"
#include "tools/diagnosis/difference.h"
#include "tools/diagnosis/located_cause.h"
#include "tools/folder/word_edits.h"

namespace sharkfuzz {
namespace {

// A small output is no evidence, since it can equal the answer's low 32 bits by chance.
bool has_wrapped(std::optional<long long> right, std::optional<long long> got) {
  return right && got && *right != *got && std::abs(*got / 1000) > 0 &&
         (*got == static_cast<std::int32_t>(*right) || *got == static_cast<std::uint32_t>(*right));
}

}  // namespace

std::optional<Cause> cause_in_output(const Problem& problem, const Trial& trial) {
  using enum Cause::Kind;
  if (trial.verdict() != Verdict::wrong_answer) return std::nullopt;
  const std::vector<std::string_view> expected = words_of(trial.expected);
  const std::vector<std::string_view> actual = words_of(trial.outcome.output);
  if (actual.empty() && !expected.empty())
    return cause_of(no_output,
                    {"It ends without printing anything.", "아무것도 출력하지 않고 끝납니다."});
  const Difference first = differing_words(trial.expected, trial.outcome.output);
  if (revealed(first.actual) != first.actual) {
    return cause_of(
        format,
        {"The output holds a character that cannot be seen, shown above by its code, and a judge "
         "counts it as wrong. <U+FEFF> is a byte-order mark, and \\x00 a NUL.",
         "출력에 보이지 않는 문자가 있어 위에 코드로 표시했습니다. 채점 서버는 이를 오답으로 "
         "봅니다. <U+FEFF> 문자는 BOM이고 \\x00 문자는 NUL입니다."});
  }
  if (problem.is_exam() && std::ranges::count(actual, "#1") == 0) {
    return cause_of(
        format,
        {"Each case needs a label before its answer, with a space between: #1, #2 and so on.",
         "케이스마다 답 앞에 #1, #2 같은 번호를 붙이고 한 칸 띄워야 합니다."});
  }
  const auto bare = [](const std::string& json) {
    return with_replacements(json, {{"[", " "}, {"]", " "}, {",", " "}, {"\"", " "}});
  };
  if (problem.info.files.submissions.call &&
      trial.expected.find_first_of("[\"") == std::string::npos &&
      Comparison().matches(trial.expected, bare(trial.outcome.output))) {
    return cause_of(
        format, {"The values are right, but the answer has no brackets or quotes. With 'call', a "
                 "reference and a sample must give the answer as JSON, such as [1, 2] or \"abc\".",
                 "값은 맞지만 정답에 대괄호나 따옴표가 없습니다. call 설정을 쓰면 기준 풀이와 "
                 "예제의 답을 [1, 2] 또는 \"abc\" 같은 JSON 형식으로 적어야 합니다."});
  }
  if (expected == actual && !problem.info.has_checker()) {
    return cause_of(
        format,
        {"The words are right, but the spaces or line breaks are not, and this problem counts "
         "them.",
         "출력한 값은 맞지만 공백이나 줄바꿈이 다릅니다. 이 문제는 그것까지 비교합니다."});
  }
  const auto has_point = [](std::string_view text) { return contains(text, "."); };
  if (may_lack_a_checker(problem) && !problem.info.is_inexact() &&
      (has_point(trial.expected) || has_point(trial.outcome.output)) &&
      Comparison{.tolerance = 1e-6}.matches(trial.expected, trial.outcome.output)) {
    return cause_of(
        format,
        {"The numbers are equal or nearly so, but are written differently. If the problem allows "
         "that, put 'tolerance: 1e-6' in sharkfuzz.yaml.",
         "값은 같거나 거의 같지만 표기가 다릅니다. 문제에서 오차를 허용한다면 sharkfuzz.yaml "
         "파일에 'tolerance: 1e-6' 줄을 넣으세요."});
  }
  if (has_extra_words(problem, trial)) {
    // A small answer can turn up in debugging output by chance, so look for it only at either end.
    const bool beside = has_answer_at_an_end(expected, actual);
    return cause_of(
        extra_output,
        {"{0}, which a judge counts as a wrong answer. Remove the debugging output, or send it to "
         "standard error, and check again.",
         "{0}. 채점 서버는 이를 오답으로 봅니다. 디버깅 출력을 지우거나 표준 에러로 보낸 뒤 다시 "
         "검사하세요."},
        beside ? Wording{"There are extra words beside the right answer",
                         "정답 외에 다른 내용도 출력했습니다"}
               : Wording{"The output has extra words", "출력에 불필요한 내용이 있습니다"});
  }
  const auto is_number = [](std::string_view word) {
    return word.find_first_not_of("-0123456789") == std::string_view::npos;
  };
  // Check has_plain_answers, since a folder's problem may answer with a word on another case.
  if (problem.info.has_plain_answers && std::ranges::all_of(expected, is_number) &&
      !std::ranges::all_of(actual, is_number)) {
    return cause_of(
        format,
        {"The output is not {0|a plain whole number|just whole numbers}: leave out labels and "
         "decimal points. The answer has {0} {0|number|numbers}.",
         "출력이 정수 형태가 아닙니다. 설명 문구나 소수점 없이 정수 {0}개만 출력하세요."},
        expected.size());
  }
  if (has_wrapped(integer_in(first.expected), integer_in(first.actual))) {
    return cause_of(overflow,
                    {"Its answer is the right one cut to 32 bits, so a number overflows its type.",
                     "출력이 정답을 32비트로 자른 값입니다. 어딘가에서 자료형의 범위를 넘습니다."});
  }
  return std::nullopt;
}

std::optional<long long> lone_number(std::string_view text) { return integer_in(trimmed(text)); }

}  // namespace sharkfuzz
