#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tools/render/finding_facts.h"

namespace sharkfuzz {
namespace {

Wording place_label(const Finding& finding) {
  if (finding.slow) return {"Hottest", "느린 줄"};
  return {"Where", "위치"};
}

// Says how the search for an edit ended. Empty if it found one, or a note has said what went wrong.
std::string ending_text(const EditSearch& search, const Style& style) {
  using enum EditSearch::Ending;
  constexpr double kTimesLonger = 6;
  const std::string longer = fmt::format(
      "--fix-for {:.0f}s", std::max(std::ceil(kTimesLonger * search.budget.count()), 10.0));
  switch (search.ending) {
    case exhausted:
      if (search.edits == 0)
        return style.say({"None found: there is no edit to try in this program.",
                          "이 프로그램에서는 시도해 볼 수정안이 없습니다."});
      if (search.tried < search.edits)
        return style.say({"None found: tried {0} of {1} edits, and could not build the rest.",
                          "수정안 {1}개 중 {0}개를 시도했고, 나머지는 컴파일하지 못했습니다."},
                         search.tried, search.edits);
      return style.say({"None found: tried {0|the|all} {0} one-line {0|edit|edits}.",
                        "한 줄 수정안 {0}개를 모두 시도했지만 찾지 못했습니다."},
                       search.edits);
    case out_of_time:
      return style.say({"None found: time ran out after {0} of {1} {1|edit|edits}. Try {2}",
                        "수정안 {1}개 중 {0}개를 시도하고 시간이 다 됐습니다. 더 찾으려면: {2}"},
                       search.tried, search.edits, longer);
    case out_of_time_confirming:
      return style.say({"Time ran out while a promising edit was being tested. Try {0}",
                        "유력한 수정안을 검사하다가 시간이 다 됐습니다. 더 찾으려면: {0}"},
                       longer);
    case interrupted:
      return style.say({"None found: stopped after {0} of {1} {1|edit|edits}.",
                        "수정안 {1}개 중 {0}개를 시도하고 중단했습니다."},
                       search.tried, search.edits);
    case found:
    case error:
      break;
  }
  return "";
}

}  // namespace

std::vector<Fact> reason_facts(const Problem& problem, const Finding& finding, const Style& style) {
  std::vector<Fact> facts;
  const auto why = [&](std::string text) {
    facts.push_back({facts.empty() ? style.say(kWhyLabel) : "", std::move(text)});
  };
  for (const Solver solver : finding.diagnosis)
    why(mistake_text(problem.info.mistakes[solver.mistake], style));
  // A built-in mistake already explains its time-out. The comment in a folder's program may not.
  if (finding.cause && (finding.diagnosis.empty() || problem.solvers->are_programs() ||
                        finding.verdict() != Verdict::time_limit))
    why(finding.cause->summary.in(style.locale));
  if (finding.flaky) {
    why(style.say(
        {"It is flaky: it did not fail when this case ran again. Look for uninitialised memory, "
         "randomness, or a time close to the limit.",
         "결과가 일정하지 않습니다. 같은 입력을 다시 실행하니 실패하지 않았습니다. "
         "초기화하지 않은 메모리, 난수, 제한에 가까운 실행 시간을 확인하세요."}));
  }
  if (const std::optional<Location>& place = finding.location) {
    facts.push_back({style.say(place_label(finding)),
                     fmt::format("{}:{}{}{}", place->file, place->line,
                                 place->code.empty() ? "" : "\n  ", place->code),
                     Tone::plain, true});
  }
  for (const Sentence& hint : finding.hints)
    facts.push_back({style.say({"Hint", "힌트"}), hint.in(style.locale)});
  if (const Words& marks = problem.info.files.shape_marks; !marks.empty()) {
    facts.push_back(
        {style.say({"Check", "확인 필요"}),
         style.say({"The input may break the statement. Check it against these marks in the shape:",
                    "이 입력이 문제의 조건에 어긋날 수도 있습니다. 입력 형식 파일에 표시된 다음 "
                    "내용과 비교해 보세요."}),
         Tone::warning});
    for (const std::string& mark : marks) facts.push_back({"", "- " + mark});
  }
  return facts;
}

std::vector<Fact> mend_facts(const EditSearch& search, const Style& style) {
  if (!search.mend) {
    const std::string text = ending_text(search, style);
    if (text.empty()) return {};
    return {{style.say({"Fix", "수정"}), text, Tone::plain, true}};
  }
  const Mend& mend = *search.mend;
  const std::string place = fmt::format("{}:{}", mend.file, mend.line);
  // The indent that both lines share is dropped, since it would only push them off the screen.
  const std::size_t indent =
      std::min(mend.before.find_first_not_of(kBlanks), mend.after.find_first_not_of(kBlanks));
  const auto shown = [&](const std::string& line) {
    return replaced(line.substr(indent), "\t", "    ");
  };
  std::vector<Fact> facts = {
      {style.say({"Fix", "수정"}),
       mend.after.empty() ? style.say({"Delete the line {0}", "{0} 줄을 지우세요"}, place)
                          : style.say({"Change the line {0}", "{0} 줄을 바꾸세요"}, place),
       Tone::plain, true},
      {"", "- " + shown(mend.before), Tone::bad, true}};
  if (!mend.after.empty()) facts.push_back({"", "+ " + shown(mend.after), Tone::good, true});
  std::string checked = style.say(
      {"It then passes {0} cases: this one, any samples, and fresh ones from every profile. "
       "That is evidence, not a proof. Your file is unchanged.",
       "이렇게 고치면 이 반례와 예제, 모든 프로필에서 새로 만든 케이스까지 {0}개를 통과합니다. "
       "정답이라는 증명은 아니며, 파일은 바꾸지 않았습니다."},
      mend.cases);
  if (mend.unchecked > 0) {
    checked += style.say({" On {0} more, the problem gave no answer in time to compare with.",
                          " 그 밖의 {0}개에서는 비교할 정답을 제때 얻지 못했습니다."},
                         mend.unchecked);
  }
  facts.push_back({"", checked});
  return facts;
}

}  // namespace sharkfuzz
