#include "tools/judge/judged_target.h"

#include <algorithm>
#include <map>

#include "core/unicode.h"

namespace sharkfuzz {
namespace {

// {0} is how many tests, {1} the name of the first, and {2} what went wrong there.
Wording sentence_for(Unjudged::Reason reason) {
  switch (reason) {
    case Unjudged::Reason::not_run:
      return {
          "{0} of the package's tests {0|was|were} skipped as missing or not valid, such as {1}. "
          "Mend the tests or the validator",
          "패키지의 테스트 {0}개({1} 등)를 파일이 없거나 올바른 입력이 아니어서 "
          "건너뛰었습니다. 테스트나 검증기를 고치세요"};
    case Unjudged::Reason::checker_failed:
      return {
          "the checker could not decide on {0} {0|test|tests}. Mend it to reject such output. "
          "On test {1}, {2}",
          "테스트 {0}개에서 체커가 판정하지 못했습니다. 이런 출력은 오답으로 처리하도록 체커를 "
          "고치세요. {1}: {2}"};
    case Unjudged::Reason::problem_at_fault:
      return {
          "the problem's own programs failed on {0} {0|test|tests}, and need mending. "
          "On test {1}, {2}",
          "테스트 {0}개에서 문제 쪽 프로그램에 잘못이 있어 고쳐야 합니다. {1}: {2}"};
    case Unjudged::Reason::own_answer:
      return {
          "on {0} {0|test|tests}, such as {1}, the only answer is this program's own. Add "
          "another right solution",
          "테스트 {0}개({1} 등)는 이 프로그램 자신의 답밖에 없습니다. 다른 정답 코드를 "
          "추가하세요"};
    case Unjudged::Reason::excused:
      return {
          "it failed {0} {0|test|tests}, such as {1}, on which the problem's right solution does "
          "hardly better. Give tests with their answers in --data",
          "테스트 {0}개({1} 등)에서 실패했지만 문제의 정답 코드도 그 테스트를 제대로 풀지 "
          "못합니다. 답이 있는 테스트를 --data 옵션으로 지정하세요"};
    default:
      return {
          "there is no answer for {0} {0|test|tests}, such as {1}: none is stored, and no solver "
          "gave one. Add a reference or a fast solver, or give tests with their answers in --data",
          "테스트 {0}개({1} 등)는 저장된 답도, 답을 구한 풀이도 없습니다. 기준 풀이나 빠른 풀이를 "
          "추가하거나, 답이 있는 테스트를 --data 옵션으로 지정하세요"};
  }
}

}  // namespace

Judgement overall(const std::vector<JudgedTest>& tests) {
  for (const auto is_worse : {&JudgedTest::failed, &JudgedTest::is_unjudged}) {
    if (const auto found = std::ranges::find_if(tests, is_worse); found != tests.end())
      return found->judgement;
  }
  return tests.empty() ? Judgement() : Passed{};
}

std::string_view overall_name(const std::vector<JudgedTest>& tests) {
  const std::optional<Verdict> verdict = verdict_of(overall(tests));
  return verdict ? name_of(*verdict) : kInconclusiveName;
}

const JudgedTest* JudgedTarget::first_failed_test() const {
  const auto found = std::ranges::find_if(tests, &JudgedTest::failed);
  return found == tests.end() ? nullptr : &*found;
}

std::size_t JudgedTarget::unjudged() const {
  return std::ranges::count_if(tests, &JudgedTest::is_unjudged);
}

std::string_view JudgedTarget::verdict_name() const {
  return build_error ? "compile-error" : overall_name(tests);
}

std::vector<Phrase> JudgedTarget::why_unjudged() const {
  if (run_error)
    return {phrase({"it could not be run: {0}", "실행할 수 없습니다: {0}"}, *run_error)};
  if (tests.empty() && !build_error)
    return {phrase({"the problem has no test to run. Give some with --data",
                    "실행할 테스트가 없습니다. --data 옵션으로 지정하세요"})};
  std::map<Unjudged::Reason, std::vector<const JudgedTest*>> by_reason;
  for (const JudgedTest& test : tests) {
    if (const auto* why = std::get_if<Unjudged>(&test.judgement))
      by_reason[why->reason].push_back(&test);
  }
  std::vector<Phrase> phrases;
  phrases.reserve(by_reason.size());
  for (const auto& [reason, those] : by_reason) {
    phrases.push_back(phrase(sentence_for(reason), those.size(), readable_name(those[0]->name),
                             std::get<Unjudged>(those[0]->judgement).detail));
  }
  return phrases;
}

std::vector<Phrase> JudgedTarget::notes() const {
  std::vector<Phrase> all = why_unjudged();
  all.insert(all.end(), advice.begin(), advice.end());
  all.insert(all.end(), warnings.begin(), warnings.end());
  return all;
}

void JudgedTarget::hide_path(const std::string& path) {
  if (path == name) return;
  const auto hide = [&](std::string& text) { text = replaced(text, path, name); };
  if (build_error) hide(*build_error);
  if (run_error) hide(*run_error);
  for (Phrase& warning : warnings) {
    for (Phrase::Argument& argument : warning.arguments) {
      if (auto* text = std::get_if<std::string>(&argument)) hide(*text);
    }
  }
  if (!finding) return;
  hide(finding->trial.outcome.errors);
  if (finding->location) hide(finding->location->file);
  if (!finding->cause) return;
  hide(finding->cause->summary.english);
  hide(finding->cause->summary.korean);
}

}  // namespace sharkfuzz
