#include <algorithm>

#include "tools/render/class_facts.h"
#include "tools/render/file_notes.h"
#include "tools/render/judgement_views.h"

namespace sharkfuzz {
namespace {

// Excel takes a file for UTF-8 only with the byte order mark.
constexpr std::string_view kCsvHead =
    "\uFEFFname,verdict,score,first_failed_test,diagnosis,unjudged,adapted\r\n";

std::string text_cell(const std::string& given) {
  std::string text = one_line(given);
  // A spreadsheet takes a cell that starts with one of these, narrow or wide, for a formula.
  const Words starts = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  if (std::ranges::any_of(
          starts, [&](const std::string& start) { return trimmed(text).starts_with(start); }))
    text.insert(0, "'");
  // Some locales separate cells by semicolons, so a semicolon is quoted too.
  const bool is_plain = text.find_first_of(",;\"\t") == std::string::npos;
  return is_plain ? text : '"' + replaced(text, "\"", "\"\"") + '"';
}

}  // namespace

std::string judgement_csv(const Problem& problem, const JudgeResult& judgement) {
  std::string text(kCsvHead);
  for (const JudgedTarget& target : judgement.targets) {
    const JudgedTest* failed = target.first_failed_test();
    Words diagnosis = diagnosis_names(problem, target);
    if (failed != nullptr && failed->unconfirmed) diagnosis.emplace_back("unconfirmed");
    text += joined({text_cell(target.name), std::string(target.verdict_name()),
                    score_text(target.score), text_cell(failed != nullptr ? failed->name : ""),
                    text_cell(joined(diagnosis, " + ")), std::to_string(target.unjudged()),
                    target.adapted() ? "yes" : "no"},
                   ",") +
            "\r\n";
  }
  return text;
}

}  // namespace sharkfuzz
