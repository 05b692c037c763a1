#include <fmt/core.h>

#include <algorithm>

#include "core/shell_words.h"
#include "core/terminal_text.h"
#include "tools/render/class_facts.h"
#include "tools/render/file_notes.h"
#include "tools/render/page.h"
#include "tools/render/page_parts.h"

namespace sharkfuzz {
namespace {

// The section that opens when a program's row is clicked. Null if there is nothing to say.
Json details_of(const Problem& problem, const JudgedTarget& target, const Style& style) {
  std::vector<Fact> facts;
  if (target.build_error)
    facts.push_back({style.say({"Compiler", "컴파일러"}), *target.build_error, Tone::plain, true});
  if (target.finding) facts = facts_of(problem, *target.finding, style);
  const JudgedTest* failed = target.first_failed_test();
  if (failed != nullptr && !target.finding) {
    facts.push_back(
        {style.say(kNoteLabel), style.say({"It fails the test {0}, which could not be shrunk.",
                                           "{0} 테스트에서 틀립니다. 반례를 줄이지는 못했습니다."},
                                          one_line(failed->name))});
  }
  for (const Phrase& note : target.notes())
    facts.push_back({style.say(kNoteLabel), note.in(style.locale)});
  if (!target.finding) return facts.empty() ? Json() : section_data("", facts);
  Json section = finding_section(problem, *target.finding, "", facts,
                                 !problem.inputs->is_large(target.finding->input), style);
  if (is_regular_file(Path(target.name))) {
    add_copyable(section, style.say({"To look for a fix", "고칠 곳 찾기"}),
                 quote_command({style.program}) + " " +
                     quote_command(problem.command("check", {from_anywhere(target.name)})));
  }
  return section;
}

Json row_of(const Problem& problem, const JudgedTarget& target, const Style& style) {
  Json tests = Json::array();
  Seconds longest{};
  for (const JudgedTest& test : target.tests) {
    const std::string said =
        test.cut_short ? style.say({"not waited for", "기다리지 않음"}) : verdict_text(test, style);
    tests.push_back({{"title", fmt::format("{}: {}", one_line(test.name), said)},
                     {"state", test.cut_short || test.is_unjudged() ? "unsure"
                               : test.passed()                      ? "good"
                                                                    : "bad"}});
    longest = std::max(longest, test.cpu);
  }
  return {
      {"name", one_line(target.name)},
      {"verdict", verdict_text(target, style) + (target.adapted() ? "*" : "")},
      {"passed", target.passed()},
      {"score", score_text(target.score)},
      {"time",
       tests.empty() ? "" : style.say({"{0} s", "{0}초"}, fmt::format("{:.2f}", longest.count()))},
      {"tests", tests},
      {"diagnosis", printable(joined(diagnosis_names(problem, target), ", "))},
      {"details", details_of(problem, target, style)}};
}

}  // namespace

std::string class_page(const Problem& problem, const JudgeResult& judgement, const Style& style) {
  const std::vector<JudgedTarget>& targets = judgement.targets;
  Json table = section_data(
      style.say({"{0} of {1} {1|program|programs} passed", "프로그램 {1}개 중 {0}개 통과"},
                std::ranges::count_if(targets, &JudgedTarget::passed), targets.size()),
      {});
  table["table"] = {{"columns", Json::array()}, {"rows", Json::array()}};
  for (const Wording column : std::to_array<Wording>({{"Program", "프로그램"},
                                                      {"Verdict", "결과"},
                                                      {"Score", "점수"},
                                                      {"Time", "시간"},
                                                      {"Tests", "테스트"},
                                                      kWhyLabel}))
    table["table"]["columns"].push_back(style.say(column));
  for (const JudgedTarget& target : targets)
    table["table"]["rows"].push_back(row_of(problem, target, style));

  Json sections = Json::array({table});
  if (const std::vector<Fact> common = common_mistake_facts(problem, judgement, style);
      !common.empty())
    sections.push_back(section_data(style.say(kCommonMistakes), common));
  return page_of(page_title(problem, style), sections, style);
}

}  // namespace sharkfuzz
