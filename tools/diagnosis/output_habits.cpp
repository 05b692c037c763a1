#include "tools/diagnosis/output_habits.h"

#include <algorithm>
#include <set>

#include "tools/diagnosis/located_cause.h"
#include "tools/diagnosis/output_form.h"
#include "tools/folder/folder_files.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kFewestForAHabit = 12;
// "Always too high" or "too low" needs more cases, since each has even odds of fitting by chance.
constexpr std::size_t kFewestForASide = 40;
constexpr std::size_t kLongestQuotedOutput = 20;

using WordList = std::vector<std::string_view>;

std::string in_lower_case(std::string_view text) { return lowered(std::string(text)); }

std::optional<Phrase> habit_of_numbers(const std::vector<const Trial*>& wrong) {
  std::set<Wide> gaps;
  std::set<long long> answers;
  bool is_double = true;
  bool is_opposite = true;
  for (const Trial* trial : wrong) {
    const std::optional<long long> right = lone_number(trial->expected);
    const std::optional<long long> got = lone_number(trial->outcome.output);
    if (!right || !got) return std::nullopt;
    gaps.insert(Wide{*got} - *right);
    answers.insert(*right);
    is_double = is_double && *got == Wide{2} * *right;
    is_opposite = is_opposite && *got == -Wide{*right};
  }
  const Wide least = *gaps.begin();
  if (gaps.contains(0) || answers.size() < 3) return std::nullopt;
  const Wording side = least > 0 ? Wording{"high", "큽니다"} : Wording{"low", "작습니다"};
  if (gaps.size() == 1 && least < kGreatestNumber && least > -kGreatestNumber) {
    return phrase({"When it is wrong, its answer is always {0} too {1}.",
                   "틀릴 때는 항상 정답보다 {0}만큼 {1}."},
                  static_cast<long long>(least > 0 ? least : -least), side);
  }
  if (is_double)
    return phrase({"When it is wrong, it always gives twice the answer.",
                   "틀릴 때는 항상 정답의 두 배를 출력합니다."});
  if (is_opposite)
    return phrase({"When it is wrong, only the sign is.", "틀릴 때는 항상 부호만 다릅니다."});
  if (wrong.size() < kFewestForASide || (least > 0) != (*gaps.rbegin() > 0)) return std::nullopt;
  return phrase({"In all {0} wrong answers that were seen, it was too {1}.",
                 "확인한 오답 {0}개 모두 정답보다 {1}."},
                wrong.size(), side);
}

}  // namespace

std::optional<Cause> constant_output_cause(const std::vector<Neighbour>& neighbours) {
  std::set<std::string_view> outputs;
  std::set<std::string_view> answers;
  for (const Neighbour& each : neighbours) {
    if (each.trial.outcome.verdict != Verdict::passed) return std::nullopt;
    outputs.insert(trimmed(each.trial.outcome.output));
    answers.insert(trimmed(each.trial.expected));
  }
  if (neighbours.size() < kFewestForAHabit || outputs.size() > 1) return std::nullopt;
  const std::string_view output = *outputs.begin();
  if (output.empty()) {
    return cause_of(Cause::Kind::no_output,
                    {"It printed nothing on any of the {0} inputs tried. It may be unfinished, or "
                     "never get to the code that prints.",
                     "실행해 본 입력 {0}개 모두에서 아무것도 출력하지 않았습니다. 미완성이거나 "
                     "출력하는 코드가 실행되지 않는 것 같습니다."},
                    neighbours.size());
  }
  if (answers.size() < 2 || output.size() > kLongestQuotedOutput) return std::nullopt;
  return cause_of(Cause::Kind::constant_output,
                  {"It printed {1} on all of the {0} inputs tried, though their answers differ.",
                   "정답이 서로 다른 입력 {0}개 모두에서 같은 값({1})을 출력했습니다."},
                  neighbours.size(), output);
}

std::optional<Sentence> nearly_always_fails(const std::vector<Neighbour>& neighbours) {
  std::size_t fresh = 0;
  std::size_t failing = 0;
  for (const Neighbour& each : neighbours) {
    fresh += each.is_near ? 0 : 1;
    failing += !each.is_near && each.trial.failed() ? 1 : 0;
  }
  if (fresh < kFewestForAHabit || 3 * failing < 2 * fresh) return std::nullopt;
  return phrase({"It fails on {0} of {1} ordinary small cases, so look at its main steps, and not "
                 "for a special case.",
                 "평범한 작은 케이스 {1}개 중 {0}개에서 실패합니다. 특수한 경우보다는 기본 흐름을 "
                 "살펴보세요."},
                failing, fresh)
      .in_both();
}

std::optional<Sentence> habit_of_outputs(const std::vector<Neighbour>& neighbours) {
  std::vector<const Trial*> wrong;
  for (const Neighbour& each : neighbours) {
    if (each.trial.verdict() == Verdict::wrong_answer) wrong.push_back(&each.trial);
  }
  if (wrong.size() < kFewestForAHabit) return std::nullopt;
  const auto always = [&](auto test) {
    return std::ranges::all_of(wrong, [&](const Trial* trial) {
      const WordList right = words_of(trial->expected);
      const WordList got = words_of(trial->outcome.output);
      return right != got && test(right, got);
    });
  };
  std::optional<Phrase> habit;
  if (always([](const WordList& right, const WordList& got) {
        return std::ranges::equal(right, got, {}, in_lower_case, in_lower_case);
      })) {
    habit = phrase({"When it is wrong, only upper and lower case differ.",
                    "틀릴 때는 항상 대소문자만 다릅니다."});
  } else if (always([](WordList right, WordList got) {
               std::ranges::sort(right);
               std::ranges::sort(got);
               return right == got;
             })) {
    habit = phrase({"When it is wrong, it has the right words in another order.",
                    "틀릴 때는 항상 값은 맞고 순서만 다릅니다."});
  } else if (always([](const WordList& right, const WordList& got) {
               return !got.empty() && std::ranges::mismatch(got, right).in1 == got.end();
             })) {
    habit = phrase({"When it is wrong, it is right as far as it goes, but stops too soon.",
                    "틀릴 때는 항상 앞부분은 맞지만 출력이 도중에 끝납니다."});
  } else {
    habit = habit_of_numbers(wrong);
  }
  return habit ? std::optional(habit->in_both()) : std::nullopt;
}

}  // namespace sharkfuzz
