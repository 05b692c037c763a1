#include <fmt/core.h>

#include "core/terminal_text.h"
#include "tools/render/file_notes.h"
#include "tools/render/page.h"
#include "tools/render/page_parts.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestShownAnswer = 24;

std::string sizes_text(const Test& test, const Style& style) {
  Words sizes;
  for (const auto& [name, value] : test.sizes) sizes.push_back(fmt::format("{} = {}", name, value));
  sizes.push_back(style.say({"{0} {0|byte|bytes}", "{0}바이트"}, test.candidate.text.size()));
  return joined(sizes, "\n");
}

std::string kind_of_answer_text(const AnswerFacts& answer, const Style& style) {
  if (answer.words == 0) return style.say({"empty", "비어 있음"});
  if (answer.bytes <= kLongestShownAnswer)
    return replaced(std::string(trimmed(answer.start)), "\n", " ");
  return style.say({"{0} {0|value|values}, {1} different", "값 {0}개, 서로 다른 값 {1}개"},
                   answer.words, answer.different_words);
}

Json table_of_tests(const Problem& problem, const Suite& suite, const Style& style) {
  const std::vector<Subtask>& subtasks = problem.info.files.subtasks;
  Words columns = {style.say({"Test", "테스트"}), style.say({"What it is for", "목적"}),
                   style.say({"Sizes", "크기"}), style.say({"Answer", "답"}),
                   style.say({"Stops", "잡아내는 프로그램"})};
  if (!subtasks.empty()) columns.push_back(style.say({"Subtasks", "서브태스크"}));
  Json rows = Json::array();
  for (std::size_t t = 0; t < suite.tests.size(); ++t) {
    const Test& test = suite.tests[t];
    Words stopped;
    for (const Scorecard& card : suite.cards) {
      if (card.on_tests[t].value_or(Verdict::passed) != Verdict::passed)
        stopped.push_back(one_line(card.name));
    }
    Words row = {std::to_string(t + 1), joined(texts_of(test.reasons, style.locale), "\n"),
                 sizes_text(test, style), kind_of_answer_text(test.candidate.answer, style),
                 joined(stopped, ", ")};
    Words names;
    for (const std::size_t subtask : test.candidate.subtasks)
      names.push_back(subtasks[subtask].name);
    if (!subtasks.empty()) row.push_back(joined(names, ", "));
    for (std::string& cell : row) cell = printable(cell);
    rows.push_back(row);
  }
  return {{"columns", columns}, {"rows", rows}};
}

}  // namespace

std::string pack_page(const Problem& problem, const Suite& suite, const Packaging& packaging,
                      const Style& style) {
  const Style plain{.locale = style.locale};
  Json tests =
      section_data(style.say({"{0} {0|test|tests}", "테스트 {0}개"}, suite.tests.size()), {});
  tests["listing"] = table_of_tests(problem, suite, style);
  const Json summary =
      section_data("", {{style.say({"Summary", "요약"}),
                         pack_text(problem, suite, packaging, plain, suite.mutants.alive.size()),
                         Tone::plain, true}});
  return page_of(page_title(problem, style), Json::array({tests, summary}), style);
}

}  // namespace sharkfuzz
