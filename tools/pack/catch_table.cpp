#include "tools/pack/catch_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/terminal_text.h"
#include "tools/pack/statement_text.h"

namespace sharkfuzz {
namespace {

std::string table_row(const Words& cells) {
  std::string row = "|";
  for (const std::string& cell : cells)
    row += " " + markdown_of(replaced(printable(cell), "\n", " ")) + " |";
  return row + "\n";
}

std::string table_head(const Words& cells) {
  return "\n" + table_row(cells) + "|" + joined(Words(cells.size(), "---"), "|") + "|\n";
}

std::string test_numbers(const std::vector<std::size_t>& tests) {
  Words numbers;
  for (const std::size_t test : tests) numbers.push_back(std::to_string(test + 1));
  return joined(numbers, " ");
}

std::string verdicts_of(const Scorecard& card) {
  std::map<std::optional<Verdict>, std::vector<std::size_t>> tests;
  for (std::size_t t = 0; t < card.on_tests.size(); ++t) tests[card.on_tests[t]].push_back(t);
  Words parts;
  for (const auto& [verdict, places] : tests) {
    if (verdict && verdict != Verdict::passed)
      parts.push_back(fmt::format("{}: {}", name_of(*verdict), test_numbers(places)));
  }
  if (tests.contains(std::nullopt))
    parts.push_back("not judged: " + test_numbers(tests[std::nullopt]));
  return parts.empty() ? "passed" : joined(parts, "; ");
}

std::string program_table(const Problem& problem, const Suite& suite) {
  const bool is_scored = !problem.info.files.subtasks.empty();
  Words head = {"Mistake or program", "Fails on tests", "Verdicts", "Kind"};
  if (is_scored) head.emplace_back("Points");
  std::string text = table_head(head);
  for (const Scorecard& card : suite.cards) {
    const std::string none = card.is_only_too_slow() ? "none: it is only too slow" : "none";
    Words row = {card.name, card.catches().empty() ? none : test_numbers(card.catches()),
                 verdicts_of(card),
                 std::string(Scorecard::kKindNames[static_cast<int>(card.kind)])};
    if (is_scored)
      row.push_back(fmt::format("{}", score_of(problem, card, suite.subtasks_of_tests()).points));
    text += table_row(row);
  }
  return text;
}

std::string subtask_table(const Problem& problem, const Suite& suite) {
  const std::vector<Subtask> subtasks = problem.info.files.subtasks;
  std::string text =
      subtasks.empty() ? "" : table_head({"Subtask", "Points", "Conditions", "Tests"});
  for (std::size_t s = 0; s < subtasks.size(); ++s) {
    text += table_row({subtasks[s].name, fmt::format("{}", subtasks[s].points),
                       joined(subtasks[s].conditions, "; "), test_numbers(suite.tests_in(s))});
  }
  return text;
}

std::string mutant_table(const MutantScore& mutants, bool lists_them) {
  if (mutants.made() + mutants.untried == 0) return "";
  std::string text =
      fmt::format("\nThe tests kill {} of {} mutants.\n", mutants.killed, mutants.made());
  if (mutants.untried > 0)
    text += fmt::format("{} more could not be judged on every test.\n", mutants.untried);
  if (!lists_them || mutants.alive.empty()) return text;
  text += table_head({"Mutant that lives", "Was", "Is"});
  for (const LiveMutant& each : mutants.alive) {
    text +=
        table_row({fmt::format("{}:{}", each.file, each.line), std::string(trimmed(each.before)),
                   each.after.empty() ? "(deleted)" : std::string(trimmed(each.after))});
  }
  return text;
}

}  // namespace

std::string catch_table(const Problem& problem, const Suite& suite, bool lists_mutants) {
  std::string text = fmt::format("# Which test catches which mistake\n\n{}, seed {}.\n",
                                 markdown_of(problem.name()), suite.seed) +
                     program_table(problem, suite) + subtask_table(problem, suite) +
                     table_head({"Test", "Bytes", "Made by", "Why it is there"});
  for (std::size_t t = 0; t < suite.tests.size(); ++t) {
    const Test& test = suite.tests[t];
    text += table_row({std::to_string(t + 1), std::to_string(test.candidate.text.size()),
                       test.candidate.pedigree.source,
                       joined(texts_of(test.reasons, Locale::en), "; ")});
  }
  return text + mutant_table(suite.mutants, lists_mutants);
}

}  // namespace sharkfuzz
