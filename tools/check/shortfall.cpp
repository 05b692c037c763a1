#include "tools/check/shortfall.h"

#include <algorithm>
#include <set>

namespace sharkfuzz {
namespace {

// These draws follow the opening. An input that 1 draw in 60 gives is missed once in 4,000 times.
constexpr std::uint64_t kDrawsOfADomain = 500;

bool has_checked_enough(const Evidence& evidence) {
  if (evidence.checked >= kInputsForAPass) return true;
  if (evidence.checked == 0) return false;
  if (evidence.ran_only_a_list) return evidence.unjudged_runs == 0;
  if (evidence.cases_asked && *evidence.cases_asked < kInputsForAPass) return true;
  // Small cases repeat, and a naive reference cannot do the large ones. So where there can be no
  // more than a few inputs, half of them are enough.
  const auto is_half_of = [&](std::optional<std::uint64_t> most) {
    return most && 2 * evidence.checked >= *most;
  };
  return is_half_of(evidence.cases_asked) || is_half_of(evidence.domain);
}

}  // namespace

std::optional<Shortfall> shortfall_of(const Evidence& evidence) {
  if (!evidence.omissions.skipped_tests.empty()) return Shortfall::skipped_tests;
  if (evidence.omissions.unusable_validator) return Shortfall::unusable_validator;
  if (evidence.unrun_tests > 0) return Shortfall::unrun_tests;
  if (evidence.lacks_a_reference && evidence.unjudged_runs > 0) return Shortfall::no_reference;
  if (has_checked_enough(evidence)) return std::nullopt;
  const std::optional<Discards>& discards = evidence.discards;
  if (discards && 2 * (discards->broken + discards->undecided) > discards->drawn)
    return discards->broken >= discards->undecided ? Shortfall::broken_promises
                                                   : Shortfall::slow_reference;
  const std::uint64_t judged_runs = evidence.runs - evidence.unjudged_runs;
  const bool lacks_answers = evidence.ran_only_a_list ? evidence.unjudged_runs > 0
                                                      : evidence.unjudged_runs > judged_runs / 4;
  if (lacks_answers && evidence.is_own_oracle) return Shortfall::own_oracle;
  if (lacks_answers)
    return evidence.is_a_package ? Shortfall::unanswered_by_package : Shortfall::slow_reference;
  const std::uint64_t made = judged_runs + evidence.repeats;
  return !evidence.domain && made > 2 * evidence.checked && made >= kInputsForAPass
             ? Shortfall::repeated_inputs
             : Shortfall::too_few_runs;
}

Phrase account_of(Shortfall shortfall, const Evidence& evidence) {
  switch (shortfall) {
    case Shortfall::skipped_tests:
      return phrase({"{0} of the package's own tests {0|was|were} skipped as missing or invalid. "
                     "Correct the tests, or the validator that rejects them",
                     "패키지의 테스트 {0}개는 파일이 없거나 올바른 입력이 아니어서 건너뛰었습니다. "
                     "테스트나 검증기를 고치세요"},
                    evidence.omissions.skipped_tests.size());
    case Shortfall::unusable_validator:
      return phrase(
          {"the package's validator could not be used, so no new input was tried. Repair "
           "it, or add a generator",
           "패키지의 검증기를 쓸 수 없어 새 입력을 만들지 못했습니다. 검증기를 고치거나 "
           "생성기를 추가하세요"});
    case Shortfall::unrun_tests:
      return phrase(
          {"it was stopped with {0} of the package's own tests still to run. Let it finish",
           "패키지의 테스트 {0}개를 실행하기 전에 중단되었습니다. 끝날 때까지 기다리세요"},
          evidence.unrun_tests);
    case Shortfall::no_reference:
      return phrase(
          {"it did not crash or break a limit, but its answers to {0} {0|input|inputs} are not "
           "known to be right. Add a brute force, such as brute.py, to check them",
           "비정상 종료나 제한 초과는 없었지만, 입력 {0}개의 답이 맞는지는 알 수 없습니다. 답을 "
           "확인하려면 brute.py 같은 완전 탐색 풀이를 추가하세요"},
          evidence.unjudged_runs);
    case Shortfall::broken_promises:
      return phrase(
          {"answers were checked on only {0} {0|input|different inputs}, since hardly any "
           "keeps the promise that the reference checks. Add a sample or a generator that "
           "keeps it",
           "기준 풀이가 확인하는 조건을 만족하는 입력이 거의 없어, 답을 확인한 입력이 "
           "{0}가지뿐입니다. 그 조건을 만족하는 예제나 생성기를 추가하세요"},
          evidence.checked);
    case Shortfall::own_oracle:
      return phrase({"only {0} stored {0|answer|answers} could be checked, since this program is "
                     "the package's only right solution. Add a second one",
                     "이 프로그램이 패키지의 유일한 정답 코드여서, 저장된 답 {0}개만 확인했습니다. "
                     "다른 정답 코드를 추가하세요"},
                    evidence.checked);
    case Shortfall::slow_reference:
      return phrase({"answers were checked on only {0} {0|input|different inputs}, since the "
                     "reference is too slow for the rest. Add a fast solver, or speed it up",
                     "기준 풀이가 너무 느려서, 답을 확인한 입력이 {0}가지뿐입니다. 빠른 풀이를 "
                     "추가하거나 기준 풀이를 더 빠르게 고치세요"},
                    evidence.checked);
    case Shortfall::unanswered_by_package:
      return phrase(
          {"answers were checked on only {0} {0|input|different inputs}, since no answer file or "
           "right solution of the package gives one for the rest. Add one of those, or try smaller "
           "inputs",
           "나머지 입력은 패키지에 답 파일도, 답을 낼 수 있는 정답 코드도 없어서 답을 확인한 "
           "입력이 {0}가지뿐입니다. 둘 중 하나를 추가하거나 더 작은 입력을 쓰세요"},
          evidence.checked);
    case Shortfall::repeated_inputs:
      return phrase(
          {"the cases kept repeating, so answers were checked on only {0} {0|input|different "
           "inputs}. Add a generator that uses its seed, or an input.shape if there is none",
           "같은 입력만 되풀이되어, 답을 확인한 입력이 {0}가지뿐입니다. 시드에 따라 입력이 "
           "달라지는 생성기를 추가하거나, input.shape 파일이 없다면 만드세요"},
          evidence.checked);
    case Shortfall::too_few_runs:
      break;
  }
  return phrase({"answers were checked on only {0} {0|input|different inputs}, and a pass needs "
                 "{1}. Let it run longer, with --for or --cases",
                 "답을 확인한 입력이 {0}가지뿐입니다. 통과하려면 {1}가지가 필요하니 --for 또는 "
                 "--cases 옵션으로 더 오래 실행하세요"},
                evidence.checked, evidence.domain.value_or(kInputsForAPass));
}

std::optional<std::vector<Case>> small_domain_of(const Problem& problem, const Plan& plan,
                                                 const Cancellation& cancellation) {
  if (!problem.inputs->draws_from_all()) return std::nullopt;
  const Schedule schedule(problem, plan);
  std::set<std::string> texts;
  std::vector<Case> inputs;
  for (std::uint64_t position = 0; position < schedule.opening() + kDrawsOfADomain; ++position) {
    Case input = schedule.at(position);
    if (texts.insert(problem.inputs->write(input)).second) inputs.push_back(std::move(input));
    if (inputs.size() >= kInputsForAPass || cancellation.requested()) return std::nullopt;
  }
  // The draws may have shown that a profile gets no valid input past the validator.
  return problem.inputs->draws_from_all() ? std::optional(std::move(inputs)) : std::nullopt;
}

}  // namespace sharkfuzz
